"""Builds files of each format for the tests. The sample prose is model-written."""

import html
import io
import textwrap
import zipfile
from collections.abc import Iterable, Mapping
from email.message import EmailMessage

import docx
from reportlab.pdfgen.canvas import Canvas

from penname.formats.reading import read_bytes
from penname.prose import prose_of

PARAGRAPHS = (
    "The ledger’s last page was missing, and nobody in the café would say who had taken it. "
    "I asked twice — once politely — and was told that it was “a well-known problem” of "
    "long standing.",
    "1. Check the totals in column_b against the *starred* entries [sic] & the <draft> copy.",
    "- Keep the receipts, all 4,000 of them…",
    "(a) Nothing else was filed that week, although the office stayed open until nine.",
)
PROSE = (
    "The ledger's last page was missing, and nobody in the café would say who had taken it. "
    'I asked twice — once politely — and was told that it was "a well-known problem" of '
    "long standing. Check the totals in column_b against the *starred* entries [sic] & the <draft> "
    "copy. Keep the receipts, all 4,000 of them... Nothing else was filed that week, although the "
    "office stayed open until nine."
)
WORD = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="r" '
    'xmlns:mc="mc" xmlns:m="m"'
)
OPEN_DOCUMENT = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"'
    for prefix in ("office", "text", "style", "table", "draw", "meta", "fo", "dc", "xlink")
)


def words_of(data: bytes, name: str) -> str:
    return prose_of(read_bytes(data, name)).text.replace("\n", " ")


def zipped(parts: Mapping[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def saved(document: "docx.document.Document") -> bytes:
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def docx_file(paragraphs: Iterable[str]) -> bytes:
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return saved(document)


def docx_with(body: str, parts: Mapping[str, str] | None = None) -> bytes:
    xml = f"<w:document {WORD}><w:body>{body}</w:body></w:document>"
    return zipped({"word/document.xml": xml, **(parts or {})})


def odt_with(body: str, styles: str = "", parts: Mapping[str, str] | None = None) -> bytes:
    xml = (
        f"<office:document-content {OPEN_DOCUMENT}><office:automatic-styles>{styles}"
        f"</office:automatic-styles><office:body><office:text>{body}</office:text></office:body>"
        "</office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.text"
    return zipped({"mimetype": kind, "content.xml": xml, **(parts or {})})


def odt_file(paragraphs: Iterable[str]) -> bytes:
    return odt_with("".join(f"<text:p>{html.escape(p)}</text:p>" for p in paragraphs))


def rtf_file(paragraphs: Iterable[str]) -> bytes:
    body = "\\par\n".join(paragraphs)
    escaped = "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in body)
    return ("{\\rtf1\\ansi{\\fonttbl{\\f0 Times;}}\\f0 " + escaped + "}").encode()


def html_file(paragraphs: Iterable[str]) -> bytes:
    body = "\n".join(f"<p>{html.escape(p)}</p>" for p in paragraphs)
    return f"<!DOCTYPE html>\n<html><title>Notes</title><body>{body}</body></html>".encode()


def mail_file(body: str, subtype: str = "plain", **parameters: str) -> bytes:
    message = EmailMessage()
    message["From"], message["To"] = "Ada Quill <ada@example.org>", "desk@example.com"
    message["Subject"] = "The ledger"
    message.set_content(body, subtype=subtype, cte="quoted-printable", params=parameters)
    return bytes(message)


def wrapped(paragraphs: Iterable[str], width: int) -> str:
    return "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs) + "\n"


def pdf_with(pages: Iterable[str], head: str = "", leading: int = 14, **options: object) -> bytes:
    """Each page's lines as they are given, with a running head and page numbers if asked."""
    buffer = io.BytesIO()
    canvas = Canvas(buffer, pagesize=(612, 792), **options)
    canvas.setAuthor("Ada Quill")
    for number, page in enumerate(pages, 1):
        if head:
            canvas.drawString(72, 735, head)
            canvas.drawString(300, 50, f"Page {number}")
        for row, line in enumerate(page.split("\n")):
            canvas.drawString(72, 700 - leading * row, line)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()
