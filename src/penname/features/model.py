"""The style model: features, their learnt metric, and a population to compare with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np
from scipy.sparse import csr_array

from penname.arrays import Floats, Integers, unit
from penname.features.crowd import Crowd
from penname.features.posnoise import posnoise
from penname.features.runs import runs_of
from penname.features.space import FeatureSpace
from penname.features.style import Metric, root_rates
from penname.features.writing import Writing
from penname.models.bundle import SHIPPED, Arrays, Bundle, load_bundle

KIND = "verifier"
SHIPPED_STYLE = SHIPPED / "verifier"
_TEXTS_TO_TRUST_SPREAD = 30


@dataclass(frozen=True, eq=False)
class Profile:
    counts: Floats
    rates: Floats
    place: Floats
    vector: Floats  # the deviations, at unit length
    halves: Floats  # [2, features]: the deviations of each half of the text


@dataclass(frozen=True, eq=False)
class StyleModel:
    space: FeatureSpace
    population: Crowd

    @property
    def metric(self) -> Metric:
        return self.population.metric

    def profile(self, writing: Writing) -> Profile:
        return writing.analysed(self._profile)

    def _profile(self, writing: Writing) -> Profile:
        text = writing.text
        middle = text.find(" ", len(text) // 2) + 1 or len(text) // 2
        halves = self.space.count([text[:middle], text[middle:]]).toarray()
        counts = np.vstack([halves, halves.sum(axis=0)])
        rates = root_rates(counts, np.array([middle, len(text) - middle, len(text)], np.float32))
        deviations = self.metric.deviations(rates)
        place = self.metric.place(rates[2])
        return Profile(
            counts[2].copy(), rates[2].copy(), place, unit(deviations[2]), deviations[:2]
        )

    def rates(self, texts: Sequence[str]) -> Floats:
        lengths = np.array([len(text) for text in texts], np.float32)
        return root_rates(self.space.count(texts).toarray(), lengths)

    def reference_of(self, texts: Sequence[Writing], authors: Sequence[str]) -> Crowd:
        """Features that vary much within the reference count for less against it."""
        rates = self.rates([text.text for text in texts])
        deviations = self.metric.deviations(rates)
        deviations -= deviations.mean(axis=0) * np.float32(len(texts) / (len(texts) + 2))
        usual = self.metric.deviations(self.population.rates[::8].toarray()).var(axis=0) + 1e-6
        own = deviations.var(axis=0) + 1e-6
        trust = 0.6 * len(texts) / (len(texts) + _TEXTS_TO_TRUST_SPREAD)
        damping = (1 - trust + trust * (own / own.mean()) / (usual / usual.mean())) ** -0.5
        return Crowd(
            csr_array(rates),
            replace(self.metric, emphasis=self.metric.emphasis * damping),
            np.linalg.norm(deviations * damping, axis=1) + 1e-6,
            self.metric.place(rates),
            np.ones(len(texts), bool),
            lambda number: texts[number].analysed(posnoise).symbols,
            authors,
            [text.analysed(runs_of) for text in texts],
        )


def population_of(metric: Metric, stored: Arrays) -> Crowd:
    """Counts are stored as a byte each, beside the gap from the previous feature."""
    bounds = stored["bounds"]
    sizes = np.diff(bounds)
    features = np.cumsum(stored["gaps"], dtype=np.int32)
    features -= np.repeat(np.append(0, features[bounds[1:-1] - 1]).astype(np.int32), sizes)
    rates = np.repeat(1000 / stored["characters"], sizes)
    np.sqrt(np.multiply(rates, stored["counts"], out=rates), out=rates)
    grammar, starts = stored["grammar"], stored["grammar_bounds"]

    def grammar_of(number: int) -> Integers:
        symbols: Integers = grammar[starts[number] : starts[number + 1]].astype(np.int64)
        return symbols

    shape = len(sizes), len(metric.mean)
    matrix = cast("csr_array[np.float32]", csr_array((rates, features, bounds), shape=shape))
    present = np.ones(len(sizes), bool)
    return Crowd(matrix, metric, stored["norms"], stored["places"], present, grammar_of)


def style_in(bundle: Bundle) -> StyleModel:
    metric = Metric(**{name: a.astype(np.float32) for name, a in bundle.under("metric").items()})
    population = population_of(metric, bundle.under("population"))
    return StyleModel(FeatureSpace.stored_in(bundle), population)


@cache
def load_style_bundle(folder: Path) -> tuple[StyleModel, Bundle]:
    """The model, and what else its folder holds."""
    bundle = load_bundle(folder, KIND)
    rest = {name: a for name, a in bundle.arrays.items() if name.startswith("calibrator.")}
    return style_in(bundle), replace(bundle, arrays=rest)


def shipped_style() -> StyleModel:
    return load_style_bundle(SHIPPED_STYLE)[0]
