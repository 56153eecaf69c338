"""From feature counts to a style vector."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats


def root_rates(counts: Floats, characters: Floats) -> Floats:
    """Square roots steady the variance of counts. The rate is for each 1,000 characters."""
    scale = (1000 / np.maximum(characters, 1))[..., None]
    rates: Floats = np.sqrt(counts * scale, dtype=np.float32)
    return rates


@dataclass(frozen=True, eq=False)
class Metric:
    mean: Floats
    scale: Floats  # each feature's learnt weight, over its spread
    nuisance: Floats  # [features, directions], orthonormal: where topic and genre vary
    emphasis: Floats  # applied last, to lean on the features that are blind to topic
    stability: Floats  # the share of each feature's variance that lies between authors

    def weighted(self, rates: Floats) -> Floats:
        return (rates - self.mean) * self.scale

    def place(self, rates: Floats) -> Floats:
        """Where a text lies among topics and genres."""
        return self.weighted(rates) @ self.nuisance

    def deviations(self, rates: Floats) -> Floats:
        return self._without_nuisance(self.weighted(rates)) * self.emphasis

    def gradient(self, vector: Floats) -> Floats:
        """`deviations(rates) @ vector` equals `(rates - mean) @ gradient(vector)`."""
        return self._without_nuisance(vector * self.emphasis) * self.scale

    def _without_nuisance(self, values: Floats) -> Floats:
        remaining: Floats = values - (values @ self.nuisance) @ self.nuisance.T
        return remaining
