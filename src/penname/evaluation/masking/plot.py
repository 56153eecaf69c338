"""Safety against meaning, from the results that other evaluations wrote."""

import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from penname.errors import InputError


def safety_plot(results: Sequence[Path]) -> bytes:
    """A panel for each set. Up and to the right is better."""
    by_set: dict[str, list[tuple[str, float, float, str]]] = {}
    for path in results:
        try:
            figures = json.loads(path.read_text("utf-8"))
            point = (figures["system"], figures["meaning_kept"], *_safety(figures))
            by_set.setdefault(figures["set"], []).append(point)
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{path}: is not a result that was measured with --judge.") from error
    figure = Figure(figsize=(4 * len(by_set), 4), layout="constrained")
    for number, (name, points) in enumerate(by_set.items(), 1):
        axes = figure.add_subplot(1, len(by_set), number)
        for system, meaning, safety, measure in points:
            axes.plot(100 * meaning, 100 * safety, "o", label=system)
            axes.set(title=name, xlabel="meaning kept (%)", ylabel=measure, xlim=(0, 103))
        axes.set_ylim(min(0, *(100 * point[2] - 5 for point in points)), 100)
        axes.legend(fontsize=8, loc="upper left")
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()


def _safety(figures: dict[str, Any]) -> tuple[float, str]:
    if "masked" in figures:
        return 1 - figures["masked"]["named_first"], "not named first (%)"
    return figures["safety"]["GLAD, cross-validated"]["impact"], "impact on GLAD (%)"
