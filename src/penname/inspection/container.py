"""Findings in the file around the text."""

import re
from collections.abc import Iterator

from penname.formats.reading import traces_in
from penname.inspection.findings import Finding, FindingKind, Locator, excerpt

_FRESH_FILE = "Send the fresh file that `penname mask` writes, never this one."
_ADVICE = {
    FindingKind.METADATA: f"It can name you, your computer or when you worked. {_FRESH_FILE}",
    FindingKind.COMMENT: f"Comments carry their author's name and words. {_FRESH_FILE}",
    FindingKind.TRACKED_CHANGE: f"It shows who edited, and what was deleted. {_FRESH_FILE}",
    FindingKind.HIDDEN_TEXT: f"Anyone who has the file can make it visible. {_FRESH_FILE}",
    FindingKind.HEADER: f"It may name you or your workplace on every page. {_FRESH_FILE}",
    FindingKind.FOOTNOTE: "Footnotes are not masked. Move it into the text, or leave it out; "
    "citing your own work names you.",
    FindingKind.PICTURE: "A picture can carry a camera's serial number and position, and a linked "
    "one reports who opens it. Leave it out, or clean it separately.",
    FindingKind.ATTACHMENT: "It has its own text and metadata. Inspect it separately.",
    FindingKind.FILE_LINK: f"A path can hold your user name or your employer's. {_FRESH_FILE}",
}
_IN_MARKDOWN = "Readers do not see it, but it stays in a masked Markdown file. Delete it."
_LOCAL_TARGET = re.compile(r"""[("'<](?:file:|[A-Za-z]:[\\/]|/home/|/Users/)""")


def file_findings(data: bytes, name: str) -> Iterator[Finding]:
    for trace in traces_in(data, name):
        kind = FindingKind(trace.kind.value)
        yield Finding(kind, excerpt(trace.text), excerpt(trace.place), _ADVICE[kind])


def markdown_findings(locator: Locator) -> Iterator[Finding]:
    """Markdown is kept byte for byte, so what it hides lies in the text itself."""
    document = locator.document
    if not document.is_markdown:
        return
    from penname.formats.markdown.syntax import front_matter

    if (settings := front_matter(document.text)).end:
        yield locator.finding(FindingKind.METADATA, settings, _IN_MARKDOWN)
    for span in document.markup:
        markup = document.text[span.start : span.end]
        if markup.startswith("<!--"):
            yield locator.finding(FindingKind.COMMENT, span, _IN_MARKDOWN)
        elif _LOCAL_TARGET.search(markup):
            yield locator.finding(FindingKind.FILE_LINK, span, _IN_MARKDOWN)
