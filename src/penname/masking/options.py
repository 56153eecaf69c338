"""The candidates still open for a draft, with what each would do to it now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.sparse import csr_array

from penname.arrays import Floats, Integers
from penname.masking.candidates import Candidate, render
from penname.masking.draft import Draft, Reading
from penname.masking.fluency import awkwardness
from penname.masking.objective import Objective

_MEASURED_AT_ONCE = 400


@dataclass(eq=False)
class Option:
    candidate: Candidate
    luck: float = 1  # random, so that nobody can replay the search
    is_open: bool = True
    texts: dict[int, str] = field(default_factory=dict)  # by original sentence
    features: Integers = field(default_factory=lambda: np.zeros(0, np.int32))
    shifts: Floats = field(default_factory=lambda: np.zeros(0, np.float32))
    awkwardness: float = 0


class Options:
    def __init__(self, draft: Draft, reading: Reading, objective: Objective) -> None:
        self._draft, self._reading, self._objective = draft, reading, objective
        self._taken: dict[int, list[Candidate]] = defaultdict(list)
        self._waiting: dict[int, list[Option]] = defaultdict(list)
        self._pieces: dict[int, list[int]] = defaultdict(list)
        for number, owner in enumerate(reading.owners):
            self._pieces[owner].append(number)

    def add(self, candidate: Candidate, luck: float = 1) -> Option:
        option = Option(candidate, luck)
        for number in candidate.sentences:
            self._waiting[number].append(option)
        return option

    def owners(self, option: Option) -> set[int]:
        return {self._reading.owners[number] for number in option.candidate.sentences}

    def wording(self, option: Option) -> dict[int, str]:
        """The new text of each original sentence, were this option taken too."""
        return {
            owner: " ".join(self._rendered(n, option.candidate) for n in self._pieces[owner])
            for owner in sorted(self.owners(option))
        }

    def measure(self, options: Sequence[Option]) -> None:
        for start in range(0, len(options), _MEASURED_AT_ONCE):
            batch = options[start : start + _MEASURED_AT_ONCE]
            present: dict[str, int] = {}
            rows, proposed = [], []
            for option in batch:
                option.texts = self.wording(option)
                before = " ".join(self._draft.texts[owner] for owner in option.texts)
                rows.append(present.setdefault(before, len(present)))
                proposed.append(" ".join(option.texts.values()))
            counts = self._objective.count([*present, *proposed])
            shifts = counts[len(present) :] - counts[rows]
            awkward = awkwardness([*present, *proposed])
            for number, option in enumerate(batch):
                cells = slice(*shifts.indptr[number : number + 2])
                option.features, option.shifts = shifts.indices[cells], shifts.data[cells]
                option.awkwardness = awkward[len(present) + number] - awkward[rows[number]]

    def shifts(self, options: Sequence[Option]) -> "csr_array[np.float32]":
        bounds = np.cumsum([0, *(len(option.features) for option in options)])
        values = np.concatenate([option.shifts for option in options]).astype(np.float32)
        features = np.concatenate([option.features for option in options])
        return csr_array((values, features, bounds), (len(options), self._objective.width))

    def take(self, option: Option) -> None:
        """Apply an option whose `texts` are up to date, and close those that it rules out."""
        candidate = option.candidate
        self._draft.reword(option.texts, candidate.reason, candidate.risk)
        option.is_open = False
        for number in candidate.sentences:
            self._taken[number].append(candidate)
            for other in self._waiting[number]:
                other.is_open = other.is_open and not other.candidate.clashes_with(candidate)

    def _rendered(self, number: int, extra: Candidate) -> str:
        candidates = [*self._taken[number], extra]
        changes = [c for taken in candidates for c in taken.changes if c.sentence == number]
        return render(self._reading.sentences[number].text, changes)
