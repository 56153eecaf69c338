"""Slips and flourishes that single a writer out, each put right in one direction only."""

import re
from collections.abc import Iterator
from random import Random

from penname.language.spelling import american, corrected, is_known
from penname.language.syntax import Sentence
from penname.language.wordlists import words
from penname.masking.candidates import Candidate, Copy
from penname.masking.rewriters.editing import (
    after,
    before,
    edit,
    is_name,
    matches,
    punctuation,
)
from penname.masking.rewriters.grammar import is_command, main_clause
from penname.text import BlockKind

_WORD = re.compile(r"(?<![\w'./#@$])[A-Za-z]{2,}(?:'[a-z]+)?(?![\w@(]|\.\w)")
_CAPITALS = re.compile(r"\b[A-Z]{2,}(?:'T)?\b")
_SMALL_I = re.compile(r"(?<![^ ])i(?='(?:m|d|ll|ve)\b| [a-z])")
_REPEATED = re.compile(r"(?<=[\w)\"' ])(?:[!?]{2,}|,{2,}|(?<=[a-z])\.\.(?!\.)|\.{4,})(?= |$|[\")])")
_SPACE_BEFORE = re.compile(r"(?<=[\w)\"%]) (?=[,;](?: |$)|[.:](?: [A-Za-z]|$)|[!?]+(?: |$))")
_INSIDE_BRACKETS = re.compile(r"(?<= \() (?=\w)|(?<=[\w.]) (?=\)(?:[ .,]|$))")
_NO_SPACE = re.compile(
    r"(?<![^ (])([A-Za-z]{2,})(,|[.?!](?=[A-Z]))([A-Za-z][a-z]+|I|a)(?=[ ',]|\.$)"
)
_NO_SPACE_BEFORE_BRACKET = re.compile(r"(?<= )([a-z]{3,})\((?=[a-z]+ [a-z]+[a-z ,']*\))")
_OPENS_SENTENCE = words("i the it this if but and so we you they he she in there my when however")
# Words that are stressed in capitals, and are not also acronyms, keywords or operators.
_SHOUTED = words("""not never very really always much lot lots huge must only any every everything
    nothing anything everyone great love hate need should will can cannot does did are was your you
    they that this the more most way too many before after both exactly absolutely definitely
    extremely please don't can't won't isn't doesn't have has some good bad free best why what how
    ever even highly strongly actually without lose hard big real""")


def misspellings(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for match in _WORD.finditer(sentence.text):
        if (right := corrected(match.group())) and _is_ordinary_word(sentence, match):
            yield edit(sentence, *match.span(), right, reason="spelling", risk=0.003)


def british_spellings(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for match in _WORD.finditer(sentence.text):
        word = match.group().removesuffix("'s")
        if (form := american(word)) and _is_ordinary_word(sentence, match):
            end = match.start() + len(word)
            yield edit(sentence, match.start(), end, form, reason="regional spelling", risk=0.002)


def capital_i(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for match in _SMALL_I.finditer(sentence.text):
        token = next((token for token in sentence if token.start == match.start()), None)
        if token is None:
            continue
        following = after(sentence, token)
        is_index = following.lower in {"is", "has", "equals"} or before(sentence, token).lower in {
            "the",
            "each",
            "index",
            "variable",
            "letter",
        }
        if not is_index and (token.tag == "PRP" or following.tag.startswith(("VB", "MD"))):
            yield edit(sentence, *match.span(), "I", reason="case", risk=0.002)


def capital_at_start(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """A paragraph that opens in lower case may only go on from a quotation or formula above."""
    if sentence.kind is not BlockKind.PARAGRAPH:
        return
    match = _WORD.match(sentence.text)
    if not match or not match.group().islower():
        return
    word, first = match.group(), sentence.tokens[0]
    goes_on = first.tag in {"CC", "WDT", "WRB", "VBZ", "VBD", "MD", "TO"} or word in {
        "then",
        "where",
    }
    if goes_on or first.tag in {"NN", "FW"} or is_name(first) or sentence.text[-1] not in ".!?":
        return
    verb = main_clause(sentence.tokens)
    is_speech_tag = verb is not None and verb.tag == "VBD" and word in {"he", "she", "they", "the"}
    if (
        (verb or is_command(sentence.tokens))
        and not is_speech_tag
        and (is_known(word) or corrected(word))
    ):
        yield edit(sentence, *match.span(), Copy(*match.span(), "upper"), reason="case", risk=0.01)


def shouting(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    capitals = list(_CAPITALS.finditer(sentence.text))
    if not capitals or sum(map(str.isupper, sentence.text)) > sum(map(str.islower, sentence.text)):
        return
    for match in capitals:
        # Beside other capitals it may belong to a name, a title or a query.
        beside = [
            other
            for other in capitals
            if abs(other.start() - match.end()) <= 1 or abs(match.start() - other.end()) <= 1
        ]
        if match.group().lower() in _SHOUTED and not beside and _stands_alone(sentence, match):
            word = match.group().lower() if match.start() else match.group().capitalize()
            yield edit(sentence, *match.span(), word, reason="case", risk=0.005)


def repeated_marks(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for match in matches(_REPEATED, sentence):
        marks, ends = match.group(), match.end() == len(sentence.text)
        if marks[0] == ".":
            single = "." if marks == ".." and ends else "..."
        else:
            single = "?" if "?" in marks else marks[0]
        if not sentence.text[: match.start()].endswith((" ", "etc")):
            yield punctuation(sentence, match.span(), single, reason="repeated marks", risk=0.002)


def spacing(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for pattern in (_SPACE_BEFORE, _INSIDE_BRACKETS):
        for match in matches(pattern, sentence):
            yield punctuation(sentence, match.span(), "", reason="spacing", risk=0.002)
    for match in matches(_NO_SPACE, sentence):
        # "System.Drawing" is a name, so a full stop needs a word that opens sentences.
        opens = match[2] != "." or (match[1].islower() and match[3].lower() in _OPENS_SENTENCE)
        if opens and is_known(match[1]) and is_known(match[3]):
            yield punctuation(sentence, match.span(2), f"{match[2]} ", reason="spacing", risk=0.005)
    for match in matches(_NO_SPACE_BEFORE_BRACKET, sentence):
        if is_known(match[1]):
            yield punctuation(
                sentence, (match.end(1), match.end()), " (", reason="spacing", risk=0.005
            )


def _is_ordinary_word(sentence: Sentence, match: re.Match[str]) -> bool:
    word = match.group()
    if not word.islower():
        following = sentence.text[match.end() + 1 : match.end() + 2]
        named = sentence.tokens[0].entity in {"PERSON", "ORG", "GPE", "NORP"} and "'" not in (
            corrected(word) or ""
        )
        if word not in {"Im", "Ive"} and (match.start() or named or following.isupper()):
            return False
    return _is_free(sentence, match)


def _stands_alone(sentence: Sentence, match: re.Match[str]) -> bool:
    text = f" {sentence.text} "
    return text[match.start()] in " (" and bool(re.match(r"[,.!?;:)]? ", text[match.end() + 1 :]))


def _is_free(sentence: Sentence, match: re.Match[str]) -> bool:
    return any(other.span() == match.span() for other in matches(_WORD, sentence))
