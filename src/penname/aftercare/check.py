"""How recognisable a text was and is, by LambdaG, which no search queries."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from penname.arrays import probability_of
from penname.features.excerpts import cut_into_excerpts
from penname.features.writing import Writing
from penname.methods import load_verifier
from penname.verification.cases import SHORTEST, Material

METHOD = "lambdag"
# From the log ratio to the log odds of being named. `docs/benchmarks.md` says how they were set.
_INTERCEPT, _SLOPE = 0.7, 2.4


@dataclass(frozen=True)
class Check:
    """The chances are cautious estimates of being named first among some fifty similar writers."""

    log10_lr_before: float
    log10_lr_after: float
    chance_before: float
    chance_after: float
    compared_with: str

    @property
    def sentence(self) -> str:
        return (
            f"An independent check, against {self.compared_with}, puts the chance of being "
            f"picked out among fifty similar writers at roughly {self.chance_after:.0%} "
            f"(before masking: {self.chance_before:.0%})."
        )


def share_out(known: Sequence[Writing]) -> tuple[list[Writing], list[Writing]]:
    """Known text for the search, and for the check: one that saw the same would flatter it."""
    pieces = [Writing(p) for text in known for p in cut_into_excerpts(text.text, SHORTEST)]
    if sum(piece.words for piece in pieces) < 4 * SHORTEST:
        return list(known), []
    return pieces[: len(pieces) // 2], pieces[len(pieces) // 2 :]


def independent_check(
    before: Sequence[str], after: Sequence[str], unseen: Sequence[Writing]
) -> Check | None:
    """`before` and `after` are the same passages. None if there is too little to judge.

    With no known text, each half of the original stands in for the writer's other texts.
    """
    if unseen:
        comparisons = [(tuple(unseen), slice(None))]
    else:
        lengths = np.cumsum([len(passage) for passage in before])
        middle = int(np.abs(lengths - lengths[-1] / 2).argmin()) + 1 if before else 0
        halves = slice(middle), slice(middle, None)
        comparisons = [((Writing(" ".join(before[a])),), b) for a, b in (halves, halves[::-1])]
    ratios = []
    for passages in (before, after):
        pairs = [(known, Writing(" ".join(passages[part]))) for known, part in comparisons]
        if min(questioned.words for _, questioned in pairs) < 0.8 * SHORTEST:
            return None
        cases = [c for known, asked in pairs for c in Material(known, (), asked, 0, None).cases()]
        ratios.append(round(load_verifier(METHOD).weigh(cases).log10_lr, 2))
    chances = [
        min(max(round(20 * probability_of(_INTERCEPT + _SLOPE * r)), 2), 19) / 20 for r in ratios
    ]
    source = "known text that the search never saw" if unseen else "the other half of the original"
    return Check(ratios[0], ratios[1], chances[0], chances[1], source)
