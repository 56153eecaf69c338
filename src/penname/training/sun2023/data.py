"""Everything the network reads that stays fixed while it trains."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from penname.arrays import Floats
from penname.errors import InputError
from penname.features.excerpts import EXCERPT_WORDS
from penname.language.vectors import load_vectors
from penname.models.bundle import Arrays, prefixed
from penname.training.corpus import Corpus
from penname.training.excerpts import Excerpt, documents_of, excerpts_of
from penname.training.sun2023.stylometry import fit_features, fit_layer
from penname.verification.sun2023.inputs import Units, Vocabulary, units_of
from penname.verification.sun2023.settings import DOCUMENT_WORDS, NetworkSettings


@dataclass(frozen=True)
class Split:
    excerpts: list[Excerpt]
    documents: list[Excerpt]
    units: list[Units]
    stylometry: Floats  # [documents, dimensions]; none without the layer


@dataclass(frozen=True)
class TrainingData:
    training: Split
    validation: Split
    vocabulary: Vocabulary
    arrays: Arrays  # the stylometric layer, as stored
    lists: dict[str, list[str]]


def prepare(
    corpus: Corpus, settings: NetworkSettings, seed: int, report: Callable[[str], None]
) -> TrainingData:
    parts = [excerpts_of(part) for part in corpus.split_by_author(settings.validation_share)]
    sides = [
        documents_of(part, DOCUMENT_WORDS // EXCERPT_WORDS, settings.documents_per_author)
        for part in parts
    ]
    for documents in sides:
        _require_pairs(documents)
    report(f"{len(sides[0]):,} documents to train on, {len(sides[1]):,} to validate on")
    units = [
        [units_of(d.writing.text, settings)[: settings.most_units] for d in side] for side in sides
    ]
    vocabulary = Vocabulary.commonest(units[0], settings)
    lists = {"words": vocabulary.words, "characters": vocabulary.characters}
    arrays: Arrays = {}
    reduced: list[Floats] = [np.zeros((len(side), 0), np.float32) for side in sides]
    if settings.svd:
        report("Tagging the documents and fitting the stylometric layer")
        features = fit_features(sides[0], settings.min_document_share, Random(seed))
        rows = [np.array([features(d.writing) for d in side]) for side in sides]
        layer = fit_layer(features, rows[0], sides[0], settings)
        reduced = [layer.reduce(side) for side in rows]
        lists |= {f"terms.{block}": terms for block, terms in features.terms.items()}
        fitted = {"mean": layer.mean, "scale": layer.scale, "projection": layer.projection}
        arrays = prefixed("idf", features.idf) | prefixed("stylometry", fitted)
    training, validation = map(Split, parts, sides, units, reduced)
    return TrainingData(training, validation, vocabulary, arrays, lists)


def _require_pairs(documents: Sequence[Excerpt]) -> None:
    authors = [document.author for document in documents]
    if not 1 < len(set(authors)) < len(authors):
        raise InputError(
            "Too few authors have enough text. Training and validation each need at least two "
            "authors with 500 words, or two texts of 200 words. Add authors or texts."
        )


def initial_word_vectors(vocabulary: Vocabulary, seed: int) -> Floats:
    """fastText's vectors, after PAD and UNKNOWN. Noise tells "The" from "the"."""
    vectors = load_vectors()
    rows = vectors.vectors[vectors.numbers(["", "", *map(str.lower, vocabulary.words)])]
    noise = np.random.default_rng(seed).normal(scale=0.03, size=rows.shape)
    return (3 * rows + noise).astype(np.float32)
