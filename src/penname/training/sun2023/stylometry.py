"""Fit the stylometric layer: its terms, their IDF, and the truncated SVD."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from scipy.linalg import eigh
from sklearn.utils.extmath import randomized_svd

from penname.arrays import Floats
from penname.errors import InputError
from penname.training.excerpts import Excerpt
from penname.verification.sun2023.settings import NetworkSettings
from penname.verification.sun2023.stylometry import (
    BLOCKS,
    StyleFeatures,
    StylometricLayer,
    count_terms,
)

_SAMPLE_FOR_TERMS = 2000


def fit_features(documents: Sequence[Excerpt], min_share: float, rng: Random) -> StyleFeatures:
    sample = rng.sample(documents, min(len(documents), _SAMPLE_FOR_TERMS))
    holders: dict[str, Counter[str]] = {block: Counter() for block in BLOCKS}
    for document in sample:
        for block, counts in count_terms(document.writing).items():
            holders[block].update(counts.keys())
    least = min_share * len(sample)
    terms = {b: sorted(t for t, n in holders[b].items() if n >= least) for b in BLOCKS}
    frequencies = {b: np.array([holders[b][t] for t in terms[b]], np.float32) for b in BLOCKS}
    idf = {b: 1 + np.log((1 + len(sample)) / (1 + frequencies[b])) for b in BLOCKS}
    return StyleFeatures(terms, idf)


def fit_layer(
    features: StyleFeatures, rows: Floats, documents: Sequence[Excerpt], settings: NetworkSettings
) -> StylometricLayer:
    if not settings.discriminant <= settings.svd < min(rows.shape):
        raise InputError(
            f"The SVD's {settings.svd} dimensions must be fewer than the {len(rows)} training "
            "documents, and no fewer than `discriminant`. Lower it with --set svd=N."
        )
    steadied = bool(settings.discriminant)
    values = np.sqrt(rows) if steadied else rows
    layer = StylometricLayer(features, values.mean(0), values.std(0) + 1e-9, rows[:0], steadied)
    standard = layer.standardise(rows)
    projection = randomized_svd(standard, settings.svd, n_iter=3, random_state=0)[2].T
    if steadied:
        projection = projection @ _discriminant(standard @ projection, documents, settings)
    else:
        # As much spread in all as a few of the encoder's dimensions, so that neither drowns.
        projection = projection / (standard @ projection).std(axis=0) * (2 / settings.svd) ** 0.5
    return replace(layer, projection=projection.astype(np.float16))


def _discriminant(rows: Floats, documents: Sequence[Excerpt], settings: NetworkSettings) -> Floats:
    """Directions in which authors of one source differ most, relative to their own variation."""
    own = _centred(rows, [document.author for document in documents])
    total = _centred(rows, [document.source for document in documents])
    within = own.T @ own / len(rows)
    within += 0.3 * np.trace(within) / len(within) * np.eye(len(within))
    directions: Floats = eigh(total.T @ total / len(rows), within)[1]
    return directions[:, -settings.discriminant :]


def _centred(rows: Floats, labels: list[str]) -> Floats:
    groups = np.unique(labels, return_inverse=True)[1]
    sums = np.zeros((groups.max() + 1, rows.shape[1]))
    np.add.at(sums, groups, rows)
    centred: Floats = rows - (sums / np.bincount(groups)[:, None])[groups]
    return centred
