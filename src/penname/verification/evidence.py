"""What an answer rests on: the habits that weigh most, and where they stand in the text."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats, unit
from penname.features.describing import describe, overlap
from penname.features.ngrams import View
from penname.features.writing import Writing
from penname.language.tokens import TOKEN
from penname.text import Span
from penname.verification.contract import Case, Heat
from penname.verification.style_methods import StyleMethods

_HABITS_FOR_EACH_SIDE = 6
_REFERENCE_TEXTS = 100
_CHARACTERS_PER_WORD = 5.8


@dataclass(frozen=True)
class Habit:
    """Rates are for each 1,000 words. A positive weight speaks for one author."""

    description: str
    weight: float
    questioned_rate: float
    known_rate: float
    reference_rate: float


def telling_habits(methods: StyleMethods, case: Case) -> tuple[Habit, ...]:
    """Only habits whose three rates show a reader the side that they are listed on."""
    style, crowd = methods.style, methods.crowd(case)
    sides = case.questioned, case.known
    profiles = [style.profile(side) for side in sides]
    rows = crowd.rates[methods.similar_texts(case, _REFERENCE_TEXTS)].toarray()
    usual = np.square(rows).mean(axis=0) * _CHARACTERS_PER_WORD
    asked, known = (1000 * p.counts / side.words for p, side in zip(profiles, sides, strict=True))
    metric = crowd.centred if case.reference else style.metric
    weights = np.prod(unit(metric.deviations(np.array([p.rates for p in profiles]))), axis=0)
    leanings = [np.log((rate + 0.3) / (usual + 0.3)) for rate in (asked, known)]
    plain = (leanings[0] * leanings[1] * weights > 0) & (np.abs(leanings).min(axis=0) > 0.3)
    seen = np.maximum(profiles[0].counts + profiles[1].counts, usual * case.questioned.words / 1000)
    usable = np.flatnonzero(plain & (seen >= 3) & (style.space.views == View.GRAMMAR))
    habits = []
    for sign in (1, -1):
        chosen: list[str] = []
        for feature in usable[np.argsort(-sign * weights[usable])]:
            name = style.space.names[feature]
            if sign * weights[feature] <= 0 or len(chosen) == _HABITS_FOR_EACH_SIDE:
                break
            if (words := describe(name)) and not any(overlap(name, other) for other in chosen):
                chosen.append(name)
                rates = (round(float(rate[feature]), 1) for rate in (asked, known, usual))
                habits.append(Habit(words, round(float(weights[feature]), 5), *rates))
    return tuple(habits)


def heat_of(methods: StyleMethods, case: Case) -> Heat:
    """Each feature's pull towards the known texts, shared among the places where it stands."""
    style = methods.style
    metric = case.reference.centred if case.reference else style.metric
    questioned, known = style.profile(case.questioned), style.profile(case.known)
    pull = metric.gradient(unit(metric.deviations(known.rates)))
    found = style.space.occurrences(case.questioned.text)
    each = (pull * questioned.rates / questioned.counts.clip(1))[found.features]
    each /= (found.ends - found.starts).clip(1)
    size = len(case.questioned.text) + 1
    steps = np.bincount(found.starts, each, size) - np.bincount(found.ends, each, size)
    # What any text would score is spread evenly, so that the weights sum to the comparison.
    by_character = np.cumsum(steps) - float(pull @ metric.mean) / size
    return _by_token(case.questioned, by_character)


def _by_token(writing: Writing, by_character: Floats) -> Heat:
    spans = [Span(*match.span()) for match in TOKEN.finditer(writing.text)]
    return Heat(spans, np.add.reduceat(by_character, [span.start for span in spans]).tolist())
