"""A fixed list of n-gram features, and their counts in any text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, vstack

from penname.arrays import Integers
from penname.features.ngrams import Hashes, View, streams_of
from penname.models.bundle import Bundle

_TABLE_BITS = 22
_CHARACTERS_AT_ONCE = 60_000


def table_slots(hashes: Hashes) -> Integers:
    return (hashes >> np.uint64(64 - _TABLE_BITS)).astype(np.intp)


@dataclass(frozen=True)
class Occurrences:
    features: Integers
    owners: Integers
    starts: Integers
    ends: Integers


class FeatureSpace:
    """No two features share a table slot. `names` are the features as their view spells them."""

    def __init__(
        self, hashes: Hashes, views: Integers, names: list[str], neutral: Sequence[str]
    ) -> None:
        self.hashes, self.views, self.names = hashes, views, names
        self.neutral = frozenset(neutral)
        self._table = np.zeros(1 << _TABLE_BITS, np.uint16)
        self._table[table_slots(hashes)] = np.arange(len(hashes))

    @classmethod
    def stored_in(cls, bundle: Bundle) -> "FeatureSpace":
        arrays, lists = bundle.arrays, bundle.lists
        return cls(arrays["hashes"], arrays["views"], lists["features"], lists["neutral"])

    def __len__(self) -> int:
        return len(self.hashes)

    def select(self, view: View, wanted: Callable[[str], bool]) -> Integers:
        return np.array(
            [n for n in np.flatnonzero(self.views == view) if wanted(self.names[n])], int
        )

    def occurrences(self, text: str) -> Occurrences:
        """Where each feature stands in one text."""
        found = self._find([text])
        starts, ends = (np.clip(side - 1, 0, len(text)) for side in (found.starts, found.ends))
        return Occurrences(found.features, found.owners, starts, ends)

    def count(self, texts: Sequence[str]) -> "csr_array[np.float32]":
        """One row for each text."""
        blocks: list[csr_array[np.float32]] = []
        for group in _groups(texts):
            found = self._find(group)
            keys = (found.owners * len(self) + found.features).astype(np.uint32)
            cells, counts = np.unique(keys, return_counts=True)
            rows, columns = np.divmod(cells, len(self))
            bounds = rows.searchsorted(np.arange(len(group) + 1)).astype(np.int32)
            cells_of = (counts.astype(np.float32), columns.astype(np.int32), bounds)
            blocks.append(csr_array(cells_of, shape=(len(group), len(self))))
        return blocks[0] if len(blocks) == 1 else vstack(blocks, format="csr")

    def _find(self, texts: Sequence[str]) -> Occurrences:
        columns = []
        for view, stream in streams_of(texts, self.neutral).items():
            for order, hashes, places in stream.ngrams(view):
                features = self._table[table_slots(hashes)].astype(np.intp)
                listed = self.hashes[features] == hashes
                first = places[listed]
                ends = stream.ends[first + order - 1]
                columns.append((features[listed], stream.owners[first], stream.starts[first], ends))
        return Occurrences(*(np.concatenate(column) for column in zip(*columns, strict=True)))


def _groups(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for end, text in enumerate(texts):
        if size > _CHARACTERS_AT_ONCE:
            yield texts[start:end]
            start, size = end, 0
        size += len(text) + 2
    yield texts[start:]
