"""Write an outline as the body of a Word file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from xml.sax.saxutils import escape

from penname.formats.leftovers import Leftovers
from penname.formats.outline import Paragraph, Part, Run, Style, Table
from penname.formats.writers.docx_package import LIST_LEVELS, TEXT_WIDTH, package
from penname.text import BlockKind

# In the order that Word's schema demands.
_RUN_PROPERTIES = {
    Style.CODE: '<w:rStyle w:val="VerbatimChar"/>',
    Style.BOLD: "<w:b/>",
    Style.ITALIC: "<w:i/>",
    Style.STRUCK: "<w:strike/>",
    Style.UNDERLINED: '<w:u w:val="single"/>',
    Style.RAISED: '<w:vertAlign w:val="superscript"/>',
    Style.LOWERED: '<w:vertAlign w:val="subscript"/>',
}
_PARAGRAPH_STYLES = {BlockKind.QUOTED: "Quote", BlockKind.CODE: "SourceCode"}
_BREAKS = {"\n": "<w:br/>", "\t": "<w:tab/>"}
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_docx(parts: Sequence[Part], leftovers: Leftovers) -> bytes:
    body = _Body(leftovers)
    xml = "".join(body.table(p) if isinstance(p, Table) else body.paragraph(p) for p in parts)
    return package(xml, list(body.links), body.lists)


@dataclass
class _Body:
    leftovers: Leftovers
    links: dict[str, int] = field(default_factory=dict)
    lists: list[tuple[int, int]] = field(default_factory=list)  # level and first number of each
    counting: dict[int, tuple[int, int]] = field(default_factory=dict)  # level: list, last number

    def paragraph(self, paragraph: Paragraph) -> str:
        style, numbering = _PARAGRAPH_STYLES.get(paragraph.kind), ""
        if paragraph.kind is BlockKind.HEADING:
            style = f"Heading{paragraph.level}"
        elif paragraph.kind is BlockKind.LIST_ITEM:
            style, numbering = "ListParagraph", self._numbering(paragraph)
        properties = f'<w:pPr><w:pStyle w:val="{style}"/>{numbering}</w:pPr>' if style else ""
        links = groupby(paragraph.runs, lambda run: run.link)
        content = "".join(self._linked(link, "".join(map(self._run, runs))) for link, runs in links)
        return f"<w:p>{properties}{content}</w:p>"

    def table(self, table: Table) -> str:
        columns = max(len(row) for row in table.rows)
        grid = f'<w:gridCol w:w="{TEXT_WIDTH // columns}"/>' * columns
        rows = (
            "".join(f"<w:tc>{self.paragraph(cell)}</w:tc>" for cell in row) for row in table.rows
        )
        return (
            '<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/>'
            f"</w:tblPr><w:tblGrid>{grid}</w:tblGrid>"
            + "".join(f"<w:tr>{row}</w:tr>" for row in rows)
            + "</w:tbl><w:p/>"  # or Word would join it to a table that follows
        )

    def _numbering(self, item: Paragraph) -> str:
        """List 1 has the bullets. A number out of sequence starts a list of its own."""
        level, identifier = min(item.level, LIST_LEVELS - 1), 1
        self.counting = {above: state for above, state in self.counting.items() if above <= level}
        if item.number is not None:
            identifier, last = self.counting.get(level, (0, 0))
            if not identifier or item.number != last + 1:
                self.lists.append((level, item.number))
                identifier = len(self.lists) + 1
            self.counting[level] = identifier, item.number
        return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{identifier}"/></w:numPr>'

    def _linked(self, link: str, runs: str) -> str:
        if not link:
            return runs
        number = self.links.setdefault(_NOT_XML.sub("", link), len(self.links))
        return f'<w:hyperlink r:id="link{number}">{runs}</w:hyperlink>'

    def _run(self, run: Run) -> str:
        styles = run.styles - {Style.LOWERED} if Style.RAISED in run.styles else run.styles
        properties = "".join(xml for style, xml in _RUN_PROPERTIES.items() if style in styles)
        if run.link and Style.CODE not in styles:
            properties = f'<w:rStyle w:val="Hyperlink"/>{properties}'
        text, removed = _NOT_XML.subn("", run.text)
        if removed:
            self.leftovers.lose("Control characters, which Word cannot hold, were left out.")
        content = "".join(
            _BREAKS.get(piece) or f'<w:t xml:space="preserve">{escape(piece)}</w:t>'
            for piece in re.split(r"([\n\t])", text)
            if piece
        )
        return f"<w:r>{f'<w:rPr>{properties}</w:rPr>' if properties else ''}{content}</w:r>"
