"""Choose the reference population, and pack it for storage."""

from random import Random

import numpy as np

from penname.arrays import Integers
from penname.features.crowd import CROWD_WORDS
from penname.features.excerpts import EXCERPT_WORDS
from penname.features.posnoise import posnoise
from penname.features.style import Metric, root_rates
from penname.models.bundle import Arrays
from penname.training.style_weights import Counted
from penname.training.trials import Shelf


def choose_population(sources: dict[str, list[Shelf]], size: int, rng: Random) -> list[list[int]]:
    """Groups of one author's excerpts. Authors take turns, and small sources get a fair share."""
    step, chosen = CROWD_WORDS // EXCERPT_WORDS, []
    total = sum(len(shelves) ** 0.3 for shelves in sources.values())
    for shelves in sources.values():
        turns = []
        for shelf in shelves:
            own = [number for text in rng.sample(shelf, len(shelf)) for number in text]
            starts = range(0, max(len(own) - step + 1, 1), step)
            groups = rng.sample([own[start : start + step] for start in starts], len(starts))
            turns += [(turn, -len(g), rng.random(), g) for turn, g in enumerate(groups)]
        chosen += [turn[-1] for turn in sorted(turns)[: round(size * len(shelves) ** 0.3 / total)]]
    return chosen


def pack_population(counted: Counted, groups: list[list[int]], metric: Metric) -> Arrays:
    counts, characters = counted.summed(groups).toarray().clip(max=255), counted.lengths(groups)
    rates = root_rates(counts, characters)
    listed = [_with_short_gaps(np.flatnonzero(row)) for row in counts]
    grammar = [
        np.concatenate([counted.excerpts[n].writing.analysed(posnoise).symbols for n in group])
        for group in groups
    ]
    return {
        "gaps": np.concatenate([np.diff(row, prepend=0) for row in listed]).astype(np.uint8),
        "counts": np.concatenate([counts[n, row] for n, row in enumerate(listed)]).astype(np.uint8),
        "bounds": np.cumsum([0, *map(len, listed)], dtype=np.int32),
        "characters": characters,
        "norms": np.linalg.norm(metric.deviations(rates), axis=1),
        "places": metric.place(rates),
        "grammar": np.concatenate(grammar).astype(np.uint16),
        "grammar_bounds": np.cumsum([0, *map(len, grammar)], dtype=np.int32),
    }


def _with_short_gaps(features: Integers) -> Integers:
    """Every 255th feature is listed even where it is absent, so that a gap fits in a byte."""
    return np.union1d(features, np.arange(0, features.max(initial=0) + 1, 255))
