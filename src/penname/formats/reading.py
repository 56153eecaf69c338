"""Turn a file of any supported format into a Document."""

import hashlib
from dataclasses import replace
from pathlib import Path

from penname.errors import InputError
from penname.formats.decoding import decode
from penname.formats.files import check_size, display_name, file_bytes, list_documents
from penname.formats.plain import plain_document
from penname.text import Document

__all__ = ["decode", "display_name", "file_bytes", "list_documents", "read_bytes", "read_document"]


def read_document(path: Path) -> Document:
    """Read a file or a pipe. `-` is standard input."""
    return read_bytes(file_bytes(path), display_name(path))


def read_bytes(data: bytes, name: str) -> Document:
    """Read a file's content, in memory alone."""
    check_size(len(data), name)
    document = plain_document(decode(data, name), name)
    if not document.text.strip():
        raise InputError(f"{name}: is empty. Give a file that holds some text.")
    return replace(document, sha256=hashlib.sha256(data).hexdigest())
