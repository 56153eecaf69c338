"""Read the body of a Word file, with tracked changes accepted."""

import posixpath
import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from penname.formats.leftovers import CONTENTS, EQUATIONS, Leftovers, TraceKind, attributed
from penname.formats.outline import Outline, Styles
from penname.formats.readers.archive import Archive
from penname.formats.readers.docx_parts import field_target, note_other_parts, text_of
from penname.formats.readers.docx_styles import WordStyles

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DELETED = frozenset({"del", "moveFrom"})
_REVISIONS = _DELETED | {"ins", "moveTo", "rPrChange", "pPrChange"}
# "Fallback" repeats its sibling for older programs.
_NOT_TEXT = _DELETED | {"pPr", "rPr", "sdtPr", "tblPr", "trPr", "tcPr", "sectPr", "Fallback", "rt"}


def main_part(archive: Archive) -> str | None:
    """Where the body is, if this archive is a Word file."""
    targets = [r.get("Target", "").lstrip("/") for r in archive.xml("_rels/.rels")]
    candidates = [target for target in targets if target.startswith("word/")]
    return next((p for p in [*candidates, "word/document.xml"] if p in archive.parts), None)


def read_docx(archive: Archive, part: str, leftovers: Leftovers) -> Outline:
    note_other_parts(archive, leftovers)
    body = archive.xml(part)
    for element in body.iter():
        if element.tag in _REVISIONS:
            action = "deleted" if element.tag in _DELETED else "changed"
            change = f"{action} “{text_of(element)}”" if text_of(element) else "changed the format"
            leftovers.note(
                TraceKind.TRACKED_CHANGE, attributed(element.get("author"), change), part
            )
    reader = _Reader(archive, part, leftovers)
    reader.visit(body)
    return reader.outline


@dataclass
class _Field:
    instruction: str = ""
    link: str = ""
    shows_result: bool = False


class _Reader:
    def __init__(self, archive: Archive, part: str, leftovers: Leftovers) -> None:
        folder, file = posixpath.split(part)
        relations = archive.xml(f"{folder}/_rels/{file}.rels")
        self.targets = {relation.get("Id"): relation.get("Target", "") for relation in relations}
        self.styles = WordStyles(
            archive.xml("word/styles.xml"), archive.xml("word/numbering.xml"), leftovers
        )
        self.part, self.leftovers, self.outline = part, leftovers, Outline()
        self.fields: list[_Field] = []
        self.text_boxes: list[Element] = []

    def visit(self, parent: Element, link: str = "") -> None:
        for element in parent:
            if element.tag == "p":
                self._paragraph(element)
            elif element.tag == "r":
                self._run(element, link)
            elif element.tag in {"tbl", "tr", "tc"}:
                self._table_part(element)
            elif element.tag in {"hyperlink", "fldSimple"}:
                target = self.targets.get(element.get("id")) or field_target(
                    element.get("instr", "")
                )
                if target and element.get("anchor"):
                    target += f"#{element.get('anchor')}"
                self.visit(element, self.leftovers.link(target, self.part) or link)
            elif element.tag in {"oMath", "oMathPara"}:
                self.leftovers.lose(EQUATIONS)
            elif element.tag == "altChunk":
                self.leftovers.lose("Imported text was left out. Save the file again in Word.")
            elif element.tag not in _NOT_TEXT:
                self.visit(element, link)

    def _table_part(self, element: Element) -> None:
        if element.find("trPr/del") is not None:
            return
        outline = self.outline
        outline.end_paragraph()
        {"tbl": outline.open_table, "tr": outline.open_row, "tc": outline.open_cell}[element.tag]()
        self.visit(element)
        outline.end_paragraph()
        if element.tag == "tbl":
            outline.close_table()

    def _paragraph(self, paragraph: Element) -> None:
        properties = paragraph.find("pPr")
        if re.fullmatch(r"toc ?\d", self.styles.name(properties)):
            self.leftovers.lose(CONTENTS)
            for mark in paragraph.iter("fldChar"):
                self._field(mark)
            return
        self.visit(paragraph)
        if paragraph.find("pPr/rPr/del") is None:  # or its end is deleted, and it runs on
            self.outline.end_paragraph(self.styles.shape(properties))
        boxes, self.text_boxes = self.text_boxes, []
        for box in boxes:
            self.leftovers.lose("Text boxes became ordinary paragraphs.")
            self.visit(box)

    def _run(self, run: Element, link: str) -> None:
        styles, hidden = self.styles.look(run.find("rPr"))
        if hidden:
            self.leftovers.note(TraceKind.HIDDEN_TEXT, text_of(run), self.part)
        for element in run:
            if element.tag in {"fldChar", "instrText"}:
                self._field(element)
            elif not hidden and (not self.fields or self.fields[-1].shows_result):
                self._content(
                    element, styles, link or (self.fields[-1].link if self.fields else "")
                )

    def _content(self, element: Element, styles: Styles, link: str) -> None:
        if element.tag == "t":
            self.outline.add((element.text or "").replace("\n", " "), styles, link)
        elif element.tag in _CHARACTERS:
            self.outline.add(_CHARACTERS[element.tag], styles, link)
        elif element.tag == "sym":
            self.leftovers.lose("Characters from symbol fonts were left out.")
        elif element.tag == "ruby":
            self.visit(element, link)
        elif element.tag in {"drawing", "pict", "object", "AlternateContent"}:
            shown = element[0] if element.tag == "AlternateContent" and len(element) else element
            boxes = list(shown.iter("txbxContent"))
            self.text_boxes += boxes
            if not boxes:
                self.leftovers.note(TraceKind.PICTURE, "image or drawing", self.part)

    def _field(self, element: Element) -> None:
        """A field is a begin mark, an instruction, a separator, its result and an end mark."""
        mark = element.get("fldCharType")
        if mark == "begin":
            self.fields.append(_Field())
        elif self.fields and mark == "end":
            self.fields.pop()
        elif self.fields and mark == "separate":
            current = self.fields[-1]
            current.link = self.leftovers.link(field_target(current.instruction), self.part)
            current.shows_result = True
        elif self.fields:
            self.fields[-1].instruction += element.text or ""
