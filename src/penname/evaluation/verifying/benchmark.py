"""The tables and the calibration plot of the verification benchmark."""

import io
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

import numpy as np

from penname.arrays import Flags, Floats, sigmoid
from penname.evaluation.tables import markdown_table, with_interval
from penname.evaluation.verifying.runs import Run
from penname.metrics import auc, bootstrap, c_at_1, cllr
from penname.verification.wording import DECISIVE

Results = Mapping[str, Mapping[str, Run]]  # by method, then by set
_LENGTHS = (100, 300, 500, 800, 1500, np.inf)


def _probabilities(ratios: Floats) -> Floats:
    return sigmoid(np.log(10) * ratios)


_MEASURES: dict[str, tuple[Callable[[Flags, Floats], float], Callable[[Run], Floats]]] = {
    "AUC": (auc, lambda run: run.answers),
    "c@1": (c_at_1, lambda run: run.answers),
    "Cllr": (cllr, lambda run: _probabilities(run.ratios)),
}


def tables(results: Results) -> str:
    sets = list(next(iter(results.values())))
    sections = {
        name: markdown_table(["Method", "Mean", *sets], _rows(results, *measure))
        for name, measure in _MEASURES.items()
    }
    sections["Verdicts"] = _verdicts(results)
    sections["Accuracy by the shorter side's length"] = _by_length(results)
    return "\n".join(f"### {name}\n\n{table}" for name, table in sections.items())


def _rows(
    results: Results, measure: Callable[[Flags, Floats], float], read: Callable[[Run], Floats]
) -> Iterator[list[object]]:
    def cell(run: Run) -> str:
        values = read(run)
        interval = bootstrap(lambda cases: measure(run.same[cases], values[cases]), run.groups)
        return with_interval(measure(run.same, values), interval)

    for method, runs in results.items():
        mean = float(np.mean([measure(run.same, read(run)) for run in runs.values()]))
        yield [f"`{method}`", mean, *map(cell, runs.values())]


def _pooled(runs: Mapping[str, Run]) -> tuple[Flags, Floats, Floats]:
    parts = [(run.same, run.ratios, run.words) for run in runs.values()]
    same, ratios, words = (np.concatenate(column) for column in zip(*parts, strict=True))
    return same, ratios, words


def _verdicts(results: Results) -> str:
    rows = []
    for method, runs in results.items():
        same, ratios, _ = _pooled(runs)
        shares = [
            flags.mean()
            for side in (ratios[same], ratios[~same])
            for flags in (side >= DECISIVE, side <= -DECISIVE, side > 2)
        ]
        rows.append([f"`{method}`", *(f"{share:.1%}" for share in shares)])
    outcomes = ("same", "different", "ratio over 100")
    headings = [f"{side}: {outcome}" for side in ("One author", "Two") for outcome in outcomes]
    return markdown_table(["Method", *headings], rows)


def _by_length(results: Results) -> str:
    bands, rows, counts = list(pairwise(_LENGTHS)), [], []
    for method, runs in results.items():
        same, ratios, words = _pooled(runs)
        right = np.where(ratios == 0, 0.5, (ratios > 0) == same)
        inside = [(low <= words) & (words < high) for low, high in bands]
        rows.append([f"`{method}`", *(f"{right[b].mean():.0%}" if b.any() else "" for b in inside)])
        counts = [str(band.sum()) for band in inside]
    headings = [f"{low}–{high - 1}" if high < np.inf else f"{low} or more" for low, high in bands]
    return markdown_table(["Words", *headings], [["Cases", *counts], *rows])


def calibration_plot(results: Results) -> bytes:
    """Where a method is calibrated, its line follows the diagonal."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 5), layout="constrained")
    axes = figure.add_subplot()
    axes.plot([-2.5, 2.5], [-2.5, 2.5], ":", color="grey")
    for method, runs in results.items():
        same, ratios, _ = _pooled(runs)
        bins = np.array_split(np.argsort(ratios), max(min(len(ratios) // 30, 12), 1))
        observed = [np.log10((same[b].sum() + 0.5) / ((~same[b]).sum() + 0.5)) for b in bins]
        prior = np.log10((same.sum() + 0.5) / ((~same).sum() + 0.5))
        width = 2.5 if method == "default" else 1
        axes.plot([ratios[b].mean() for b in bins], observed - prior, ".-", label=method, lw=width)
    axes.set(xlabel="log10 likelihood ratio reported", ylabel="log10 likelihood ratio observed")
    axes.legend(fontsize=8)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()
