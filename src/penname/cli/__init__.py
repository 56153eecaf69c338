"""The command line. Commands import what they need when they run, so that --help is quick."""

import io
import os
import sys

import typer

from penname.cli import evaluating, examining, managing, masking, pan, training
from penname.cli.console import fail
from penname.errors import PennameError
from penname.version import VERSION

app = typer.Typer(
    help="Verify who wrote a text, or mask who wrote yours. Nothing leaves this machine.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # a rich traceback could print the user's text
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(examining.verify)
app.command()(examining.attribute)
app.command()(masking.mask)
app.command()(masking.inspect)
app.command()(managing.serve)
app.command()(managing.demo)
app.add_typer(pan.app, name="pan")
app.add_typer(evaluating.app, name="evaluate")
app.add_typer(training.app, name="train")
app.add_typer(managing.models, name="models")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"penname {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Print the version."
    ),
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # The matrices are small, and one thread gives the same digits on any number of cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(prog_name="penname")
    except PennameError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename or 'output'}: {error.strerror or error}.")
