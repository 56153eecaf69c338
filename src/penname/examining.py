"""Set up an examination: its texts, its method, and the user's reference if there is one."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from penname.errors import InputError
from penname.features.crowd import Crowd
from penname.language.english import english_prose
from penname.limits import MAX_VERIFY_WORDS
from penname.methods import load_verifier
from penname.sources import Authors, Text, Texts, authors_of, document_of, documents_of
from penname.text import Document
from penname.verification.cases import material_of
from penname.verification.examination import Examination
from penname.verification.references import reference_from
from penname.verification.verifier import Verifier

RECALIBRATION_AUTHORS = 25  # each with two texts or more


def examine(
    questioned: Text,
    known: Texts,
    reference: Authors | Texts | None = None,
    method: str | None = None,
    model: str | PathLike[str] | None = None,
) -> Examination:
    asked, texts = document_of(questioned, "the questioned text"), documents_of(known, "known text")
    verifier, crowd = verifier_for(method, model, reference)
    return Examination(material_of(asked, texts, crowd), verifier)


def verifier_for(
    method: str | None, model: str | PathLike[str] | None, reference: Authors | Texts | None
) -> tuple[Verifier, Crowd | None]:
    verifier = load_verifier(method, None if model is None else Path(model))
    if reference is None:
        return verifier, None
    require_reference_support(verifier)
    texts = {
        author: [english_prose(document, MAX_VERIFY_WORDS).text for document in documents]
        for author, documents in _by_author(reference).items()
    }
    name = str(reference) if isinstance(reference, PathLike) else "the reference"
    crowd = reference_from(verifier.style, texts, name)
    labelled = {author: own for author, own in texts.items() if len(own) > 1}
    if len(labelled) >= RECALIBRATION_AUTHORS:
        from penname.training.recalibration import recalibrated  # slow to import, and seldom used

        verifier = recalibrated(verifier, labelled, crowd, RECALIBRATION_AUTHORS)
    return verifier, crowd


def require_reference_support(verifier: Verifier) -> None:
    if not verifier.referenced:
        raise InputError(
            f"The method '{verifier.name}' cannot use reference texts. "
            "Leave them out, or choose another method."
        )


def _by_author(reference: Authors | Texts) -> dict[str, list[Document]]:
    """Each unlabelled text counts as an author of its own."""
    if isinstance(reference, Mapping):
        return authors_of(reference)
    if isinstance(reference, PathLike) and Path(reference).is_dir():
        return authors_of(reference)
    return {str(n): [text] for n, text in enumerate(documents_of(reference, "reference text"))}
