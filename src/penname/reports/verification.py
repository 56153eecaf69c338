"""The examiner's report."""

from dataclasses import dataclass

import numpy as np

from penname.reports.pages import fill
from penname.verification.contract import Heat
from penname.verification.examination import Examination
from penname.verification.result import Verification

_EDGES = np.linspace(-3, 3, 25)
_LEFT, _WIDTH, _HEIGHT = 20, 600, 70  # of the plot, in its own units


@dataclass(frozen=True)
class Bar:
    x: float
    height: float


def verification_page(examination: Examination, result: Verification) -> str:
    same, different = examination.similar_trials()
    shares = [np.histogram(side, _EDGES)[0] / max(len(side), 1) for side in (same, different)]
    tallest = max(float(np.max(shares)), 1e-9)
    bars = [
        [
            Bar(_x(edge), round(_HEIGHT * s / tallest, 1))
            for edge, s in zip(_EDGES, side, strict=False)
        ]
        for side in shares
    ]
    heat = examination.heat() if examination.cases else None
    return fill(
        "verification.html",
        result=result,
        bars=bars,
        counts=(len(same), len(different)),
        marker=_x(result.log10_lr),
        ticks=[(_x(n), f"{10 ** abs(n):,}") for n in range(-3, 4)],
        pieces=_shaded(examination.cases[0].questioned.text, heat) if heat else [],
        signed=heat is None or heat.signed,
        sampled=len(examination.cases) > 1,
        method=examination.verifier.name,
    )


def _x(log10_lr: float) -> float:
    return round(_LEFT + _WIDTH * (float(log10_lr) + 3) / 6, 1)


def _shaded(text: str, heat: Heat) -> list[tuple[str, str]]:
    """The text in pieces, each with the class of its shade."""
    weights = np.array(heat.weights) - (0 if heat.signed else np.median(heat.weights))
    steps = np.percentile(np.abs(weights), [55, 80, 94])
    pieces, position = [], 0
    for span, weight in zip(heat.spans, weights, strict=True):
        level = int(steps.searchsorted(abs(weight)))
        if level and span.start >= position and (heat.signed or weight > 0):
            shade = f"{'for' if weight > 0 else 'against'}{level}"
            pieces += [(text[position : span.start], ""), (text[span.start : span.end], shade)]
            position = span.end
    return [*pieces, (text[position:], "")]
