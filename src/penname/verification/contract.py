"""What every verification method takes and returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from penname.features.crowd import Crowd
from penname.features.writing import Writing
from penname.text import Span


@dataclass(frozen=True)
class Case:
    known: Writing  # its parts are the known texts
    questioned: Writing
    reference: Crowd | None = None


@dataclass(frozen=True)
class Score:
    """Raw values, for a calibrator to read."""

    values: tuple[float, ...]
    native: float | None = None  # the method's own probability, if it was published with one
    abstains: bool = False


@dataclass(frozen=True)
class Heat:
    """How much each stretch of the questioned text counted."""

    spans: Sequence[Span] = field(repr=False)
    weights: Sequence[float] = field(repr=False)
    signed: bool = True  # otherwise a weight is attention, which takes no side


Scorer = Callable[[Case], Score]
Explainer = Callable[[Case], Heat]
