"""Unlabelled text, read a sentence at a time."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from penname.errors import InputError
from penname.formats.reading import list_documents, read_document
from penname.language.tokens import split_sentences, tokenise
from penname.prose import prose_of
from penname.training.corpus import read_corpus


@dataclass(frozen=True)
class Sentences:
    """Lower-case tokens from documents, gzipped paragraphs or a labelled corpus. Re-readable."""

    path: Path

    def __iter__(self) -> Iterator[list[str]]:
        for prose in self._texts():
            for sentence in split_sentences(prose):
                yield tokenise(sentence.lower())

    def _texts(self) -> Iterator[str]:
        files = sorted(self.path.iterdir()) if self.path.is_dir() else [self.path]
        if any(file.suffix == ".jsonl" for file in files):
            # Validation authors stay out, so that line-ups drawn from them are unseen.
            training, _ = read_corpus(self.path).split_by_author(0.1)
            yield from (sample.text for sample in training.samples)
        elif packed := [file for file in files if file.suffix == ".gz"]:
            for file in packed:
                yield from _paragraphs(file)
        else:
            yield from (prose_of(read_document(file)).text for file in list_documents(self.path))


def _paragraphs(file: Path) -> Iterator[str]:
    try:
        with gzip.open(file, "rt", encoding="utf-8-sig") as lines:
            yield from (line.replace("’", "'") for line in lines)
    except (OSError, EOFError, UnicodeError) as error:
        raise InputError(f"{file}: is not gzipped UTF-8 text. Unpack or remove it.") from error
