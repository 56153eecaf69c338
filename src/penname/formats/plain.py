"""Find the blocks of plain text: paragraphs, lists, headings and quoted mail."""

import re
from collections.abc import Iterator
from dataclasses import replace

from penname.formats.hyphenation import line_joins
from penname.formats.replies import borrowed_lines
from penname.text import Block, BlockKind, Document

LINE = re.compile(r"([^\r\n\f\x85\u2028\u2029]*)(?:\r\n|[\r\n\f\x85\u2028\u2029]|\Z)")
_MARKER = r"(?:[-*+•‣◦▪–●○■]|\(?(?:\d{1,3}|[a-z])[.)])[ \t\xa0]+"
BULLET = re.compile(rf"\s{{0,40}}(?:{_MARKER}){{1,3}}(?=\S)")
_HEADING = re.compile(r"#{1,6}[ \t]+")
_RULE = re.compile(r"[\s\-=_*~#]*")
_ENDS_SENTENCE = re.compile(r"""[.!?:]["'”’)\]]*\s*$""")
_BROKEN = re.compile(r"\w(?:--?|[‐\xad–—])\s*$")
_WIDEST_WRAP = 135


def plain_document(text: str, name: str = "text", *, is_mail: bool = False) -> Document:
    """The only markup of plain text is a line break inside a word."""
    lines = [(match.start(), match.group(1)) for match in LINE.finditer(text)]
    return Document(text, tuple(_blocks(lines, is_mail)), name, markup=tuple(line_joins(text)))


def _blocks(lines: list[tuple[int, str]], is_mail: bool) -> Iterator[Block]:
    width = _wrap_width([line for _, line in lines])
    borrowed = borrowed_lines([line for _, line in lines], is_mail=is_mail)
    code = _fenced_lines([line for _, line in lines])
    block: Block | None = None
    previous = ""
    for number, (start, line) in enumerate(lines):
        if number in code:
            kind, marker = BlockKind.CODE, 0
        elif number in borrowed:
            kind, marker = borrowed[number], 0
        else:
            kind, marker = _classify(line, previous if block else "", block)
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


def _fenced_lines(lines: list[str]) -> set[int]:
    """A fence that is never closed must not swallow the rest of the text."""
    fences = [
        number
        for number, line in enumerate(lines)
        if line.lstrip().startswith("```") and line.count("```") == 1
    ]
    pairs = zip(fences[::2], fences[1::2], strict=False)
    return {number for first, last in pairs for number in range(first, last + 1)} | {*fences}


def _classify(line: str, previous: str, open_block: Block | None) -> tuple[BlockKind, int]:
    """The kind of block that a line would open, and the length of its marker."""
    if heading := _HEADING.match(line):
        return BlockKind.HEADING, (BULLET.match(line, heading.end()) or heading).end()
    if bullet := BULLET.match(line):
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
    if first_word.removeprefix("—")[:1].islower() or _BROKEN.search(previous[-20:]):
        return True
    was_full = len(previous) + 1 + len(first_word) > 0.85 * width
    if _ENDS_SENTENCE.search(previous[-20:]):
        indented = line[0].isspace() and not previous[0].isspace()
        return was_full and width <= _WIDEST_WRAP and not indented
    return was_full or len(previous) > 45


def _wrap_width(lines: list[str]) -> int:
    lengths = sorted(len(line.rstrip()) for line in lines if line.strip())
    return max(lengths[int(0.9 * len(lengths))], 30) if lengths else 30
