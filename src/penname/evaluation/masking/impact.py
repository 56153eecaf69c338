"""Safety as Bakhteev and Khazov (2017) measured it: GLAD's features with a random forest."""

import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold

from penname.arrays import Floats
from penname.errors import InputError
from penname.evaluation.verifying.runs import labelled_problems
from penname.formats.pan_masking import read_original, same_author_files
from penname.formats.pan_verification import read_truth
from penname.formats.reading import read_document
from penname.metrics import Impact
from penname.training.baselines import fit_forest
from penname.verification.glad import Profile, glad_features

_FOLDS = 10


@dataclass(frozen=True)
class Change:
    """Of the probability of one author: before less after."""

    mean_fall: float
    spread: float


def safety_by_glad(
    problems: Sequence[Path], masked: Sequence[str], training_sets: Sequence[Path]
) -> dict[str, dict[str, float]]:
    """In cross-validation a problem's forest saw no case with the same questioned text."""
    rows, labels, keys = [], [], []
    for folder in training_sets:
        truth = read_truth(folder)
        for problem in labelled_problems(folder):
            if problem.questioned:
                known = [Profile(document.text) for document in problem.known]
                rows.append(glad_features(known, Profile(problem.questioned.text)))
                labels.append(truth[problem.id].same)
                keys.append(_key(problem.questioned.text))
    if len(set(keys)) < _FOLDS or len(set(labels)) < 2:
        raise InputError(f"GLAD needs at least {_FOLDS} training cases, of both kinds.")
    features, same = np.array(rows), np.array(labels)
    originals = [read_original(problem).text for problem in problems]
    asked = np.array([_both(*case) for case in zip(problems, originals, masked, strict=True)])
    whole = fit_forest(features, same, seed=0)
    trained = np.array([[whole.probability(row) for row in pair] for pair in asked])
    crossed = trained.copy()  # a text that is in no training case is unseen already
    for training, held_out in GroupKFold(_FOLDS).split(features, groups=keys):
        forest, unseen = (
            fit_forest(features[training], same[training], 0),
            {keys[n] for n in held_out},
        )
        for number in (n for n, text in enumerate(originals) if _key(text) in unseen):
            crossed[number] = [forest.probability(row) for row in asked[number]]
    return {"GLAD, trained on them": summary(trained), "GLAD, cross-validated": summary(crossed)}


def summary(probabilities: Floats) -> dict[str, float]:
    """Of [problems, 2]: the probability of one author before and after masking."""
    before, after = probabilities.T
    change = Change(float((before - after).mean()), float((before - after).std()))
    return asdict(change) | asdict(Impact.of(before > 0.5, after > 0.5))


def _both(problem: Path, original: str, masked: str) -> list[Floats]:
    known = [Profile(read_document(path).text) for path in same_author_files(problem)]
    if not known:
        raise InputError(f"{problem}: has no same-author01.txt to verify against.")
    return [glad_features(known, Profile(text)) for text in (original, masked)]


def _key(text: str) -> int:
    return zlib.crc32("".join(filter(str.isalnum, text)).encode())
