"""Options that several commands share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from penname.errors import InputError

Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Method = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="default, thorough, lambdag, impostors, burrows-delta, cosine-delta, sun2023, "
        "sun2023-wide, sun2023-detector, pan-cosine, pan-compression or glad.",
    ),
]
Model = Annotated[Path | None, Option(metavar="DIR", help="A folder that `penname train` wrote.")]
Reference = Annotated[
    Path | None,
    Option(metavar="DIR", help="Texts of the same kind by other writers, a sub-folder each."),
]
Recipe = Annotated[str, Option(metavar="NAME", help="default, neural or bakhteev2017.")]
Strength = Annotated[str, Option(metavar="LEVEL", help="light, normal or strong.")]
Seed = Annotated[
    int | None, Option(help="Repeat a run exactly. Leave it out when your safety is at stake.")
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="NAME=VALUE", help="Change a setting. Repeatable.")
]
Jobs = Annotated[int | None, Option(min=1, help="Worker processes. By default, one a core.")]
Scheduler = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="Run on this Dask cluster. The texts travel to its workers."),
]
Input = Annotated[Path, Option("--input", "-i", metavar="DIR", help="The folder of problems.")]
Output = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write in.")]


def parse_settings(assignments: Sequence[str] | None) -> dict[str, str]:
    settings = {}
    for assignment in assignments or ():
        name, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set takes NAME=VALUE, not '{assignment}'.")
        settings[name.strip().replace("-", "_")] = value.strip()
    return settings


def check_paths(inputs: Iterable[Path | None], outputs: Iterable[Path | None] = ()) -> None:
    """Before any long work: no output may be an input, a folder, or another output."""
    from penname.atomic import refuse_to_overwrite

    read, written = [path for path in inputs if path], [path for path in outputs if path]
    if sum(str(path) == "-" for path in read) > 1:
        raise InputError("Standard input (-) can be read only once. Put the other text in a file.")
    if len({path.resolve() for path in written}) < len(written):
        raise InputError(f"{written[0]}: is named for two outputs. Give each its own name.")
    for path in written:
        if path.is_dir():
            raise InputError(f"{path}: is a folder. Name a file to write.")
        refuse_to_overwrite(path, read)
