"""Trials scored by the style methods, and the calibrators that those scores give."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from penname.arrays import Flags, Floats, sigmoid
from penname.features.crowd import SMALLEST_REFERENCE, Crowd
from penname.methods import STYLE_METHODS
from penname.metrics import auc, cllr
from penname.models.bundle import Arrays, prefixed
from penname.training.calibration import fit_calibrator
from penname.training.trials import Trial
from penname.verification.calibration import Inputs
from penname.verification.contract import Case
from penname.verification.fit import Fit, fit_of
from penname.verification.style_methods import StyleMethods

_EVERY_PART = sorted({part for parts in STYLE_METHODS.values() for part in parts})


@dataclass(frozen=True)
class ScoredTrial:
    authors: tuple[str, str]
    source: str
    words: tuple[int, int]
    fit: Fit
    values: dict[str, tuple[float, ...]]


def score_trial(
    methods: StyleMethods, trial: Trial, reference: Crowd, everything: bool
) -> list[ScoredTrial]:
    parts = _EVERY_PART if everything else STYLE_METHODS["default"]
    crowds = [None, reference] if reference.size >= SMALLEST_REFERENCE else [None]
    return [
        ScoredTrial(
            trial.authors,
            trial.source,
            (case.questioned.words, case.known.words),
            fit_of(methods.style, case),
            {part: getattr(methods, part)(case).values for part in parts},
        )
        for case in (Case(trial.known, trial.questioned, crowd) for crowd in crowds)
    ]


def calibrators_of(scored: Sequence[ScoredTrial]) -> tuple[Arrays, dict[str, Any]]:
    """With too few authors for any reference, a method gets its calibrator for none alone."""
    arrays: Arrays = {}
    measured = {}
    for method, parts in STYLE_METHODS.items():
        usable = [trial for trial in scored if trial.values.keys() >= set(parts)]
        for mode, referenced in (("alone", False), ("referenced", True)):
            trials = [trial for trial in usable if bool(trial.fit.reference_size) == referenced]
            same = np.array([trial.authors[0] == trial.authors[1] for trial in trials])
            if same.all() or not same.any():
                continue
            authors = len({trial.authors[0] for trial in trials})
            inputs = inputs_of(trials, parts)
            importance = None if referenced else _blind_to(inputs.conditions[:, -1:], same)
            calibrator = fit_calibrator(inputs, same, authors, importance)
            arrays |= prefixed(f"calibrator.{method}.{mode}", vars(calibrator))
            answers = sigmoid(np.log(10) * calibrator.trial_ratios.astype(float))
            figures = {"auc": round(auc(same, answers), 3), "cllr": round(cllr(same, answers), 3)}
            measured[f"{method}, {mode}"] = {"trials": len(trials), "authors": authors, **figures}
    return arrays, measured


def _blind_to(kinship: Floats, same: Flags) -> Floats:
    """Weights under which a shared subject is as common with two authors as with one, so that
    it is no evidence. In a real case the other suspects write on that subject too."""
    chances = LogisticRegression().fit(kinship, same).predict_proba(kinship)[:, 1]
    weights: Floats = np.where(same, 1 - chances, chances)
    return weights


def inputs_of(trials: Sequence[ScoredTrial], parts: Sequence[str]) -> Inputs:
    return Inputs.of(
        np.array([[value for part in parts for value in trial.values[part]] for trial in trials]),
        np.array([trial.words for trial in trials]).clip(1),
        np.array([trial.fit.conditions for trial in trials]),
    )
