"""Undo line breaks that fall inside a word, after a hyphen or after a closed dash."""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache

from penname.text import Span

_GAP = r"[ \t]*(?:\r\n|[\r\n])[ \t]*"
_AFTER_HYPHEN = re.compile(rf"[-‐\xad](?<=[^\W_].){_GAP}(?=[^\W_])")
_AFTER_DASH = re.compile(rf"(?:—|–|--)(?:(?<=\S[—–])|(?<=[^\s-]--))({_GAP})(?=[^\s-])")
_BEFORE_DASH = re.compile(r"(?<=[a-z])( ?(?:\r\n|[\r\n]))—(?=[a-z])")
_SUSPENDED = re.compile(r"(?:and|or)\s|to \S{1,30}-")  # "pre- and post-war"
_LAST_WORD = re.compile(r"(?:[^\W_]+-)?[^\W_]+$")
_PIECE = re.compile(r"[^\W_]{1,40}")
_COMPOUND = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_PREFIXES = frozenset({"anti", "co", "e", "ex", "mid", "multi", "non", "pre", "re", "semi"})


@dataclass(frozen=True)
class _Break:
    span: Span  # the hyphen and the line end
    head: str
    tail: str
    in_compound: bool  # "state-of-" or "-the-art": typesetters break these at a hyphen alone


def line_joins(text: str) -> list[Span]:
    """What to delete so that words and dashes broken across lines are whole again."""
    joins = [
        Span(*match.span(1))
        for dash in (_AFTER_DASH, _BEFORE_DASH)
        for match in dash.finditer(text)
    ]
    breaks = []
    for match in _AFTER_HYPHEN.finditer(text):
        if match.group().startswith("\xad"):
            joins.append(Span(*match.span()))
        elif not _SUSPENDED.match(text, match.end()):
            breaks.append(_break_at(text, Span(*match.span())))
    soft = _soft_breaks(text, breaks)
    joins += [b.span if b in soft else Span(b.span.start + 1, b.span.end) for b in breaks]
    return sorted(joins)


def _break_at(text: str, span: Span) -> _Break:
    before = _LAST_WORD.search(text[max(span.start - 40, 0) : span.start])
    after = _PIECE.match(text, span.end)
    assert before and after
    in_compound = "-" in before.group() or text.startswith("-", after.end())
    return _Break(span, before.group().rpartition("-")[2], after.group(), in_compound)


def _soft_breaks(text: str, breaks: list[_Break]) -> set[_Break]:
    """The breaks whose hyphen the typesetter added."""
    breaks = [b for b in breaks if _could_be_one_word(b.head + b.tail)]
    if not any(_is_split_word(b) for b in breaks):
        return set()  # nothing here hyphenates words, so "co-" and "operate" keep their hyphen
    used = {match.group().lower() for match in _COMPOUND.finditer(text)}
    return {b for b in breaks if _is_soft(b, used)}


def _could_be_one_word(word: str) -> bool:
    return word.isalpha() and (word[1:].islower() or word.isupper())


def _is_split_word(broken: _Break) -> bool:
    return (broken.head + broken.tail).lower() in _dictionary() and not _are_two_words(broken)


def _are_two_words(broken: _Break) -> bool:
    head, tail = broken.head.lower(), broken.tail.lower()
    return (head in _PREFIXES or head in _dictionary()) and tail in _dictionary()


def _is_soft(broken: _Break, used: set[str]) -> bool:
    head, tail = broken.head.lower(), broken.tail.lower()
    solid, hyphenated = head + tail in used, f"{head}-{tail}" in used
    if solid != hyphenated:
        return solid  # the writer's own spelling, from elsewhere in the text
    if broken.in_compound or len(head) == 1:
        return _is_split_word(broken)
    return head + tail in _dictionary() or not _are_two_words(broken)


@cache
def _dictionary() -> Container[str]:
    from spellchecker import SpellChecker

    return SpellChecker(language="en").word_frequency.dictionary
