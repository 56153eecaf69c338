"""`evaluate`: the commands behind every figure in the docs."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from penname.cli import evaluating_masks, options
from penname.cli.console import note
from penname.extras import require_extra

app = Typer(help="Measure verifiers and maskers.", no_args_is_help=True)
Sets = Annotated[Path, Option("--input", "-i", metavar="DIR", help="A labelled set, or several.")]


@app.command()
def verify(
    source: Sets,
    method: Annotated[
        list[str] | None, Option(metavar="NAME", help="Repeatable. By default, every method.")
    ] = None,
    model: options.Model = None,
    reference_from_input: Annotated[bool, Option("--reference-from-input")] = False,
    plot: Annotated[Path | None, Option(metavar="FILE", help="The calibration plot, PNG.")] = None,
    jobs: options.Jobs = None,
) -> None:
    """AUC, c@1 and Cllr with intervals, verdicts, and accuracy by length, as Markdown."""
    from penname.atomic import write_atomically
    from penname.batches.workers import Workers
    from penname.evaluation.verifying.benchmark import calibration_plot, tables
    from penname.evaluation.verifying.runs import Run, labelled_sets, run_set
    from penname.examining import require_reference_support
    from penname.methods import METHODS, STYLE_METHODS, load_verifier

    if plot:
        require_extra("evaluate", "--plot")
        options.check_paths([source], [plot])
    everything = STYLE_METHODS if reference_from_input else METHODS
    methods = method or ([load_verifier(None, model).name] if model else list(everything))
    for verifier in (load_verifier(name, model) for name in methods):
        if reference_from_input:
            require_reference_support(verifier)
    results: dict[str, dict[str, Run]] = {name: {} for name in methods}
    for folder in labelled_sets(source):
        note(f"Verifying {folder.name}")
        for name, run in run_set(
            folder, methods, model, reference_from_input, Workers(jobs)
        ).items():
            results[name][folder.name] = run
    print(tables(results))
    if plot:
        write_atomically(plot, calibration_plot(results))


@app.command()
def sun2023(source: Sets, jobs: options.Jobs = None) -> None:
    """The 2023 paper's table: two baselines, and three heads with and without stylometry."""
    from penname.batches.workers import Workers
    from penname.evaluation.verifying.runs import labelled_sets
    from penname.evaluation.verifying.sun2023 import paper_table

    print(paper_table(labelled_sets(source), Workers(jobs)))


@app.command()
def hard_cases(
    corpora: Annotated[
        Path, Option("--input", "-i", metavar="DIR", help="Holds mask/ and federalist/.")
    ],
) -> None:
    """Verdicts on disguised and masked text, and on the Federalist papers."""
    from penname.evaluation.verifying.hard_cases import federalist_table, verdict_table

    print(verdict_table(corpora))
    print(federalist_table(corpora))


@app.command()
def speed(
    source: Annotated[Path, Option("--input", "-i", metavar="DIR", help="Holds a pairs.jsonl.")],
    neural: Annotated[bool, Option(help="Time the neural recipe and its peer too.")] = True,
) -> None:
    """Time penname beside its peers, each in a process of its own, with peak memory."""
    require_extra("peers", "Timing the peers")
    if neural:
        require_extra("neural", "Timing the neural recipe")
    from penname.evaluation.speed.benchmark import speed_table

    print(speed_table(source, neural, note))


for command in evaluating_masks.COMMANDS:
    app.command()(command)
