"""Read an OpenDocument text, with tracked changes accepted."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from penname.formats import leftovers as lost
from penname.formats.leftovers import Leftovers, TraceKind, attributed
from penname.formats.outline import Outline, Paragraph, Styles
from penname.formats.readers.archive import Archive, encrypted
from penname.formats.readers.odt_parts import OdtStyles, note_other_parts, text_of
from penname.text import BlockKind

_CONTENT = "content.xml"
_SPACING = re.compile(r"[ \t\r\n]+")
_CHARACTERS = {"tab": "\t", "line-break": "\n", "s": " "}
_DRAWINGS = frozenset({"frame", "custom-shape", "g", "rect", "ellipse", "line"})
_ASIDES = {
    "annotation": TraceKind.COMMENT,
    "note": TraceKind.FOOTNOTE,
    "changed-region": TraceKind.TRACKED_CHANGE,
}
_NOT_TEXT = frozenset({"forms", "number", "script", "ruby-text", "hidden-paragraph"})
_WIDEST_GAP = 100


def read_odt(archive: Archive, leftovers: Leftovers) -> Outline:
    if archive.xml("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise encrypted(archive.name)
    content, shared = archive.xml(_CONTENT), archive.xml("styles.xml")
    note_other_parts(archive, shared, leftovers)
    reader = _Reader(OdtStyles(shared, content), leftovers)
    for body in content.iterfind("body/text"):
        reader.blocks(body)
    return reader.outline


@dataclass(frozen=True)
class _List:
    style: str = ""
    depth: int = -1


class _Reader:
    def __init__(self, styles: OdtStyles, leftovers: Leftovers) -> None:
        self.styles, self.leftovers, self.outline = styles, leftovers, Outline()
        self.item: Paragraph | None = None  # a list item that awaits its text
        self.counts: dict[_List, int] = {}
        self.drawings: list[Element] = []

    def blocks(self, parent: Element, outer: _List | None = None) -> None:
        for element in parent:
            if self._set_aside(element):
                continue
            if element.tag in {"p", "h"}:
                self._paragraph(element)
            elif element.tag == "list":
                self._list(element, outer or _List())
            elif element.tag == "table":
                self.outline.open_table()
                self.blocks(element)
                self.outline.close_table()
            elif element.tag == "table-of-content":
                self.leftovers.lose(lost.CONTENTS)
            elif element.tag in _DRAWINGS:
                self._drawing(element)
            else:
                if element.tag == "table-row":
                    self.outline.open_row()
                elif element.tag in {"table-cell", "covered-table-cell"}:
                    self.outline.open_cell()
                self.blocks(element, outer)

    def _list(self, element: Element, outer: _List) -> None:
        inner = _List(element.get("style-name", outer.style), outer.depth + 1)
        form, start = self.styles.numbering(inner.style, inner.depth)
        if form not in {"", "1"}:
            self.leftovers.lose(lost.LETTERED_LISTS)
        continues = element.get("continue-numbering") == "true" or element.get("continue-list")
        if not continues or inner not in self.counts:
            self.counts[inner] = start - 1
        for item in element:
            if item.tag == "list-item":
                number = self.counts[inner] = int(item.get("start-value", self.counts[inner] + 1))
                self.item = Paragraph(BlockKind.LIST_ITEM, inner.depth, number if form else None)
            self.blocks(item, inner)
            self.item = None

    def _paragraph(self, element: Element) -> None:
        name = element.get("style-name", "")
        shape = self.styles.shape(name) or self.item or Paragraph()
        if element.tag == "h":
            shape = Paragraph(BlockKind.HEADING, int(element.get("outline-level") or 1))
        # The bold of a heading comes with its style, and is no emphasis.
        is_ordinary = shape.kind in {BlockKind.PARAGRAPH, BlockKind.LIST_ITEM}
        self._inline(element, frozenset(), "", styled=is_ordinary)
        self.outline.end_paragraph(shape)
        drawings, self.drawings, self.item = self.drawings, [], None
        for drawing in drawings:
            self._drawing(drawing)

    def _inline(self, parent: Element, styles: Styles, link: str, *, styled: bool = True) -> None:
        own, hidden = self.styles.look(parent.get("style-name", ""), styles)
        if hidden:
            self.leftovers.note(TraceKind.HIDDEN_TEXT, text_of(parent), _CONTENT)
            return
        styles = own if styled else styles
        self.outline.add(_SPACING.sub(" ", parent.text or ""), styles, link)
        for element in parent:
            if element.tag in _CHARACTERS:
                repeats = min(int(element.get("c", 1)), _WIDEST_GAP)
                self.outline.add(_CHARACTERS[element.tag] * repeats, styles, link)
            elif element.tag in _DRAWINGS:
                self.drawings.append(element)
            elif not self._set_aside(element):
                target = self.leftovers.link(element.get("href", ""), _CONTENT)
                self._inline(element, styles, target or link)
            self.outline.add(_SPACING.sub(" ", element.tail or ""), styles, link)

    def _drawing(self, drawing: Element) -> None:
        if drawing.find(".//p") is None or drawing.find("image") is not None:
            self.leftovers.note(TraceKind.PICTURE, "image or drawing", _CONTENT)
        if any(text_of(paragraph) for paragraph in drawing.iter("p")):
            self.leftovers.lose("Text boxes became ordinary paragraphs.")
            self.blocks(drawing)

    def _set_aside(self, element: Element) -> bool:
        if element.tag in _ASIDES:
            text = " ".join(text_of(p) for p in element.iter() if p.tag in {"p", "h"})
            if element.tag == "changed-region":
                text = f"deleted “{text}”" if element.find("deletion") is not None else "changed"
            note = attributed(element.findtext(".//creator"), text)
            self.leftovers.note(_ASIDES[element.tag], note, _CONTENT)
        elif element.tag == "hidden-text" or element.get("display") == "none":
            hidden = element.get("string-value") or text_of(element)
            self.leftovers.note(TraceKind.HIDDEN_TEXT, hidden, _CONTENT)
        else:
            return element.tag in _NOT_TEXT
        return True
