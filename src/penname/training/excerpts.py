"""Training documents of even length, made from texts of any length."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from penname.features.excerpts import EXCERPT_WORDS, cut_into_excerpts
from penname.features.writing import Writing
from penname.training.corpus import Corpus, Sample

SHORTEST_EXCERPT = 100


@dataclass(frozen=True)
class Excerpt:
    author: str
    source: str
    genre: str
    topic: str
    origin: int  # excerpts of one original text share it
    writing: Writing


def excerpts_of(corpus: Corpus) -> list[Excerpt]:
    """Long texts are cut; an author's short texts in one genre are put together."""
    groups: dict[tuple[str, str], list[Sample]] = defaultdict(list)
    for sample in corpus.samples:
        groups[sample.author, sample.genre].append(sample)
    texts = (text for samples in groups.values() for text in _long_enough(samples))
    return [
        Excerpt(text.author, text.source, text.genre, text.topic, origin, Writing(piece))
        for origin, text in enumerate(texts)
        for piece in cut_into_excerpts(text.text, EXCERPT_WORDS)
    ]


def _long_enough(samples: list[Sample]) -> Iterator[Sample]:
    pending: list[str] = []
    for sample in samples:
        if sample.text.count(" ") >= 0.75 * EXCERPT_WORDS:
            yield sample
            continue
        pending.append(sample.text)
        words = sum(text.count(" ") + 1 for text in pending)
        if words >= 0.75 * EXCERPT_WORDS:
            yield replace(sample, text="\n".join(pending))
            pending = []
    if sum(text.count(" ") + 1 for text in pending) >= SHORTEST_EXCERPT:
        yield replace(samples[-1], text="\n".join(pending))


def by_author(excerpts: Sequence[Excerpt]) -> dict[str, list[Excerpt]]:
    grouped: dict[str, list[Excerpt]] = defaultdict(list)
    for excerpt in excerpts:
        grouped[excerpt.author].append(excerpt)
    return dict(grouped)


def documents_of(excerpts: Sequence[Excerpt], size: int, most: int) -> list[Excerpt]:
    """Runs of `size` excerpts, up to `most` for each author, spread over their texts."""
    documents = []
    for own in by_author(excerpts).values():
        step = size if len(own) >= 2 * size else 1
        by_origin: dict[int, list[Excerpt]] = defaultdict(list)
        for start in range(0, len(own) - step + 1, step):
            writing = Writing.joined([excerpt.writing for excerpt in own[start : start + step]])
            by_origin[own[start].origin].append(replace(own[start], writing=writing))
        in_turn = [d for turn in zip_longest(*by_origin.values()) for d in turn if d is not None]
        documents += in_turn[:most]
    return documents
