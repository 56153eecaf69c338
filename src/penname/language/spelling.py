"""Standard American spelling: which words have it, and how to give it to those that do not."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from penname.language import british
from penname.language.misspellings import MISSING_APOSTROPHES, MISSPELLINGS

# Short words lie too close to each other, and rare ones too close to jargon, to guess at.
_SHORTEST_REPAIR = 8
_LONGEST_REPAIR = 20
_COMMON = 1500  # occurrences in the dictionary's corpus
_SLIPS = (
    (re.compile(r"(?<=[a-z])([cflmnprst])\1(?=[a-z])"), r"\1"),
    (re.compile(r"(?<=[aeiou])([cflmnprs])(?=[aeiouy])"), r"\1\1"),
    (re.compile("ie(?=[a-z]{2})"), "ei"),
    (re.compile("ei(?=[a-z]{2})"), "ie"),
    (re.compile("a(?=n(?:ce|ces|cy|tly)$)"), "e"),
    (re.compile("e(?=n(?:ce|ces|cy|tly)$)"), "a"),
)


@cache
def _frequencies() -> Mapping[str, int]:
    from spellchecker import SpellChecker

    return SpellChecker(language="en").word_frequency.dictionary


def is_known(word: str) -> bool:
    """Whether this is a dictionary word, in any case and in American or British spelling."""
    lower = word.lower().removesuffix("'s")
    if lower in MISSPELLINGS or lower in MISSING_APOSTROPHES:
        return False
    return lower in _frequencies() or american(lower) is not None


def american(word: str) -> str | None:
    """The American form of a British spelling. The caller must rule out names ("Labour")."""
    return _cased_like(word, _american(word.lower()))


def corrected(word: str) -> str | None:
    """The word that a misspelling stands for, where there is no doubt of it."""
    lower = word.lower()
    if word.isupper() and len(word) <= 4:
        return None  # "IM" and "HES" may be acronyms
    listed = MISSPELLINGS.get(lower) or MISSING_APOSTROPHES.get(lower)
    if listed:
        return _cased_like(word, listed)
    guessable = (
        word == lower and word.isalpha() and _SHORTEST_REPAIR <= len(word) <= _LONGEST_REPAIR
    )
    if not guessable or is_known(word):
        return None
    repairs = {repair for repair in _repairs(word) if repair in _frequencies()}
    repair = repairs.pop() if len(repairs) == 1 else ""
    return repair if _frequencies().get(repair, 0) >= _COMMON else None


def _american(word: str) -> str | None:
    if word in british.WHOLE_WORDS:
        return british.WHOLE_WORDS[word]
    if not british.ANY_FAMILY.fullmatch(word) and "is" not in word:
        return None
    for pattern, template in british.FAMILIES:
        if match := pattern.fullmatch(word):
            return match.expand(template)
    match = british.ISE.fullmatch(word)
    if match and not british.ALWAYS_ISE.search(match[1]) and f"{match[1]}ize" in _frequencies():
        return f"{match[1]}iz{match[2]}"
    return None


def _repairs(word: str) -> Iterator[str]:
    for pattern, template in _SLIPS:
        for match in pattern.finditer(word):
            yield word[: match.start()] + match.expand(template) + word[match.end() :]


def _cased_like(model: str, word: str | None) -> str | None:
    if word is None or model.islower():
        return word
    if model.isupper():
        return word.upper()
    return word[0].upper() + word[1:] if model[1:].islower() else None
