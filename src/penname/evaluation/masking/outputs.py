"""Masked texts to measure: made by a recipe now, or read from any system's PAN output."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from penname.batches.masking import Item, Masker, pan_item
from penname.batches.workers import Workers
from penname.errors import InputError
from penname.formats.pan_masking import OUTPUT, Segment, read_original, read_segments, segments_of
from penname.language.tokens import split_sentences
from penname.masking.bakhteev2017.loop import jaccard
from penname.masking.placement import words_changed

_LONGEST_SEGMENT = 150  # words


@dataclass(frozen=True)
class Masked:
    segments: Sequence[Segment]
    seconds: float = 0

    @property
    def original(self) -> str:
        return " ".join(segment.original.strip() for segment in self.segments)

    @property
    def text(self) -> str:
        return "".join(segment.masked for segment in self.segments)


@dataclass(frozen=True)
class _Timed:
    masker: Masker

    def __call__(self, item: Item) -> Masked:
        start = time.process_time()
        edits = self.masker.edits(item)
        assert item.document
        return Masked(segments_of(item.document.text, edits), time.process_time() - start)


@dataclass(frozen=True)
class System:
    """With `outputs`, those are read and the masker is unused."""

    masker: Masker
    workers: Workers
    outputs: Path | None = None
    uses_known: bool = True

    @property
    def name(self) -> str:
        if self.outputs:
            return self.outputs.name
        return f"{self.masker.recipe}, {self.masker.request.strength}"

    def masked(self, problems: Sequence[Path], seed: int = 0) -> list[Masked]:
        if self.outputs:
            return [read_output(self.outputs, problem) for problem in problems]
        items = [pan_item(problem) for problem in problems]
        return self.mask([i if self.uses_known else replace(i, known=()) for i in items], seed)

    def mask(self, items: Sequence[Item], seed: int) -> list[Masked]:
        masker = replace(self.masker, request=replace(self.masker.request, seed=seed))
        return list(self.workers.map(_Timed(masker), items, chunk=2))


def read_output(outputs: Path, problem: Path) -> Masked:
    original, folder = read_original(problem).text, outputs / problem.name
    if (folder / OUTPUT).exists():
        return Masked(read_segments(folder / OUTPUT, original))
    raise InputError(f"{outputs}: has no {OUTPUT} for {problem.name}.")


def changed_segments(texts: Sequence[Masked]) -> list[Segment]:
    """With single spaces, as a judge or a rater reads them."""
    pairs = (pair for text in texts for whole in text.segments for pair in _sentence_sized(whole))
    return [p for p in pairs if p.original and normal_form(p.original) != normal_form(p.masked)]


def _sentence_sized(segment: Segment) -> list[Segment]:
    """Some systems write a whole text as one segment. Sentences are then matched by their words."""
    original, masked = " ".join(segment.original.split()), " ".join(segment.masked.split())
    if original.count(" ") < _LONGEST_SEGMENT or not masked:
        return [Segment(original, masked)]
    rewritten = split_sentences(masked)
    return [
        Segment(sentence, max(rewritten, key=partial(jaccard, sentence)))
        for sentence in split_sentences(original)
    ]


def normal_form(text: str) -> str:
    """Curly quotes are no change of wording, and would pad the sample with easy passes."""
    return text.translate(str.maketrans("‘’“”", "''\"\"")).replace("…", "...")


def share_of_words_changed(texts: Sequence[Masked]) -> float:
    pairs = [(normal_form(s.original), normal_form(s.masked)) for s in changed_segments(texts)]
    total = sum(len(text.original.split()) for text in texts)
    return sum(words_changed(*pair) for pair in pairs) / max(total, 1)
