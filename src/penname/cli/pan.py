"""`pan verify`, `pan mask` and `pan score`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from penname.cli import options
from penname.cli.console import note, observed, warn

app = Typer(help="Run and score the shared tasks of PAN.", no_args_is_help=True)


@app.command()
def verify(
    source: options.Input,
    target: options.Output,
    method: options.Method = None,
    model: options.Model = None,
    reference_from_input: Annotated[
        bool,
        Option(
            "--reference-from-input",
            help="Use the other problems' known texts as the reference. "
            "PAN's rules since 2020 forbid it.",
        ),
    ] = False,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Answer pairs.jsonl, or a folder of problems. A run that was killed resumes."""
    from penname.batches.verifying import Solver, known_texts, verify_folder
    from penname.batches.workers import Workers
    from penname.language.parser import keep_torch_out

    keep_torch_out()
    if reference_from_input:
        warn("PAN's rules since 2020 forbid --reference-from-input: each pair must stand alone.")
    reference = known_texts(source) if reference_from_input else ()
    solver = Solver(method, model and model.resolve(), reference)
    with observed("Verifying") as observer:
        answers = verify_folder(source, target, solver, Workers(jobs, scheduler), observer)
    note(f"Wrote {answers}.")


@app.command()
def mask(
    source: options.Input,
    target: options.Output,
    recipe: options.Recipe = "default",
    strength: options.Strength = "normal",
    seed: options.Seed = None,
    settings: options.Settings = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Write obfuscation.json for each problem. A run that was killed resumes."""
    from penname.aftercare.result import NO_GUARANTEE
    from penname.batches.masking import Masker, mask_problems
    from penname.batches.workers import Workers
    from penname.language.parser import keep_torch_out
    from penname.masking.recipe import Request

    keep_torch_out()
    changes = tuple(options.parse_settings(settings).items())
    masker = Masker(recipe, Request(strength, seed=seed), changes)
    with observed("Masking") as observer:
        written = mask_problems(source, target, masker, Workers(jobs, scheduler), observer)
    note(f"Masked {written} problems into {target}.")
    warn(NO_GUARANTEE)


@app.command()
def score(
    truth: Annotated[Path, Option("--input", "-i", metavar="DIR", help="Holds the truth file.")],
    answers: Annotated[Path, Option("--answers", "-a", metavar="DIR", help="Holds the answers.")],
    target: options.Output,
) -> None:
    """PAN's five metrics, their mean and Cllr, in out.json and evaluation.prototext."""
    from penname.evaluation.pan_scores import score_answers, write_scores

    scores = score_answers(truth, answers, warn)
    write_scores(scores, target)
    print(json.dumps(scores, indent=1))
