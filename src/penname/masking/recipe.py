"""A recipe is a list of searches that one draft passes through."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from penname.errors import InputError
from penname.features.model import shipped_style
from penname.features.writing import Writing
from penname.language.english import english_prose
from penname.limits import MAX_MASK_WORDS
from penname.masking.draft import Draft
from penname.masking.objective import Objective
from penname.masking.search import STRENGTHS, Job, Search
from penname.text import Document


@dataclass(frozen=True)
class Request:
    """Without a seed, randomness is fresh and secret, so that nobody can replay the search."""

    strength: str = "normal"
    keep: tuple[str, ...] = ()
    seed: int | None = None

    def __post_init__(self) -> None:
        if self.strength not in STRENGTHS:
            choices = ", ".join(STRENGTHS)
            raise InputError(f"There is no strength '{self.strength}'. Choose from: {choices}.")


@dataclass(frozen=True)
class Recipe:
    name: str
    stages: Sequence[Search]
    lock_facts: bool = True
    notice: str = ""

    def run(
        self,
        document: Document,
        request: Request,
        known: Sequence[Writing] = (),
        progress: Callable[[float], None] = lambda share: None,
    ) -> Job:
        prose = english_prose(document, MAX_MASK_WORDS)
        draft = Draft(document, prose, request.keep, lock_facts=self.lock_facts)
        rng = Random(secrets.randbits(128) if request.seed is None else request.seed)
        objective = Objective(shipped_style(), draft.texts, known)
        job = Job(draft, objective, STRENGTHS[request.strength], rng, progress)
        for number, stage in enumerate(self.stages):
            job.progress = _within(progress, number, len(self.stages))
            job.stopped = stage(job)
        return job


def _within(progress: Callable[[float], None], stage: int, stages: int) -> Callable[[float], None]:
    return lambda share: progress((stage + share) / stages)
