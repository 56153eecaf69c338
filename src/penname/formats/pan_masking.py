"""PAN's masking layout (2016-18): problem folders in, obfuscation.json out."""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from penname.errors import InputError
from penname.formats.pan_verification import files_named, problem_folders
from penname.formats.plain import plain_document
from penname.formats.reading import decode, file_bytes, read_document
from penname.text import Document, Edit, Span, apply_within

ORIGINAL, OUTPUT = "original.txt", "obfuscation.json"
SEGMENT_WORDS = 50
_WORD_START = re.compile(r"(?<!\S)\S")
_SENTENCE_END = re.compile(r"""(?:[.!?]["'”’)\]]*\s+|[\r\n]\s*[\r\n]\s*)\Z""")


@dataclass(frozen=True)
class Segment:
    original: str
    masked: str


def masking_problems(folder: Path) -> list[Path]:
    folders = problem_folders(folder)
    if not any((path / ORIGINAL).exists() for path in folders):
        raise InputError(f"{folder}: has no problem folders with {ORIGINAL}.")
    return [p for p in folders if (p / ORIGINAL).exists() or p.name.startswith("problem")]


def read_original(problem: Path) -> Document:
    """As plain text whatever it looks like, since the segments must join to it."""
    path = problem / ORIGINAL
    document = read_document(path)
    text = decode(file_bytes(path), document.name)
    return document if document.text == text else plain_document(text, document.name)


def same_author_files(problem: Path) -> list[Path]:
    return files_named(problem, "same-author")


def segments_of(text: str, edits: Sequence[Edit]) -> list[Segment]:
    """Sentences, cut further to stay within 50 words. Their originals join to the whole text."""
    edits = [piece for edit in sorted(edits) for piece in _short_edits(text, edit)]
    starts = [edit.start for edit in edits]
    words = [match.start() for match in _WORD_START.finditer(text)]
    cuts, first, last_free = [0], 0, 0
    for number, (previous, place) in enumerate(pairwise(words), 1):
        before = bisect_right(starts, place - 1)
        if not (before and edits[before - 1].end > place):
            last_free = number
        ends_sentence = last_free == number and _SENTENCE_END.search(text[previous:place][-12:])
        if ends_sentence or (number - first >= SEGMENT_WORDS and last_free > first):
            cuts.append(words[last_free])
            first = last_free
    inside: list[list[Edit]] = [[] for _ in cuts]
    for edit in edits:
        inside[bisect_right(cuts, edit.start) - 1].append(edit)
    spans = [Span(start, end) for start, end in pairwise([*cuts, len(text)])]
    return [
        Segment(text[span.start : span.end], apply_within(text, span, own))
        for span, own in zip(spans, inside, strict=True)
    ]


def _short_edits(text: str, edit: Edit) -> list[Edit]:
    """An edit of many words gives its replacement to its first piece, so a cut always exists."""
    words = [m.start() for m in _WORD_START.finditer(text, edit.start, edit.end)]
    bounds = [edit.start, *words[SEGMENT_WORDS - 2 :: SEGMENT_WORDS - 2], edit.end]
    return [
        Edit(start, end, "" if number else edit.replacement, edit.reason)
        for number, (start, end) in enumerate(pairwise(bounds))
    ]


def obfuscation_json(segments: Sequence[Segment]) -> str:
    """Offsets count characters from zero, and ends are exclusive."""
    rows, position = [], 0
    for number, segment in enumerate(segments, 1):
        rows.append(
            {
                "original": segment.original,
                "original-start-charpos": position,
                "original-end-charpos": position + len(segment.original),
                "obfuscation": segment.masked,
                "obfuscation-id": number,
            }
        )
        position += len(segment.original)
    return json.dumps(rows, indent=1) + "\n"


def read_segments(path: Path, original: str) -> list[Segment]:
    """Any system's output. Offsets are unreliable, so segments are found by their text."""
    try:
        rows = json.loads(decode(path.read_bytes(), str(path)), strict=False)
        rows = sorted(rows, key=lambda row: int(row["obfuscation-id"]))
        pairs = [(row["original"] + "", row["obfuscation"] + "") for row in rows]
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from error
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path}: is not a JSON list of segments with original, obfuscation and obfuscation-id."
        ) from error
    if "".join(source for source, _ in pairs) == original:
        return [Segment(*pair) for pair in pairs]
    segments, position = [], 0
    for (source, masked), (_, following) in pairwise([*pairs, ("", " ")]):
        found = original.find(source.strip(), position)
        if found >= 0:
            position = found + len(source.strip())
        joined_in_source = found >= 0 and not original[position : position + 1].isspace()
        spaced = masked[-1:].isspace() or following[:1].isspace()
        segments.append(Segment(source, masked if spaced or joined_in_source else f"{masked} "))
    return segments
