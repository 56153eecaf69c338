"""Read the text layer of a PDF."""

import io
import logging
import re
import zlib
from collections.abc import Iterator
from itertools import islice

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTContainer, LTImage, LTItem
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import PDFStream, dict_value, list_value, resolve1
from pdfminer.utils import decode_text

from penname import limits
from penname.errors import InputError
from penname.formats.leftovers import Leftovers, TraceKind, attributed
from penname.formats.readers.archive import encrypted, unpacks_too_far
from penname.formats.readers.pdf_lines import UNREADABLE, Line, lines_of
from penname.formats.readers.pdf_text import running_text

_STREAM = re.compile(rb"stream\r?\n(?=\x78)")
_XMP = re.compile(
    r"<(?:dc|xmp|xmpMM):(creator|title|CreatorTool|CreateDate|DocumentID)>"
    r"(?:\s*<rdf:[^>]{0,200}>){0,2}([^<]{1,300})"
)
_CHUNK = 16384
_FEWEST_WORDS_ON_A_SCAN = 10  # a scanner's stamp is no text layer

# pdfminer logs what it parses, which is the user's text.
logging.getLogger("pdfminer").setLevel(logging.CRITICAL + 1)


def read_pdf(data: bytes, name: str, leftovers: Leftovers) -> str:
    _check_unpacked_size(data, name)
    try:
        document = PDFDocument(PDFParser(io.BytesIO(data)))
    except PDFEncryptionError as error:
        raise encrypted(name) from error
    pages = list(islice(PDFPage.create_pages(document), limits.MAX_PDF_PAGES + 1))
    if not pages:
        raise ValueError("There are no pages.")
    if len(pages) > limits.MAX_PDF_PAGES:
        raise InputError(f"{name}: has more than {limits.MAX_PDF_PAGES:,} pages. Split it.")
    _note_metadata(document, leftovers)
    lines, scanned = _lines(pages, leftovers)
    text = running_text(lines, leftovers)
    if not text.strip() or len(scanned) == len(pages) or text.count(UNREADABLE) > len(text) / 10:
        raise InputError(
            f"{name}: holds no text that can be read; it may be a scan. Run it through OCR "
            "(with ocrmypdf, for example), or use the file that it was made from."
        )
    if scanned:
        numbers = ", ".join(map(str, scanned[:20])) + ("…" if scanned[20:] else "")
        leftovers.lose(f"Pages that are pictures were not read ({numbers}). They need OCR.")
    if UNREADABLE in text:
        leftovers.lose(f"Some characters could not be read, and appear as {UNREADABLE}.")
    leftovers.lose("The PDF's layout, tables and emphasis were not kept.")
    return text


def _lines(pages: list[PDFPage], leftovers: Leftovers) -> tuple[list[list[Line]], list[int]]:
    """The lines of each page, and the numbers of the pages that are only a picture."""
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)  # without its layout analysis, which is quadratic
    interpreter = PDFPageInterpreter(resources, device)
    lines, scanned = [], []
    for number, page in enumerate(pages, 1):
        interpreter.process_page(page)
        layout = device.get_result()
        items = list(_flattened(layout))
        lines.append(lines_of((i for i in items if isinstance(i, LTChar)), layout.height))
        covered = sum(i.width * i.height for i in items if isinstance(i, LTImage))
        if covered:
            leftovers.note(TraceKind.PICTURE, "image", f"page {number}")
        words = sum(len(line.text.split()) for line in lines[-1])
        if covered > layout.width * layout.height / 2 and words < _FEWEST_WORDS_ON_A_SCAN:
            scanned.append(number)
        _note_annotations(page, f"page {number}", leftovers)
    return lines, scanned


def _flattened(item: LTItem) -> Iterator[LTItem]:
    if isinstance(item, LTContainer):
        for inner in item:
            yield from _flattened(inner)
    else:
        yield item


def _note_metadata(document: PDFDocument, leftovers: Leftovers) -> None:
    for info in document.info:
        for key, value in info.items():
            leftovers.note_property(key, _string(value), "PDF properties")
    if isinstance(stream := resolve1(document.catalog.get("Metadata")), PDFStream):
        for key, value in _XMP.findall(stream.get_data().decode(errors="replace")):
            leftovers.note_property(key, value, "XMP metadata")
    if "EmbeddedFiles" in dict_value(document.catalog.get("Names", {})):
        leftovers.note(TraceKind.ATTACHMENT, "embedded files", "PDF attachments")


def _note_annotations(page: PDFPage, place: str, leftovers: Leftovers) -> None:
    for annotation in map(dict_value, list_value(page.annots or [])):
        if "FT" in annotation:
            leftovers.lose("What was typed into form fields was left out.")
        elif "A" in annotation or "Dest" in annotation:
            leftovers.lose("Links were kept as text alone.")
        else:
            comment = attributed(_string(annotation.get("T")), _string(annotation.get("Contents")))
            leftovers.note(TraceKind.COMMENT, comment, place)


def _string(value: object) -> str:
    value = resolve1(value)
    return decode_text(value) if isinstance(value, bytes) else ""


def _check_unpacked_size(data: bytes, name: str) -> None:
    """pdfminer unpacks without a bound, so measure first. It never unpacks pictures."""
    allowance, resume = limits.MAX_UNPACKED_BYTES, 0
    for stream in _STREAM.finditer(data):
        heading = data[max(stream.start() - 1000, 0) : stream.start()].rpartition(b" obj")[2]
        if stream.start() < resume or re.search(rb"/Subtype\s*/Image", heading):
            continue
        unpacker = zlib.decompressobj()
        for resume in range(stream.end(), len(data), _CHUNK):
            try:
                allowance -= len(unpacker.decompress(data[resume : resume + _CHUNK]))
            except zlib.error:
                break
            if allowance < 0:
                raise unpacks_too_far(name)
            if unpacker.eof:
                break
