"""Which candidate is nearest, if the writer is one of them. Their own texts calibrate it."""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np
from scipy.special import log_softmax, softmax

from penname.arrays import Floats, Integers, unit
from penname.features.crowd import CROWD_WORDS
from penname.features.excerpts import cut_into_excerpts
from penname.features.model import StyleModel
from penname.features.writing import Writing
from penname.verification.cases import SHORTEST

_LEAST_TEXTS, _MOST_PIECES = 3, 400
_SHARPNESSES = np.geomspace(1, 100, 60)


def closed_set_shares(
    style: StyleModel, questioned: Writing, candidates: Sequence[Sequence[Writing]]
) -> Floats | None:
    """None unless each candidate has enough texts to leave one out at a time.

    Measuring from the middle of the candidates cancels the genre that they share.
    """
    texts = [[text for text in own if text.words >= SHORTEST] for own in candidates]
    if len(texts) < 2 or min(map(len, texts)) < _LEAST_TEXTS:
        return None
    allowance = max(_MOST_PIECES // len(texts), _LEAST_TEXTS)
    chosen = [(a, *piece) for a, own in enumerate(texts) for piece in _pieces(own)[:allowance]]
    authors, origins = np.array([entry[:2] for entry in chosen]).T
    asked = cut_into_excerpts(questioned.text, CROWD_WORDS)[:allowance]
    known, unknown = (
        style.metric.deviations(style.rates(t)) for t in ([c[2] for c in chosen], asked)
    )
    members = (authors == np.arange(len(texts))[:, None]).astype(np.float32)  # [authors, pieces]
    middle = (members @ known / members.sum(axis=1, keepdims=True)).mean(axis=0)
    known, unknown = unit(known - middle), unit(unknown - middle)
    products = known @ known.T
    rehearsed = [
        _cosines(row, members * ((authors != author) | (origins != origin)), products)
        for row, author, origin in zip(products, authors, origins, strict=True)
    ]
    doubt = 1 / (sum(map(len, texts)) + 2)  # so few texts can vouch for no more
    sharpness = _best_sharpness(np.array(rehearsed), authors, doubt)
    cosines = _cosines(known @ unknown.mean(axis=0), members, products)
    shares: Floats = (1 - doubt) * softmax(sharpness * cosines) + doubt / len(texts)
    return shares


def _pieces(texts: Sequence[Writing]) -> list[tuple[int, str]]:
    """Each with the number of its text. The texts take turns."""
    cut = ([(n, p) for p in cut_into_excerpts(t.text, CROWD_WORDS)] for n, t in enumerate(texts))
    return [piece for turn in zip_longest(*cut) for piece in turn if piece]


def _cosines(with_pieces: Floats, members: Floats, products: Floats) -> Floats:
    """With the sum of each author's pieces."""
    norms = np.sqrt(((members @ products) * members).sum(axis=1).clip(1e-9))
    cosines: Floats = members @ with_pieces / norms
    return cosines


def _best_sharpness(cosines: Floats, authors: Integers, doubt: float) -> float:
    count = cosines.shape[1]
    truth = (1 - doubt) * np.eye(count)[authors] + doubt / count
    truth /= np.bincount(authors)[authors][:, None]
    fits = [(truth * log_softmax(sharpness * cosines, axis=1)).sum() for sharpness in _SHARPNESSES]
    return float(_SHARPNESSES[np.argmax(fits)])
