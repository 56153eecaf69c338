"""`serve`, `demo` and `models`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from penname.cli.console import note, out, say, table
from penname.extras import require_extra

models = Typer(help="List and download models.", no_args_is_help=True)
SAMPLES = Path(__file__).parent.parent / "samples"


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="By default, any free one.")] = 0,
    browser: Annotated[bool, Option(help="Open the editor in your browser.")] = True,
) -> None:
    """Open the editor, on this machine alone."""
    from penname.web.launch import launch

    launch(port, browser, lambda url: say(f"The editor is at {url}\nPress Ctrl-C to stop it."))


def demo() -> None:
    """Verify a sample letter, mask it, and verify it again."""
    from penname import api
    from penname.cli.examining import show_verification
    from penname.cli.masking import show_masking
    from penname.language.parser import keep_torch_out

    keep_torch_out()
    letter, known = SAMPLES / "letter.txt", SAMPLES / "known"
    say(
        "1. Did the writer of three sample texts write this letter? (All are model-written.)",
        "cyan",
    )
    show_verification(api.verify(letter, known))
    say("\n2. The letter, masked:", "cyan")
    masked = api.mask(letter)
    say(masked.text.rstrip())
    show_masking(masked)
    say("\n3. The same question, of the masked letter:", "cyan")
    show_verification(api.verify(masked.text, known), habits=False)


@models.command()
def download(
    names: Annotated[
        list[str] | None, Argument(help="Hugging Face names. By default, the neural recipe's.")
    ] = None,
    judges: Annotated[bool, Option("--judges", help="Fetch the judges of `evaluate`.")] = False,
) -> None:
    """Fetch models from Hugging Face. No other command downloads anything."""
    require_extra("neural", "Downloading models")
    from penname.models.download import download as fetch
    from penname.models.store import JUDGES, NEURAL

    for name in [*(names or ()), *(JUDGES.values() if judges else ())] or NEURAL.values():
        note(f"Fetching {name}")
        note(f"It is in {fetch(name)}")


@models.command("list")
def list_models() -> None:
    """Show the shipped models, and which optional ones are on this machine."""
    from penname.models.bundle import SHIPPED, read_manifest
    from penname.models.store import JUDGES, NEURAL, place_of, store_folder

    shipped = sorted(folder for folder in SHIPPED.iterdir() if folder.is_dir())
    rows = [(f.name, f"shipped, trained on {read_manifest(f).training_data}") for f in shipped]
    for name in (*NEURAL.values(), *JUDGES.values()):
        rows.append((name, "downloaded" if place_of(name).exists() else "not downloaded"))
    out.print(table(("Model", "State"), rows))
    say(f"Downloads go to {store_folder()}")
