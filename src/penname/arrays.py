"""Names for array types, and arithmetic that several models share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


def unit(vectors: Floats) -> Floats:
    """Scale along the last axis to length one; a zero vector stays zero."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def sigmoid(values: Floats) -> Floats:
    squashed: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)
    return squashed


def probability_of(log_odds: float) -> float:
    return float(sigmoid(np.array(log_odds, np.float64)))


def to_bytes(rows: Floats) -> tuple[Integers, Floats]:
    """One byte for each number, and the scale of each row that brings them back."""
    scales = np.abs(rows).max(axis=1, keepdims=True).astype(np.float32) / 127
    return np.round(rows / scales).astype(np.int8), scales


def largest(values: Floats, count: int) -> Integers:
    """Indices of the largest values, largest first."""
    if count >= len(values):
        return np.argsort(-values, kind="stable")
    best = np.argpartition(-values, count)[:count]
    return best[np.argsort(-values[best], kind="stable")]
