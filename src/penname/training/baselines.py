"""Fit PAN's two baselines and GLAD's forest."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from random import Random

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression

from penname.arrays import Flags, Floats
from penname.methods import STANDALONE
from penname.metrics import pan_metrics
from penname.models.bundle import Arrays, Bundle, prefixed
from penname.training.calibration import calibrate_by_length
from penname.training.corpus import Corpus
from penname.training.excerpts import excerpts_of
from penname.training.provenance import Provenance
from penname.training.trials import Trial, draw_trials
from penname.verification.glad import Forest, glad_features, profile_of
from penname.verification.pan_baselines import PanCosine, compression_features, four_grams, rescale

_TERMS = 3000
Fitted = tuple[Arrays, dict[str, list[str]]]


@dataclass(frozen=True)
class BaselineSettings:
    trials: int = 2000
    calibration_trials: int = 800
    validation_share: float = 0.1


def train_baseline(
    kind: str, corpus: Corpus, settings: BaselineSettings, origin: Provenance
) -> Bundle:
    rng = Random(origin.seed)
    training, held_out = map(excerpts_of, corpus.split_by_author(settings.validation_share))
    unseen = draw_trials(held_out, settings.calibration_trials, rng)
    trials = draw_trials(training, settings.trials, rng)
    arrays, lists = FITTERS[kind](trials, np.array([t.same for t in trials]), origin.seed)
    manifest = origin.manifest(kind, asdict(settings))
    score = STANDALONE[kind](Bundle(manifest, arrays, lists))
    return Bundle(manifest, arrays | calibrate_by_length(score, unseen), lists)


def _cosine(trials: Sequence[Trial], same: Flags, seed: int) -> Fitted:
    texts = list(dict.fromkeys(side.text for t in trials for side in (t.known, t.questioned)))
    totals: Counter[str] = Counter()
    holders: Counter[str] = Counter()
    for counts in map(four_grams, texts):
        totals.update(counts)
        holders.update(counts.keys())
    terms = [term for term, _ in totals.most_common(_TERMS)]
    idf = 1 + np.log((1 + len(texts)) / (1 + np.array([holders[term] for term in terms])))
    vectors = dict(zip(texts, map(PanCosine(terms, idf, (0, 1)).vector, texts), strict=True))
    cosines = np.array([vectors[t.known.text] @ vectors[t.questioned.text] for t in trials])
    thresholds = max(
        combinations(np.arange(1, 99) / 100, 2),
        key=lambda pair: round(pan_metrics(same, rescale(cosines, *pair))["overall"], 3),
    )
    return {"idf": idf, "thresholds": np.array(thresholds)}, {"terms": terms}


def _compression(trials: Sequence[Trial], same: Flags, seed: int) -> Fitted:
    features = [compression_features(t.known.text, t.questioned.text) for t in trials]
    model = LogisticRegression().fit(features, same)
    return {"coefficients": np.append(model.coef_, model.intercept_)}, {}


def _glad(trials: Sequence[Trial], same: Flags, seed: int) -> Fitted:
    features = [glad_features([profile_of(t.known)], profile_of(t.questioned)) for t in trials]
    return prefixed("forest", vars(fit_forest(np.array(features), same, seed, leaf=8))), {}


def fit_forest(features: Floats, same: Flags, seed: int, leaf: int = 1) -> Forest:
    model = RandomForestClassifier(200, min_samples_leaf=leaf, random_state=seed).fit(
        features, same
    )
    trees = [estimator.tree_ for estimator in model.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = []
    for root, tree in zip(roots, trees, strict=True):
        below = np.column_stack([tree.children_left, tree.children_right])
        children.append(root + np.where(below < 0, np.arange(len(below))[:, None], below))
    return Forest(
        roots,
        np.concatenate([tree.feature for tree in trees]).clip(0).astype(np.uint8),
        np.concatenate([tree.threshold for tree in trees]),
        np.vstack(children).astype(np.int32),
        np.concatenate([tree.value[:, 0, 1] for tree in trees]).astype(np.float32),
    )


FITTERS: dict[str, Callable[[Sequence[Trial], Flags, int], Fitted]] = {
    "pan-cosine": _cosine,
    "pan-compression": _compression,
    "glad": _glad,
}
