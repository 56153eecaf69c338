"""Write an outline as Markdown that reads back as exactly the same words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from urllib.parse import quote

from penname.formats.outline import Paragraph, Part, Run, Style, Table, merged
from penname.text import BlockKind

_LINE_END = re.compile(r"\r\n|[\r\n\v\f\x1c-\x1e\x85\u2028\u2029]")
_INLINE_SYNTAX = re.compile(
    r"[\\`*\[\]]|_(?![^\W_])|(?<![^\W_])_|~(?=~|$)|(?<!.)~|<(?=\S|$)|&(?=#?\w{0,32}(?:;|$))|!$"
)
_OPENS_BLOCK = re.compile(r"[#>+=|:-]|(\d{1,9})(?=[.)](?:\s|$))")
_EDGES = re.compile(r"(\s*)(.*\S)?(\s*)", re.S)
_STARS = {Style.BOLD: "**", Style.ITALIC: "*"}
_PUNCTUATION = frozenset(".,;:!?()\"'“”‘’—–-/")
_DEEPEST_LIST = 8


def compose(parts: Sequence[Part]) -> str:
    pieces: list[str] = []
    indents: list[int] = []  # where the text of each open list item starts
    previous: Part | None = None
    for part in parts:
        if isinstance(part, Paragraph) and part.kind is BlockKind.LIST_ITEM:
            text = _list_item(part, indents)
        else:
            indents.clear()
            text = _table(part) if isinstance(part, Table) else _paragraph(part)
        pieces += [_separator(previous, part), text]
        previous = part
    return "".join([*pieces[1:], "\n"])


def _separator(previous: Part | None, part: Part) -> str:
    if isinstance(previous, Paragraph) and isinstance(part, Paragraph):
        if previous.kind is part.kind is BlockKind.QUOTED:
            return "\n>\n"
        in_list = previous.kind is part.kind is BlockKind.LIST_ITEM
        # Only a bullet or a "1." may start a list without an empty line before it.
        if in_list and (part.number in {None, 1} or (previous.number and not part.level)):
            return "\n"
    return "\n\n"


def _paragraph(paragraph: Paragraph) -> str:
    if paragraph.kind is BlockKind.CODE:
        code = _LINE_END.sub("\n", paragraph.text).strip("\n")
        fence = "`" * max(3, _longest_backticks(code) + 1)
        return f"{fence}\n{code}\n{fence}"
    lines = [_inline(line) for line in _lines(paragraph)]
    if paragraph.kind is BlockKind.HEADING:
        title = re.sub(r"#$", r"\\#", " ".join(filter(None, lines)))
        return f"{'#' * min(max(paragraph.level, 1), 6)} {title}"
    stanzas = (stanza for filled, stanza in groupby(lines, bool) if filled)
    text = "\n\n".join("\\\n".join(map(_unlike_a_block, stanza)) for stanza in stanzas)
    if paragraph.kind is BlockKind.QUOTED:
        return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))
    return text


def _list_item(item: Paragraph, indents: list[int]) -> str:
    del indents[min(item.level, _DEEPEST_LIST) :]
    marker = "- " if item.number is None else f"{min(max(item.number, 0), 999_999)}. "
    marker = " " * (indents[-1] if indents else 0) + marker
    indents.append(len(marker))
    return marker + re.sub(r"\n(?=.)", "\n" + " " * len(marker), _paragraph(item))


def _table(table: Table) -> str:
    width = max(len(row) for row in table.rows)
    rows = [
        ["<br>".join(filter(None, map(_inline, _lines(cell)))).replace("|", "\\|") for cell in row]
        for row in table.rows
    ]
    rows[0] += [""] * (width - len(rows[0]))
    rows.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _lines(paragraph: Paragraph) -> Iterator[tuple[Run, ...]]:
    """The runs of each line, with no space at the edge of a line or of a styled run."""
    lines: list[list[Run]] = [[]]
    for run in paragraph.runs:
        for number, text in enumerate(_LINE_END.split(run.text)):
            if number:
                lines.append([])
            edges = _EDGES.fullmatch(text)
            assert edges
            lines[-1] += [Run(edges[1]), replace(run, text=edges[2] or ""), Run(edges[3])]
    return map(merged, lines)


def _inline(runs: Sequence[Run]) -> str:
    pieces = []
    for link, group in groupby(runs, lambda run: run.link):
        linked = list(group)
        if link:
            unmarked = [_in_link(run) for run in linked]
            target = quote(link, "%/:?#@!$&'*+,;=~", errors="replace")
            pieces.append(f"[{_styled(merged(unmarked))}]({target})")
        else:
            pieces.append(_styled(linked))
    return "".join(pieces).strip()


def _in_link(run: Run) -> Run:
    """Word processors underline every link, and in code a bracket cannot be escaped."""
    unwanted = {Style.UNDERLINED, Style.CODE} if "]:" in run.text else {Style.UNDERLINED}
    return replace(run, styles=run.styles - unwanted)


def _styled(runs: Sequence[Run]) -> str:
    pieces = []
    for before, run, after in zip([Run(" "), *runs], runs, [*runs[1:], Run(" ")], strict=False):
        is_code = Style.CODE in run.styles
        text = _code(run.text) if is_code else _INLINE_SYNTAX.sub(r"\\\g<0>", run.text)
        # Stars count as emphasis only between certain characters. Tags always do.
        starred = _allows_stars(before, -1, text[0]) and _allows_stars(after, 0, text[-1])
        for style in reversed(Style):
            if style in run.styles and style is not Style.CODE:
                stars = _STARS.get(style, "") if starred else ""
                text = f"{stars}{text}{stars}" if stars else f"<{style}>{text}</{style}>"
        pieces.append(text)
    return "".join(pieces)


def _allows_stars(neighbour: Run, side: int, inside: str) -> bool:
    outside = neighbour.text[side]
    return not neighbour.styles and (outside == " " or outside in _PUNCTUATION or inside.isalnum())


def _code(text: str) -> str:
    ticks = "`" * (_longest_backticks(text) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"{ticks}{text}{ticks}"


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _unlike_a_block(line: str) -> str:
    opening = _OPENS_BLOCK.match(line)
    digits = (opening[1] or "") if opening else None
    return line if digits is None else f"{digits}\\{line[len(digits) :]}"
