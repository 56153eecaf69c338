"""Meaning by BART and fluency by GPT-2, neither of which any gate uses."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from penname.evaluation.masking.outputs import Masked, changed_segments, normal_form
from penname.models.neural import Entailment, Perplexity
from penname.models.store import JUDGES, model_folder


def judge(texts: Sequence[Masked], sample: int) -> dict[str, Any]:
    """Kept: changed segments that are entailed both ways. The perplexity ratio is over tokens."""
    changed = changed_segments(texts)
    chosen = Random(0).sample(changed, min(sample, len(changed)))
    pairs = [(normal_form(s.original), normal_form(s.masked)) for s in chosen]
    if not pairs:
        return {"segments_judged": 0}
    entailment = Entailment(model_folder(JUDGES["meaning"]))
    kept = [entailment.both_ways(*pair, 0.5) > 0.5 for pair in pairs]
    fluency = Perplexity(model_folder(JUDGES["fluency"]))
    surprises = []
    for side in zip(*pairs, strict=True):
        nats, tokens = map(sum, zip(*map(fluency.surprise, side), strict=True))
        surprises.append(nats / tokens)
    return {
        "segments_judged": len(pairs),
        "meaning_kept": sum(kept) / len(kept),
        "perplexity_ratio": math.exp(surprises[1] - surprises[0]),
        "failed_segments": [pair for pair, ok in zip(pairs, kept, strict=True) if not ok],
    }
