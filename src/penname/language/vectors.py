"""Word vectors and their nearest neighbours."""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from penname.arrays import Floats, largest, unit
from penname.models.bundle import SHIPPED, load_bundle

KIND = "vectors"
END, UNKNOWN = "</s>", "<unk>"


class WordVectors:
    """Unit vectors of lower-case tokens, commonest first, then END and UNKNOWN."""

    def __init__(self, words: Sequence[str], vectors: Floats) -> None:
        self.words = list(words)
        self.fingerprint = zlib.crc32(vectors.tobytes())
        self.vectors = unit(vectors.astype(np.float32))
        self.index = {word: number for number, word in enumerate(words)}
        self._unless_word = np.array([0 if w.isalpha() else -np.inf for w in words], np.float32)

    def numbers(self, tokens: Sequence[str]) -> list[int]:
        return [self.index.get(token, self.index[UNKNOWN]) for token in tokens]

    def similarities(self, queries: Floats) -> Floats:
        products: Floats = (self.vectors @ queries.T).T
        return products

    def nearest(self, similarities: Floats, count: int) -> list[list[str]]:
        """For each row of similarities, the nearest tokens that are real words."""
        of_words = similarities + self._unless_word
        return [[self.words[number] for number in largest(row, count)] for row in of_words]


@cache
def load_vectors(folder: Path = SHIPPED / "vectors") -> WordVectors:
    bundle = load_bundle(folder, KIND)
    return WordVectors(bundle.lists["words"], bundle.arrays["vectors"])
