"""A trigram language model in back-off form, held in sorted arrays."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from penname.arrays import Floats, Integers
from penname.models.bundle import Bundle, load_bundle

KIND = "language-model"
SPECIALS = ("<unk>", "<s>", "</s>")
UNKNOWN, START, END = range(3)


class TrigramModel:
    """An n-gram's key is its word numbers read as digits in base `len(words)`. Logs are base 10."""

    def __init__(self, bundle: Bundle) -> None:
        self.words = bundle.lists["words"]
        self._numbers = {word: number for number, word in enumerate(self.words)}
        self._arrays = bundle.arrays
        # The unknown word's probability is shared among all the words that it stands for.
        self._unknown_penalty = np.log10(max(bundle.manifest.measured["unlisted_words"], 1))

    def score(self, sentences: Sequence[Sequence[str]]) -> Floats:
        """log10 probability of each sentence of lower-case tokens, with its end."""
        numbers: list[int] = []
        for sentence in sentences:
            numbers += [START, *[self._numbers.get(token, UNKNOWN) for token in sentence], END]
        stream = np.array(numbers, np.int64)
        logs = self.conditional(np.roll(stream, 2), np.roll(stream, 1), stream)
        logs -= self._unknown_penalty * (stream == UNKNOWN)
        return np.bincount(
            np.cumsum(stream == START) - 1, np.where(stream == START, 0, logs)
        ).astype(float)

    def conditional(self, first: Integers, second: Integers, word: Integers) -> Floats:
        """log10 P(word | first, second)."""
        size, arrays = len(self.words), self._arrays
        unigram = arrays["log1"][word].astype(np.float64) + arrays["backoff1"][second]
        bigram = self._look_up("keys2", "log2", second * size + word, unigram)
        backoff = self._look_up("keys2", "backoff2", first * size + second, np.zeros(len(word)))
        key = (first * size + second) * size + word
        return self._look_up("keys3", "log3", key, bigram + backoff)

    def _look_up(self, keys: str, values: str, wanted: Integers, otherwise: Floats) -> Floats:
        listed = self._arrays[keys]
        if not len(listed):
            return otherwise
        places = listed.searchsorted(wanted).clip(max=len(listed) - 1)
        return np.where(listed[places] == wanted, self._arrays[values][places], otherwise)

    def arpa_lines(self) -> Iterator[str]:
        arrays, size = self._arrays, len(self.words)
        keys = [np.arange(size), arrays["keys2"], arrays["keys3"]]
        yield "\\data\\"
        yield from (f"ngram {order}={len(listed)}" for order, listed in enumerate(keys, 1))
        for order, listed in enumerate(keys, 1):
            yield f"\n\\{order}-grams:"
            words = np.array(self.words, object)
            grams = zip(*(words[listed // size**n % size] for n in range(order)[::-1]), strict=True)
            logs = arrays[f"log{order}"].tolist()
            backoffs = arrays[f"backoff{order}"].tolist() if order < 3 else [None] * len(logs)
            for log, gram, backoff in zip(logs, grams, backoffs, strict=True):
                ending = "" if backoff is None else f"\t{backoff:.5f}"
                yield f"{log:.5f}\t{' '.join(gram)}{ending}"
        yield "\n\\end\\"


@cache
def load_language_model(folder: Path) -> TrigramModel:
    return TrigramModel(load_bundle(folder, KIND))
