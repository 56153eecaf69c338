"""From raw scores to a bounded likelihood ratio, and how often such a ratio misleads."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Flags, Floats

_SIMILAR_CASES = 800


@dataclass(frozen=True, eq=False)
class Inputs:
    """A row for each case. Conditions are log lengths (questioned, known), then reference fit."""

    scores: Floats
    conditions: Floats

    @classmethod
    def of(cls, scores: Floats, words: Floats, fit: Floats) -> "Inputs":
        return cls(scores, np.hstack([np.log(words), fit]))

    @property
    def columns(self) -> Floats:
        return np.hstack([self.scores, self.conditions])


@dataclass(frozen=True, eq=False)
class Calibrator:
    """Logistic regression in which the weight of each score depends on the conditions."""

    bounds: Floats  # [2, columns]: nothing is extrapolated past what calibration saw
    centre: Floats
    spread: Floats
    weights: Floats  # [1 + scores, 1 + conditions]
    cap: Floats  # one number: the largest log10 ratio that so many authors can support
    trial_ratios: Floats  # what the calibration cases got
    trial_same: Flags
    trial_lengths: Floats

    @property
    def reads_fit(self) -> bool:
        return bool(self.weights.shape[1] > 3)

    def terms(self, inputs: Inputs) -> Floats:
        standard = (np.clip(inputs.columns, *self.bounds) - self.centre) / self.spread
        scores, conditions = (
            np.pad(side, ((0, 0), (1, 0)), constant_values=1)
            for side in np.hsplit(standard, [inputs.scores.shape[1]])
        )
        return (scores[:, :, None] * conditions[:, None, :]).reshape(len(standard), -1)

    def log10_ratios(self, inputs: Inputs) -> Floats:
        bounded: Floats = self.cap * np.tanh(self.terms(inputs) @ self.weights.ravel() / self.cap)
        return bounded

    def similar_trials(self, questioned_words: int, known_words: int) -> tuple[Floats, Floats]:
        """The ratios of same-author and of different-author cases of about these lengths."""
        wanted = np.log([questioned_words, known_words])
        distances = np.square(self.trial_lengths - wanted).sum(axis=1)
        nearest = np.argsort(distances, kind="stable")[:_SIMILAR_CASES]
        ratios, same = self.trial_ratios[nearest].astype(float), self.trial_same[nearest]
        return ratios[same], ratios[~same]
