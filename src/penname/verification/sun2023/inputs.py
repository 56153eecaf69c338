"""From text to the index arrays that both the NumPy and the torch encoder read."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from penname.arrays import Integers
from penname.language.tokens import split_sentences, tokenise
from penname.verification.sun2023.settings import NetworkSettings

PAD, UNKNOWN = 0, 1
Units = list[list[str]]  # a document's sentences or windows


def preprocess(text: str) -> str:
    text = re.sub(r"([-.!,])\1{2,}", r"\1\1", text.replace('"', "'"))
    return re.sub(r"(.)\1{3,}", r"\1\1\1", text)


def units_of(text: str, settings: NetworkSettings) -> Units:
    """A sentence longer than a unit continues in the next, so no word is lost."""
    size = settings.unit_tokens
    if settings.windows:
        tokens, hop = tokenise(preprocess(text)), settings.window_hop
        return [tokens[i : i + size] for i in range(0, max(len(tokens) - size + hop, 1), hop)]
    sentences = (tokenise(preprocess(sentence)) for sentence in split_sentences(text))
    return [tokens[i : i + size] for tokens in sentences for i in range(0, len(tokens), size)]


class Vocabulary:
    """Rare words and characters become UNKNOWN: the only topic masking in this method."""

    def __init__(self, words: list[str], characters: list[str]) -> None:
        self.words, self.characters = words, characters
        self._words = {word: number for number, word in enumerate(words, 2)}
        self._characters = {letter: number for number, letter in enumerate(characters, 2)}

    @classmethod
    def commonest(cls, documents: Iterable[Units], settings: NetworkSettings) -> "Vocabulary":
        words = Counter(token for units in documents for unit in units for token in unit)
        letters: Counter[str] = Counter()
        for word, count in words.items():
            for letter in word:
                letters[letter] += count
        return cls(
            [word for word, _ in words.most_common(settings.vocabulary)],
            [letter for letter, _ in letters.most_common(settings.alphabet)],
        )

    def encode(self, tokens: Sequence[str], width: int) -> tuple[Integers, Integers]:
        spellings = np.full((len(tokens), width), PAD)
        for row, token in zip(spellings, tokens, strict=True):
            row[: len(token)] = [self._characters.get(c, UNKNOWN) for c in token[:width]]
        return np.array([self._words.get(token, UNKNOWN) for token in tokens]), spellings


@dataclass(frozen=True)
class Packing:
    """Sequences of items laid out step by step, longest first, so that nothing is padded."""

    step_sizes: list[int]
    slots: Integers  # [2, items]: where each item lies when read forwards and backwards
    items: Integers  # [2, items]: the item in each slot
    owners: Integers  # [items]: each item's sequence

    @classmethod
    def of(cls, sequence_lengths: Sequence[int]) -> "Packing":
        lengths = np.array(sequence_lengths)
        ranks = np.argsort(np.argsort(-lengths, kind="stable"))
        owners = np.repeat(np.arange(len(lengths)), lengths)
        forwards = np.arange(len(owners)) - (np.cumsum(lengths) - lengths)[owners]
        sizes = np.bincount(forwards)
        steps = np.stack([forwards, lengths[owners] - 1 - forwards])
        slots = (np.cumsum(sizes) - sizes)[steps] + ranks[owners]
        return cls(sizes.tolist(), slots, np.argsort(slots, axis=1), owners)


@dataclass(frozen=True)
class Batch:
    """Each distinct token is encoded once; `tokens` says which one stands at each place."""

    words: Integers  # [distinct]
    spellings: Integers  # [distinct, characters]
    tokens: Integers  # [places]
    in_units: Packing
    in_documents: Packing

    @classmethod
    def of(cls, documents: Sequence[Units], vocabulary: Vocabulary, width: int) -> "Batch":
        units = [unit for document in documents for unit in document]
        distinct: dict[str, int] = {}
        tokens = [distinct.setdefault(token, len(distinct)) for unit in units for token in unit]
        return cls(
            *vocabulary.encode(list(distinct), width),
            np.array(tokens),
            Packing.of([len(unit) for unit in units]),
            Packing.of([len(document) for document in documents]),
        )
