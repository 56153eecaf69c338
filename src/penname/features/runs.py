"""Passages that two texts share word for word: a quoted reply, a signature, a copy."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from penname.arrays import Flags
from penname.features.ngrams import MULTIPLIER, Hashes, symbols_of
from penname.features.writing import Writing
from penname.text import Span

RUN = 8  # shorter runs recur by chance and by habit
_WORD = re.compile(r"\w+")


def runs_of(writing: Writing) -> Hashes:
    """A hash of each run of RUN words, whatever their case and punctuation."""
    words = symbols_of([word.lower() for word in _WORD.findall(writing.text)])
    hashes = np.zeros(max(len(words) - RUN + 1, 0), np.uint64)
    for offset in range(RUN):
        hashes = hashes * MULTIPLIER + words[offset : offset + len(hashes)]
    return hashes


def shared_spans(writing: Writing, others: Iterable[Writing]) -> list[Span]:
    """Where a text repeats a run from other texts."""
    hashes = writing.analysed(runs_of)
    theirs = np.concatenate([hashes[:0], *(other.analysed(runs_of) for other in others)])
    found: Flags = np.isin(hashes, theirs)
    if not found.any():
        return []
    words = [match.span() for match in _WORD.finditer(writing.text)]
    covered = np.convolve(found, np.ones(RUN)) > 0
    edges = np.flatnonzero(np.diff(covered, prepend=False, append=False)).reshape(-1, 2)
    return [Span(words[first][0], words[after - 1][1]) for first, after in edges]


def without(text: str, spans: Sequence[Span]) -> str:
    """The text less some passages and the punctuation that closes them."""
    if not spans:
        return text
    starts, ends = [0, *(span.end for span in spans)], [*(span.start for span in spans), len(text)]
    pieces = (
        text[start:end].lstrip(".,;:!?\"')").strip()
        for start, end in zip(starts, ends, strict=True)
    )
    return " ".join(piece for piece in pieces if piece)
