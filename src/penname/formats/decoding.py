"""Bytes to text, for files that do not say how they are encoded."""

import codecs
import re
from contextlib import suppress

from penname.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins with the mark of UTF-16, so it is tried first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = frozenset({"ascii", "utf-8", "cp1252", "iso8859-1", "utf-16", "utf-16-le", "utf-16-be"})
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 65536


def decode(data: bytes, name: str) -> str:
    """Read UTF-8, UTF-16 or Windows-1252. A byte-order mark goes; line ends stay."""
    encoding = wide_encoding(data)
    try:
        text = data.decode(encoding) if encoding else _narrow(data.removeprefix(codecs.BOM_UTF8))
    except UnicodeDecodeError as error:
        raise _not_text(name) from error
    text = text.lstrip("\ufeff").rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    sample = text[:_SAMPLE]
    if "\0" in text or len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise _not_text(name)
    return text


def decode_declared(data: bytes, name: str, charset: str | None) -> str:
    """Follow a page's or a mail's charset, except those that are often declared wrongly."""
    if charset and not wide_encoding(data) and not data.startswith(codecs.BOM_UTF8):
        with suppress(LookupError, ValueError):
            if codecs.lookup(charset).name not in _WESTERN:
                return data.decode(charset)
    return decode(data, name)


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if the data is in either."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of an English text is zero.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 4:
            return encoding
    return None


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = data.decode(errors="replace")
    # One stray byte in UTF-8 must not garble every other accent and quotation mark.
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return text if text.count("\ufffd") < beyond_ascii / 2 else data.decode("cp1252", "replace")


def _not_text(name: str) -> InputError:
    return InputError(
        f"{name}: holds binary data, not text. Give a .txt, .md, .docx, .odt, .rtf, .pdf, .html "
        "or .eml file, or save the text again as UTF-8."
    )
