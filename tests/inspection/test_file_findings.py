"""Findings in the file around the text."""

import docx
import pytest
from sample_files import OPEN_DOCUMENT, docx_with, mail_file, odt_with, pdf_with, saved

from penname.formats.reading import read_bytes
from penname.formats.writing import render
from penname.inspection import inspect_document


def found(data, name):
    findings = inspect_document(read_bytes(data, name), data).findings
    assert all(finding.advice and finding.place for finding in findings)
    return [(finding.kind, finding.text, finding.place) for finding in findings]


def test_a_word_file_and_its_fresh_copy():
    source = docx.Document()
    source.core_properties.author = "Ada Quill"
    source.add_paragraph("The books are wrong.")
    paragraph = source.add_paragraph("The colour is wrong too.")
    source.add_comment(paragraph.runs, "Too risky?", author="Bo")
    data = saved(source)
    assert {
        ("metadata", "creator: Ada Quill", "docProps/core.xml"),
        ("comment", "Bo: Too risky?", "word/comments.xml"),
        ("regional spelling", "colour", "paragraph 2"),
    } <= {*found(data, "a.docx")}
    document = read_bytes(data, "a.docx")
    assert found(render(document, document.text.replace("our", "or"), ".docx").data, "b.docx") == []


DELETION = (
    '<w:p><w:del w:author="Bo"><w:r><w:delText>my desk</w:delText></w:r></w:del>'
    "<w:r><w:t>Text.</w:t></w:r></w:p>"
)
META = f"<all {OPEN_DOCUMENT}><office:meta><dc:creator>Ada</dc:creator></office:meta></all>"
FILES = {
    "a.docx": (docx_with(DELETION), "tracked change", "Bo: deleted “my desk”"),
    "a.odt": (
        odt_with("<text:p>Text.</text:p>", "", {"meta.xml": META}),
        "metadata",
        "creator: Ada",
    ),
    "a.rtf": (rb"{\rtf1{\info{\author Ada}}Text.}", "metadata", "author: Ada"),
    "a.pdf": (pdf_with(["Text."]), "metadata", "Author: Ada Quill"),
    "a.eml": (mail_file("Text."), "metadata", "From: Ada Quill <ada@example.org>"),
    "a.html": (b'<a href="file:///home/ada/x">Text.</a>', "link to a file", "file:///home/ada/x"),
    "b.html": (b"<!-- by \x1b[2JAda --><p>Text.", "comment", "by [2JAda"),
    "a.md": (b"Text. <!-- by Ada -->", "comment", "<!-- by Ada -->"),
    "b.md": (b"---\nauthor: Ada\n---\nText.", "metadata", "--- author: Ada ---"),
}


@pytest.mark.parametrize("name", FILES)
def test_each_format(name):
    data, kind, text = FILES[name]
    assert (kind, text) in [finding[:2] for finding in found(data, name)]


def test_the_parser_finds_a_name():
    findings = found(b"I gave the report to Margaret Wilson.", "a.txt")
    assert ("name", "Margaret Wilson", "line 1, column 22") in findings
