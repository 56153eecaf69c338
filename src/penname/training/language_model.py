"""Estimate an interpolated Kneser-Ney trigram model."""

from array import array
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from penname.arrays import Flags, Floats, Integers
from penname.atomic import partial_beside
from penname.errors import InputError
from penname.language.ngram_model import END, KIND, SPECIALS, START, UNKNOWN, TrigramModel
from penname.models.bundle import Bundle
from penname.training.provenance import Provenance
from penname.training.running_text import Sentences


@dataclass(frozen=True)
class LanguageModelSettings:
    discount: float = 0.75
    min_count: int = 1  # rarer n-grams and words give their mass to the order below


def train_language_model(
    sentences: Iterable[list[str]], settings: LanguageModelSettings, origin: Provenance
) -> Bundle:
    stream, words, unlisted = _numbered(sentences, settings.min_count)
    size, discount = len(words), settings.discount
    inside = stream[1:] != START
    pairs = stream[:-1] * size + stream[1:]
    keys2, seen2 = np.unique(pairs[inside], return_counts=True)
    triples = (pairs[:-1] * size + stream[2:])[inside[:-1] & inside[1:]]
    keys3, seen3 = np.unique(triples, return_counts=True)
    contexts, suffixes = (keys2.searchsorted(key) for key in (keys3 // size, keys3 % size**2))

    # Below the top order, what counts is how many different words came before.
    counts1 = np.bincount(keys2 % size, minlength=size)
    counts2 = np.where(keys2 // size == START, seen2, np.bincount(suffixes, minlength=len(keys2)))
    kept2, kept3 = seen2 >= settings.min_count, seen3 >= settings.min_count
    own1, spare0 = _discounted(counts1, np.zeros(size, int), counts1 > 0, 1, discount)
    own2, spare1 = _discounted(counts2, keys2 // size, kept2, size, discount)
    own3, spare2 = _discounted(seen3, contexts, kept3, len(keys2), discount)
    unigrams = own1 + spare0[0] / (size - 1)  # nothing predicts the start
    bigrams = own2 + spare1[keys2 // size] * unigrams[keys2 % size]
    trigrams = own3 + spare2[contexts] * bigrams[suffixes]

    values = {"log1": unigrams, "log2": bigrams[kept2], "log3": trigrams[kept3]}
    values |= {"backoff1": spare1, "backoff2": spare2[kept2]}
    arrays = {name: np.log10(value).astype(np.float16) for name, value in values.items()}
    manifest = origin.manifest(KIND, asdict(settings), tokens=len(stream), unlisted_words=unlisted)
    return Bundle(
        manifest, arrays | {"keys2": keys2[kept2], "keys3": keys3[kept3]}, {"words": words}
    )


def _numbered(sentences: Iterable[list[str]], min_count: int) -> tuple[Integers, list[str], int]:
    numbers = {word: number for number, word in enumerate(SPECIALS)}
    tokens = array("i")
    for sentence in sentences:
        tokens.extend([START, *[numbers.setdefault(w, len(numbers)) for w in sentence], END])
    if len(tokens) < 4:
        raise InputError("The text has no sentences to train a language model on.")
    kept = np.bincount(tokens) >= min_count
    kept[: len(SPECIALS)] = True
    renumbered = np.where(kept, np.cumsum(kept) - 1, UNKNOWN)
    words = [word for word, keep in zip(numbers, kept, strict=True) if keep]
    return renumbered[np.array(tokens)], words, int((~kept).sum())


def _discounted(
    counts: Integers, contexts: Integers, kept: Flags, size: int, discount: float
) -> tuple[Floats, Floats]:
    """Each n-gram's own share of its context, and what each context has left over."""
    totals = np.bincount(contexts, counts, size)
    own = np.where(kept, counts - discount, 0) / totals[contexts]
    return own, 1.0 - np.bincount(contexts, own, size)


def write_arpa(text: Path, destination: Path) -> None:
    """KenLM's Python package scores but cannot train, so its model is estimated here."""
    origin = Provenance(text.name, "penname evaluate arpa")
    bundle = train_language_model(Sentences(text), LanguageModelSettings(min_count=2), origin)
    with partial_beside(destination) as partial, partial.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in TrigramModel(bundle).arpa_lines())
