"""`verify` and `attribute`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from penname.cli import options
from penname.cli.console import note, out, print_json, say, table, warn

if TYPE_CHECKING:
    from penname.verification.result import Verification

Questioned = Annotated[Path, Argument(help="The text in question; - is standard input.")]
_COLOURS = {"same": "bold green", "different": "bold red", "attributed": "bold green"}


def verify(
    questioned: Questioned,
    known: Annotated[
        list[Path], Option(metavar="PATH", help="A file or folder by the known writer. Repeatable.")
    ],
    reference: options.Reference = None,
    method: options.Method = None,
    model: options.Model = None,
    json: options.Json = False,
    report: Annotated[
        Path | None, Option(metavar="FILE", help="Write the evidence as one HTML page.")
    ] = None,
) -> None:
    """Did the writer of the known texts write the questioned one?"""
    from penname.atomic import write_atomically
    from penname.examining import examine
    from penname.language.parser import keep_torch_out

    options.check_paths([questioned, *known, reference, model], [report])
    keep_torch_out()
    examination = examine(questioned, known, reference, method, model)
    result = examination.result()
    if report:
        from penname.reports.verification import verification_page

        write_atomically(report, verification_page(examination, result), private=True)
        note(f"Wrote {report}. It quotes the questioned text.")
    if json:
        print_json(result)
    else:
        show_verification(result)


def show_verification(result: "Verification", *, habits: bool = True) -> None:
    say(f"{result.verdict} (log10 likelihood ratio {result.log10_lr:+.2f})", _style(result.verdict))
    say(result.summary)
    if result.error_rate:
        say(result.error_rate.sentence)
    for heading, sign in (("For one author", 1), ("Against", -1)):
        rows = [
            (
                h.description,
                *(f"{r:.1f}" for r in (h.questioned_rate, h.known_rate, h.reference_rate)),
            )
            for h in result.habits
            if sign * h.weight > 0
        ]
        if rows and habits:
            say("")
            out.print(
                table((f"{heading}, per 1,000 words", ">questioned", ">known", ">others"), rows[:3])
            )
    for warning in result.warnings:
        if warning != result.summary:
            warn(warning)


def _style(verdict: str) -> str:
    return _COLOURS.get(verdict, "bold yellow")


def attribute(
    questioned: Questioned,
    candidates: Annotated[Path, Option(metavar="DIR", help="A sub-folder for each candidate.")],
    reference: options.Reference = None,
    method: options.Method = None,
    model: options.Model = None,
    json: options.Json = False,
) -> None:
    """Which of several candidates wrote the text, if any of them did?"""
    from penname import api
    from penname.language.parser import keep_torch_out

    keep_torch_out()
    result = api.attribute(questioned, candidates, reference=reference, method=method, model=model)
    if json:
        print_json(result)
        return
    say(result.summary, _style(result.verdict))
    rows = [(c.name, f"{c.probability:.0%}", f"{c.log10_lr:+.2f}") for c in result.candidates]
    rows.append(("none of them", f"{result.probability_of_none:.0%}", ""))
    out.print(table(("Candidate", ">probability", ">log10 ratio, verified alone"), rows))
    for candidate in result.candidates:
        for warning in candidate.warnings:
            warn(f"{candidate.name}: {warning}")
    for warning in result.warnings:
        warn(warning)
