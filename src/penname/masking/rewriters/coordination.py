"""Repeat or share the word that opens two conjuncts, and swap conjuncts that have no order."""

import re
from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import (
    after,
    before,
    child_of,
    copy,
    edit,
    following_with,
    head_of,
    is_word,
    stands_free,
)
from penname.masking.rewriters.grammar import (
    COMMON_NOUNS,
    NEGATIVES,
    ends_phrase,
    has_any,
    has_tag,
)

_PLAIN = re.compile("[a-z]+")
_SHAREABLE = words("the my your our their his her its")
_REPEATABLE_PREPOSITIONS = words("for to from about in on with")
_PAIRING = words("both either neither between whether respectively former latter")
_ORDERED = words("""other others more less such same similar many few several second third main only
    final last next later""")
_FIXED_FIRST = words("""black back safe sick nice good loud short first free alive high long hard
    fast pure plain true right up big small hot old new young rich quick tried fair pros men ladies
    terms goods ups questions checks rules rights nuts bits arts bells odds friends products
    ins advantages costs strengths brothers boys
    leaps ways hearts cats trials twists dos hopes eyes arms facts names""")


def repeated_to(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "to read and (to) write"."""
    for first, link, second in _pairs(sentence):
        if first.tag != "VB" or second.tag != "VB" or before(sentence, first).text != "to":
            continue
        inner = sentence.tokens[first.index + 1 : link.index]
        if has_tag(inner, "VB", "MD", "TO", "CC", ","):
            continue
        following = after(sentence, link)
        if following.text == "to" and after(sentence, following) is second:
            yield _candidate(sentence, link, "", following)
        elif following is second and len(inner) >= 2 and link.text == "and":
            # After a modal or in a command, the second verb may belong to the main clause.
            unsure = has_tag(sentence.tokens[: first.index], "MD") or head_of(first).tag == "VB"
            if not unsure and before(sentence, first, 2).lower not in words(
                "have has had going used"
            ):
                yield _candidate(sentence, link, " to")


def repeated_determiner(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Only plurals repeat or share it: "the owner and manager" is one person."""
    for first, link, second in _pairs(sentence):
        determiner = before(sentence, first)
        if determiner.text not in _SHAREABLE or after(sentence, first) is not link:
            continue
        if first.tag != "NNS" or second.tag != "NNS" or first.lower in _FIXED_FIRST:
            continue
        following = after(sentence, link)
        if following.text == determiner.text and after(sentence, following) is second:
            if not second.child("prep", "relcl", "acl"):
                yield _candidate(sentence, link, "", following)
        elif following is second and stands_free(sentence, second):
            if after(sentence, second).tag.startswith(("IN", "VBN", "VBG", "W", "PRP", "NN")):
                continue  # what follows describes both
            yield _candidate(sentence, link, f" {determiner.text}")


def repeated_preposition(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "for you and for me" into "for you and me"."""
    for first, link, second in _pairs(sentence):
        if first.text not in _REPEATABLE_PREPOSITIONS or second.text != first.text:
            continue
        inner = sentence.tokens[first.index + 1 : link.index]
        if after(sentence, link) is not second or not 0 < len(inner) <= 4:
            continue
        # With singular nouns it may have two senses: "in writing and in good time".
        if not {inner[-1].tag, child_of(second, "pobj").tag} <= {"NNP", "NNS", "PRP"}:
            continue
        if (
            not has_tag(inner, "IN", "VB", ",", "CC", "JJ")
            and second.child("pobj")
            and (inner[0].lower not in _SHAREABLE or after(sentence, second).tag in {"DT", "PRP$"})
        ):
            yield _candidate(sentence, link, "", second)


def swap_conjuncts(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Two bare adjectives or plurals, with nothing beside them that could belong to just one."""
    for first, link, second in _pairs(sentence):
        if second.index != first.index + 2 or first.tag != second.tag or second.children:
            continue
        if first.tag not in {"JJ", "NNS"} or not _PLAIN.fullmatch(first.text + second.text):
            continue
        if _FIXED_FIRST & {first.lower, second.lower} or {first.lower, second.lower} & _ORDERED:
            continue
        previous = before(sentence, first)
        if previous.tag not in {"IN", "VBZ", "VBP", "VB", "VBD", "PRP$"} and previous.text != "the":
            continue
        following = after(sentence, second)
        attributive = first.dep == "amod" and following.tag in COMMON_NOUNS
        if not (attributive or ends_phrase(sentence, second)) or not is_word(previous):
            continue
        if stands_free(sentence, first, second):
            pieces = copy(second), f" {link.text} ", copy(first)
            yield edit(sentence, first.start, second.end, *pieces, reason="word order", risk=0.08)


def _pairs(sentence: Sentence) -> Iterator[tuple[Token, Token, Token]]:
    """Coordinations of exactly two, outside the reach of "both", "between" or a negative."""
    for link in sentence:
        if link.text not in {"and", "or"} or link.dep != "cc":
            continue
        first = head_of(link)
        second = child_of(first, "conj")
        if first.dep == "conj" or second.index < link.index or second.child("conj"):
            continue
        if not has_any(sentence.tokens, _PAIRING) and not has_any(
            sentence.tokens[: link.index], NEGATIVES
        ):
            yield first, link, second


def _candidate(sentence: Sentence, link: Token, text: str, upto: Token | None = None) -> Candidate:
    return Candidate((following_with(sentence, link, text, upto),), "optional word", 0.04)
