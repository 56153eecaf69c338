"""Choose the topic-neutral words and the n-grams that are common in every source."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from penname.arrays import largest
from penname.features.ngrams import Hashes, Stream, View, shape_of, streams_of
from penname.features.space import FeatureSpace, table_slots
from penname.language.stopwords import STOPWORDS
from penname.language.tokens import tokenise
from penname.training.excerpts import Excerpt

SIZES = {View.GRAMMAR: 8000, View.SKELETON: 6000, View.CHARACTERS: 8000, View.WORDS: 6000}
_NEUTRAL_WORDS = 450
_EXCERPTS_PER_SOURCE = 450


def choose_features(excerpts: Sequence[Excerpt], rng: Random) -> FeatureSpace:
    by_source = defaultdict(list)
    for excerpt in excerpts:
        by_source[excerpt.source].append(excerpt.writing.text)
    samples = [rng.sample(t, min(len(t), _EXCERPTS_PER_SOURCE)) for t in by_source.values()]
    neutral = _neutral_words(samples)
    texts = [text for sample in samples for text in sample]
    joined = "".join(f" {text} " for text in texts)
    hashes, views, names = [], [], []
    for view, stream in streams_of(texts, neutral).items():
        for value, first, last in _most_widespread(view, stream):
            hashes.append(value)
            views.append(view)
            names.append(_name(view, stream, range(first, last + 1), joined, neutral))
    listed = np.array(hashes, np.uint64)
    kept = np.sort(np.unique(table_slots(listed), return_index=True)[1])
    return FeatureSpace(
        listed[kept], np.array(views, np.uint8)[kept], [names[n] for n in kept], sorted(neutral)
    )


def _neutral_words(samples: list[list[str]]) -> set[str]:
    """Function words, and the words whose geometric mean rate over the sources is highest."""
    holders = [Counter(w for text in s for w in set(tokenise(text.lower()))) for s in samples]
    words = sorted({word for counts in holders for word in counts if word.isalpha()})
    spread = np.log([[counts[word] + 0.5 for word in words] for counts in holders]).mean(axis=0)
    clitics = {"n't", "'s", "'m", "'d", "'ll", "'re", "'ve", "ca", "wo"}
    return {words[n] for n in largest(spread, _NEUTRAL_WORDS)} | STOPWORDS | clitics


def _most_widespread(view: View, stream: Stream) -> list[tuple[int, int, int]]:
    """The n-grams found in most texts: hash, and first and last symbol of an example."""
    found: list[tuple[int, int, int, int]] = []
    for order, hashes, places in stream.ngrams(view):
        once: Hashes = hashes + stream.owners[places].astype(np.uint64)
        firsts = np.unique(once, return_index=True)[1]
        values, where, texts = np.unique(hashes[firsts], return_index=True, return_counts=True)
        for n in largest(texts.astype(float), SIZES[view]):
            start = int(places[firsts[where[n]]])
            found.append((int(texts[n]), int(values[n]), start, start + order - 1))
    found.sort(reverse=True)
    return [entry[1:] for entry in found[: SIZES[view]] if entry[0] > 2]


def _name(view: View, stream: Stream, places: range, joined: str, neutral: set[str]) -> str:
    pieces = [joined[stream.starts[place] : stream.ends[place]] for place in places]
    if view is View.GRAMMAR:
        return " ".join(shape_of(piece, neutral) for piece in pieces)
    if view is View.WORDS:
        return " ".join(pieces).lower()
    return "".join(chr(stream.symbols[place]) for place in places)
