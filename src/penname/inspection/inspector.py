"""Every check, on one document."""

from dataclasses import replace

from penname.inspection.container import file_findings, markdown_findings
from penname.inspection.content import identifying_content
from penname.inspection.findings import Inspection, Locator, in_order
from penname.inspection.hidden import character_findings
from penname.inspection.wording import wording_findings
from penname.language.parser import parse
from penname.prose import prose_of
from penname.text import BlockKind, Document


def inspect_document(document: Document, data: bytes | None = None) -> Inspection:
    """With `data`, the bytes that the document was read from, the file is inspected too."""
    locator = Locator(document)
    # A name in a quoted mail or a signature is sent with the rest.
    without_code = tuple(block for block in document.blocks if block.kind is not BlockKind.CODE)
    sent = prose_of(replace(document, blocks=without_code), everything=True)
    findings = [
        *(file_findings(data, document.name) if data else ()),
        *markdown_findings(locator),
        *character_findings(locator),
        *wording_findings(locator, prose_of(document)),
        *identifying_content(document, sent, parse(sent)),
    ]
    return Inspection(in_order(findings))
