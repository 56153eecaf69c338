"""Edits below the level of wording: hidden characters, look-alikes, spacing and curly quotes."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from penname.inspection import cleaning_edits
from penname.text import Document, Edit, Span

_STRAIGHT = {"‘": "'", "’": "'", "“": '"', "”": '"', "…": "..."}
_CURLY = re.compile(f"[{''.join(_STRAIGHT)}]")
_WIDE_GAP = re.compile(r"(?<=\S) {2,3}(?=\S)")  # anything wider is lining up columns


def tidying_edits(
    document: Document, taken: Iterable[Edit], kept: Sequence[Span], *, typography: bool
) -> list[Edit]:
    """Edits that overlap none of `taken`. Hidden characters go everywhere, even in locks."""
    text = document.text
    free = np.ones(len(text) + 1, bool)
    for edit in taken:
        free[edit.start : edit.end] = False
    edits = [edit for edit in cleaning_edits(document) if free[edit.start : edit.end].all()]
    if typography:
        own = np.zeros(len(text) + 1, bool)
        for block in document.blocks:
            own[block.start : block.end] = block.is_prose
        for span in (*document.markup, *document.verbatim, *kept):
            own[span.start : span.end] = False
        own &= free
        edits += [edit for edit in _typography(text) if own[edit.start : edit.end].all()]
    return edits


def _typography(text: str) -> Iterator[Edit]:
    for match in _CURLY.finditer(text):
        yield Edit(*match.span(), _STRAIGHT[match.group()], "typography")
    for match in _WIDE_GAP.finditer(text):
        yield Edit(*match.span(), " ", "spacing")
