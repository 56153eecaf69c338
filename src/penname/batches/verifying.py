"""Answer every problem in a PAN verification folder."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random

from penname.atomic import partial_beside, refuse_to_overwrite
from penname.batches.journal import journal_in
from penname.batches.observer import Observer
from penname.batches.workers import Workers
from penname.errors import InputError
from penname.examining import require_reference_support
from penname.features.crowd import Crowd
from penname.features.writing import Writing
from penname.formats.pan_verification import (
    Problem,
    answer_line,
    answers_name,
    input_files,
    read_problems,
)
from penname.language.english import english_prose
from penname.limits import MAX_VERIFY_WORDS
from penname.methods import load_verifier
from penname.text import Document
from penname.verification.cases import LONGEST_KNOWN, material_of
from penname.verification.cautions import too_short
from penname.verification.examination import Examination
from penname.verification.references import MOST_REFERENCE_TEXTS, reference_from

NO_ANSWER = 0.5
_remembered = lru_cache(160)(Writing)
_REMEMBERED_CHARACTERS = 100_000


@dataclass(frozen=True)
class Loaded:
    """A problem's texts, or why they could not be read."""

    id: str
    known: tuple[Document, ...] = ()
    questioned: Document | None = None
    fault: str = ""

    @classmethod
    def of(cls, problem: Problem) -> "Loaded":
        try:
            known, questioned = problem.documents()
        except InputError as error:
            return cls(problem.id, fault=str(error))
        return cls(problem.id, tuple(known), questioned)


@dataclass(frozen=True)
class Solver:
    """Small enough to send to a worker, which loads the models once and keeps them."""

    method: str | None = None
    model: Path | None = None
    reference: tuple[str, ...] = field(default=(), repr=False)

    def examine(self, problem: Loaded) -> Examination:
        if not problem.questioned:
            raise InputError(problem.fault)
        crowd = _crowd_of(self) if self.reference else None
        material = material_of(problem.questioned, problem.known, crowd, _writing)
        return Examination(material, load_verifier(self.method, self.model))

    def __call__(self, problem: Loaded) -> tuple[str, float, str]:
        """The problem's id, its answer, and a warning if it has none."""
        try:
            examination = self.examine(problem)
        except InputError as error:
            return problem.id, NO_ANSWER, str(error)
        return problem.id, examination.pan_value, too_short(examination.material) or ""


def _writing(prose: str) -> Writing:
    return _remembered(prose) if len(prose) < _REMEMBERED_CHARACTERS else Writing(prose)


@lru_cache(1)
def _crowd_of(solver: Solver) -> Crowd:
    texts = {str(number): [text] for number, text in enumerate(solver.reference)}
    style = load_verifier(solver.method, solver.model).style
    return reference_from(style, texts, "the input's known texts")


def known_texts(folder: Path) -> tuple[str, ...]:
    """An even sample of the distinct known texts, the same on every run."""
    total = sum(1 for _ in read_problems(folder))
    wanted = set(Random(0).sample(range(total), min(total, MOST_REFERENCE_TEXTS)))
    texts = []
    for problem in (p for number, p in enumerate(read_problems(folder)) if number in wanted):
        for document in Loaded.of(problem).known:
            try:
                texts.append(english_prose(document, MAX_VERIFY_WORDS).text[: 6 * LONGEST_KNOWN])
            except InputError:
                continue  # reported when its own problem is solved
    return tuple(dict.fromkeys(texts))[:MOST_REFERENCE_TEXTS]


def verify_folder(
    source: Path, target: Path, solver: Solver, workers: Workers, observer: Observer
) -> Path:
    verifier = load_verifier(solver.method, solver.model)  # a bad choice stops the run at once
    if solver.reference:
        require_reference_support(verifier)
        _crowd_of(solver)
    total = sum(1 for _ in _named(source, observer))
    if not total:
        raise InputError(f"{source}: holds no problems.")
    name = answers_name(source)
    refuse_to_overwrite(target / name, input_files(source))
    settings = (solver, verifier.model_id, bool(solver.reference))
    with journal_in(target, settings, input_files(source)) as journal:
        waiting = map(Loaded.of, islice(_named(source, Observer()), journal.done, None))
        for problem, value, warning in workers.map(solver, waiting, chunk=16):
            if warning:
                observer.warn(f"{problem} gets {NO_ANSWER}. {warning}")
            journal.add(answer_line(name, problem, value))
            observer.progress(journal.done, total)
        with partial_beside(target / name) as partial, partial.open("wb") as file:
            file.writelines(journal.lines())
    return target / name


def _named(source: Path, observer: Observer) -> Iterator[Problem]:
    for problem in read_problems(source):
        if problem.id:
            yield problem
        else:
            observer.warn(f"{problem.place}: has no id that can be read, so it gets no answer.")
