"""Run methods over labelled sets, as `pan verify` would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from penname.arrays import Flags, Floats
from penname.batches.verifying import NO_ANSWER, Loaded, Solver, known_texts
from penname.batches.workers import Workers
from penname.errors import InputError
from penname.formats.pan_verification import read_problems, read_truth


@dataclass(frozen=True, eq=False)
class Run:
    """One method's answers on one set."""

    same: Flags
    answers: Floats  # as `pan verify` writes them
    ratios: Floats  # log10, as `verify` reports them
    words: Floats  # of the shorter side
    groups: Sequence[str]  # the known author, or else the case


@dataclass(frozen=True)
class _Solvers:
    """Every method answers a problem in turn, so that its texts are analysed once."""

    solvers: Sequence[Solver]

    def __call__(self, problem: Loaded) -> list[tuple[float, float, int]]:
        try:
            examinations = [solver.examine(problem) for solver in self.solvers]
        except InputError:
            return [(NO_ANSWER, 0, 0)] * len(self.solvers)
        material = examinations[0].material
        words = min(material.questioned.words, material.known_words)
        return [(e.pan_value, e.log10_lr, words) for e in examinations]


def labelled_sets(folder: Path) -> list[Path]:
    """The folder itself, or those inside it, that hold a truth file."""
    found = [p for p in [folder, *sorted(folder.glob("*"))] if any(p.glob("truth.*"))]
    if not found:
        raise InputError(f"{folder}: holds no set with truth.jsonl or truth.txt.")
    return found


def labelled_problems(folder: Path) -> Iterator[Loaded]:
    truth = read_truth(folder)
    return (Loaded.of(problem) for problem in read_problems(folder) if problem.id in truth)


def run_set(
    folder: Path, methods: Sequence[str], model: Path | None, from_input: bool, workers: Workers
) -> dict[str, Run]:
    reference = known_texts(folder) if from_input else ()
    solvers = _Solvers([Solver(method, model, reference) for method in methods])
    rows = np.array(list(workers.map(solvers, labelled_problems(folder), chunk=16)))
    truth = read_truth(folder)
    ids = [problem.id for problem in read_problems(folder) if problem.id in truth]
    same = np.array([truth[name].same for name in ids])
    groups = [(truth[name].authors or [name])[0] for name in ids]
    return {
        method: Run(same, rows[:, n, 0], rows[:, n, 1], rows[:, n, 2], groups)
        for n, method in enumerate(methods)
    }
