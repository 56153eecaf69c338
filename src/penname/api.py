"""The four public functions."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path

from penname.aftercare.check import share_out
from penname.aftercare.result import Masking, conclude
from penname.examining import examine, verifier_for
from penname.features.writing import Writing
from penname.formats.reading import display_name, file_bytes, read_bytes
from penname.inspection import Inspection, inspect_document
from penname.language.english import english_prose
from penname.limits import MAX_VERIFY_WORDS
from penname.masking.recipe import Request
from penname.recipes import load_recipe
from penname.sources import Authors, Text, Texts, authors_of, document_of, documents_of
from penname.verification.attribution import attribute_among
from penname.verification.result import Attribution, Verification

Folder = str | PathLike[str]


def verify(
    questioned: Text,
    known: Texts,
    *,
    reference: Authors | Texts | None = None,
    method: str | None = None,
    model: Folder | None = None,
) -> Verification:
    """Whether the writer of the `known` texts wrote the `questioned` one.

    A string is a text; a Path is a file or a folder. `reference` holds texts of the same kind by
    other writers, and `model` is a folder that `penname train` wrote.
    """
    return examine(questioned, known, reference, method, model).result()


def attribute(
    questioned: Text,
    candidates: Authors,
    *,
    reference: Authors | Texts | None = None,
    method: str | None = None,
    model: Folder | None = None,
) -> Attribution:
    """Rank the `candidates`: a Path with a sub-folder for each, or a mapping from name to texts."""
    asked, authors = document_of(questioned, "the questioned text"), authors_of(candidates)
    return attribute_among(asked, authors, *verifier_for(method, model, reference))


def mask(
    text: Text,
    *,
    known: Texts = (),
    recipe: str = "default",
    strength: str = "normal",
    keep: str | Iterable[str] = (),
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    progress: Callable[[float], None] | None = None,
) -> Masking:
    """Reword a text so that its writer is harder to recognise. It guarantees nothing.

    `known` is other writing by the same person. `progress` is called with the share that is done.
    """
    request = Request(strength, (keep,) if isinstance(keep, str) else tuple(keep), seed)
    document, samples = document_of(text, "the text"), documents_of(known, "known text")
    guide, unseen = share_out([Writing(english_prose(d, MAX_VERIFY_WORDS).text) for d in samples])
    chosen = load_recipe(recipe, settings)
    job = chosen.run(document, request, guide, progress or (lambda share: None))
    return conclude(job, chosen, request, unseen)


def inspect(text: Text) -> Inspection:
    """What gives the writer away besides style. A Path's metadata is inspected too."""
    if isinstance(text, PathLike):
        data = file_bytes(Path(text))
        return inspect_document(read_bytes(data, display_name(Path(text))), data)
    return inspect_document(document_of(text, "the text"))
