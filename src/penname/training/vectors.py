"""Train fastText word vectors, and store the common words' at one byte a number."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np
from gensim.models import FastText

from penname.arrays import Floats, to_bytes
from penname.errors import InputError
from penname.language.vectors import END, KIND, UNKNOWN
from penname.models.bundle import Bundle
from penname.training.provenance import Provenance
from penname.training.running_text import Sentences


@dataclass(frozen=True)
class VectorSettings:
    dimensions: int = 300
    vocabulary: int = 36_000
    min_count: int = 8
    window: int = 5
    epochs: int = 3
    buckets: int = 300_000


def train_vectors(sentences: Sentences, settings: VectorSettings, origin: Provenance) -> Bundle:
    model = FastText(
        vector_size=settings.dimensions,
        sg=1,
        window=settings.window,
        min_count=settings.min_count,
        sample=1e-4,
        bucket=settings.buckets,
        min_n=4,
        max_n=6,
        workers=1,
        seed=origin.seed,
    )
    model.build_vocab(sentences)
    if len(model.wv) < 20:
        raise InputError(f"{sentences.path}: too few words recur to train vectors. Add more text.")
    model.train(sentences, total_examples=model.corpus_count, epochs=settings.epochs)
    return compact(model.wv.index_to_key, model.wv.vectors, settings, origin)


def compact(
    words: Sequence[str], vectors: Floats, settings: VectorSettings, origin: Provenance
) -> Bundle:
    kept = vectors[: settings.vocabulary]
    # All fastText vectors share a large common part, which would blur every cosine.
    kept = kept - kept.mean(axis=0)
    special = np.random.default_rng(origin.seed).normal(size=(2, kept.shape[1]))
    rows = np.vstack([kept, special])
    quantised, _ = to_bytes(rows)  # only their directions matter
    return Bundle(
        origin.manifest(KIND, asdict(settings)),
        {"vectors": quantised},
        {"words": [*words[: settings.vocabulary], END, UNKNOWN]},
    )
