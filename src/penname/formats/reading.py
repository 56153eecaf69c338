"""Turn a file of any supported format into a Document."""

import hashlib
import re
from dataclasses import replace
from pathlib import Path

from penname import limits
from penname.errors import InputError
from penname.formats.decoding import decode, decode_declared
from penname.formats.detection import WORD_PROCESSOR_SUFFIXES, Format, format_of, suffix_of
from penname.formats.files import check_size, display_name, file_bytes, list_documents
from penname.formats.leftovers import Leftovers, Trace
from penname.formats.outline import Outline
from penname.formats.plain import plain_document
from penname.text import Document

__all__ = [
    "decode",
    "display_name",
    "file_bytes",
    "list_documents",
    "read_bytes",
    "read_document",
    "traces_in",
]

_PAGE_CHARSET = re.compile(
    rb"""<(?:meta|\?xml)[^>]{0,200}(?:charset|encoding)=["']?([\w-]+)""", re.I
)


def read_document(path: Path) -> Document:
    """Read a file or a pipe. `-` is standard input."""
    return read_bytes(file_bytes(path), display_name(path))


def read_bytes(data: bytes, name: str) -> Document:
    """Read a file's content, in memory alone."""
    leftovers = Leftovers()
    document = _read(data, name, leftovers)
    if not document.text.strip():
        raise InputError(
            " ".join([f"{name}: is empty.", *leftovers.losses, "Give a file that holds some text."])
        )
    digest = hashlib.sha256(data).hexdigest()
    return replace(document, losses=tuple(leftovers.losses), sha256=digest)


def traces_in(data: bytes, name: str) -> tuple[Trace, ...]:
    """The metadata, comments and other things in a file that its Document does not hold."""
    leftovers = Leftovers()
    if format_of(data, name) not in {Format.TEXT, Format.MARKDOWN}:
        _read(data, name, leftovers)
    return tuple(leftovers.traces)


def _read(data: bytes, name: str, leftovers: Leftovers) -> Document:
    check_size(len(data), name)
    form = format_of(data, name)
    if form is Format.TEXT:
        return plain_document(_within_limit(_text(data, name, leftovers), name), name)
    if form is Format.MARKDOWN:
        return _markdown(decode(data, name), name)
    try:
        content = _content(data, name, form, leftovers)
    except (InputError, ImportError):
        raise
    except Exception:  # parsers fail in many ways, and their messages may quote the text
        raise _damaged(name, form) from None
    if isinstance(content, str):
        return plain_document(_within_limit(content, name), name, is_mail=form is Format.MAIL)
    from penname.formats.markdown.compose import compose

    text = compose(content.finish())
    if content.flattened_tables:
        leftovers.lose("Tables that are nested or hold long passages became paragraphs.")
    return _markdown(text, name, is_mail=form is Format.MAIL)


def _text(data: bytes, name: str, leftovers: Leftovers) -> str:
    suffix = suffix_of(name)
    if suffix not in {*WORD_PROCESSOR_SUFFIXES, ".pdf"}:
        return decode(data, name)
    try:
        text = decode(data, name)
    except InputError:
        raise _damaged(name, suffix) from None
    if text.strip():
        leftovers.lose(f"The file is named {suffix} but holds plain text, and was read as such.")
    return text


def _content(data: bytes, name: str, form: Format, leftovers: Leftovers) -> str | Outline:
    """Plain text or an outline. Readers are imported here so that plain text pays for none."""
    if form is Format.PDF:
        from penname.formats.readers.pdf import read_pdf

        return read_pdf(data, name, leftovers)
    if form is Format.RTF:
        from penname.formats.readers.rtf import read_rtf

        return read_rtf(data[data.index(b"{") :], leftovers)
    if form in {Format.ARCHIVE, Format.OLD_OFFICE}:
        from penname.formats.readers.office import read_office

        return read_office(data, name, leftovers)
    from penname.formats.readers.html import read_html
    from penname.formats.readers.mail import read_mail

    if form is Format.MAIL:
        body = read_mail(data, name, leftovers)
        return read_html(body.text, leftovers) if body.is_html else body.text
    declared = _PAGE_CHARSET.search(data[:4096])
    return read_html(
        decode_declared(data, name, declared[1].decode() if declared else None), leftovers
    )


def _markdown(text: str, name: str, *, is_mail: bool = False) -> Document:
    from penname.formats.markdown.blocks import markdown_document

    return markdown_document(_within_limit(text, name), name, is_mail=is_mail)


def _within_limit(text: str, name: str) -> str:
    if len(text) > limits.MAX_TEXT_CHARACTERS:
        raise InputError(
            f"{name}: holds more than the limit of {limits.MAX_TEXT_CHARACTERS:,} characters. "
            "Split it, or use a part of it."
        )
    return text


def _damaged(name: str, form: str) -> InputError:
    return InputError(
        f"{name}: is damaged, and cannot be read as {form}. Get a new copy, or open it in "
        "the program that made it and save it again."
    )
