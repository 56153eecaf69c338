"""PAN's verification metrics, Cllr and impact. An answer of exactly 0.5 is no answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from penname.arrays import Flags, Floats, Integers


def auc(same: Flags, scores: Floats) -> float:
    """Ties count half. With one class alone there is no ranking to judge, so 0.5."""
    if same.all() or not same.any():
        return 0.5
    others = np.sort(scores[~same])
    below = others.searchsorted(scores[same], "left") + others.searchsorted(scores[same], "right")
    return float(below.mean() / (2 * len(others)))


def c_at_1(same: Flags, answers: Floats) -> float:
    correct = np.where(same, answers > 0.5, answers < 0.5).mean()
    return float(correct * (1 + (answers == 0.5).mean()))


def cllr(same: Flags, answers: Floats) -> float:
    """Answers are probabilities at even prior odds; 0 and 1 are read as a million to one."""
    cost = -np.log2(np.clip(np.where(same, answers, 1 - answers), 1e-6, 1))
    return float(np.mean([cost[side].mean() for side in (same, ~same) if side.any()]))


def pan_metrics(same: Flags, answers: Floats) -> dict[str, float]:
    """Unrounded, under the keys of PAN's evaluator."""
    hits, false_alarms = (int(np.sum(side & (answers > 0.5))) for side in (same, ~same))
    misses, unanswered = int(np.sum(same & (answers < 0.5))), int(np.sum(answers == 0.5))
    five = {
        "auc": auc(same, answers),
        "c@1": c_at_1(same, answers),
        "f_05_u": _share(1.25 * hits, 0.25 * (misses + unanswered) + false_alarms),
        "F1": _share(2 * hits, false_alarms + misses),
        "brier": float(1 - np.mean((answers - same) ** 2)),
    }
    return {**five, "overall": float(np.mean(list(five.values()))), "cllr": cllr(same, answers)}


def _share(part: float, rest: float) -> float:
    return float(part / (part + rest)) if part else 0.0


@dataclass(frozen=True)
class Impact:
    """What masking did to a verifier's decisions on same-author cases."""

    before: int
    after: int
    hidden: int
    exposed: int
    impact: float

    @classmethod
    def of(cls, before: Flags, after: Flags) -> "Impact":
        was, now = float(before.mean()), float(after.mean())
        impact = 0.0 if now == was else (was - now) / (was if now < was else 1 - was)
        counts = (before, after, before & ~after, ~before & after)
        verified, still, hidden, exposed = (int(flags.sum()) for flags in counts)
        return cls(verified, still, hidden, exposed, impact)


def bootstrap(
    statistic: Callable[[Integers], float], groups: Sequence[str], rounds: int = 500
) -> tuple[float, float]:
    """A 95% interval for a statistic of some cases, resampling whole groups of them."""
    labels = np.unique(groups, return_inverse=True)[1]
    members = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
    draws = np.random.default_rng(0).integers(len(members), size=(rounds, len(members)))
    values = [statistic(np.concatenate([members[n] for n in draw])) for draw in draws]
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
