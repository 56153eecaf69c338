"""Score a file of answers as PAN's evaluator does."""

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np

from penname.atomic import write_atomically
from penname.errors import InputError
from penname.formats.pan_verification import read_answers, read_truth
from penname.metrics import pan_metrics


def score_answers(
    truth_at: Path, answers_at: Path, warn: Callable[[str], None]
) -> dict[str, float]:
    truth, answers = read_truth(truth_at), read_answers(answers_at)
    if unknown := answers.keys() - truth.keys():
        raise InputError(
            f"{answers_at}: answers '{min(unknown)}', which the truth does not list. "
            "Check that both belong to one data set."
        )
    if missing := len(truth) - len(answers):
        warn(f"{missing} of {len(truth)} problems have no answer, and count as 0.5.")
    same = np.array([label.same for label in truth.values()])
    values = np.array([answers.get(problem, 0.5) for problem in truth])
    return {name: round(value, 3) for name, value in pan_metrics(same, values).items()}


def write_scores(scores: dict[str, float], folder: Path) -> None:
    write_atomically(folder / "out.json", json.dumps(scores, indent=1) + "\n")
    blocks = (
        f'measure {{\n key: "{name}"\n value: "{value}"\n}}\n' for name, value in scores.items()
    )
    write_atomically(folder / "evaluation.prototext", "".join(blocks))
