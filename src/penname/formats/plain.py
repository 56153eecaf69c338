"""Find the blocks of plain text: paragraphs, lists, headings and quoted mail."""

import re
from collections.abc import Iterator
from dataclasses import replace

from penname.text import Block, BlockKind, Document

LINE = re.compile(r"([^\r\n\f\x85\u2028\u2029]*)(?:\r\n|[\r\n\f\x85\u2028\u2029]|\Z)")
_BULLET = re.compile(r"\s{0,12}(?:[-*+•‣◦▪–]|\(?(?P<number>\d{1,3}|[a-z])[.)])[ \t]+(?=\S)")
_HEADING = re.compile(r"#{1,6}[ \t]+")
_RULE = re.compile(r"[\s\-=_*~#]*")
_REPLY_HEADER = re.compile(r"On .{6,200}\d.{0,200} wrote:\s*")
_FORWARDED = re.compile(r"\s*-{2,} ?(?:Original Message|Forwarded message) ?-{2,}\s*", re.I)
_SENT_FROM = re.compile(r"(?:Sent from my [\w ]{3,30}|Get Outlook for \w+)\.?\s*")
_ENDS_SENTENCE = re.compile(r"""[.!?:]["'”’)\]]*\s*$""")
_SIGNATURE_LINES = 12
_WIDEST_WRAP = 135


def plain_document(text: str, name: str = "text") -> Document:
    lines = [(match.start(), match.group(1)) for match in LINE.finditer(text)]
    return Document(text, tuple(_blocks(lines)), name)


def _blocks(lines: list[tuple[int, str]]) -> Iterator[Block]:
    width = _wrap_width([line for _, line in lines])
    own_lines, rest = _end_of_own_text([line for _, line in lines])
    block: Block | None = None
    previous, fenced = "", False
    for number, (start, line) in enumerate(lines):
        fence = line.lstrip().startswith("```") and line.count("```") == 1
        kind, marker = _classify(line, previous if block else "", block)
        if fenced or fence:
            kind, marker = BlockKind.CODE, 0
        elif number >= own_lines:
            kind, marker = rest, 0
        fenced ^= fence
        end = start + len(line.rstrip())
        blank = bool(_RULE.fullmatch(line))
        if block and not blank and _continues(block, kind, previous, line, width):
            block = replace(block, end=end)
        else:
            if block:
                yield block
            block = None if blank else Block(kind, start + marker, end)
        previous = line
    if block:
        yield block


def _classify(line: str, previous: str, open_block: Block | None) -> tuple[BlockKind, int]:
    """The kind of block that a line would open, and the length of its marker."""
    if line.lstrip().startswith(">") or _REPLY_HEADER.fullmatch(line):
        return BlockKind.QUOTED, 0
    if _SENT_FROM.fullmatch(line):
        return BlockKind.SIGNATURE, 0
    if heading := _HEADING.match(line):
        return BlockKind.HEADING, heading.end()
    if bullet := _BULLET.match(line):
        in_list = open_block is not None and open_block.kind is BlockKind.LIST_ITEM
        # A wrapped line can begin with a dash or a number by chance.
        if in_list or len(previous) < 45 or _ENDS_SENTENCE.search(previous[-20:]):
            return BlockKind.LIST_ITEM, bullet.end()
    return BlockKind.PARAGRAPH, 0


def _continues(block: Block, kind: BlockKind, previous: str, line: str, width: int) -> bool:
    if not block.is_prose:
        return kind is block.kind
    if kind is not BlockKind.PARAGRAPH or block.kind is BlockKind.HEADING:
        return False
    first_word = line.split(None, 1)[0]
    if first_word[0].islower():
        return True
    was_full = len(previous) + 1 + len(first_word) > 0.85 * width
    if _ENDS_SENTENCE.search(previous[-20:]):
        indented = line[0].isspace() and not previous[0].isspace()
        return was_full and width <= _WIDEST_WRAP and not indented
    return was_full or len(previous) > 45


def _wrap_width(lines: list[str]) -> int:
    lengths = sorted(len(line.rstrip()) for line in lines if line.strip())
    return max(lengths[int(0.9 * len(lengths))], 30) if lengths else 30


def _end_of_own_text(lines: list[str]) -> tuple[int, BlockKind]:
    """The line from which everything is a signature or an earlier message."""
    own = [n for n, line in enumerate(lines) if line.strip() and not line.startswith(">")]
    near_end = own[-_SIGNATURE_LINES:][0] if own else 0
    for number, line in enumerate(lines):
        if number and _FORWARDED.fullmatch(line):
            return number, BlockKind.QUOTED
        if number and number >= near_end and line in {"-- ", "--"}:
            if all(len(rest) < 100 or rest.startswith(">") for rest in lines[number:]):
                return number, BlockKind.SIGNATURE
    return len(lines), BlockKind.SIGNATURE
