"""Fit a calibrator to scored cases."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from penname.arrays import Flags, Floats, sigmoid
from penname.verification.calibration import Calibrator, Inputs

_LN10 = float(np.log(10))
_HIGHEST_CAP = 3.0


def fit_calibrator(inputs: Inputs, same: Flags, authors: int) -> Calibrator:
    """Both classes weigh the same, so the odds are a likelihood ratio."""
    columns = inputs.columns
    cap = min(max(np.log10(authors / 2), 0.5), _HIGHEST_CAP)
    shape = (1 + inputs.scores.shape[1], 1 + inputs.conditions.shape[1])
    calibrator = Calibrator(
        bounds=np.percentile(columns, [0.2, 99.8], axis=0),
        centre=columns.mean(axis=0),
        spread=columns.std(axis=0) + 1e-6,
        weights=np.zeros(shape),
        cap=np.array([cap]),
        trial_ratios=np.zeros(0),
        trial_same=same,
        trial_lengths=inputs.conditions[:, :2].astype(np.float16),
    )
    terms, signs = calibrator.terms(inputs), np.where(same, 1, -1)
    shares = 0.5 / np.where(same, same.sum(), (~same).sum())
    # The conditions must earn their effect; the scores' own weights are held less tightly.
    penalties = (np.where(np.arange(shape[1]) == 0, 1, 12) * np.ones(shape)).ravel() / authors

    def loss(weights: Floats) -> tuple[float, Floats]:
        squashed = np.tanh(terms @ weights / cap)
        margins = signs * _LN10 * cap * squashed
        slopes = -shares * sigmoid(-margins) * signs * _LN10 * (1 - squashed**2)
        value = shares @ np.logaddexp(0, -margins) + penalties @ weights**2
        return float(value), terms.T @ slopes + 2 * penalties * weights

    best = minimize(loss, np.zeros(terms.shape[1]), jac=True, method="L-BFGS-B")
    calibrator = replace(calibrator, weights=best.x.reshape(shape))
    return replace(calibrator, trial_ratios=calibrator.log10_ratios(inputs).astype(np.float16))
