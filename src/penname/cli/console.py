"""Results go to standard output; progress, summaries and warnings to standard error."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, NoReturn

from rich.console import Console, JustifyMethod
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from penname.batches.observer import Observer

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

out = Console(highlight=False, markup=False, emoji=False)
err = Console(stderr=True, highlight=False, markup=False, emoji=False)


def plain(text: str, style: str = "") -> Text:
    """A file's name or words must not send commands to the terminal."""
    return Text("".join(c if c.isprintable() or c in "\n\u200d" else " " for c in text), style)


def say(message: str, style: str = "") -> None:
    out.print(plain(message, style), soft_wrap=True)


def note(message: str, style: str = "") -> None:
    err.print(plain(message, style), soft_wrap=True)


def warn(message: str) -> None:
    note(f"Warning: {message}", "yellow")


def fail(message: str) -> NoReturn:
    note(f"Error: {message}", "bold red")
    sys.exit(2)


def print_json(result: "DataclassInstance") -> None:
    print(json.dumps(asdict(result), indent=1))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    """A heading that starts with ">" is of a column of numbers."""
    made = Table(box=None, pad_edge=False)
    for heading in headings:
        side: JustifyMethod = "right" if heading.startswith(">") else "left"
        made.add_column(heading.lstrip(">"), justify=side, overflow="fold")
    for row in rows:
        made.add_row(*map(plain, row))
    return made


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[float], None]]:
    with Progress(console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task(description, total=1)
        yield lambda share: bar.update(task, completed=share)


@contextmanager
def observed(description: str) -> Iterator[Observer]:
    """A bar on a terminal, and a line for each tenth in a log."""
    with progress_bar(description) as update:

        def progress(done: int, total: int) -> None:
            update(done / total)
            if not err.is_terminal and 10 * done // total > 10 * (done - 1) // total:
                note(f"{description}: {done} of {total}")

        yield Observer(progress, warn)
