"""How well the population, or the user's reference, fits a case."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import unit
from penname.features.model import Profile, StyleModel
from penname.verification.contract import Case

_NEIGHBOURS = 10
_REMOTE = 1.1


@dataclass(frozen=True)
class Fit:
    """No measure here rises or falls much with the length of the texts."""

    strangeness: float  # log of how far the plainer text reproducibly lies from the population
    distance: float  # log of the distance in topic and genre to the nearest population texts
    kinship: float  # the cosine of the two texts in topic and genre
    reference_match: float | None = None  # 1 for texts of the reference's kind, 0 for unrelated
    reference_size: int = 0

    @property
    def conditions(self) -> tuple[float, ...]:
        if self.reference_match is None:
            return self.strangeness, self.distance, float(np.arctanh(0.99 * self.kinship))
        return self.strangeness, self.reference_match, float(np.log(self.reference_size))


def fit_of(style: StyleModel, case: Case) -> Fit:
    sides = [style.profile(case.known), style.profile(case.questioned)]
    strangeness = np.mean([_strangeness(side) for side in sides])
    nearest = [np.sort(style.population.distances(side.place))[:_NEIGHBOURS] for side in sides]
    kinship = unit(sides[0].place) @ unit(sides[1].place)
    measures = float(strangeness), float(np.log(np.mean(nearest) + 1e-6)), float(kinship)
    if not case.reference:
        return Fit(*measures)
    middle = style.metric.weighted(case.reference.centred.mean)
    match = min(float(style.metric.weighted(side.rates) @ middle) for side in sides)
    share = np.clip(match / max(float(middle @ middle), 1e-6), -0.5, 1)
    return Fit(*measures, float(share), case.reference.size)


def is_remote(style: StyleModel, case: Case) -> bool:
    """Beside a reference of quite another kind, any two texts of one kind look like one writer."""
    places = (style.profile(side).place for side in (case.known, case.questioned))
    return bool(case.reference and case.reference.remoteness(*places) > _REMOTE)


def _strangeness(profile: Profile) -> float:
    """Chance cancels between the two halves of a text, and what they share remains."""
    return float(np.log(max(float(np.mean(profile.halves[0] * profile.halves[1])), 0) + 0.02))
