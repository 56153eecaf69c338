"""How much of a draft's own deviation from similar texts is left. Lower is safer.

An attacker holds other texts by the writer, and the best guess at those is the draft's deviation,
shrunk by how stable each feature is within authors. Each surrogate is one way to weigh it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack

from penname.arrays import Floats
from penname.features.model import StyleModel
from penname.features.ngrams import View
from penname.features.writing import Writing

_CROWD = 150


@dataclass(frozen=True)
class Surrogates:
    """Each one's share of the risk."""

    learnt: float = 1  # the default verifier's metric
    standardised: float = 1  # every feature alike, as in Delta
    frequent: float = 0.3  # common features most, as in a cosine of counts


class Objective:
    """Counts add up over sentences. Their last column is the number of characters."""

    def __init__(
        self,
        style: StyleModel,
        texts: Sequence[str],
        known: Sequence[Writing] = (),
        surrogates: Surrogates = Surrogates(),
    ) -> None:
        self.style, self.width = style, len(style.space) + 1
        start = self.total(texts)
        crowd = self._crowd(_roots(start))
        self.crowd_rates: Floats = np.square(crowd).mean(axis=0)
        usual = _expected_roots(self.crowd_rates, start[-1])
        own = _roots(start) - usual
        habits = own
        if known:
            theirs = self.total([text.text for text in known])
            trust = theirs[-1] / (theirs[-1] + 2 * start[-1])
            deviation = _roots(theirs) - _expected_roots(self.crowd_rates, theirs[-1])
            habits = (1 - trust) * own + trust * deviation
        self._weights = _ensemble(style, crowd, habits, own, surrogates)
        self._usual = usual
        self._offset = float(self._weights @ usual)

    def count(self, texts: Sequence[str]) -> "csr_array[np.float32]":
        lengths = csr_array(np.array([[len(text) + 1] for text in texts], np.float32))
        counts: csr_array[np.float32] = hstack(
            [self.style.space.count(texts), lengths], format="csr"
        )
        return counts

    def total(self, texts: Sequence[str]) -> Floats:
        return np.asarray(self.count(texts or [""]).sum(axis=0), np.float64)

    def risk(self, counts: Floats) -> float:
        """1 for the untouched draft, and 0 for a text that is no more like it than the crowd."""
        return float(self._weights @ _roots(counts)) - self._offset

    def risks(self, counts: Floats, shifts: "csr_array[np.float32]") -> Floats:
        """The risk after each row of changes to the counts, taken alone."""
        weights, roots = np.append(self._weights, 0), np.sqrt(counts.clip(0))
        cells = shifts.indices
        gains = weights[cells] * (np.sqrt((counts[cells] + shifts.data).clip(0)) - roots[cells])
        rows = np.repeat(np.arange(shifts.shape[0]), np.diff(shifts.indptr))
        sums = weights @ roots + np.bincount(rows, gains, shifts.shape[0])
        grown = np.bincount(rows, shifts.data * (cells == self.width - 1), shifts.shape[0])
        risks: Floats = sums * np.sqrt(1000 / (counts[-1] + grown)) - self._offset
        return risks

    def contributions(self, counts: Floats) -> Floats:
        """Each feature's part of the risk."""
        parts: Floats = self._weights * (_roots(counts) - self._usual)
        return parts

    def _crowd(self, rates: Floats) -> Floats:
        population = self.style.population
        return population.rates[
            population.nearest(self.style.metric.place(rates), _CROWD)
        ].toarray()


def _roots(counts: Floats) -> Floats:
    roots: Floats = np.sqrt(counts[:-1].clip(0) * (1000 / counts[-1]))
    return roots


def _expected_roots(rates: Floats, characters: float) -> Floats:
    """The mean root of a bursty count, which falls below the root of its mean in a short text."""
    expected = rates * (characters / 1000)
    roots: Floats = 0.95 * expected / np.sqrt(expected + 1) * np.sqrt(1000 / characters)
    return roots


def _ensemble(
    style: StyleModel, crowd: Floats, habits: Floats, own: Floats, shares: Surrogates
) -> Floats:
    metric = style.metric
    variance = crowd.var(axis=0)
    variance += 0.2 * np.median(variance) + 1e-9
    stable = habits * metric.stability
    weighings = [
        (
            shares.learnt,
            metric.gradient(metric.deviations(metric.mean + habits.astype(np.float32))),
        ),
        *(
            (shares.standardised / len(View), stable / variance * (style.space.views == view))
            for view in View
        ),
        (shares.frequent, stable * (crowd.mean(axis=0) + np.abs(own))),
    ]
    # Each surrogate is scaled so that the draft's deviation from the crowd is one unit.
    parts = [share * weights / max(abs(weights @ own), 1e-9) for share, weights in weighings]
    combined: Floats = np.sum(parts, axis=0) / (
        shares.learnt + shares.standardised + shares.frequent
    )
    return combined
