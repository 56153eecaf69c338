"""Calibrate a method afresh on a user's author-labelled reference."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np

from penname.errors import InputError
from penname.features.crowd import Crowd
from penname.training.calibration import fit_calibrator
from penname.training.corpus import Corpus, Sample
from penname.training.excerpts import excerpts_of
from penname.training.trials import Trial, draw_trials
from penname.verification.contract import Case
from penname.verification.verifier import Verifier, inputs_of

_TRIALS = 320


def recalibrated(
    verifier: Verifier, texts: Mapping[str, Sequence[str]], crowd: Crowd, least_authors: int
) -> Verifier:
    """The verifier as it was, if too few of the authors have enough text."""
    samples = tuple(Sample(author, text) for author, own in texts.items() for text in own)
    trials: list[Trial] = []
    with suppress(InputError):
        trials = draw_trials(excerpts_of(Corpus(samples)), _TRIALS, Random(0))
    authors = len({trial.authors[0] for trial in trials})
    if authors < least_authors:
        return verifier
    cases = [Case(t.known, t.questioned, crowd.without_authors(t.authors)) for t in trials]
    inputs = inputs_of(cases, [verifier.score(case) for case in cases], [()] * len(cases))
    calibrator = fit_calibrator(inputs, np.array([trial.same for trial in trials]), authors)
    identity = f"{verifier.model_id}, recalibrated on {authors} authors"
    return replace(verifier, referenced=calibrator, model_id=identity)
