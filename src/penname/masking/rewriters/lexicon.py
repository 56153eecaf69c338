"""Load the word and phrase alternations. `lexicon_data/README.md` describes their format."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent / "lexicon_data"
KINDS = frozenset({"verb", "noun", "adjective", "adverb", "phrase"})
_RISKS = {"!": 0.005, "~": 0.06}
_NORMAL_RISK = 0.02
_CONDITION = re.compile(r"(\w+)(!?)=(\S+)")
# Splits as the parser does: "let's" is "let" and "'s", and "don't" is "do" and "n't".
_WORD = re.compile(r"\w+(?=n't)|n't|'?\w+|\S")

Words = tuple[str, ...]
WordSets = Mapping[str, frozenset[str]]


class Condition(NamedTuple):
    key: str
    values: frozenset[str]
    negated: bool


class Entry(NamedTuple):
    """What may replace `words`. The word at `head` is a lemma, and matches any of its forms."""

    kind: str
    words: Words
    head: int
    targets: tuple[str, ...]
    conditions: tuple[Condition, ...]
    risk: float


@dataclass(frozen=True)
class Lexicon:
    """Entries and fixed expressions, each by its only word or its first two."""

    entries: dict[Words, list[Entry]]
    fixed: dict[Words, list[Words]]


@cache
def load_lexicon() -> Lexicon:
    sets = read_sets(_lines(DATA / "sets.txt"))
    lexicon = Lexicon({}, {})
    for path in sorted(DATA.glob("*.txt")):
        if path.stem not in {"sets", "fixed"}:
            for entry in read_entries(_lines(path), sets):
                lexicon.entries.setdefault(entry.words[:2], []).append(entry)
    for entries in lexicon.entries.values():
        entries.sort(key=lambda entry: entry.risk)  # a swap offered twice takes the lower risk
    for line in _lines(DATA / "fixed.txt"):
        for words in map(split_words, line.split("|")):
            lexicon.fixed.setdefault(words[:2], []).append(words)
    return lexicon


def read_sets(lines: Iterable[str]) -> WordSets:
    sets: dict[str, frozenset[str]] = {}
    for line in lines:
        name, *values = line.split()
        sets[name] = sets.get(name, frozenset()) | _expanded(values, sets)
    return sets


def read_entries(lines: Iterable[str], sets: WordSets) -> Iterator[Entry]:
    kind, shared = "", tuple[Condition, ...]()
    for line in lines:
        if line.startswith("["):
            kind, _, rest = line.strip("[]").partition(" ")
            shared = _conditions(rest, sets)
            continue
        members, _, rest = line.lstrip("!~").partition(";")
        left, _, right = members.partition(">")
        groups = [[member.strip() for member in part.split("=")] for part in left.split("|")]
        targets = [member for group in groups if len(group) > 1 for member in group]
        targets += [member.strip() for member in right.split("|") if member.strip()]
        if kind not in KINDS or not targets:
            raise ValueError(f"This lexicon line lacks a section or a replacement: {line}")
        conditions = _conditions(rest, sets) + shared
        risk = _RISKS.get(line[0], _NORMAL_RISK)
        for source in (member for group in groups for member in group):
            words = split_words(source)
            others = tuple(target for target in targets if target != source)
            yield Entry(kind, words, head_position(kind, words), others, conditions, risk)


def split_words(member: str) -> Words:
    return tuple(_WORD.findall(member.lower()))


def head_position(kind: str, words: Words) -> int:
    """Which word inflects: "looks into", "side effects", "points of view"."""
    if kind != "noun":
        return 0
    return words.index("of") - 1 if "of" in words else len(words) - 1


def _conditions(text: str, sets: WordSets) -> tuple[Condition, ...]:
    conditions = []
    for part in text.split():
        if not (match := _CONDITION.fullmatch(part)):
            raise ValueError(f"This lexicon condition is not key=values or key!=values: {part}")
        conditions.append(Condition(match[1], _expanded(match[3].split(","), sets), bool(match[2])))
    return tuple(conditions)


def _expanded(values: list[str], sets: WordSets) -> frozenset[str]:
    if len(values) == 1 and values[0].startswith("@"):
        return sets[values[0]]
    return frozenset(values).union(*(sets[value] for value in values if value.startswith("@")))


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]
