"""A trained network, as stored and as run."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats, probability_of
from penname.features.excerpts import cut_into_excerpts
from penname.features.writing import Writing
from penname.models.bundle import Arrays, Bundle
from penname.text import Span
from penname.verification.contract import Case, Heat, Score
from penname.verification.sun2023.encoder import encode
from penname.verification.sun2023.heads import Heads, detector_fires
from penname.verification.sun2023.inputs import Batch, Vocabulary, units_of
from penname.verification.sun2023.settings import DOCUMENT_WORDS, HEADS, NetworkSettings
from penname.verification.sun2023.stylometry import BLOCKS, StyleFeatures, StylometricLayer

_NEARBY = 200  # characters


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
        self.encoder["words"] *= self.encoder.pop("word_scales")
        self.heads = Heads(_full_precision(bundle.under("heads")), self.settings.bayes_relu)
        self.detector = bundle.under("detector")
        self.stylometry = stylometric_layer(bundle) if self.settings.svd else None

    def __call__(self, case: Case) -> Score:
        odds, fires = self.decide(case)
        log_odds, abstains = odds[self.settings.head], self.settings.detector and fires
        # The wide layer's own odds run to billions, so there the calibrator speaks instead.
        native = None if self.settings.discriminant else probability_of(log_odds)
        return Score((log_odds,), 0.5 if abstains else native, abstains)

    def decide(self, case: Case) -> tuple[dict[str, float], bool]:
        """Each head's log odds, and whether the detector fires. Both are averaged over pairs of
        pieces as long as the training documents, since stylometry shifts with length."""
        known, questioned = (side.analysed(_pieces) for side in (case.known, case.questioned))
        answers = [
            self.heads(self.embed(a).vector, self.embed(b).vector)
            for a in known
            for b in questioned
        ]
        odds = {head: float(np.mean([a.log_odds[head] for a in answers])) for head in HEADS}
        fired = sum(detector_fires(self.detector, answer.detector_input) for answer in answers)
        return odds, 2 * fired > len(answers)

    def attention(self, case: Case) -> Heat:
        """Each word's share of the attention. Marks are left out, as preprocessing alters them."""
        embedded, text = self.embed(case.questioned), case.questioned.text
        spans, weights, position = [], [], 0
        for token, weight in zip(embedded.tokens, embedded.attention.tolist(), strict=True):
            start = text.find(token, position, position + len(token) + _NEARBY)
            if start >= 0 and token.isalnum():
                position = start + len(token)
                spans.append(Span(start, position))
                weights.append(weight)
        return Heat(spans, weights, signed=False)

    def embed(self, writing: Writing) -> Embedded:
        return writing.analysed(self._embed)

    def _embed(self, writing: Writing) -> Embedded:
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
        tokens, weights = [t for unit in units for t in unit], np.concatenate(attention)
        if not self.settings.windows:
            return Embedded(vector, tokens, weights)
        # Windows overlap, so a token's attention is summed over those that hold it.
        hop = self.settings.window_hop
        places = [n * hop + step for n, unit in enumerate(units) for step in range(len(unit))]
        in_order = list(dict(zip(places, tokens, strict=True)).values())
        return Embedded(vector, in_order, np.bincount(places, weights).astype(float))


def _pieces(writing: Writing) -> list[Writing]:
    pieces = cut_into_excerpts(writing.text, DOCUMENT_WORDS)
    return [Writing(piece) for piece in pieces] if len(pieces) > 1 else [writing]


def stylometric_layer(bundle: Bundle) -> StylometricLayer:
    features = StyleFeatures({b: bundle.lists[f"terms.{b}"] for b in BLOCKS}, bundle.under("idf"))
    steadied = bool(bundle.manifest.settings["discriminant"])
    return StylometricLayer(features, steadied=steadied, **bundle.under("stylometry"))


def _full_precision(arrays: Arrays) -> Arrays:
    return {name: array.astype(np.float32) for name, array in arrays.items()}
