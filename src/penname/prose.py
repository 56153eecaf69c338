"""The writer's own words as a reader sees them, with a map back to the document.

Whatever a file format or word processor decides is levelled here: line wraps, spacing,
curly quotes, markup and hidden characters. All analysis reads this view.
"""

import html
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from penname.characters import hidden_characters, look_alikes
from penname.text import Block, Document, Span

_PLAIN_FORMS = {
    **dict.fromkeys("‘’‚‛", "'"),
    **dict.fromkeys("“”„‟", '"'),
    **dict.fromkeys("‐‑", "-"),
    "…": "...",
}
_TYPOGRAPHIC = re.compile(f"[{''.join(_PLAIN_FORMS)}]")
_DECOMPOSED = re.compile(r"\w[\u0300-\u036f]{1,8}")
_SPACING = re.compile(r"\s{2,}|[^\S ]")
_LINE_BREAK_TAG = re.compile(r"<br\b|</?(?:p|div|li|t[dh]|h[1-6]|summary)\b", re.I)
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


@dataclass(frozen=True, eq=False)
class Prose:
    """One line for each block. Character i came from `starts[i]:ends[i]` of the document."""

    text: str = field(repr=False)
    starts: NDArray[np.int32] = field(repr=False)
    ends: NDArray[np.int32] = field(repr=False)
    lines: tuple[tuple[Span, Block], ...] = field(repr=False)

    @cached_property
    def words(self) -> int:
        return count_words(self.text)

    def source(self, span: Span) -> Span:
        """Where a stretch of the prose lies in the document."""
        if span.start == span.end:
            follows_text = span.start > 0 and self.text[span.start - 1] != "\n"
            place = int(self.ends[span.start - 1] if follows_text else self.starts[span.start])
            return Span(place, place)
        return Span(int(self.starts[span.start]), int(self.ends[span.end - 1]))

    def locate(self, span: Span) -> Span:
        """The stretch of prose that a span of the document covers."""
        start = int(np.searchsorted(self.ends, span.start, "right"))
        return Span(start, max(start, int(np.searchsorted(self.starts, span.end))))


def count_words(text: str) -> int:
    return sum(1 for _ in _WORD.finditer(text))


def prose_of(document: Document, *, everything: bool = False) -> Prose:
    """With `everything`, code, quoted mail and signatures are included."""
    visible, starts, ends = _visible(document)
    texts: list[str] = []
    kept: list[NDArray[np.intp]] = []
    lines, length = [], 0
    for block in document.blocks:
        if not (block.is_prose or everything):
            continue
        first, last = starts.searchsorted(np.array([block.start, block.end], np.int32))
        text, offsets = _single_spaced(visible[first:last])
        if text:
            lines.append((Span(length, length + len(text)), block))
            texts.append(text)
            kept += [offsets + first, offsets[-1:] + first]  # the line end maps to the last letter
            length += len(text) + 1
    index = np.concatenate(kept)[:-1] if kept else np.zeros(0, np.intp)
    return Prose("\n".join(texts), starts[index], _with_whole_gaps(visible, ends)[index], (*lines,))


def _visible(document: Document) -> tuple[str, NDArray[np.int32], NDArray[np.int32]]:
    text = document.text
    changes = dict.fromkeys(hidden_characters(text), "")
    changes.update(look_alikes(text))
    changes.update((m.start(), _PLAIN_FORMS[m.group()]) for m in _TYPOGRAPHIC.finditer(text))
    ends = np.arange(1, len(text) + 1, dtype=np.int32)
    for match in _DECOMPOSED.finditer(text):
        changes.update(dict.fromkeys(range(*match.span()), ""))
        changes[match.start()] = unicodedata.normalize("NFC", match.group())
        ends[match.start()] = match.end()
    for span in document.markup:
        changes.update(dict.fromkeys(range(span.start, span.end), ""))
        if shown := _shown_for(text[span.start : span.end]):
            changes[span.start], ends[span.start] = shown, span.end
    widths = np.ones(len(text), np.intp)
    pieces, position = [], 0
    for offset in sorted(changes):
        pieces += [text[position:offset], changes[offset]]
        widths[offset], position = len(changes[offset]), offset + 1
    starts = np.repeat(np.arange(len(text), dtype=np.int32), widths)
    return "".join([*pieces, text[position:]]), starts, np.repeat(ends, widths)


def _shown_for(markup: str) -> str:
    """Most markup shows nothing, but an entity shows its character and a break shows a gap."""
    if markup.startswith("&"):
        shown = html.unescape(markup)
        return "" if hidden_characters(shown) else _PLAIN_FORMS.get(shown, shown)
    return " " if _LINE_BREAK_TAG.match(markup) else ""


def _single_spaced(text: str) -> tuple[str, NDArray[np.intp]]:
    lead = len(text) - len(text.lstrip())
    text = text.strip()
    keep = np.ones(len(text), bool)
    for gap in _SPACING.finditer(text):
        keep[gap.start() + 1 : gap.end()] = False
    return _SPACING.sub(" ", text), np.flatnonzero(keep) + lead


def _with_whole_gaps(visible: str, ends: NDArray[np.int32]) -> NDArray[np.int32]:
    """Let the one space that is kept of a gap stand for all of it."""
    widened = ends.copy()
    for gap in _SPACING.finditer(visible):
        widened[gap.start()] = ends[gap.end() - 1]
    return widened
