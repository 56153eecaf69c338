"""The habits and words that still point to the writer."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats
from penname.features.describing import describe, overlap
from penname.features.ngrams import View
from penname.masking.objective import Objective

_MOST = 8
_STANDS_OUT = 1.8  # times the crowd's rate


@dataclass(frozen=True)
class Telltale:
    """`usual` is how often similar texts of this length have it."""

    description: str
    count: int
    usual: float
    advice: str


def telling_features(objective: Objective, counts: Floats, most: int = _MOST) -> list[int]:
    space = objective.style.space
    usual = objective.crowd_rates * counts[-1] / 1000
    readable = np.isin(space.views, (View.GRAMMAR, View.WORDS))
    frequent = (counts[:-1] >= 2) & (counts[:-1] > _STANDS_OUT * usual + 0.5)
    candidates = np.flatnonzero(readable & frequent)
    chosen: list[int] = []
    for feature in candidates[np.argsort(-objective.contributions(counts)[candidates])]:
        name = space.names[feature]
        if space.views[feature] == View.WORDS and "i" in name.split():
            continue  # that view is in lower case, so this would read as a spelling habit
        if describe(name) and not any(overlap(name, space.names[other]) for other in chosen):
            chosen.append(int(feature))
            if len(chosen) == most:
                break
    return chosen


def telltales(objective: Objective, counts: Floats) -> tuple[Telltale, ...]:
    found = []
    for feature in telling_features(objective, counts):
        count, usual = int(counts[feature]), objective.crowd_rates[feature] * counts[-1] / 1000
        excess = min(max(count - round(usual), 1), count)
        words = describe(objective.style.space.names[feature]) or ""
        found.append(
            Telltale(words, count, round(float(usual), 1), f"Reword {excess} of them if you can.")
        )
    return tuple(found)
