"""Decide a file's format: by its signature where it has one, and otherwise by its suffix."""

import re
from enum import StrEnum
from pathlib import PurePath

from penname.formats.decoding import wide_encoding


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "Markdown"
    HTML = "HTML"
    MAIL = "mail"
    RTF = "RTF"
    PDF = "PDF"
    ARCHIVE = "Word or OpenDocument"
    OLD_OFFICE = "old Office"


MARKDOWN_SUFFIXES = frozenset({".md", ".markdown", ".mdown", ".mkd"})
HTML_SUFFIXES = frozenset({".html", ".htm", ".xhtml"})
WORD_PROCESSOR_SUFFIXES = frozenset({".docx", ".docm", ".dotx", ".doc", ".odt", ".ott", ".rtf"})

_SIGNATURES = {
    re.compile(rb"PK\x03\x04|PK\x05\x06"): Format.ARCHIVE,
    re.compile(rb"\xd0\xcf\x11\xe0"): Format.OLD_OFFICE,
    re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-\d"): Format.PDF,
    re.compile(rb"(?:\xef\xbb\xbf)?\s*\{\\rtf"): Format.RTF,
}
_PAGE = re.compile(
    r"(?:<\?xml[^>]*>\s*|<!--.{0,300}?-->\s*){0,3}<(?:!doctype html|html)\b", re.I | re.S
)
_HEADERS = re.compile(r"(?:From \S.*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*)+")
_SENDER = re.compile(r"^From:", re.I | re.M)
# A memo has "From:" and "To:" as well, but none of these.
_TRANSPORT = re.compile(r"^(?:MIME-Version|Message-ID|Received|Content-Type):", re.I | re.M)
_HEAD = 32768


def suffix_of(name: str) -> str:
    return PurePath(name).suffix.lower()


def format_of(data: bytes, name: str) -> Format:
    suffix, head = suffix_of(name), data[:_HEAD]
    for signature, found in _SIGNATURES.items():
        if signature.match(head):
            return found
    if suffix == ".pdf" and b"%PDF-" in head[:1024]:
        return Format.PDF
    if suffix in MARKDOWN_SUFFIXES:
        return Format.MARKDOWN
    opening = head.decode(wide_encoding(head) or "utf-8", "replace").lstrip("\ufeff").lstrip()
    headers = _HEADERS.match(re.sub(r"\r\n?", "\n", opening))
    if headers and (
        suffix == ".eml" or (_SENDER.search(headers[0]) and _TRANSPORT.search(headers[0]))
    ):
        return Format.MAIL
    return Format.HTML if suffix in HTML_SUFFIXES or _PAGE.match(opening) else Format.TEXT
