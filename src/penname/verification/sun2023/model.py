"""A trained network, as stored and as run."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats
from penname.features.writing import Writing
from penname.models.bundle import Arrays, Bundle
from penname.verification.sun2023.encoder import encode
from penname.verification.sun2023.heads import Heads
from penname.verification.sun2023.inputs import Batch, Vocabulary, units_of
from penname.verification.sun2023.settings import NetworkSettings
from penname.verification.sun2023.stylometry import BLOCKS, StyleFeatures, StylometricLayer


@dataclass(frozen=True)
class Embedded:
    vector: Floats  # the encoder's embedding, then the stylometric layer's
    tokens: list[str]
    attention: Floats


class Network:
    def __init__(self, bundle: Bundle) -> None:
        self.settings = NetworkSettings(**bundle.manifest.settings)
        self.vocabulary = Vocabulary(bundle.lists["words"], bundle.lists["characters"])
        self.encoder = _full_precision(bundle.under("encoder"))
        self.heads = Heads(_full_precision(bundle.under("heads")), self.settings.bayes_relu)
        self.detector = bundle.under("detector")
        self.stylometry = stylometric_layer(bundle) if self.settings.svd else None

    def embed(self, writing: Writing) -> Embedded:
        """A text longer than the network reads at once is the mean of its parts."""
        units, most = units_of(writing.text, self.settings), self.settings.most_units
        parts = [units[start : start + most] for start in range(0, len(units), most)]
        shares = [len(part) / len(units) for part in parts]
        width = self.settings.token_characters
        encoded = [encode(self.encoder, Batch.of([p], self.vocabulary, width)) for p in parts]
        vector = np.average([part.embeddings[0] for part in encoded], axis=0, weights=shares)
        if self.stylometry:
            vector = np.concatenate([vector, self.stylometry(writing)])
        attention = [part.attention * share for part, share in zip(encoded, shares, strict=True)]
        return Embedded(vector, [t for unit in units for t in unit], np.concatenate(attention))


def stylometric_layer(bundle: Bundle) -> StylometricLayer:
    features = StyleFeatures({b: bundle.lists[f"terms.{b}"] for b in BLOCKS}, bundle.under("idf"))
    steadied = bool(bundle.manifest.settings["discriminant"])
    return StylometricLayer(features, steadied=steadied, **bundle.under("stylometry"))


def _full_precision(arrays: Arrays) -> Arrays:
    return {name: array.astype(np.float32) for name, array in arrays.items()}
