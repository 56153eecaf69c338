"""Folders with one sub-folder, or one file, for each author."""

from pathlib import Path

from penname.errors import InputError
from penname.formats.reading import list_documents, read_document
from penname.text import Document


def read_author_folders(folder: Path) -> dict[str, list[Document]]:
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder. Name one with a sub-folder for each author.")
    authors: dict[str, list[Document]] = {}
    for path in list_documents(folder):
        first, *below = path.relative_to(folder).parts
        authors.setdefault(first if below else path.stem, []).append(read_document(path))
    return authors
