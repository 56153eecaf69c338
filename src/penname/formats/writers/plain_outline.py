"""The outline of plain text, with wrapped lines joined."""

import re

from penname.formats.outline import Outline, Paragraph, Part
from penname.formats.plain import LINE, plain_document
from penname.text import BlockKind, Edit, apply_edits

_BULLET = re.compile(r"([ \t]*)(?:[^\w\s(]|(\d+)\.)\s+")
_QUOTE_MARK = re.compile(r"^[ \t]*> ?")


def plain_outline(text: str) -> list[Part]:
    joins = plain_document(text).markup
    text = apply_edits(text, (Edit(span.start, span.end, "") for span in joins))
    outline = Outline()
    indents: list[int] = []  # of the lists that are open
    position = 0
    for block in plain_document(text).blocks:
        *between, marker = [m[1] for m in LINE.finditer(f"{text[position : block.start]}.")][:-1]
        marker, position = marker[:-1], block.end
        for rule in between:  # "* * *" and "--" are in no block, yet the writer typed them
            outline.add(rule.strip())
            outline.end_paragraph()
        lines = [match[1] for match in LINE.finditer(text[block.start : block.end])][:-1]
        shape = _shape(block.kind, marker, indents)
        if block.is_prose:
            kept = "" if shape.kind is BlockKind.LIST_ITEM else marker.lstrip("# \t")
            outline.add(kept + " ".join(line.strip() for line in lines))
        elif block.kind is BlockKind.CODE:
            outline.add("\n".join(line for line in lines if not line.lstrip().startswith("```")))
        else:
            outline.add("\n".join(_QUOTE_MARK.sub("", line) for line in lines))
        outline.end_paragraph(shape)
    outline.add(" ".join(text[position:].split()))
    return outline.finish()


def _shape(kind: BlockKind, marker: str, indents: list[int]) -> Paragraph:
    """A marker that Word's lists would change, such as "(a)", stays as it was typed."""
    if kind is BlockKind.LIST_ITEM and (bullet := _BULLET.fullmatch(marker)):
        indent = len(bullet[1].expandtabs(4))
        indents[:] = [*(outer for outer in indents if outer < indent), indent]
        return Paragraph(kind, len(indents) - 1, int(bullet[2]) if bullet[2] else None)
    indents.clear()
    if kind is BlockKind.HEADING:
        return Paragraph(kind, marker.count("#"))
    return Paragraph(kind if kind in {BlockKind.QUOTED, BlockKind.CODE} else BlockKind.PARAGRAPH)
