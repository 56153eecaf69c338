"""`train`: build any shipped model, from the same data or from your own."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from penname.cli import options
from penname.cli.console import note
from penname.errors import InputError
from penname.extras import require_extra
from penname.settings import overridden

if TYPE_CHECKING:
    from penname.models.bundle import Bundle
    from penname.training.provenance import Provenance

app = Typer(help="Train a model on your own data, or rebuild a shipped one.", no_args_is_help=True)

Labelled = Annotated[
    Path,
    Option(
        "--data", help="Author folders, JSON Lines with author and text, or PAN with its truth."
    ),
]
Running = Annotated[
    Path, Option("--data", help="Documents, or gzipped text with a paragraph a line.")
]
Seed = Annotated[int, Option(min=0)]
Terms = Annotated[str, Option(help="The terms of use, for the manifest.")]
_TERMS = "Those of the training data"


def _begin(
    kind: str, data: Path, output: Path, settings: list[str] | None, seed: int, terms: str
) -> "Provenance":
    """The manifest names the data by its last part alone, since a path can name a person."""
    from penname.models.bundle import require_replaceable
    from penname.training.provenance import Provenance

    require_replaceable(output)
    changes = [part for setting in settings or () for part in ("--set", setting)]
    words = ["penname", "train", *kind.split(), "--data", data.name, *changes]
    words += ["--seed", str(seed)] if seed else []
    return Provenance(data.name, shlex.join(words), seed, terms)


def _finish(bundle: "Bundle", output: Path) -> None:
    bundle.save(output)
    note(f"Wrote {output}.")


@app.command()
def verifier(
    data: Labelled,
    output: options.Output,
    settings: options.Settings = None,
    seed: Seed = 0,
    terms: Terms = _TERMS,
) -> None:
    """The default verifier: its metric, its population and every style method's calibration."""
    require_extra("train", "Training")
    from penname.training.corpus import read_corpus
    from penname.training.verifier import VerifierSettings, train_verifier

    chosen = overridden(VerifierSettings(), options.parse_settings(settings))
    origin = _begin("verifier", data, output, settings, seed, terms)
    _finish(train_verifier(read_corpus(data), chosen, origin, note), output)


@app.command()
def sun2023(
    data: Labelled,
    output: options.Output,
    settings: options.Settings = None,
    checkpoints: Annotated[
        Path | None, Option(metavar="DIR", help="By default, OUTPUT-checkpoints.")
    ] = None,
    epoch: Annotated[
        int | None, Option(min=1, help="Export this saved epoch, and train no more.")
    ] = None,
    seed: Seed = 0,
    terms: Terms = _TERMS,
) -> None:
    """The 2023 network. The same command resumes a run that was killed."""
    require_extra("train", "Training")
    from penname.training.corpus import read_corpus
    from penname.training.sun2023.fit import train_network
    from penname.verification.sun2023.settings import NetworkSettings

    chosen = overridden(NetworkSettings(), options.parse_settings(settings))
    origin = _begin("sun2023", data, output, settings, seed, terms)
    work = checkpoints or output.resolve().with_name(f"{output.resolve().name}-checkpoints")
    _finish(train_network(read_corpus(data), chosen, origin, work, note, epoch), output)


@app.command()
def baseline(
    kind: Annotated[str, Argument(help="pan-cosine, pan-compression or glad.")],
    data: Labelled,
    output: options.Output,
    settings: options.Settings = None,
    seed: Seed = 0,
    terms: Terms = _TERMS,
) -> None:
    """One of PAN's baselines, or GLAD."""
    require_extra("train", "Training")
    from penname.training.baselines import FITTERS, BaselineSettings, train_baseline
    from penname.training.corpus import read_corpus

    if kind not in FITTERS:
        raise InputError(f"There is no baseline '{kind}'. Choose from: {', '.join(FITTERS)}.")
    chosen = overridden(BaselineSettings(), options.parse_settings(settings))
    origin = _begin(f"baseline {kind}", data, output, settings, seed, terms)
    _finish(train_baseline(kind, read_corpus(data), chosen, origin), output)


@app.command()
def vectors(
    data: Running,
    output: options.Output,
    settings: options.Settings = None,
    seed: Seed = 0,
    terms: Terms = _TERMS,
) -> None:
    """fastText word vectors."""
    require_extra("train", "Training")
    from penname.training.running_text import Sentences
    from penname.training.vectors import VectorSettings, train_vectors

    chosen = overridden(VectorSettings(), options.parse_settings(settings))
    origin = _begin("vectors", data, output, settings, seed, terms)
    _finish(train_vectors(Sentences(data), chosen, origin), output)


@app.command()
def language_model(
    data: Running, output: options.Output, settings: options.Settings = None, terms: Terms = _TERMS
) -> None:
    """A trigram model of any text, for another style than Shakespeare's."""
    from penname.training.language_model import LanguageModelSettings, train_language_model
    from penname.training.running_text import Sentences

    chosen = overridden(LanguageModelSettings(), options.parse_settings(settings))
    origin = _begin("language-model", data, output, settings, 0, terms)
    _finish(train_language_model(Sentences(data), chosen, origin), output)


@app.command()
def autoencoder(
    data: Running,
    output: options.Output,
    vectors: Annotated[Path | None, Option(metavar="DIR", help="By default, the shipped.")] = None,
    settings: options.Settings = None,
    seed: Seed = 0,
    terms: Terms = _TERMS,
) -> None:
    """The 2017 masker's encoder-decoder."""
    require_extra("train", "Training")
    from penname.language.vectors import load_vectors
    from penname.training.autoencoder import AutoencoderSettings, train_autoencoder
    from penname.training.running_text import Sentences

    chosen = overridden(AutoencoderSettings(), options.parse_settings(settings))
    origin = _begin("autoencoder", data, output, settings, seed, terms)
    words = load_vectors(vectors) if vectors else load_vectors()
    _finish(train_autoencoder(Sentences(data), words, chosen, origin, note), output)


@app.command()
def parser(
    data: Labelled,
    treebank: Annotated[Path, Option(metavar="DIR", help="Holds ewt-{train,test}.conllu.gz.")],
    output: options.Output,
    teacher: Annotated[str, Option(help="An installed spaCy pipeline.")] = "en_core_web_lg",
    steps: Annotated[int, Option(min=1)] = 4000,
    seed: Seed = 0,
    terms: Terms = _TERMS,
) -> None:
    """Distil the tagger, parser and entity recogniser from a larger spaCy pipeline."""
    from penname.training.corpus import read_corpus
    from penname.training.parser import distil_parser, export_parser

    origin = _begin(f"parser --treebank {treebank.name}", data, output, None, seed, terms)
    work = output.resolve().with_name(f"{output.resolve().name}-checkpoints")
    distil_parser(read_corpus(data), treebank, teacher, work, steps, seed)
    export_parser(work, treebank, origin, output)
    note(f"Wrote {output}. To use it, set PENNAME_PIPELINE to that folder.")
