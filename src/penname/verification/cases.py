"""From documents to cases that a calibrated method may score."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from penname.errors import InputError
from penname.features.crowd import SMALLEST_REFERENCE, Crowd
from penname.features.excerpts import EXCERPT_WORDS, cut_into_excerpts
from penname.features.runs import shared_spans, without
from penname.features.writing import Writing
from penname.language.english import english_prose
from penname.limits import MAX_VERIFY_WORDS
from penname.text import Document
from penname.verification.contract import Case

# The range of the calibration cases, in words.
SHORTEST, LONGEST_QUESTIONED, LONGEST_KNOWN = 100, 1500, 3000
_MOST_SAMPLES = 6
_LOOKBACK = 20


@dataclass(frozen=True)
class Material:
    """The prose of one comparison, less any passage that it repeats."""

    known: tuple[Writing, ...]
    known_names: tuple[str, ...]
    questioned: Writing
    shared_words: int  # left out of the questioned text
    reference: Crowd | None
    exhibits: tuple[Document, ...] = ()  # the questioned document, then the known ones
    reference_overlaps: bool = False  # so much that too little of it was left to use

    @property
    def known_words(self) -> int:
        return sum(text.words for text in self.known)

    def cases(self) -> list[Case]:
        """A text longer than any in calibration is read as several samples from all through it."""
        known = _samples(self.known, LONGEST_KNOWN)
        questioned = _samples((self.questioned,), LONGEST_QUESTIONED)
        return [
            Case(known[n % len(known)], questioned[n % len(questioned)], self.reference)
            for n in range(max(len(known), len(questioned)))
        ]


def material_of(
    questioned: Document,
    known: Sequence[Document],
    reference: Crowd | None,
    writing: Callable[[str], Writing] = Writing,
) -> Material:
    """A batch passes a `writing` that remembers, so that a recurring text is analysed once."""
    if not known:
        raise InputError("There is no known text. Give at least one text by the known writer.")
    asked, *texts = (
        writing(english_prose(document, MAX_VERIFY_WORDS).text) for document in (questioned, *known)
    )
    if sum(text.words for text in texts) > MAX_VERIFY_WORDS:
        raise InputError(
            f"The known texts together pass the limit of {MAX_VERIFY_WORDS:,} words. Use fewer."
        )
    unrelated = reference.unrelated_to([asked, *texts]) if reference else None
    own = _less(asked, texts, writing)
    distinct: dict[Writing, str] = {}
    for text, document in zip(texts, known, strict=True):
        # A signature counts once, however many known texts repeat it.
        fresh = _less(text, [asked, *list(distinct)[-_LOOKBACK:]], writing)
        if fresh.words:
            distinct.setdefault(fresh, document.name)
    usable = unrelated if unrelated and unrelated.size >= SMALLEST_REFERENCE else None
    names, shared = tuple(distinct.values()), asked.words - own.words
    overlaps = bool(reference and not usable)
    return Material(tuple(distinct), names, own, shared, usable, (questioned, *known), overlaps)


def _less(text: Writing, others: Sequence[Writing], writing: Callable[[str], Writing]) -> Writing:
    spans = shared_spans(text, others)
    return writing(without(text.text, spans)) if spans else text


def _samples(texts: tuple[Writing, ...], longest: int) -> list[Writing]:
    words = sum(text.words for text in texts)
    if words <= 1.2 * longest:
        return [Writing.joined(texts)]
    excerpts = [piece for text in texts for piece in cut_into_excerpts(text.text, EXCERPT_WORDS)]
    stride = math.ceil(words / longest)
    count = min(stride, _MOST_SAMPLES)
    return [Writing(" ".join(excerpts[n * stride // count :: stride])) for n in range(count)]
