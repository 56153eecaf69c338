"""Soundness, judged by people: a blind sheet for raters, and the tally of filled sheets."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from penname.errors import InputError
from penname.formats.pan_masking import Segment
from penname.formats.reading import decode, file_bytes

_KEY_FORMAT_VERSION = 1
_QUESTIONS = {
    "meaning": "meaning (2 same, 1 partly, 0 changed)",
    "reads well": "reads well (2 yes, 1 partly, 0 no)",
}
_FORMULA_MARKS = "=+-@＝＋－＠"


def review_sheet(
    systems: Mapping[str, Sequence[Segment]], rows: int, rng: Random
) -> tuple[str, str]:
    """The sheet as CSV, and the key that says which system wrote each row."""
    drawn = [
        (name, segment)
        for name, segments in systems.items()
        for segment in rng.sample(segments, min(rows, len(segments)))
    ]
    rng.shuffle(drawn)
    sheet = io.StringIO("\ufeff")  # or Excel would not read it as UTF-8
    sheet.seek(1)
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(["row", "original", "rewritten", *_QUESTIONS.values()])
    for number, (_, segment) in enumerate(drawn, 1):
        writer.writerow([number, inert(segment.original), inert(segment.masked), "", ""])
    key = {"format_version": _KEY_FORMAT_VERSION, "systems": [name for name, _ in drawn]}
    return sheet.getvalue(), json.dumps(key) + "\n"


def inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and some split cells at a semicolon."""
    line = "".join(c for c in " ".join(text.split()) if c.isprintable())
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple(_FORMULA_MARKS)) else part
        for part in line.split(";")
    )


def tally(sheets: Sequence[Path], key: Path) -> dict[str, dict[str, dict[str, float]]]:
    """For each system and question: how many ratings, their mean, and the share of top marks."""
    systems = _read_key(key)
    ratings: dict[tuple[str, str], list[int]] = defaultdict(list)
    for sheet in sheets:
        for place, number, marks in _filled_rows(sheet):
            if not (number.isdecimal() and 1 <= int(number) <= len(systems)):
                raise InputError(f"{place}: has a row number that {key} does not list.")
            for question, mark in zip(_QUESTIONS, marks, strict=True):
                if mark not in {"", "0", "1", "2"}:
                    raise InputError(f"{place}: '{mark}' is no rating. Write 0, 1, 2 or nothing.")
                if mark:
                    ratings[systems[int(number) - 1], question].append(int(mark))
    if not ratings:
        raise InputError(f"{sheets[0]}: has no ratings yet.")
    totals: dict[str, dict[str, dict[str, float]]] = defaultdict(dict)
    for (system, question), given in sorted(ratings.items()):
        mean, top = sum(given) / len(given), given.count(2) / len(given)
        totals[system][question] = {"ratings": len(given), "mean": mean, "top_marks": top}
    return dict(totals)


def _read_key(path: Path) -> list[str]:
    try:
        key = json.loads(file_bytes(path))
        if key["format_version"] > _KEY_FORMAT_VERSION:
            raise InputError(f"{path}: was made by a newer penname. Upgrade penname to open it.")
        return [str(name) for name in key["systems"]]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: is not the key that `evaluate sheet` wrote.") from error


def _filled_rows(sheet: Path) -> list[tuple[str, str, list[str]]]:
    """Spreadsheets save with commas, semicolons or tabs, and raters may move columns."""
    text = decode(file_bytes(sheet), str(sheet))
    wanted = ["row", *_QUESTIONS.values()]
    for delimiter in ",;\t":
        try:
            head, *rows = [*csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)] or [[]]
        except csv.Error:
            continue
        head = [name.strip().lower() for name in head]
        if set(wanted) <= set(head):
            padded = (row + [""] * len(head) for row in rows)
            cells = [[row[head.index(name)].strip() for name in wanted] for row in padded]
            return [
                (f"{sheet}, line {line}", row[0], [mark.removesuffix(".0") for mark in row[1:]])
                for line, row in enumerate(cells, 2)
                if any(row)
            ]
    raise InputError(f"{sheet}: lacks the sheet's headings. Save it as CSV with its first row.")
