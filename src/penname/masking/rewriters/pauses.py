"""Stronger and weaker marks for the pause before a sentence's last part."""

import re
from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.masking.candidates import Candidate, Copy, change
from penname.masking.rewriters.editing import matches, punctuation, restructure
from penname.masking.rewriters.grammar import (
    NEGATIVES,
    SUBJECT_PRONOUNS,
    finite_count,
    has_any,
    has_tag,
    is_balanced,
    is_command,
    is_statement,
    is_unbroken_statement,
    main_clause,
)

_BEFORE_AFTERTHOUGHT = re.compile(
    r"(?<=\w), (?=(?:but|especially|particularly|though|although|even if|even though|at least|not"
    r"|unless|which (?:is|means|makes|was)|or at least|and (?:that|this) is|including"
    r"|for example|for instance|usually|preferably|perhaps|so (?:you|it|I|we|they)) [^,()]+$)"
)
_STRONG_MARK = re.compile(r"(?<=[a-z]{2})[:;] (?=[a-z]|I )")
_BEFORE_ADJUNCT = re.compile(
    r"(?<=[a-z]{2}),? (?=(?:rather than|instead of|as well as|so that|as long as|even if"
    r"|even though|unless|depending on|regardless of|along with|as opposed to|in order to"
    r"|no matter|whether or not|at least (?:in|for|not)) [^,()]+$)"
)
_CLOSING_BRACKET = re.compile(r"(?<=\w) \(([A-Za-z][^().!?;:\"]{12,}\w)\)(?=\.$)")
_DASHES = (" - ", "—")
_SHORTEST_CLAUSE = 5


def comma_to_dash(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if "," not in sentence.text or not is_unbroken_statement(sentence):
        return
    for match in matches(_BEFORE_AFTERTHOUGHT, sentence):
        left = _left_of(sentence, match)
        # A comma close by may pair with this one.
        if _is_complete(left) and not has_tag(left[-6:], ","):
            for dash in _DASHES:
                yield punctuation(sentence, match.span(), dash, reason="dash", risk=0.04)


def colon_and_semicolon(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """A lone one after a whole clause can be a dash."""
    text = sentence.text
    if text.count(":") + text.count(";") != 1 or re.search(r"[—–]|--| - ", text):
        return
    for match in matches(_STRONG_MARK, sentence):
        left = _left_of(sentence, match)
        if _is_complete(left) and not has_tag(left[-1:], "VB", "IN", "TO"):
            reason = "colon" if ":" in text else "semicolon"
            for dash in _DASHES:
                yield punctuation(sentence, match.span(), dash, reason=reason, risk=0.02)


def comma_before_adjunct(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """After a negative the comma decides what is denied, so it stays as it is."""
    for match in matches(_BEFORE_ADJUNCT, sentence) if is_statement(sentence) else ():
        left = _left_of(sentence, match)
        if not _is_complete(left) or has_any(left, NEGATIVES) or has_tag(left[-6:], ","):
            continue
        if has_tag(left[-1:], "NN", "PRP", "JJ") and finite_count(left) <= 2:
            text = " " if "," in match.group() else ", "
            yield punctuation(sentence, match.span(), text, reason="comma", risk=0.025)


def bracket_to_sentence(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """A whole clause in closing brackets can follow as a sentence of its own."""
    for match in matches(_CLOSING_BRACKET, sentence) if is_statement(sentence) else ():
        inner = [token for token in sentence if match.start(1) <= token.start < match.end(1)]
        opens = len(inner) > 2 and inner[0].lower in SUBJECT_PRONOUNS | {"this", "there"}
        if opens and finite_count(inner[1:3]) and finite_count(_left_of(sentence, match)):
            cut = change(sentence, *match.span(), ". ", Copy(*match.span(1), "upper"))
            yield restructure(cut, reason="brackets", risk=0.03)


def _left_of(sentence: Sentence, match: re.Match[str]) -> list[Token]:
    return [token for token in sentence if token.end <= match.start()]


def _is_complete(left: list[Token]) -> bool:
    if len(left) < _SHORTEST_CLAUSE or not is_balanced(left):
        return False
    return main_clause(left) is not None or is_command(left)
