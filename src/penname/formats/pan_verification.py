"""PAN's verification files: problem folders (2013-15) and JSON Lines (2020-23)."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from penname.errors import InputError
from penname.formats.json_lines import Record, read_records
from penname.formats.plain import plain_document
from penname.formats.reading import decode, read_document
from penname.text import Document

PAIRS = "pairs.jsonl"
_TAG = re.compile(r"</?[A-Za-z][\w-]{0,40}/?>")
_LABELS = {"y": True, "true": True, "1": True, "n": False, "false": False, "0": False}


@dataclass(frozen=True)
class Problem:
    """A case whose texts are read only when it is solved."""

    id: str
    source: Record | Path

    @property
    def place(self) -> str:
        return self.source.place if isinstance(self.source, Record) else str(self.source)

    def documents(self) -> tuple[list[Document], Document]:
        """The known texts and the questioned one."""
        if isinstance(self.source, Record):
            pair = self.source.fields().get("pair")
            if not (isinstance(pair, list) and [type(text) for text in pair] == [str, str]):
                raise InputError(f'{self.source.place}: needs "pair", a list of two texts.')
            place = self.source.place
            return [_untagged(pair[0], f"{place}, text 1")], _untagged(pair[1], f"{place}, text 2")
        known = files_named(self.source, "known")
        if not known:
            raise InputError(f"{self.source}: has no known01.txt.")
        questioned = files_named(self.source, "unknown") or [self.source / "unknown.txt"]
        return [read_document(path) for path in known], read_document(questioned[0])


def files_named(folder: Path, prefix: str) -> list[Path]:
    found = (path for path in folder.iterdir() if path.suffix.lower() == ".txt")
    return sorted(path for path in found if path.name.lower().startswith(prefix))


def problem_folders(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder. Name the folder that holds the problems.")
    return sorted(p for p in folder.iterdir() if p.is_dir() and not p.name.startswith((".", "__")))


def _untagged(text: str, name: str) -> Document:
    """Other tags stand for names or coughs, which are not the writer's style."""
    text = re.sub(r"\s?<new>\s?", "\n\n", text.replace("<nl>", "\n"))
    return plain_document(_TAG.sub("", text).encode(errors="replace").decode(), name)


def read_problems(folder: Path) -> Iterator[Problem]:
    """A line with no readable id yields a problem with an empty one."""
    if (folder / PAIRS).exists():
        for record in read_records(folder / PAIRS):
            yield Problem(_id_of(record), record)
        return
    folders = problem_folders(folder)
    if not any(files_named(path, "unknown") for path in folders):
        raise InputError(f"{folder}: has neither {PAIRS} nor problem folders with unknown.txt.")
    for path in folders:
        if re.fullmatch(r"[A-Za-z]{2}\d+", path.name) or any(
            files_named(path, prefix) for prefix in ("known", "unknown")
        ):
            yield Problem(path.name, path)


def _id_of(record: Record) -> str:
    try:
        value = record.fields().get("id")
        return "" if value is None else str(value)
    except InputError:
        found = re.search(rb'"id"\s*:\s*"([^"\\]{1,200})"', record.line)
        return found[1].decode(errors="replace") if found else ""


def input_files(folder: Path) -> list[Path]:
    return [folder / PAIRS] if (folder / PAIRS).exists() else sorted(folder.glob("*/*"))


def answers_name(folder: Path) -> str:
    return "answers.jsonl" if (folder / PAIRS).exists() else "answers.txt"


def answer_line(name: str, problem: str, value: float) -> str:
    if name.endswith(".jsonl"):
        return json.dumps({"id": problem, "value": value})
    return f"{problem} {value:.6f}"


@dataclass(frozen=True)
class Truth:
    same: bool
    authors: tuple[str, ...] = ()


def read_truth(path: Path) -> dict[str, Truth]:
    truth = {}
    for place, fields in _rows(_find(path, "truth"), "same"):
        label = _LABELS.get(str(fields.get("same")).strip().lower())
        if label is None:
            raise InputError(f"{place}: needs a label, true or false (Y or N in truth.txt).")
        authors = fields.get("authors")
        named = tuple(map(str, authors)) if isinstance(authors, list) else ()
        truth[str(fields["id"])] = Truth(label, named)
    if not truth:
        raise InputError(f"{path}: lists no cases.")
    return truth


def read_answers(path: Path) -> dict[str, float]:
    rows = _rows(_find(path, "answers"), "value")
    return {str(fields["id"]): _value(fields.get("value"), place) for place, fields in rows}


def _value(written: object, place: str) -> float:
    if isinstance(written, list) and len(written) == 1:
        written = written[0]
    words = str(written).split()
    # In 2013 a letter was the answer and the score optional.
    letter = {"Y": 1.0, "N": 0.0, "-": 0.5}.get(words[0].upper()) if words else None
    try:
        value = letter if letter is not None and len(words) == 1 else float(words[-1])
    except (ValueError, IndexError):
        value = -1
    if not 0 <= value <= 1 or len(words) > (1 if letter is None else 2):
        raise InputError(f"{place}: needs one value from 0 to 1, written like 0.87.")
    if letter is None or (letter > 0.5 and value > 0.5) or (letter < 0.5 and value < 0.5):
        return value
    return 1 - value if letter == 0 and value > 0.5 else letter


def _find(path: Path, stem: str) -> Path:
    for file in (path, path / f"{stem}.jsonl", path / f"{stem}.txt"):
        if file.is_file():
            return file
    raise InputError(f"{path}: has neither {stem}.jsonl nor {stem}.txt.")


def _rows(path: Path, second_column: str) -> Iterator[tuple[str, dict[str, Any]]]:
    seen = set()
    for record in read_records(path):
        if path.suffix == ".jsonl":
            fields = record.fields()
        else:
            name, *rest = decode(record.line, record.place).split() or [""]
            fields = {"id": name, second_column: " ".join(rest)}
        if "id" not in fields or str(fields["id"]) in seen:
            raise InputError(f"{record.place}: needs an id that no earlier line has.")
        seen.add(str(fields["id"]))
        yield record.place, fields
