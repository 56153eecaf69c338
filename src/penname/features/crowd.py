"""Texts by other writers: the shipped population, or a user's reference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from penname.arrays import Flags, Floats, Integers, largest
from penname.features.ngrams import Hashes
from penname.features.runs import runs_of
from penname.features.style import Metric
from penname.features.writing import Writing

CROWD_WORDS = 750  # the length of each text in a crowd
SMALLEST_REFERENCE = 8  # texts
_RELATED_RUNS = 40  # two texts that share more are one text, not one habit
_PRIOR_TEXTS = 2


@dataclass(frozen=True, eq=False)
class Crowd:
    """Each array has a row for each text. Those not `present` take no part."""

    rates: "csr_array[np.float32]"
    metric: Metric
    norms: Floats  # of the deviations
    places: Floats
    present: Flags
    grammar: Callable[[int], Integers]  # a text's POSNoise symbols
    authors: Sequence[str] = field(default=(), repr=False)
    runs: Sequence[Hashes] = field(default=(), repr=False)

    @property
    def size(self) -> int:
        return int(self.present.sum())

    @cached_property
    def centred(self) -> Metric:
        """The metric, measuring from the middle of this crowd."""
        total = self.rates.T @ self.present.astype(np.float32) + _PRIOR_TEXTS * self.metric.mean
        return replace(self.metric, mean=total / np.float32(self.size + _PRIOR_TEXTS))

    def cosines(self, vector: Floats, metric: Metric) -> Floats:
        """Of a unit vector with each text that is present."""
        gradient = metric.gradient(vector)
        cosines: Floats = (self.rates @ gradient - metric.mean @ gradient) / self.norms
        return cosines[self.present]

    def distances(self, place: Floats) -> Floats:
        """In topic and genre."""
        return np.where(self.present, np.linalg.norm(self.places - place, axis=1), np.inf)

    def nearest(self, place: Floats, count: int) -> Integers:
        return largest(-self.distances(place), min(count, self.size))

    def remoteness(self, first: Floats, second: Floats) -> float:
        """How far two places lie from the crowd in one direction, in the crowd's own spreads."""
        places = self.places[self.present]
        middle = places.mean(axis=0)
        spread = np.square(places - middle).sum(axis=1).mean() + 1e-9
        return float((first - middle) @ (second - middle) / spread)

    def without_authors(self, authors: Sequence[str]) -> "Crowd":
        return replace(self, present=self.present & ~np.isin(self.authors, authors))

    def unrelated_to(self, texts: Sequence[Writing]) -> "Crowd":
        """Without the texts that overlap a case's own, which would be compared with themselves."""
        own = np.unique(np.concatenate([text.analysed(runs_of) for text in texts]))
        if not len(own):
            return self
        shared = [(own[own.searchsorted(r).clip(max=len(own) - 1)] == r).sum() for r in self.runs]
        return replace(self, present=self.present & (np.array(shared) < _RELATED_RUNS))
