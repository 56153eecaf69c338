"""Spend a quality budget on the candidates that buy the most safety for their cost."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from penname.arrays import Floats
from penname.masking.candidates import Candidate, Rewriter
from penname.masking.draft import Draft, Reading
from penname.masking.gates import Gate
from penname.masking.objective import Objective
from penname.masking.options import Option, Options

REACHED_CROWD = "the text is no closer to its writer than similar texts are"
BUDGET_SPENT = "further changes would cost more quality than this strength allows"
RAN_OUT = "no safe change that helps is left"
_WORDS_FOR_EACH_PICK = 150  # long texts take many changes a round, which keeps time linear


@dataclass(frozen=True)
class Budget:
    total: float  # cost for each 100 words
    dearest: float  # the most to pay for one percent of the risk, for each 100 words
    sentence_risk: float  # summed over the changes to one sentence
    awkwardness: float  # of one change


STRENGTHS = {
    "light": Budget(total=8, dearest=1.5, sentence_risk=0.05, awkwardness=1.0),
    "normal": Budget(total=30, dearest=12.0, sentence_risk=0.26, awkwardness=2.8),
    "strong": Budget(total=60, dearest=50.0, sentence_risk=0.5, awkwardness=5.0),
}


@dataclass
class Job:
    """What the stages of one masking share."""

    draft: Draft
    objective: Objective
    budget: Budget
    rng: Random
    progress: Callable[[float], None]  # the share of the present stage that is done
    spent: float = 0
    stopped: str = ""
    offered: list[Candidate] | None = None  # the candidates for the untouched sentences


Search = Callable[[Job], str]  # returns why it stopped


def cost_of(option: Option) -> float:
    return 0.2 + 20 * option.candidate.risk + 0.4 * max(option.awkwardness, -0.25)


@dataclass(frozen=True)
class GreedySearch:
    rewriters: Sequence[Rewriter]
    corrections: Sequence[Rewriter] = ()  # applied wherever the locks allow
    gates: Sequence[Gate] = ()
    share: float = 1  # of the budget that may have been spent by the end of this stage

    def __call__(self, job: Job) -> str:
        reading = job.draft.reading()
        options = Options(job.draft, reading, job.objective)
        corrections = [options.add(c) for c in _propose(self.corrections, reading, job, 0)]
        candidates = list(_propose(self.rewriters, reading, job, 0.5))
        if job.offered is None:
            job.offered = candidates
        waiting = [options.add(c, job.rng.lognormvariate(0, 0.2)) for c in candidates]
        for option in corrections:
            if option.is_open:
                option.texts = options.wording(option)
                if job.draft.allows(option.texts):
                    options.take(option)
        waiting = [option for option in waiting if option.is_open]
        options.measure(waiting)
        return self._spend(job, options, waiting)

    def _spend(self, job: Job, options: Options, waiting: list[Option]) -> str:
        hundreds = max(job.draft.prose.words, 100) / 100
        allowance = self.share * job.budget.total * hundreds
        least_worth = 0.01 / (job.budget.dearest * hundreds)
        counts = job.objective.total(job.draft.texts)
        while job.objective.risk(counts) > 0:
            job.progress(0.5 + 0.5 * min(job.spent / allowance, 1))
            waiting = [option for option in waiting if option.is_open]
            if job.spent >= allowance:
                return BUDGET_SPENT
            picks = _best(waiting, _worth(job, options, waiting, counts), least_worth, job, options)
            if not picks:
                return RAN_OUT
            # Other changes may have landed nearby since these were measured.
            options.measure([option for option, _ in picks])
            fresh = _worth(job, options, [option for option, _ in picks], counts)
            for (option, hoped), worth in zip(picks, fresh, strict=True):
                if worth < 0.8 * hoped:
                    continue
                option.is_open = False
                if _affordable(job, option) and job.draft.allows(option.texts, self.gates):
                    options.take(option)
                    counts[option.features] += option.shifts
                    job.spent += cost_of(option)
        return REACHED_CROWD


def _propose(
    rewriters: Sequence[Rewriter], reading: Reading, job: Job, share: float
) -> Iterator[Candidate]:
    for sentence in reading.sentences:
        job.progress(share * sentence.number / len(reading.sentences))
        for rewriter in rewriters:
            yield from rewriter(sentence, job.rng)


def _worth(job: Job, options: Options, among: list[Option], counts: Floats) -> Floats:
    if not among:
        return np.zeros(0)
    gains = job.objective.risk(counts) - job.objective.risks(counts, options.shifts(among))
    worth: Floats = gains * np.array([option.luck / cost_of(option) for option in among])
    return worth


def _best(
    waiting: list[Option], worth: Floats, least: float, job: Job, options: Options
) -> list[tuple[Option, float]]:
    """The worthiest options, no two in one sentence."""
    picks: list[tuple[Option, float]] = []
    busy: set[int] = set()
    for number in np.argsort(-worth, kind="stable"):
        if worth[number] < least or len(picks) > job.draft.prose.words / _WORDS_FOR_EACH_PICK:
            break
        passage = job.draft.passage(options.owners(waiting[number]))
        if busy.isdisjoint(passage):
            picks.append((waiting[number], worth[number]))
            busy.update(passage)
    return picks


def _affordable(job: Job, option: Option) -> bool:
    taken = sum(job.draft.risks[number] for number in job.draft.passage(option.texts))
    return (
        option.awkwardness <= job.budget.awkwardness
        and taken + option.candidate.risk <= job.budget.sentence_risk
    )
