"""A line-up: the attacker holds other writing by every candidate, and names one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from penname.arrays import Floats
from penname.atomic import write_atomically
from penname.errors import InputError
from penname.formats.pan_masking import ORIGINAL, masking_problems
from penname.metrics import bootstrap
from penname.training.corpus import Corpus
from penname.training.excerpts import excerpts_of
from penname.training.trials import shelves_by_source, two_sides


def attacker_files(folder: Path) -> list[Path]:
    beside = folder.resolve().with_name(f"{folder.resolve().name}-attacker")
    files = [beside / f"{problem.name}.txt" for problem in masking_problems(folder)]
    if missing := [path for path in files if not path.exists()]:
        raise InputError(f"{missing[0]}: is missing. A line-up needs other writing by each author.")
    return files


@dataclass(frozen=True)
class Safety:
    """Intervals are 95%, bootstrapped over authors. `named_last` is the contrary attacker's hit."""

    named_first: float
    named_first_interval: tuple[float, float]
    named_last: float
    mean_rank: float
    standard_score: float
    standard_score_interval: tuple[float, float]


def safety_of(runs: Sequence[Floats]) -> Safety:
    """Each run holds [texts, candidates] standard scores, text i being by candidate i."""
    scores = np.array(runs)
    own = scores.diagonal(axis1=1, axis2=2)
    ranks = 1 + (scores > own[:, :, None]).sum(axis=2)
    first, standard = (ranks == 1).mean(axis=0), own.mean(axis=0)
    authors = [str(number) for number in range(len(first))]
    return Safety(
        float(first.mean()),
        bootstrap(lambda drawn: float(first[drawn].mean()), authors),
        float((ranks == scores.shape[2]).mean()),
        float(ranks.mean()),
        float(standard.mean()),
        bootstrap(lambda drawn: float(standard[drawn].mean()), authors),
    )


def draw_lineup(corpus: Corpus, source: str, size: int, folder: Path, seed: int) -> int:
    """From the authors that training holds out. Returns how many had enough text."""
    excerpts = excerpts_of(corpus.split_by_author(0.1)[1])
    sources, rng = shelves_by_source(excerpts), Random(seed)
    if source not in sources:
        raise InputError(f"There is no source '{source}'. Choose from: {', '.join(sources)}.")
    sides = [two_sides(shelf, (2, 6), rng) for shelf in sources[source]]
    fullest = sorted(sides, key=lambda pair: (-len(pair[0]), -len(pair[1])))[:size]
    for number, (draft, other) in enumerate(fullest, 1):
        name = f"problem-{number:03}"
        for path, side in (
            (folder / name / ORIGINAL, draft),
            (folder.with_name(f"{folder.name}-attacker") / f"{name}.txt", other),
        ):
            write_atomically(path, "\n\n".join(excerpts[n].writing.text for n in side) + "\n")
    return len(fullest)
