"""Sensibleness as the 2017 paper measured it: sentence scores under a Wikipedia model."""

from collections.abc import Sequence
from pathlib import Path

import kenlm
import numpy as np

from penname.evaluation.masking.attackers import normalised
from penname.language.tokens import split_sentences, tokenise


def sensibleness(arpa: Path, sides: dict[str, Sequence[str]]) -> dict[str, dict[str, float]]:
    """The log10 probability of a sentence, and of a token: splitting alone improves the first."""
    config = kenlm.Config()
    config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
    model, figures = kenlm.Model(str(arpa), config), {}
    for name, texts in sides.items():
        sentences = [
            tokenise(s.lower()) for text in texts for s in split_sentences(normalised(text))
        ]
        scores = np.array([model.score(" ".join(tokens)) for tokens in sentences])
        figures[name] = {
            "sentence_mean": float(scores.mean()),
            "sentence_spread": float(scores.std()),
            "token_mean": float(scores.sum() / sum(len(tokens) + 1 for tokens in sentences)),
        }
    return figures
