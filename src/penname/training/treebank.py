"""Gold Penn tags from a CoNLL-U treebank."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from spacy.tokens import Doc
from spacy.vocab import Vocab


def read_treebank(path: Path, vocab: Vocab) -> Iterator[Doc]:
    """One tagged document for each sentence, in the treebank's own tokens."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        sentences = file.read().strip().split("\n\n")
    for sentence in sentences:
        rows = [line.split("\t") for line in sentence.splitlines() if not line.startswith("#")]
        glued = _glued_words(rows)
        words = [row for row in rows if row[0].isdigit()]
        yield Doc(
            vocab,
            words=[row[1] for row in words],
            spaces=[row[0] not in glued and "SpaceAfter=No" not in row[9] for row in words],
            tags=[row[4] for row in words],
        )


def _glued_words(rows: list[list[str]]) -> set[str]:
    """Ids of words that a multiword token such as "don't" joins to what follows."""
    glued: set[str] = set()
    for row in rows:
        if "-" in row[0]:
            first, last = map(int, row[0].split("-"))
            glued.update(map(str, range(first, last + ("SpaceAfter=No" in row[9]))))
    return glued
