"""Verification cases of every length, drawn from labelled excerpts."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from penname.errors import InputError
from penname.features.excerpts import EXCERPT_WORDS, cut_into_excerpts
from penname.features.runs import shared_spans
from penname.features.writing import Writing
from penname.training.excerpts import Excerpt
from penname.verification.cases import LONGEST_KNOWN, LONGEST_QUESTIONED, SHORTEST

Shelf = list[list[int]]  # one author's excerpts, by the text that they come from


@dataclass(frozen=True)
class Trial:
    known: Writing
    questioned: Writing
    authors: tuple[str, str]
    source: str

    @property
    def same(self) -> bool:
        return self.authors[0] == self.authors[1]


def shelves_by_source(excerpts: Sequence[Excerpt]) -> dict[str, list[Shelf]]:
    """The authors who have two excerpts or more, in sources that have two such authors."""
    texts: dict[tuple[str, str], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, excerpt in enumerate(excerpts):
        texts[excerpt.source, excerpt.author][excerpt.origin].append(number)
    sources = defaultdict(list)
    for (source, _), own in texts.items():
        if sum(map(len, own.values())) > 1:
            sources[source].append(list(own.values()))
    usable = {source: shelves for source, shelves in sources.items() if len(shelves) > 1}
    if not usable:
        raise InputError(
            "Too few authors have enough text. Training and validation each need two authors "
            "with 500 words, or two texts of 200 words. Add authors or texts."
        )
    return usable


def pick_source(sources: dict[str, list[Shelf]], rng: Random) -> list[Shelf]:
    """Large sources count for less than their size, since the next genre may be like any."""
    everyone = list(sources.values())
    return rng.choices(everyone, [len(shelves) ** 0.4 for shelves in everyone])[0]


def two_sides(shelf: Shelf, sizes: tuple[int, int], rng: Random) -> tuple[list[int], list[int]]:
    """Up to so many excerpts on each side, from different texts if the author has several."""
    texts = rng.sample(shelf, len(shelf))
    if len(texts) == 1:
        cut = min(sizes[0], len(texts[0]) // 2)
        return texts[0][:cut], texts[0][cut:][-sizes[1] :]
    first: list[int] = []
    while len(first) < sizes[0] and len(texts) > len(shelf) // 2:
        text = texts.pop()
        first += text[rng.randrange(max(len(text) - sizes[0], 0) + 1) :]
    return first[: sizes[0]], [number for text in texts for number in text][: sizes[1]]


def draw_trials(excerpts: Sequence[Excerpt], count: int, rng: Random) -> list[Trial]:
    """In fours: two authors of one source, each one's known texts against both questioned."""
    sources, trials = shelves_by_source(excerpts), []
    for _ in range(max(count // 4, 1)):
        lengths = [_length(longest, rng) for longest in (LONGEST_QUESTIONED, LONGEST_KNOWN)]
        sizes = math.ceil(lengths[0] / EXCERPT_WORDS), math.ceil(lengths[1] / EXCERPT_WORDS)
        writers = []
        for shelf in rng.sample(pick_source(sources, rng), 2):
            sides = [[excerpts[n] for n in side] for side in two_sides(shelf, sizes, rng)]
            questioned, known = map(_writing, sides, lengths)
            writers.append((sides[0][0], questioned, known))
        trials += [
            Trial(known, questioned, (owner.author, suspect.author), owner.source)
            for owner, _, known in writers
            for suspect, questioned, _ in writers
        ]
    return [trial for trial in trials if not _overlaps(trial)] or trials


def _length(longest: int, rng: Random) -> int:
    """Even on a log scale, but leaning long, because many authors run out of text."""
    return round(SHORTEST * math.pow(longest / SHORTEST, rng.random() ** 0.7))


def _writing(excerpts: list[Excerpt], words: int) -> Writing:
    if words < 0.75 * EXCERPT_WORDS:
        return Writing(cut_into_excerpts(excerpts[0].writing.text, words)[0])
    return Writing.joined([excerpt.writing for excerpt in excerpts])


def _overlaps(trial: Trial) -> bool:
    """Real cases have their shared passages removed, so boilerplate must not teach anything."""
    shared = shared_spans(trial.questioned, [trial.known])
    return sum(span.end - span.start for span in shared) > 0.05 * len(trial.questioned.text)
