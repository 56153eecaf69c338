"""Documents, spans and edits. Every offset counts characters of the untouched text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum


@dataclass(frozen=True, order=True)
class Span:
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, order=True)
class Edit:
    """Replace `text[start:end]` of the original."""

    start: int
    end: int
    replacement: str
    reason: str = ""


class BlockKind(StrEnum):
    PARAGRAPH = "paragraph"
    HEADING = "heading"
    LIST_ITEM = "list item"
    TABLE_CELL = "table cell"
    CODE = "code"
    QUOTED = "quoted"
    SIGNATURE = "signature"


@dataclass(frozen=True)
class Block:
    """The content of one block, without the marker that opens it."""

    kind: BlockKind
    start: int
    end: int

    @property
    def is_prose(self) -> bool:
        return self.kind not in {BlockKind.CODE, BlockKind.QUOTED, BlockKind.SIGNATURE}


@dataclass(frozen=True)
class Document:
    """A text and its structure. Formatted files are held as Markdown."""

    text: str = field(repr=False)
    blocks: tuple[Block, ...] = field(repr=False)
    name: str = "text"
    is_markdown: bool = False
    markup: tuple[Span, ...] = field(default=(), repr=False)  # inline syntax that readers never see
    verbatim: tuple[Span, ...] = field(default=(), repr=False)  # visible, but not to be reworded
    losses: tuple[str, ...] = ()  # what the file held that the text does not
    sha256: str = ""  # of the file's bytes; empty if there was no file


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if not position <= edit.start <= edit.end <= len(text):
            raise ValueError(f"The edit at {edit.start} overlaps another or leaves the text.")
        pieces += [text[position : edit.start], edit.replacement]
        position = edit.end
    return "".join([*pieces, text[position:]])


def apply_within(text: str, span: Span, edits: Iterable[Edit]) -> str:
    """The text of `span` after edits that lie inside it."""
    shifted = (Edit(e.start - span.start, e.end - span.start, e.replacement) for e in edits)
    return apply_edits(text[span.start : span.end], shifted)
