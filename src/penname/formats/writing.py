"""Turn a masked text into the bytes of a fresh file. Nothing of the original file goes in."""

from dataclasses import dataclass, field

from penname.errors import InputError
from penname.formats.detection import (
    HTML_SUFFIXES,
    MARKDOWN_SUFFIXES,
    WORD_PROCESSOR_SUFFIXES,
    suffix_of,
)
from penname.formats.leftovers import Leftovers
from penname.formats.outline import Part
from penname.text import Document

_WRITTEN = MARKDOWN_SUFFIXES | {"", ".txt", ".text", ".docx"}


@dataclass(frozen=True)
class Rendered:
    data: bytes = field(repr=False)
    losses: tuple[str, ...] = ()  # of writing; those of reading are in Document.losses


def check_suffix(suffix: str) -> None:
    if suffix.lower() not in _WRITTEN:
        raise InputError(
            f"penname cannot write {suffix} files. End the output's name in .txt, .md or .docx."
        )


def default_suffix(name: str) -> str:
    """The format that keeps most of a file with this name."""
    if suffix_of(name) in WORD_PROCESSOR_SUFFIXES:
        return ".docx"
    return ".md" if suffix_of(name) in MARKDOWN_SUFFIXES | HTML_SUFFIXES else ".txt"


def is_converted(document: Document) -> bool:
    """Whether the document's Markdown is penname's own, which its writer has never seen."""
    return document.is_markdown and suffix_of(document.name) not in MARKDOWN_SUFFIXES


def render(document: Document, masked_text: str, suffix: str) -> Rendered:
    """`masked_text` is `document.text` after edits."""
    check_suffix(suffix)
    leftovers = Leftovers()
    if suffix.lower() == ".docx":
        from penname.formats.writers.docx import write_docx

        data = write_docx(_parts(document, masked_text, leftovers), leftovers)
    elif is_converted(document) and suffix.lower() not in MARKDOWN_SUFFIXES:
        from penname.formats.writers.text import write_text

        data = _encoded(write_text(_parts(document, masked_text, leftovers), leftovers))
    else:
        data = _encoded(masked_text)
    return Rendered(data, tuple(leftovers.losses))


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # text pasted from a browser can hold half an emoji


def _parts(document: Document, text: str, leftovers: Leftovers) -> list[Part]:
    if document.is_markdown:
        from penname.formats.markdown.decompose import decompose

        return decompose(text, leftovers)
    from penname.formats.writers.plain_outline import plain_outline

    return plain_outline(text)
