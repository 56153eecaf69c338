"""The table of Sun, Afanaseva and Patil (2023): two baselines, and three heads of each network."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from penname.arrays import probability_of
from penname.batches.verifying import NO_ANSWER, Loaded, Solver
from penname.batches.workers import Workers
from penname.errors import InputError
from penname.evaluation.tables import markdown_table
from penname.evaluation.verifying.runs import labelled_problems
from penname.formats.pan_verification import read_truth
from penname.metrics import auc, pan_metrics
from penname.models.bundle import SHIPPED, load_bundle
from penname.verification.sun2023.model import Network
from penname.verification.sun2023.settings import KIND

_BASELINES = ("pan-cosine", "pan-compression")
_NETWORKS = {"sun2023-plain": "", "sun2023": " + SFL", "sun2023-wide": " + wide SFL"}
_HEADS = ("dml", "ual", "bfs")
_METRICS = {"auc": "AUC", "c@1": "c@1", "f_05_u": "F0.5u", "F1": "F1", "brier": "Brier"}
_SYSTEMS = [
    *_BASELINES,
    *(
        name
        for layer in _NETWORKS.values()
        for name in (*(f"{head.upper()}{layer}" for head in _HEADS), f"BFS{layer} + detector")
    ),
]


@cache
def _network(name: str) -> Network:
    return Network(load_bundle(SHIPPED / name, KIND))


def _answers(problem: Loaded) -> tuple[str, list[float]]:
    try:
        baselines = [Solver(method).examine(problem) for method in _BASELINES]
    except InputError:
        baselines = []
    if not baselines or not baselines[0].cases:
        return problem.id, [NO_ANSWER] * len(_SYSTEMS)
    values = [examination.pan_value for examination in baselines]
    for network in map(_network, _NETWORKS):
        odds, fired = zip(*map(network.decide, baselines[0].cases), strict=True)
        values += [probability_of(float(np.mean([own[head] for own in odds]))) for head in _HEADS]
        values.append(NO_ANSWER if 2 * sum(fired) > len(fired) else values[-1])
    return problem.id, values


def paper_table(sets: list[Path], workers: Workers) -> str:
    """PAN's metrics on `discourse` (or else the first set), then the AUC on every set."""
    scored = {}
    for folder in sets:
        truth = read_truth(folder)
        ids, rows = zip(*workers.map(_answers, labelled_problems(folder), chunk=16), strict=True)
        scored[folder.name] = np.array([truth[name].same for name in ids]), np.array(rows).T
    main = "discourse" if "discourse" in scored else sets[0].name

    def metrics() -> Iterator[list[object]]:
        same, columns = scored[main]
        for system, answers in zip(_SYSTEMS, columns, strict=True):
            measured = pan_metrics(same, answers)
            yield [system, *(measured[key] for key in (*_METRICS, "overall"))]

    def areas() -> Iterator[list[object]]:
        for number, system in enumerate(_SYSTEMS):
            values = [auc(same, columns[number]) for same, columns in scored.values()]
            yield [system, float(np.mean(values)), *values]

    first = markdown_table([f"On {main}", *_METRICS.values(), "Overall"], metrics())
    return f"{first}\n{markdown_table(['AUC', 'Mean', *scored], areas())}"
