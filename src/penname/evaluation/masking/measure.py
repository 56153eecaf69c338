"""Everything that is measured of one system on one line-up."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from penname.aftercare.check import independent_check
from penname.batches.masking import Item
from penname.evaluation.masking.attackers import FUSED, Attacker, normalised
from penname.evaluation.masking.lineup import attacker_files, safety_of
from penname.evaluation.masking.outputs import Masked, System, share_of_words_changed
from penname.formats.pan_masking import masking_problems, read_original
from penname.formats.reading import read_document
from penname.metrics import auc


def measure_lineup(
    folder: Path,
    system: System,
    seeds: int,
    limit: int | None,
    informed: bool,
    report: Callable[[str], None],
) -> tuple[dict[str, Any], list[Masked]]:
    """The figures, and the first seed's texts. With a `limit`, the line-up stays whole."""
    problems = masking_problems(folder)[:limit]
    held = [read_document(path) for path in attacker_files(folder)]
    attacker = Attacker([document.text for document in held])
    originals = [read_original(problem).text for problem in problems]
    runs = []
    for seed in range(1 if system.outputs else seeds):
        report(f"Masking with seed {seed}")
        runs.append(system.masked(problems, seed))
    texts = [[masked.text for masked in run] for run in runs]
    before, after = attacker(originals), [attacker(run) for run in texts]
    words = sum(len(text.split()) for text in originals)
    figures = {
        "set": folder.name,
        "system": system.name,
        "texts": len(problems),
        "candidates": len(held),
        "seeds": len(runs),
        "unmasked": asdict(safety_of([before[FUSED]])),
        "masked": asdict(safety_of([scores[FUSED] for scores in after])),
        "named_first_by_scorer": {
            name: [
                safety_of(side).named_first for side in ([before[name]], [s[name] for s in after])
            ]
            for name in before
        },
        "words_changed": float(np.mean([share_of_words_changed(run) for run in runs])),
        "detection_auc": detectability(originals, texts[0]),
        "estimated_chance": _own_estimate(runs[0]),
        "seconds_per_500_words": 500 * sum(masked.seconds for masked in runs[-1]) / words,
    }
    if informed and not system.outputs:
        report("Masking the attacker's texts too")
        theirs = system.mask([Item(str(n), document) for n, document in enumerate(held)], seeds)
        linker = Attacker([masked.text for masked in theirs])
        figures["attacker_masks_too"] = asdict(safety_of([linker(run)[FUSED] for run in texts]))
    return figures, runs[0]


def detectability(originals: Sequence[str], masked: Sequence[str]) -> float | None:
    """AUC of a classifier that tells masked from natural text, on authors that it has not seen."""
    if len(originals) < 5:
        return None
    texts = [normalised(text) for text in (*originals, *masked)]
    labels = np.arange(len(texts)) >= len(originals)
    features = TfidfVectorizer(token_pattern=r"\w+|\S", ngram_range=(1, 2), sublinear_tf=True)
    scores = cross_val_predict(
        make_pipeline(features, LogisticRegression(C=10)),
        texts,
        labels,
        groups=np.arange(len(texts)) % len(originals),
        cv=GroupKFold(5),
        method="decision_function",
    )
    return auc(labels, scores)


def _own_estimate(texts: Sequence[Masked]) -> list[float] | None:
    """What penname tells these writers, before and after, to set beside what happened."""
    checks = [
        independent_check(
            [normalised(segment.original) for segment in text.segments],
            [normalised(segment.masked) for segment in text.segments],
            (),
        )
        for text in texts
    ]
    chances = [(check.chance_before, check.chance_after) for check in checks if check]
    return np.mean(chances, axis=0).tolist() if chances else None
