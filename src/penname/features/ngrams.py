"""Rolling hashes of the n-grams in several views of a text."""

import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from penname.arrays import Integers
from penname.language.tokens import TOKEN

Hashes = NDArray[np.uint64]
MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_ENDINGS = ("ing", "ed", "ly", "ion", "s")


class View(IntEnum):
    GRAMMAR = 0  # tokens, with topic words replaced by their shape
    SKELETON = 1  # characters, with the letters of topic words starred out
    CHARACTERS = 2
    WORDS = 3


ORDERS = {
    View.GRAMMAR: (1, 2, 3),
    View.SKELETON: (1, 2, 3, 4, 5),
    View.CHARACTERS: (2, 3, 4),
    View.WORDS: (1, 2),
}


def shape_of(token: str, neutral: Collection[str]) -> str:
    """The token if it says nothing about the topic, or else its case and ending."""
    if not token[0].isalnum() or token.lower() in neutral:
        return token
    if token[0].isdigit():
        return "*0"
    if token[0].isupper():
        return "*AA" if token.isupper() else "*A"
    return "*" + next((end for end in _ENDINGS if token[2:].endswith(end)), "a")


@dataclass(frozen=True)
class Stream:
    """One view of several texts, end to end."""

    symbols: Hashes
    starts: Integers  # of each symbol, in the joined text
    ends: Integers
    owners: Integers  # the text that each symbol belongs to

    def ngrams(self, view: View) -> Iterator[tuple[int, Hashes, Integers]]:
        """For each order: the hashes of n-grams inside one text, and their first symbols."""
        hashes = np.full(len(self.symbols), view + 1, np.uint64)
        for order in range(1, ORDERS[view][-1] + 1):
            count = max(len(self.symbols) - order + 1, 0)
            hashes = hashes[:count]
            hashes = ((hashes ^ (hashes >> np.uint64(29))) * MULTIPLIER) + self.symbols[order - 1 :]
            if order in ORDERS[view]:
                places = np.flatnonzero(self.owners[:count] == self.owners[order - 1 :])
                yield order, hashes[places] * MULTIPLIER, places


def streams_of(texts: Sequence[str], neutral: Collection[str]) -> dict[View, Stream]:
    """Each text is padded with a space on both sides, so its offsets are one too high."""
    joined = "".join(f" {text} " for text in texts)
    letters = np.frombuffer(joined.encode("utf-32-le", "replace"), np.uint32).astype(np.uint64)
    owners = np.repeat(np.arange(len(texts)), [len(text) + 2 for text in texts])
    spans = [match.span() for match in TOKEN.finditer(joined)]
    starts, ends = np.array(spans, np.intp).reshape(-1, 2).T
    distinct: dict[str, int] = {}
    kinds = np.array([distinct.setdefault(joined[a:b], len(distinct)) for a, b in spans], np.intp)
    shapes = [shape_of(token, neutral) for token in distinct]
    topical = np.array([s != token for s, token in zip(shapes, distinct, strict=True)], bool)[kinds]
    edges = np.zeros(len(letters) + 1, np.int8)
    edges[starts[topical]] += 1
    edges[ends[topical]] -= 1
    capital = (letters >= ord("A")) & (letters <= ord("Z"))
    stars = np.where(capital, np.uint64(1), np.uint64(2))
    skeleton = np.where(edges.cumsum()[:-1] > 0, stars, letters)
    offsets = np.arange(len(letters))
    words = symbols_of([token.lower() for token in distinct])
    return {
        View.GRAMMAR: Stream(symbols_of(shapes)[kinds], starts, ends, owners[starts]),
        View.SKELETON: Stream(skeleton, offsets, offsets + 1, owners),
        View.CHARACTERS: Stream(letters, offsets, offsets + 1, owners),
        View.WORDS: Stream(words[kinds], starts, ends, owners[starts]),
    }


def symbols_of(tokens: Sequence[str]) -> Hashes:
    return np.array([zlib.crc32(token.encode(errors="replace")) for token in tokens], np.uint64)
