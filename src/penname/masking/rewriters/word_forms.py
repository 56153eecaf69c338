"""Give a replacement the form of the words it replaces."""

import re

from penname.language.inflection import inflect, spellings
from penname.language.syntax import Token
from penname.masking.rewriters.lexicon import head_position
from penname.masking.rewriters.word_context import Match
from penname.masking.rewriters.word_frames import is_passive, person_of

_PARTICLES = frozenset(
    {"up", "out", "down", "off", "back", "away", "over", "together", "forward", "aside", "around"}
)
_NO_PASSIVE = frozenset({"be", "have", "get", "come", "go", "want", "let", "like", "run", "keep"})
_BE = {
    "VBP": {"first": "am", "plural": "are"},
    "VBD": {"first": "was", "third": "was", "plural": "were"},
}
_DEGREES = {"JJR": "more", "JJS": "most"}
_DEGREE_TAGS = {word: tag for tag, word in _DEGREES.items()}
_SHORT_ADJECTIVE = re.compile(r"[^aeiou]*[aeiouy]+[^aeiouy]*[ey]?|simple|narrow|quiet|gentle")
_NO_COMPARATIVE = frozenset(
    {"right", "wrong", "real", "fun", "ill", "key", "main", "prone", "glad", "huge", "sure", "dead"}
)
_VOWEL_SOUND = re.compile(r"(?!uni[^mnd]|unanim|u[bkrst][aeiou]|eu|one\b|once)[aeiou]|hon[eo]|hour")


def article_for(text: str) -> str:
    return "an" if _VOWEL_SOUND.match(text.lower()) else "a"


def cased_like(text: str, original: str, *, opens_sentence: bool) -> str:
    always_capital = re.match(r"(I|OK)\b", original)
    if original.isupper() and not always_capital:
        return text.upper()
    if original[0].isupper() and (opens_sentence or not always_capital):
        return text[0].upper() + text[1:]
    return text


def fitted(target: str, kind: str, match: Match) -> tuple[Token, str] | None:
    """The first token to replace and the text to put there, unless the target cannot fit."""
    if kind == "adjective":
        return _graded(target, match)
    words = target.split()
    place = head_position(kind, tuple(words))
    form: str | None = words[place]
    if kind == "verb":
        form = _conjugated(words, match)
    elif kind == "noun":
        form = inflect(words[place], match.head.tag)
        if match.head.tag == "NNS" and form == words[place]:
            return None  # the target is a mass noun
    if form is None:
        return None
    return match.first, " ".join([*words[:place], form, *words[place + 1 :]])


def _graded(target: str, match: Match) -> tuple[Token, str] | None:
    tag, before = match.head.tag, match.reading.sentence.neighbour(match.first, -1)
    short = _SHORT_ADJECTIVE.fullmatch(target) and target not in _NO_COMPARATIVE
    if before and before.lower in _DEGREE_TAGS and short:
        # "more hard problems" and "harder problems" differ, and so do "most" and "the most".
        earlier = match.reading.at(before.index - 1)
        grades = match.head.dep != "amod" or not earlier.isdisjoint({"a", "the"})
        form = inflect(target, _DEGREE_TAGS[before.lower])
        return (before, form) if form and grades and before.head is match.head else None
    if tag not in _DEGREES:
        return match.first, target
    if short:
        form = inflect(target, tag)
        return (match.first, form) if form else None
    counts = match.head.dep == "amod" and match.reading.at(match.first.index - 1).isdisjoint(
        {"a", "an", "the"}
    )
    return None if counts or " " in target else (match.first, f"{_DEGREES[tag]} {target}")


def _conjugated(words: list[str], match: Match) -> str | None:
    verb = match.head
    if is_passive(verb) and (words[0] in _NO_PASSIVE or len(words) > 2):
        return None
    if len(words) > 1 and not _object_can_follow(words[-1], match):
        return None
    if words[0] == "be":
        return _form_of_be(verb)
    tags = _possible_tags(match)
    if words[0] == "get" and "VBN" in tags:
        return None  # "has got" reads as "has", and "has gotten" gives away a dialect
    forms = {inflect(words[0], tag) for tag in tags}
    return forms.pop() if len(forms) == 1 else None


def _object_can_follow(ending: str, match: Match) -> bool:
    following = match.reading.sentence.neighbour(match.last, 1)
    if following is None:
        return True
    if following.lower == ending:
        return False
    pronoun = following.tag == "PRP" or (following.tag == "DT" and following.dep != "det")
    if pronoun and following.dep != "nsubj" and ending in _PARTICLES:
        return False
    return not (following.tag == "RB" and match.head.child("dobj"))


def _form_of_be(verb: Token) -> str | None:
    auxiliary = verb.child("aux")
    if verb.tag == "VB":
        return "be" if auxiliary and auxiliary.tag in {"MD", "TO"} else None
    if verb.tag == "VBZ":
        return "is"
    return _BE.get(verb.tag, {}).get(person_of(verb) or "")


def _possible_tags(match: Match) -> list[str]:
    """The tagger often confuses forms that are spelt alike, so only auxiliaries settle it."""
    verb = match.head
    word, base = verb.lower, match.reading.lemmas[verb.index]
    auxiliaries = [child for child in verb.children if child.dep in {"aux", "auxpass"}]
    alike = [tag for tag in ("VB", "VBD", "VBN", "VBG", "VBZ") if word in spellings(base, tag)]
    if auxiliaries:
        perfect = match.reading.lemmas[auxiliaries[-1].index] in {"have", "be", "get"}
        return [tag for tag in alike if tag in ({"VBN", "VBG"} if perfect else {"VB"})]
    if verb.tag == "VBD" and verb.child("nsubj"):
        return [tag for tag in alike if tag != "VBN"]
    if verb.tag == "VBN" and verb.dep == "acl":
        return ["VBN"]
    return ["VB"] if verb.tag == "VB" and not verb.child("nsubj") and "VB" in alike else alike
