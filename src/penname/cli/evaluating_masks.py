"""The `evaluate` commands that measure maskers."""

import json
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from penname.atomic import write_atomically
from penname.cli import options
from penname.cli.console import note
from penname.errors import InputError
from penname.extras import require_extra

if TYPE_CHECKING:
    from penname.evaluation.masking.outputs import Masked, System

Outputs = Annotated[
    Path | None, Option(metavar="DIR", help="Measure these PAN outputs, in place of a recipe.")
]
Judge = Annotated[
    int, Option(min=0, metavar="N", help="Judge meaning and fluency on N changed segments.")
]
File = Annotated[Path, Option("--output", "-o", metavar="FILE", help="The file to write.")]


def _system(
    recipe: str, strength: str, settings: list[str] | None, jobs: int | None, outputs: Path | None
) -> "System":
    from penname.batches.masking import Masker
    from penname.batches.workers import Workers
    from penname.evaluation.masking.outputs import System
    from penname.masking.recipe import Request

    masker = Masker(recipe, Request(strength), tuple(options.parse_settings(settings).items()))
    return System(masker, Workers(jobs), outputs)


def _require_tools(judge: int) -> None:
    require_extra("evaluate", "Measuring a masker")
    if judge:
        from penname.models.store import JUDGES, model_folder

        require_extra("neural", "--judge")
        for name in JUDGES.values():
            model_folder(name)


def _print(figures: dict[str, Any], texts: list["Masked"], sample: int) -> None:
    if sample:
        from penname.evaluation.masking.judges import judge

        note("Judging meaning and fluency")
        figures |= judge(texts, sample)
    print(json.dumps(figures, indent=1))


def lineup(
    source: options.Input,
    recipe: options.Recipe = "default",
    strength: options.Strength = "normal",
    settings: options.Settings = None,
    outputs: Outputs = None,
    seeds: Annotated[int, Option(min=1)] = 3,
    known: Annotated[bool, Option(help="Give the masker the same-author files.")] = False,
    informed: Annotated[bool, Option(help="Add an attacker who masks their texts too.")] = True,
    limit: Annotated[int | None, Option(min=1, help="Mask only the first so many.")] = None,
    judge: Judge = 0,
    jobs: options.Jobs = None,
) -> None:
    """How often attackers who hold only DIR-attacker still name the writer, as JSON."""
    _require_tools(judge)
    from dataclasses import replace

    from penname.evaluation.masking.measure import measure_lineup

    system = replace(_system(recipe, strength, settings, jobs, outputs), uses_known=known)
    _print(*measure_lineup(source, system, seeds, limit, informed, note), judge)


def impact(
    source: options.Input,
    train: Annotated[
        list[Path], Option(metavar="DIR", help="A labelled set to train GLAD on. Repeatable.")
    ],
    recipe: options.Recipe = "default",
    strength: options.Strength = "normal",
    settings: options.Settings = None,
    outputs: Outputs = None,
    arpa: Annotated[
        Path | None, Option(metavar="FILE", help="Score sensibleness under this n-gram model.")
    ] = None,
    judge: Judge = 0,
    jobs: options.Jobs = None,
) -> None:
    """The 2017 paper's evaluation: safety against GLAD, and sensibleness, as JSON."""
    _require_tools(judge)
    if arpa:
        require_extra("kenlm", "--arpa")
        if not arpa.is_file():
            raise InputError(f"{arpa}: does not exist. `penname evaluate arpa` writes one.")
    from penname.evaluation.masking.impact import safety_by_glad
    from penname.evaluation.masking.outputs import share_of_words_changed
    from penname.formats.pan_masking import masking_problems, read_original

    system, problems = _system(recipe, strength, settings, jobs, outputs), masking_problems(source)
    texts = system.masked(problems)
    after = [masked.text for masked in texts]
    figures: dict[str, Any] = {"set": source.name, "system": system.name, "texts": len(texts)}
    figures["words_changed"] = share_of_words_changed(texts)
    figures["safety"] = safety_by_glad(problems, after, train)
    if arpa:
        from penname.evaluation.masking.sensibleness import sensibleness

        before = [read_original(problem).text for problem in problems]
        figures["sensibleness"] = sensibleness(arpa, {"before": before, "after": after})
    _print(figures, texts, judge)


def arpa(data: Annotated[Path, Option(help="Text, such as Wikipedia's.")], output: File) -> None:
    """Estimate a trigram model for `impact --arpa`."""
    from penname.training.language_model import write_arpa

    options.check_paths([data], [output])
    write_arpa(data, output)


def sheet(
    source: options.Input,
    outputs: Annotated[list[Path], Option(metavar="DIR", help="PAN outputs. Repeatable.")],
    output: File,
    rows: Annotated[int, Option(min=1, help="For each system.")] = 50,
    seed: options.Seed = None,
) -> None:
    """A blind, shuffled CSV sheet for human raters, with its key beside it."""
    from penname.evaluation.masking.outputs import changed_segments, read_output
    from penname.evaluation.masking.review import review_sheet
    from penname.formats.pan_masking import masking_problems

    key = output.with_suffix(".key.json")
    if output.exists() or key.exists():
        raise InputError(
            f"{output}: it or its key exists, and may hold ratings. Choose a new name."
        )
    problems = masking_problems(source)
    systems = {str(o): changed_segments([read_output(o, p) for p in problems]) for o in outputs}
    for path, content in zip((output, key), review_sheet(systems, rows, Random(seed)), strict=True):
        write_atomically(path, content)
    note(f"Wrote {output}. Keep {key} from the raters.")


def tally(
    sheets: Annotated[list[Path], Argument(help="Filled sheets, one for each rater.")],
    key: Annotated[Path, Option(metavar="FILE", help="The key that `sheet` wrote.")],
) -> None:
    """Each system's mean ratings, as JSON."""
    from penname.evaluation.masking import review

    print(json.dumps(review.tally(sheets, key), indent=1))


def plot(
    results: Annotated[list[Path], Argument(help="JSON from `lineup` or `impact` with --judge.")],
    output: File,
) -> None:
    """Plot safety against meaning, as PNG."""
    require_extra("evaluate", "Plotting")
    from penname.evaluation.masking.plot import safety_plot

    options.check_paths(results, [output])
    write_atomically(output, safety_plot(results))


def draw_lineup(
    data: Annotated[Path, Option(help="An author-labelled corpus.")],
    output: options.Output,
    source: Annotated[str, Option(help="The corpus file to draw from, without its suffix.")] = "",
    size: Annotated[int, Option(min=2)] = 50,
    seed: int = 0,
) -> None:
    """Draw a line-up to tune on, from the authors that training holds out."""
    from penname.evaluation.masking.lineup import draw_lineup as draw
    from penname.training.corpus import read_corpus

    if output.exists():
        raise InputError(f"{output}: exists already. Choose a new folder.")
    note(f"Drew {draw(read_corpus(data), source, size, output, seed)} authors.")


COMMANDS = (lineup, impact, arpa, sheet, tally, plot, draw_lineup)
