"""How much less natural a rewording reads, by a trigram model of the training corpus."""

from collections.abc import Sequence

import numpy as np

from penname.arrays import Floats
from penname.language.ngram_model import load_language_model
from penname.language.tokens import split_sentences, tokenise
from penname.models.bundle import SHIPPED

_USUAL_SURPRISE = 2.2  # log10 for each token, so that length alone neither gains nor loses


def awkwardness(texts: Sequence[str]) -> Floats:
    """Surprise beyond what ordinary text of that length brings, in powers of ten."""
    sentences = [split_sentences(text) or [""] for text in texts]
    tokens = [tokenise(sentence.lower()) for group in sentences for sentence in group]
    surprise = -load_language_model(SHIPPED / "fluency").score(tokens)
    excess = surprise - _USUAL_SURPRISE * np.array([len(sentence) for sentence in tokens])
    return np.bincount(
        np.repeat(np.arange(len(texts)), [len(g) for g in sentences]), excess
    ).astype(float)
