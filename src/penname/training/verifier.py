"""Train the style model, and calibrate its methods on genres that it has not seen."""

from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, replace
from random import Random

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from penname.features.crowd import CROWD_WORDS, Crowd
from penname.features.excerpts import EXCERPT_WORDS
from penname.features.model import KIND, StyleModel, population_of
from penname.features.space import FeatureSpace
from penname.features.style import Metric
from penname.models.bundle import Arrays, Bundle, prefixed
from penname.training.corpus import Corpus
from penname.training.excerpts import Excerpt, documents_of, excerpts_of
from penname.training.features import choose_features
from penname.training.population import choose_population, pack_population
from penname.training.provenance import Provenance
from penname.training.scored_trials import ScoredTrial, calibrators_of, score_trial
from penname.training.style_weights import Counted, WeightSettings, learn_metric
from penname.training.trials import Shelf, draw_trials, shelves_by_source
from penname.verification.style_methods import StyleMethods

_MISFIT_SHARE = 0.25  # of referenced trials, whose reference is of another kind on purpose
_REFERENCE_TEXTS = 150


@dataclass(frozen=True)
class VerifierSettings(WeightSettings):
    population: int = 1400
    folds: int = 4
    trials: int = 4400
    slow_trials: float = 0.4  # the share of them that every method is run on
    validation_share: float = 0.1


@dataclass(frozen=True, eq=False)
class Prepared:
    space: FeatureSpace
    counted: Counted
    sources: dict[str, list[Shelf]]
    population: list[list[int]]
    held_out: list[Excerpt]


def prepare(corpus: Corpus, settings: VerifierSettings, rng: Random) -> Prepared:
    excerpts, held_out = map(excerpts_of, corpus.split_by_author(settings.validation_share))
    shelves_by_source(held_out)  # fails early if validation has too few authors
    sources = shelves_by_source(excerpts)
    space = choose_features(excerpts, rng)
    counted = Counted(excerpts, space.count([excerpt.writing.text for excerpt in excerpts]))
    population = choose_population(sources, settings.population, rng)
    return Prepared(space, counted, sources, population, held_out)


def train_verifier(
    corpus: Corpus, settings: VerifierSettings, origin: Provenance, report: Callable[[str], None]
) -> Bundle:
    rng = Random(origin.seed)
    report("Choosing and counting features")
    data = prepare(corpus, settings, rng)
    report("Learning the metric and packing the population")
    style, arrays = fit_style(data, (), settings, rng)
    folds, scored = genre_folds(data, style.metric, settings.folds), []
    for fold in folds:
        report(f"Scoring trials with these sources left out: {', '.join(fold)}")
        unseen = [excerpt for excerpt in data.counted.excerpts if excerpt.source in fold]
        without = fit_style(data, fold, settings, rng)[0]
        share = 0.75 / len(folds)
        scored += score_trials(without, unseen, data.held_out, share, settings, rng)
    report("Scoring trials on unseen authors of familiar genres")
    share = 0.25 if folds else 1
    scored += score_trials(style, data.held_out, data.held_out, share, settings, rng)
    calibrators, measured = calibrators_of(scored)
    manifest = origin.manifest(KIND, asdict(settings), folds=folds, **measured)
    lists = {"features": data.space.names, "neutral": sorted(data.space.neutral)}
    return Bundle(manifest, arrays | calibrators, lists)


def fit_style(
    data: Prepared, left_out: Collection[str], settings: VerifierSettings, rng: Random
) -> tuple[StyleModel, Arrays]:
    sources = {name: shelves for name, shelves in data.sources.items() if name not in left_out}
    metric = learn_metric(data.counted, sources, data.space.views, settings, rng)
    groups = [g for g in data.population if data.counted.excerpts[g[0]].source not in left_out]
    packed = pack_population(data.counted, groups, metric)
    arrays = {"hashes": data.space.hashes, "views": data.space.views}
    arrays |= prefixed("metric", vars(metric) | {"nuisance": metric.nuisance.astype(np.float16)})
    style = StyleModel(data.space, population_of(metric, packed))
    return style, arrays | prefixed("population", packed)


def genre_folds(data: Prepared, metric: Metric, count: int) -> list[list[str]]:
    """Groups of similar sources, so that a genre that is left out has no twin left in."""
    if len(data.sources) < 3 or count < 2:
        return []
    middles = [
        metric.weighted(data.counted.rates([shelf[0][:2] for shelf in shelves[:200]])).mean(axis=0)
        for shelves in data.sources.values()
    ]
    labels = fcluster(linkage(np.array(middles), "complete", "cosine"), count, "maxclust")
    names = np.array(list(data.sources))
    return [names[labels == label].tolist() for label in np.unique(labels)]


def score_trials(
    style: StyleModel,
    excerpts: list[Excerpt],
    other_kinds: list[Excerpt],
    share: float,
    settings: VerifierSettings,
    rng: Random,
) -> list[ScoredTrial]:
    """Each trial is scored alone, and with a reference of some size."""
    methods, trials = (
        StyleMethods(style),
        draw_trials(excerpts, round(share * settings.trials), rng),
    )
    own = {s: _reference(style, excerpts, s, rng) for s in sorted({t.source for t in trials})}
    others = sorted({excerpt.source for excerpt in other_kinds} - own.keys())
    misfits = [_reference(style, other_kinds, source, rng) for source in others[:3]]
    scored = []
    for number, trial in enumerate(trials):
        misfit = rng.random() < _MISFIT_SHARE
        reference = rng.choice([*misfits, *own.values()]) if misfit else own[trial.source]
        reference = _thinned(reference, rng).without_authors(trial.authors)
        everything = number < settings.slow_trials * len(trials)
        scored += score_trial(methods, trial, reference, everything)
    return scored


def _reference(style: StyleModel, excerpts: list[Excerpt], source: str, rng: Random) -> Crowd:
    own = [excerpt for excerpt in excerpts if excerpt.source == source]
    documents = documents_of(own, CROWD_WORDS // EXCERPT_WORDS, 4)
    documents = rng.sample(documents, min(len(documents), _REFERENCE_TEXTS))
    return style.reference_of([d.writing for d in documents], [d.author for d in documents])


def _thinned(reference: Crowd, rng: Random) -> Crowd:
    wanted = 12 * (_REFERENCE_TEXTS / 12) ** (rng.random() ** 0.5)
    kept = np.array([rng.random() * reference.size < wanted for _ in reference.present])
    return replace(reference, present=kept)
