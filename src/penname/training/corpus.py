"""Author-labelled texts to train on."""

import hashlib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from penname.errors import InputError
from penname.formats.authors import read_author_folders
from penname.formats.json_lines import read_records
from penname.formats.pan_verification import PAIRS, read_problems, read_truth
from penname.formats.plain import plain_document
from penname.prose import prose_of

MIN_AUTHORS = 6


@dataclass(frozen=True)
class Sample:
    author: str
    text: str  # prose, a block a line
    source: str = ""
    genre: str = ""
    topic: str = ""


@dataclass(frozen=True)
class Corpus:
    samples: tuple[Sample, ...]

    @property
    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for sample in self.samples:
            digest.update(f"{sample.author}\0{sample.text}\0".encode())
        return digest.hexdigest()

    def split_by_author(self, held_out_share: float) -> tuple["Corpus", "Corpus"]:
        """The same authors are held out by every command, so that models can be combined."""
        authors = sorted({s.author for s in self.samples}, key=lambda a: zlib.crc32(a.encode()))
        held_out = set(authors[: max(round(held_out_share * len(authors)), 2)])
        return (
            Corpus(tuple(s for s in self.samples if s.author not in held_out)),
            Corpus(tuple(s for s in self.samples if s.author in held_out)),
        )


def read_corpus(path: Path) -> Corpus:
    """Author folders, JSON Lines with `author` and `text`, or PAN problems with their truth."""
    path = path.parent if path.name == PAIRS else path
    if not path.exists():
        raise InputError(f"{path}: does not exist. Check the path.")
    if path.is_file():
        samples = _labelled_lines([path])
    elif (path / PAIRS).exists() or (path / "truth.txt").exists():
        samples = _pan_samples(path)
    elif files := sorted(path.glob("[!.]*.jsonl")):
        samples = _labelled_lines(files)
    else:
        folders = read_author_folders(path).items()
        samples = (Sample(name, prose_of(d).text) for name, texts in folders for d in texts)
    corpus = Corpus(tuple(sample for sample in samples if sample.text))
    authors = len({sample.author for sample in corpus.samples})
    if authors < MIN_AUTHORS:
        raise InputError(
            f"{path}: has too few authors ({authors}). Training needs at least {MIN_AUTHORS}, "
            "so that some can be kept unseen for validation."
        )
    return corpus


def _labelled_lines(files: list[Path]) -> Iterator[Sample]:
    for file in files:
        for record in read_records(file):
            fields = record.fields()
            author, text = fields.get("author"), fields.get("text")
            if not isinstance(author, str | int) or author == "" or not isinstance(text, str):
                raise InputError(f'{record.place}: needs an "author" and a "text".')
            genre, topic = (str(fields.get(key) or "") for key in ("genre", "topic"))
            prose = prose_of(plain_document(text)).text
            yield Sample(str(author).strip(), prose, file.stem, genre, topic)


def _pan_samples(folder: Path) -> Iterator[Sample]:
    """Where the truth names no authors, texts linked by same-author problems form one."""
    truth = read_truth(folder)
    owner: dict[str, str] = {}
    merged: dict[str, str] = {}

    def root(author: str) -> str:
        while author in merged:
            author = merged[author]
        return author

    for problem in read_problems(folder):
        known, questioned = problem.documents()
        if problem.id not in truth:
            raise InputError(f"{questioned.name}: the truth file has no line for '{problem.id}'.")
        label = truth[problem.id]
        unnamed = (problem.id, problem.id if label.same else f"{problem.id} questioned")
        authors = label.authors or unnamed
        for document in [*known, questioned]:
            author = authors[-1] if document is questioned else authors[0]
            earlier = owner.setdefault(prose_of(document).text, author)
            if root(earlier) != root(author):
                merged[root(author)] = root(earlier)
    yield from (Sample(root(author), text) for text, author in owner.items())
