"""Dashes, brackets and commas as ways to set words apart."""

import re
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from penname.language.syntax import Sentence
from penname.masking.candidates import Candidate, Copy, change
from penname.masking.rewriters.editing import matches, punctuation, repunctuated
from penname.masking.rewriters.grammar import finite_count, is_statement, main_clause
from penname.text import BlockKind

_DASH = re.compile(r"""(?<=[\w)"'%])(?: ?(?:—|---?(?!-)|–) ?| - |(?<=[a-z]{2})- )(?=[\w("'$])""")
_DASH_FORMS = (" - ", "—", " – ", " — ")
# What opens a remark that commas can carry as well as dashes or brackets do.
_REMARK = (
    r"(?:which|who|especially|particularly|including|such as|although|though|but|and|or|not|even"
    r"|at least|unless|usually|mostly|probably|perhaps|preferably|whereas|as well as|if any"
    r"|like|since|because|assuming|depending|except|rather than|instead of|at most|for example"
    r"|for instance|possibly|maybe|typically|generally|often|ideally|mainly|even if|where|while"
    r"|whether|as opposed to|along with|plus|without|as long as|albeit|in my|of course)\b"
)
_OPENS_REMARK = re.compile(_REMARK)
_BRACKETED = re.compile(r"(?<=\w) \(([^()\"]{4,160}[\w%])\)(?=[.,] |\.$| \w)")
_CLOSING_REMARK = re.compile(
    r"(?<=\w), ((?:which|especially|particularly|including|such as|at least|although|though"
    r"|unless|assuming|depending on|rather than|as well as|as opposed to|even if|even though"
    r"|usually|preferably|ideally|mostly|mainly|except|albeit) "
    r"[^,;:()\"—–]{3,70}\w)(?=\.$)"
)
_INNER_REMARK = re.compile(
    r"(?<=\w), ((?:which|who|including|such as|especially) [^,;:()\"—–]{3,70}\w), "
    r"(?=(?:is|are|was|were|has|have|had|can|will|would|may)\b)"
)
_BRACKETED_SENTENCE = re.compile(r"\(([A-Z][^()]{10,}[.!?])\)")
_WEAK_SEMICOLON = re.compile(r"(?<=\w); (?=(?:and|but|or|so|yet|which|while|although) )")


def dash_forms(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """All dashes of a sentence change together."""
    dashes = _dashes(sentence)
    for form in _DASH_FORMS if dashes else ():
        changes = [repunctuated(sentence, *d.span(), form) for d in dashes if d.group() != form]
        apart = all(a.end < b.start for a, b in pairwise(changes))
        if changes and apart:
            yield Candidate(tuple(changes), "dash", 0.003)


def replace_dashes(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    dashes, text = _dashes(sentence), sentence.text
    if len(dashes) == 1 and sentence.kind is BlockKind.PARAGRAPH:
        dash = dashes[0]
        left = [token for token in sentence if token.end <= dash.start()]
        right = [token for token in sentence if token.start >= dash.end()]
        if not finite_count(left) or not right:
            return
        if _OPENS_REMARK.match(text, dash.end()):
            yield punctuation(sentence, dash.span(), ", ", reason="dash", risk=0.015)
        elif (
            main_clause(left)
            and ":" not in text
            and right[0].tag in {"DT", "PRP", "NN", "NNS", "JJ"}
        ) and left[-1].tag.startswith(("NN", "JJ")):
            yield punctuation(sentence, dash.span(), ": ", reason="dash", risk=0.03)
    elif len(dashes) == 2 and "(" not in text:
        opening, closing = dashes
        inner, rest = text[opening.end() : closing.start()], text[closing.end() :]
        if len(inner) > 90 or not _resumes(sentence, closing.end()) or not rest[0].islower():
            return
        span, remark = (opening.start(), closing.end()), Copy(opening.end(), closing.start())
        yield punctuation(sentence, span, " (", remark, ") ", reason="dash", risk=0.02)
        if "," not in inner and _OPENS_REMARK.match(inner):
            yield punctuation(sentence, span, ", ", remark, ", ", reason="dash", risk=0.02)


def replace_brackets(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if "(" not in sentence.text or sentence.kind is not BlockKind.PARAGRAPH:
        return
    if alone := _BRACKETED_SENTENCE.fullmatch(sentence.text):
        opened = change(sentence, 0, alone.end(), Copy(*alone.span(1)))
        yield Candidate((opened,), "brackets", 0.02)
    for match in matches(_BRACKETED, sentence):
        inner, follows = match[1], sentence.text[match.end()]
        if re.search(r"[.!?;:] ", inner) or " " not in inner or not inner[0].islower():
            continue
        remark = Copy(*match.span(1))
        crowded = (
            "," in inner or "," in sentence.text[max(match.start() - 30, 0) : match.end() + 30]
        )
        if _OPENS_REMARK.match(inner) and not crowded:
            closing = "," if follows == " " else ""
            yield punctuation(
                sentence, match.span(), ", ", remark, closing, reason="brackets", risk=0.025
            )
        lone = sentence.text.count("(") == 1 and not _dashes(sentence)
        if lone and follows == " " and inner.count(" ") > 1 and _resumes(sentence, match.end()):
            pieces = " - ", remark, " -"
            yield punctuation(sentence, match.span(), *pieces, reason="brackets", risk=0.04)
        closes = match.end() + 1 == len(sentence.text) and not re.match(
            r"who |i\.?e\b|e\.?g\b|see ", inner
        )
        if closes and not _dashes(sentence):
            dash = rng.choice(_DASH_FORMS[:2])
            yield punctuation(sentence, match.span(), dash, remark, reason="brackets", risk=0.03)


def bracket_remarks(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if "," not in sentence.text or "(" in sentence.text or not is_statement(sentence):
        return
    for pattern, closing in ((_CLOSING_REMARK, ")"), (_INNER_REMARK, ") ")):
        for match in matches(pattern, sentence):
            pieces = " (", Copy(*match.span(1)), closing
            yield punctuation(sentence, match.span(), *pieces, reason="brackets", risk=0.02)


def weaken_semicolon(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """A lone semicolon before a conjunction does a comma's work."""
    if sentence.text.count(";") == 1:
        for match in matches(_WEAK_SEMICOLON, sentence):
            yield punctuation(sentence, match.span(), ", ", reason="semicolon", risk=0.01)


def _dashes(sentence: Sentence) -> list[re.Match[str]]:
    """Dashes in prose, as against ranges, minus signs, routes and command options."""
    found = []
    for dash in matches(_DASH, sentence):
        left, right = sentence.text[: dash.start()], sentence.text[dash.end() :]
        in_range = left[-1].isdigit() and right[0] in "0123456789$"
        is_option = dash.group() == " --"
        is_suspended = dash.group() == "- " and (
            right.startswith(("and ", "or ", "to ")) or "-" in left[-12:]
        )
        is_formula = len(left.rsplit(" ", 1)[-1]) == 1 or right[0].isdigit()
        if in_range or is_option or is_suspended or is_formula or dash.group() == "–":
            return []
        found.append(dash)
    return found


def _resumes(sentence: Sentence, offset: int) -> bool:
    """Whether the main sentence goes on here, so that two dashes are a pair."""
    token = next((token for token in sentence if token.start >= offset), None)
    return token is not None and token.tag in {"VBZ", "VBP", "VBD", "MD", "TO", "IN", "CC", "WDT"}
