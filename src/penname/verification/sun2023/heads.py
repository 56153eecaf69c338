"""The three heads and the out-of-distribution detector, in NumPy."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats, probability_of, sigmoid
from penname.models.bundle import Arrays


class BayesFactor:
    """ln p(z1, z2 | one style) - ln p(z1, z2 | two styles). Both matrices are precisions."""

    def __init__(self, mean: Floats, between: Floats, within: Floats) -> None:
        shared, apart = np.linalg.inv(between + 2 * within), np.linalg.inv(between + within)
        self._mean = mean
        self._cross = within @ shared @ within
        self._own = within @ (shared - apart) @ within
        volumes = [np.linalg.slogdet(matrix).logabsdet for matrix in (shared, apart, between)]
        self._constant = (volumes[0] - 2 * volumes[1] - volumes[2]) / 2

    def __call__(self, first: Floats, second: Floats) -> float:
        first, second = first - self._mean, second - self._mean
        own = first @ self._own @ first + second @ self._own @ second
        return float(first @ self._cross @ second + own / 2 + self._constant)


@dataclass(frozen=True)
class Answers:
    log_odds: dict[str, float]  # of one author, by head
    detector_input: Floats


class Heads:
    def __init__(self, weights: Arrays, bayes_relu: bool) -> None:
        self._weights, self._bayes_relu = weights, bayes_relu
        precisions = (_precision(weights[f"bayes.{name}"]) for name in ("between", "within"))
        self._bayes = BayesFactor(weights["bayes.mean"], *precisions)

    def __call__(self, first: Floats, second: Floats) -> Answers:
        weights, difference = self._weights, np.square(first - second)
        alpha, beta = np.exp(weights["log_alpha"][0]), np.exp(weights["log_beta"][0])
        decay = max(float(alpha * difference.sum() ** beta), 1e-9)
        reduced = _dense(weights, "reduction", np.stack([first, second]))
        log_ratio = self._bayes(*(np.maximum(reduced, 0) if self._bayes_relu else reduced))
        hidden = np.tanh(_dense(weights, "adaptation", difference))
        confusion = np.exp(_dense(weights, "confusion", hidden)).reshape(2, 2)
        confusion /= confusion.sum(axis=0)
        same = probability_of(log_ratio)
        adapted = np.log(confusion @ [1 - same, same] + 1e-12)
        log_odds = {
            "dml": -decay - float(np.log(-np.expm1(-decay))),
            "bfs": log_ratio,
            "ual": float(adapted[1] - adapted[0]),
        }
        described = [difference, np.square(first + second), confusion.ravel()]
        return Answers(log_odds, np.concatenate(described))


def detector_fires(weights: Arrays, detector_input: Floats) -> bool:
    hidden = np.tanh(_dense(weights, "3", np.tanh(_dense(weights, "0", detector_input))))
    return bool(sigmoid(_dense(weights, "6", hidden))[0] > 0.5)


def _dense(weights: Arrays, layer: str, values: Floats) -> Floats:
    result: Floats = values @ weights[f"{layer}.weight"].T + weights[f"{layer}.bias"]
    return result


def _precision(raw: Floats) -> Floats:
    factor = np.tril(raw, -1) + np.diag(np.exp(np.diag(raw).astype(np.float64)))
    precision: Floats = factor @ factor.T + 1e-6 * np.eye(len(raw))
    return precision
