"""Write an outline as plain text."""

from collections.abc import Sequence

from penname.formats.leftovers import Leftovers
from penname.formats.outline import Paragraph, Part, Table
from penname.text import BlockKind


def write_text(parts: Sequence[Part], leftovers: Leftovers) -> str:
    pieces: list[str] = []
    was_item = False
    for part in parts:
        is_item = isinstance(part, Paragraph) and part.kind is BlockKind.LIST_ITEM
        pieces.append("\n" if is_item and was_item else "\n\n")
        if isinstance(part, Table):
            leftovers.lose("Tables became lines with tabs between their cells.")
            rows = ([_words(cell, leftovers).replace("\n", " ") for cell in r] for r in part.rows)
            pieces.append("\n".join("\t".join(row) for row in rows))
        else:
            pieces.append(_marked(part, _words(part, leftovers)))
        was_item = is_item
    return "".join([*pieces[1:], "\n"])


def _words(paragraph: Paragraph, leftovers: Leftovers) -> str:
    if paragraph.kind is BlockKind.HEADING or any(run.styles for run in paragraph.runs):
        leftovers.lose("Plain text cannot show emphasis or headings. Write .docx or .md for them.")
    if any(run.link and run.link.removeprefix("mailto:") != run.text for run in paragraph.runs):
        leftovers.lose("Links were kept as text alone, without their targets.")
    return paragraph.text


def _marked(paragraph: Paragraph, text: str) -> str:
    if paragraph.kind is BlockKind.LIST_ITEM:
        marker = "- " if paragraph.number is None else f"{paragraph.number}. "
        marker = "   " * paragraph.level + marker
        return marker + text.replace("\n", "\n" + " " * len(marker))
    if paragraph.kind is BlockKind.QUOTED:
        return "> " + text.replace("\n", "\n> ")
    return f"```\n{text}\n```" if paragraph.kind is BlockKind.CODE else text
