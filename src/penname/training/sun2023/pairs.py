"""ADHOMINEM's pairs, drawn afresh for each epoch. A pair is two indices into the documents."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

from penname.training.excerpts import Excerpt

Pair = tuple[int, int]
# Balances the classes. ADHOMINEM's 0.7 does that only where most authors have one text.
_SAME_AUTHOR_CHANCE = 0.42


def resample_pairs(documents: Sequence[Excerpt], rng: Random) -> list[Pair]:
    """Each document is used at most once."""
    shelves = list(_shelves(documents, lambda d: d.author, rng).values())
    pairs, pool = [], []
    while shelves:
        rng.shuffle(shelves)
        for shelf in shelves:
            first = shelf.pop()
            if shelf and rng.random() < _SAME_AUTHOR_CHANCE:
                partner = _partner(documents, first, shelf, cross_topic=rng.random() < 0.6)
                shelf.remove(partner)
                pairs.append((first, partner))
            else:
                pool.append(first)
        shelves = [shelf for shelf in shelves if shelf]
    pairs += _pair_off(documents, pool, rng)
    rng.shuffle(pairs)
    return [pair if rng.random() < 0.5 else (pair[1], pair[0]) for pair in pairs]


def validation_pairs(documents: Sequence[Excerpt], rng: Random, rounds: int = 4) -> list[Pair]:
    """Hard pairs: one author on two topics, or two authors in one genre."""
    by_author = _shelves(documents, lambda d: d.author, rng)
    by_genre = _shelves(documents, _genre, rng)
    pairs = []
    for first, document in list(enumerate(documents)) * rounds:
        own = [n for n in by_author[document.author] if n != first]
        nearby = by_genre[_genre(document)]
        others = [n for n in nearby if documents[n].author != document.author]
        others = others or [n for n, d in enumerate(documents) if d.author != document.author]
        if own and others:
            rng.shuffle(own)
            pairs += [(first, _partner(documents, first, own, True)), (first, rng.choice(others))]
    return pairs


def _genre(document: Excerpt) -> str:
    return f"{document.source}/{document.genre}"


def _shelves(
    documents: Sequence[Excerpt], key: Callable[[Excerpt], str], rng: Random
) -> dict[str, list[int]]:
    shelves = defaultdict(list)
    for number in rng.sample(range(len(documents)), len(documents)):
        shelves[key(documents[number])].append(number)
    return shelves


def _partner(documents: Sequence[Excerpt], first: int, shelf: list[int], cross_topic: bool) -> int:
    def subject(number: int) -> str | int:
        return documents[number].topic or documents[number].origin

    return next((n for n in shelf if (subject(n) != subject(first)) == cross_topic), shelf[0])


def _pair_off(documents: Sequence[Excerpt], pool: list[int], rng: Random) -> list[Pair]:
    """Two authors rarely share a topic label, so a shared genre stands in for it."""
    rng.shuffle(pool)
    matched = 2 * round(0.3 * len(pool))
    order = sorted(pool[:matched], key=lambda n: _genre(documents[n])) + pool[matched:]
    return list(zip(order[::2], order[1::2], strict=False))
