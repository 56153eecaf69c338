"""The stylometric layer: section 2.2's features, reduced by truncated SVD."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from penname.arrays import Floats, unit
from penname.features.chunks import chunk
from penname.features.writing import Writing
from penname.language.stopwords import STOPWORDS

BLOCKS = ("characters", "tags", "chunks", "expansions")
_FUNCTION_WORDS = sorted(STOPWORDS)


def count_terms(writing: Writing) -> dict[str, Counter[str]]:
    characters: Counter[str] = Counter()
    for word, count in Counter(writing.text.lower().split()).items():
        padded = f" {word[:40]} "
        grams = [padded[i : i + n] for n in range(1, 7) for i in range(len(padded) - n + 1)]
        characters.update(grams * count)
    tags = [token.tag for token in writing.tagged]
    sequence, expansions = chunk(tags)
    counts = (characters, _trigrams(tags), _trigrams(sequence), Counter(expansions))
    return dict(zip(BLOCKS, counts, strict=True))


def _trigrams(symbols: Sequence[str]) -> Counter[str]:
    return Counter(" ".join(symbols[i : i + 3]) for i in range(len(symbols) - 2))


@dataclass(frozen=True)
class StyleFeatures:
    terms: dict[str, list[str]]
    idf: dict[str, Floats]

    def __call__(self, writing: Writing) -> Floats:
        blocks = []
        for block, counts in count_terms(writing).items():
            weighted = np.array([counts.get(term, 0) for term in self.terms[block]], np.float32)
            weighted *= self.idf[block]
            blocks.append(weighted / max(weighted.sum(), 1e-9))
        words = Counter(token.text.lower() for token in writing.tagged)
        spaced = Counter(word.strip('.,;:!?"()') for word in writing.text.lower().split())
        tokens = max(words.total(), 1)
        rates = [(spaced if "'" in w else words)[w] / (tokens + 1) for w in _FUNCTION_WORDS]
        richness = sum(count <= 2 for count in words.values()) / tokens
        sizes = [len(writing.text) - writing.text.count(" "), writing.words]
        return np.concatenate([*blocks, rates, [richness], sizes], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class StylometricLayer:
    features: StyleFeatures
    mean: Floats
    scale: Floats
    projection: Floats  # [features, dimensions]
    steadied: bool  # square roots in and unit length out, which blunts the effect of text length

    @cached_property
    def _projection(self) -> Floats:
        return self.projection.astype(np.float32)

    def __call__(self, writing: Writing) -> Floats:
        return self.reduce(self.features(writing))

    def standardise(self, features: Floats) -> Floats:
        values = ((np.sqrt(features) if self.steadied else features) - self.mean) / self.scale
        # Training documents are all of one length, so a book's size would lie far out.
        return np.clip(values, -6, 6)

    def reduce(self, features: Floats) -> Floats:
        reduced = self.standardise(features) @ self._projection
        return 3 * unit(reduced) if self.steadied else reduced
