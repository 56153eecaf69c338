"""PAN's two baselines: character 4-gram cosine, and cross-entropy under a compression model."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats, Integers, probability_of, unit
from penname.features.character_ngrams import count_ngrams, hashed_ngrams
from penname.features.ngrams import Hashes
from penname.models.bundle import Bundle
from penname.verification.contract import Case, Score

_CONTEXT = 5
_UNSURE_RADIUS = 0.05


def four_grams(text: str) -> Counter[str]:
    return count_ngrams(re.sub(r"\s\s+", " ", text.lower()), 4)


def rescale(cosines: Floats, low: float, high: float) -> Floats:
    """Everything between the two thresholds is left unanswered."""
    above = 0.51 + 0.49 * (cosines - high) / (1 - high)
    return np.where(cosines <= low, 0.49 * cosines / low, np.where(cosines < high, 0.5, above))


@dataclass(frozen=True, eq=False)
class PanCosine:
    terms: list[str]
    idf: Floats
    thresholds: tuple[float, float]

    @classmethod
    def stored_in(cls, bundle: Bundle) -> "PanCosine":
        low, high = bundle.arrays["thresholds"].tolist()
        return cls(bundle.lists["terms"], bundle.arrays["idf"], (low, high))

    def vector(self, text: str) -> Floats:
        counts = four_grams(text)
        return unit(self.idf * [counts.get(term, 0) for term in self.terms])

    def __call__(self, case: Case) -> Score:
        cosine = min(float(self.vector(case.known.text) @ self.vector(case.questioned.text)), 1)
        return Score((cosine,), native=float(rescale(np.array(cosine), *self.thresholds)))


def cross_entropy(model_text: str, text: str) -> float:
    """Bits for each character, from the longest context where it was seen. There is no escape."""
    seen, asked = hashed_ngrams(model_text, _CONTEXT + 1), hashed_ngrams(text, _CONTEXT + 1)
    probabilities = np.full(len(text), 1 / 256)
    for order in range(min(_CONTEXT + 1, len(text), len(model_text))):
        followed = _occurrences(seen[order + 1], asked[order + 1])
        contexts = _occurrences(seen[order][:-1], asked[order][:-1])
        found = np.flatnonzero(followed)
        probabilities[found + order] = followed[found] / contexts[found]
    return float(-np.log2(probabilities).mean())


def _occurrences(among: Hashes, wanted: Hashes) -> Integers:
    ordered = np.sort(among)
    return ordered.searchsorted(wanted, "right") - ordered.searchsorted(wanted, "left")


def compression_features(first: str, second: str) -> Floats:
    """The symmetric pair of 2020-21; PAN's later version depends on the order of the texts."""
    one, other = cross_entropy(first, second), cross_entropy(second, first)
    return np.round([(one + other) / 2, abs(one - other)], 4)


@dataclass(frozen=True, eq=False)
class PanCompression:
    coefficients: Floats  # the intercept last

    def __call__(self, case: Case) -> Score:
        features = compression_features(case.known.text, case.questioned.text)
        log_odds = float(self.coefficients @ [*features, 1])
        probability = probability_of(log_odds)
        unsure = abs(probability - 0.5) < _UNSURE_RADIUS
        return Score((log_odds,), native=0.5 if unsure else round(probability, 3))
