"""What callers may pass as a text: a string, a file, a folder, or several of them."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from penname.errors import InputError
from penname.formats.authors import read_author_folders
from penname.formats.plain import plain_document
from penname.formats.reading import list_documents, read_document
from penname.text import Document

Text = str | PathLike[str] | Document
Texts = Text | Iterable[Text]
Authors = Mapping[str, Texts] | PathLike[str]


def document_of(source: Text, name: str) -> Document:
    """A string is always the text itself, never the name of a file."""
    if isinstance(source, Document):
        return source
    if isinstance(source, PathLike):
        return read_document(Path(source))
    if not isinstance(source, str):
        raise InputError(f"{name}: must be a string or a Path, not {type(source).__name__}.")
    return text_document(source, name)


def documents_of(sources: Texts, name: str) -> list[Document]:
    single = isinstance(sources, str | bytes | PathLike) or not isinstance(sources, Iterable)
    documents: list[Document] = []
    for number, source in enumerate([sources] if single else sources, 1):  # type: ignore[arg-type]
        if isinstance(source, PathLike):
            documents += map(read_document, list_documents(Path(source)))
        else:
            documents.append(document_of(source, name if single else f"{name} {number}"))  # type: ignore[arg-type]
    return documents


def authors_of(sources: Authors) -> dict[str, list[Document]]:
    if isinstance(sources, PathLike):
        return read_author_folders(Path(sources))
    if not isinstance(sources, Mapping):
        raise InputError("Authors are a Path to their folders, or a mapping from name to texts.")
    return {name: documents_of(texts, f"{name}'s text") for name, texts in sources.items()}


def text_document(text: str, name: str) -> Document:
    if not text.strip():
        raise InputError(f"{name}: is empty.")
    return plain_document(text, name)
