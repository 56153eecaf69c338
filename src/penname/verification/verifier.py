"""A method with its calibrators: from cases to a bounded likelihood ratio."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from penname.features.model import StyleModel
from penname.verification.calibration import Calibrator, Inputs
from penname.verification.contract import Case, Explainer, Score, Scorer
from penname.verification.fit import Fit, fit_of


@dataclass(frozen=True)
class Weighing:
    log10_lr: float
    fit: Fit
    calibrator: Calibrator
    native: float | None
    abstains: bool


@dataclass(frozen=True)
class Fusion:
    """Several methods' raw values side by side, for one calibrator to weigh."""

    scorers: Sequence[Scorer]

    def __call__(self, case: Case) -> Score:
        return Score(tuple(value for scorer in self.scorers for value in scorer(case).values))


@dataclass(frozen=True)
class Verifier:
    """Without a `referenced` calibrator, a method cannot use a reference."""

    name: str
    score: Scorer
    style: StyleModel
    alone: Calibrator
    referenced: Calibrator | None = None
    explain: Explainer | None = None
    model_id: str = ""
    checker: "Verifier | None" = None  # compares the known texts, if not this method itself

    def weigh(self, cases: Sequence[Case]) -> Weighing:
        """Samples of one long text are not independent evidence, so they are averaged."""
        scores, fits = [self.score(case) for case in cases], [fit_of(self.style, c) for c in cases]
        calibrator = (self.referenced if cases[0].reference else None) or self.alone
        conditions = [fit.conditions if calibrator.reads_fit else () for fit in fits]
        ratios = calibrator.log10_ratios(inputs_of(cases, scores, conditions))
        natives = [score.native for score in scores if score.native is not None]
        return Weighing(
            float(ratios.mean()),
            sorted(fits, key=lambda fit: fit.strangeness)[len(fits) // 2],
            calibrator,
            float(np.mean(natives)) if natives else None,
            2 * sum(score.abstains for score in scores) > len(scores),
        )


def inputs_of(
    cases: Sequence[Case], scores: Sequence[Score], conditions: Sequence[Sequence[float]]
) -> Inputs:
    words = np.array([(case.questioned.words, case.known.words) for case in cases]).clip(1)
    return Inputs.of(np.array([score.values for score in scores]), words, np.array(conditions))
