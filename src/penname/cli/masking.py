"""`mask` and `inspect`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from penname.cli import options
from penname.cli.console import note, observed, print_json, progress_bar, say, warn
from penname.errors import InputError

if TYPE_CHECKING:
    from penname.aftercare.result import Masking
    from penname.batches.masking import Masker
    from penname.batches.workers import Workers

_SHOWN = 3


def mask(
    file: Annotated[Path, Argument(help="The draft, or a folder of drafts; - is standard input.")],
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="OUT", help="A .txt, .md or .docx file, or a folder."),
    ] = None,
    known: Annotated[
        list[Path] | None, Option(metavar="PATH", help="Other writing of yours. Repeatable.")
    ] = None,
    recipe: options.Recipe = "default",
    strength: options.Strength = "normal",
    keep: Annotated[
        list[str] | None, Option(metavar="PHRASE", help="Wording to leave as it is. Repeatable.")
    ] = None,
    seed: options.Seed = None,
    json: options.Json = False,
    report: Annotated[
        Path | None, Option(metavar="FILE", help="Write the changes as a private HTML page.")
    ] = None,
    settings: options.Settings = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Reword a text so that its writer is harder to recognise."""
    from penname import api
    from penname.atomic import write_atomically
    from penname.formats.reading import read_document
    from penname.formats.writing import check_suffix, render
    from penname.language.parser import keep_torch_out

    keep_torch_out()
    known, keep, changes = known or [], keep or [], options.parse_settings(settings)
    output = None if str(output) == "-" else output
    if file.is_dir():
        if not output or json or report:
            raise InputError(
                f"{file}: is a folder, so it needs -o DIR, without --json or --report."
            )
        from penname.batches.masking import Masker
        from penname.batches.workers import Workers
        from penname.masking.recipe import Request

        masker = Masker(recipe, Request(strength, tuple(keep), seed), tuple(changes.items()))
        _mask_folder(file, output, known, masker, Workers(jobs, scheduler))
        return
    options.check_paths([file, *known], [output, report])
    suffix = output.suffix if output else ".txt"
    check_suffix(suffix)
    document = read_document(file)
    with progress_bar("Masking") as progress:
        result = api.mask(
            document,
            known=known,
            recipe=recipe,
            strength=strength,
            keep=keep,
            seed=seed,
            settings=changes,
            progress=progress,
        )
    rendered = render(document, result.text, suffix)
    result = replace(result, warnings=(*rendered.losses, *result.warnings))
    if output:
        write_atomically(output, rendered.data)
    if json:
        print_json(result)
    elif not output:
        sys.stdout.buffer.write(rendered.data)
        sys.stdout.flush()
    if report:
        from penname.reports.masking import masking_page

        write_atomically(report, masking_page(document, result), private=True)
        note(f"Wrote {report}. It holds your original text: keep it private.")
    show_masking(result)


def _mask_folder(
    source: Path, target: Path, known: list[Path], masker: "Masker", workers: "Workers"
) -> None:
    from penname.aftercare.result import NO_GUARANTEE
    from penname.batches.masking import mask_documents
    from penname.sources import documents_of

    with observed("Masking") as observer:
        samples = documents_of(known, "known text")
        written = mask_documents(source, target, samples, masker, workers, observer)
    if not written:
        raise InputError(f"{source}: none of its documents could be masked.")
    note(f"Wrote {written} masked documents in {target}. Their file names are unchanged.")
    warn("Names, places and dates were left as they are. `penname inspect` lists them.")
    warn(NO_GUARANTEE)


def show_masking(result: "Masking") -> None:
    from penname.inspection.findings import excerpt

    kinds = ", ".join(f"{reason} ({count})" for reason, count in result.changes[:6])
    share = result.words_changed / result.words
    note(f"\nChanged {result.words_changed:,} of {result.words:,} words ({share:.0%}).", "bold")
    note(f"Mostly: {kinds}." if kinds else "Nothing could be changed safely.")
    note(f"Stopped because {result.stopped_because}.")
    if result.check:
        note(result.check.sentence, "bold")
    if result.remaining:
        note("What still points to you:", "bold")
    for t in result.remaining[:_SHOWN]:
        note(f"  {t.description}: {t.count} times; similar texts have {t.usual:g}. {t.advice}")
    if result.reread:
        note("Reread these for meaning:", "bold")
    for rewording in result.reread[:_SHOWN]:
        note(f"  {excerpt(rewording.masked)}")
    for warning in result.warnings:
        warn(warning)


def inspect(
    file: Annotated[Path, Argument(help="The document; - is standard input.")],
    json: options.Json = False,
) -> None:
    """List what gives the writer away: metadata, hidden characters, spelling and names."""
    from penname import api
    from penname.language.parser import keep_torch_out

    keep_torch_out()
    result = api.inspect(file)
    if json:
        print_json(result)
        return
    groups: dict[tuple[str, str], list[str]] = {}
    for finding in result.findings:
        lines = groups.setdefault((finding.kind, finding.advice), [])
        lines.append(f"  {finding.place}: {finding.text}")
    for (kind, advice), lines in groups.items():
        say(f"{kind.capitalize()}. {advice}", "bold")
        say("\n".join(lines))
    note(f"{len(result.findings)} findings. Style, and what only you know, can give you away too.")
