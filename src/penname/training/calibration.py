"""Fit a calibrator to scored cases."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from penname.arrays import Flags, Floats, sigmoid
from penname.models.bundle import Arrays, prefixed
from penname.training.trials import Trial
from penname.verification.calibration import Calibrator, Inputs
from penname.verification.contract import Case, Scorer
from penname.verification.verifier import inputs_of

_LN10 = float(np.log(10))
_HIGHEST_CAP = 3.0


def fit_calibrator(
    inputs: Inputs, same: Flags, authors: int, importance: Floats | None = None
) -> Calibrator:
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
    counted = np.ones(len(same)) if importance is None else importance
    shares = 0.5 * counted / np.where(same, counted[same].sum(), counted[~same].sum())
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


def calibrate_by_length(score: Scorer, trials: Sequence[Trial]) -> Arrays:
    """The stored calibrator of a method that reads no reference."""
    cases = [Case(trial.known, trial.questioned) for trial in trials]
    inputs = inputs_of(cases, [score(case) for case in cases], [()] * len(cases))
    same, authors = np.array([t.same for t in trials]), len({t.authors[0] for t in trials})
    return prefixed("calibrator", vars(fit_calibrator(inputs, same, authors)))
