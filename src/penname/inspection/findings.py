"""A finding, and how its place is named."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from penname.formats.detection import suffix_of
from penname.formats.writing import is_converted
from penname.text import Document, Span

_LINE_END = re.compile(r"\r\n?|\n")
_LONGEST_EXCERPT = 200


class FindingKind(StrEnum):
    METADATA = "metadata"
    COMMENT = "comment"
    TRACKED_CHANGE = "tracked change"
    HIDDEN_TEXT = "hidden text"
    HEADER = "header or footer"
    FOOTNOTE = "footnote"
    PICTURE = "picture"
    ATTACHMENT = "attachment"
    FILE_LINK = "link to a file"
    HIDDEN_CHARACTER = "hidden character"
    ODD_SPACE = "odd space"
    LOOK_ALIKE = "look-alike letter"
    REGIONAL_SPELLING = "regional spelling"
    MISSPELLING = "misspelling"
    UNUSUAL_WORD = "unusual word"
    HABIT = "habit"
    NAME = "name"
    PLACE = "place"
    DATE = "date"
    MAIL_ADDRESS = "mail address"
    PHONE_NUMBER = "phone number"
    TRACKING_PARAMETER = "tracking parameter"
    SIGNATURE = "signature"
    QUOTED_TEXT = "quoted text"


@dataclass(frozen=True)
class Finding:
    """`start` and `end` are offsets into the document's text; None for what lies outside it."""

    kind: FindingKind
    text: str
    place: str
    advice: str
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True)
class Inspection:
    findings: tuple[Finding, ...]


class Locator:
    """Makes findings for the spans of one document."""

    def __init__(self, document: Document) -> None:
        self.document = document
        # The lines of a converted text are not those that its writer sees.
        self._by_paragraph = is_converted(document) or suffix_of(document.name) == ".pdf"
        if self._by_paragraph:
            self._starts = [0, *(block.start for block in document.blocks[1:])]
        else:
            self._starts = [0, *(match.end() for match in _LINE_END.finditer(document.text))]

    def finding(self, kind: FindingKind, span: Span, advice: str, text: str = "") -> Finding:
        number = bisect_right(self._starts, span.start)
        column = span.start - self._starts[number - 1] + 1
        place = f"paragraph {number}" if self._by_paragraph else f"line {number}, column {column}"
        shown = excerpt(text or self.document.text[span.start : span.end])
        return Finding(kind, shown, place, advice, span.start, span.end)


def excerpt(text: str) -> str:
    """One short line that is safe to print: a file must not send commands to a terminal."""
    line = " ".join(text.split())
    line = line if len(line) <= _LONGEST_EXCERPT else line[: _LONGEST_EXCERPT - 1] + "…"
    return "".join(c for c in line if c.isprintable() or c == "\u200d")


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """What lies outside the text comes first."""
    return tuple(sorted(findings, key=lambda f: -1 if f.start is None else f.start))
