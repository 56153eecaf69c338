"""The answer to one question of authorship."""

from dataclasses import dataclass, field

from penname.verification.evidence import Habit


@dataclass(frozen=True)
class Exhibit:
    role: str
    name: str
    sha256: str


@dataclass(frozen=True)
class ErrorRate:
    """Of `cases` calibration cases of similar length in which the other side was true,
    `misleading` got an answer at least this strong."""

    misleading: int
    cases: int

    @property
    def sentence(self) -> str:
        # About the upper end of a 95% interval: none in 400 does not mean never.
        most = (self.misleading + 1 + 2 * (self.misleading + 1) ** 0.5) / max(self.cases, 1)
        return (
            f"In calibration at similar lengths, {self.misleading} of {self.cases} cases got an "
            f"answer this strong on the wrong side (a rate of up to {min(most, 1):.1%})."
        )


@dataclass(frozen=True)
class Verification:
    """`probability` is of one author, at even prior odds. `strength` is on ENFSI's scale."""

    verdict: str
    log10_lr: float
    probability: float
    strength: str
    summary: str
    warnings: tuple[str, ...]
    error_rate: ErrorRate | None
    questioned_words: int
    known_words: int
    signature: str
    exhibits: tuple[Exhibit, ...] = field(repr=False)
    habits: tuple[Habit, ...] = field(repr=False)


@dataclass(frozen=True)
class Candidate:
    name: str
    log10_lr: float
    probability: float
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Attribution:
    """`author` is None for "none of them" and for "inconclusive"; `verdict` tells which.

    The probabilities start from one in three for someone else, and equal shares of the rest.
    """

    verdict: str
    author: str | None
    summary: str
    candidates: tuple[Candidate, ...]
    probability_of_none: float
    warnings: tuple[str, ...]
    signature: str
