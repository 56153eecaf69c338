"""Ellipses, exclamation marks, symbols, emoticons and quotation marks."""

import re
from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence
from penname.language.wordlists import pairs, words
from penname.masking.candidates import Candidate, Copy, change
from penname.masking.rewriters.editing import (
    after,
    before,
    between,
    edit,
    is_name,
    matches,
    punctuation,
)
from penname.masking.rewriters.grammar import BE, finite_count, is_command, main_clause
from penname.text import BlockKind

_ELLIPSIS = re.compile(r"(?<=[A-Za-z)]) ?\.{3,} ?(?=[A-Za-z]|$)")
_AFTER_PAUSE = re.compile(r"(?:but|and|or|so|which|though|although|especially|because) ")
_EXCLAMATION = re.compile(r"(?<=[\w)])!+$")
_SLASH = re.compile(r"(?<![\w/.-])([a-z]{2,})( ?/ ?)([a-z]{2,})(?![\w/-]| /|\.\w)")
_ALTERNATIVES = pairs("""he/she>or his/her>or him/her>or she/he>or her/his>or himself/herself>or
    yes/no>or if/when>or when/if>or pros/cons>and""")
_RATE = re.compile(r"(?<![\w/.])\$\d[\d,.]*k?(/)(?:hour|day|week|month|year|user)(?![\w/-])")
# The two halves of a rate, a ratio or a single term are not alternatives.
_NO_ALTERNATIVE = words("""hour hours day days week month year minute second sec user person unit
    mile gallon pound share etc input output client server read write cost benefit risk reward
    import username price supply work life win love start stop true false ratio balance split
    mix between both""")
_NOSED = re.compile(r"(?<= )([:;])-([()DP])(?!\w)")
_SINGLE_QUOTED = re.compile(
    r"(?<![^ (])'([A-Za-z](?:[^'\"]|(?<=\w)'(?=\w)){0,80}?[^\s'\"])'(?![^ .,;:!?)])"
)
_STOP_OUTSIDE = re.compile(r'(?<=[A-Za-z])"([.,])(?= |$)')
_STOP_INSIDE = re.compile(r'(?<=[a-z] )"[\w\'-]+(?: [\w\'-]+){0,2}([.,])"(?= |$)')
_ELISIONS = re.compile(r"(?:em|til|tis|cause|n|bout)\b")
_AFTER_COLON = re.compile(r"(?<=[a-z]: )(?:The|A|An|It|You|We|They|If|There|This)\b")


def ellipses(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """An ellipsis that trails off or pauses. In quotations it marks a cut, and stays."""
    if "..." not in sentence.text or '"' in sentence.text:
        return
    for match in matches(_ELLIPSIS, sentence):
        left = [token for token in sentence if token.end <= match.start()]
        right = [token for token in sentence if token.start >= match.end()]
        if (
            not left
            or left[-1].tag in {"CC", "IN", "DT", "TO", "RB", "UH", "MD"}
            or left[-1].lower in BE
            or not finite_count(left)
        ):
            continue
        if not right:
            in_list = sum(token.text == "," for token in left[-7:]) > 1 and left[-1].lower != "etc"
            if not in_list and not sentence.tokens[0].tag.startswith(("W", "VB", "MD")):
                yield punctuation(sentence, match.span(), ".", reason="ellipsis", risk=0.02)
        elif _AFTER_PAUSE.match(sentence.text, match.end()):
            yield punctuation(sentence, match.span(), ", ", reason="ellipsis", risk=0.02)
        elif main_clause(left) and right[0].dep in {"nsubj", "expl"} and finite_count(right):
            stop = between(sentence, left[-1], right[0], ". ", "upper")
            yield Candidate((stop,), "ellipsis", 0.03)


def exclamation_marks(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if not sentence.text.endswith("!") or sentence.tokens[0].tag.startswith(("W", "UH")):
        return
    for match in matches(_EXCLAMATION, sentence):
        last = next((token for token in sentence if token.end == match.start()), None)
        is_sentence = finite_count(sentence.tokens) or is_command(sentence.tokens)
        if not last or not (is_sentence or sentence.tokens[0].lower in {"thanks", "good", "thank"}):
            continue
        # The mark is part of names such as "Yahoo!".
        if last.text.islower() or last.text == "Thanks":
            yield punctuation(sentence, match.span(), ".", reason="exclamation mark", risk=0.005)


def final_stop(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Close a paragraph that its writer left open, unless it may be a title or lead on."""
    tokens, last = sentence.tokens, sentence.tokens[-1]
    if sentence.kind is not BlockKind.PARAGRAPH or sentence.following or len(tokens) < 7:
        return
    if not (last.text.isalpha() and last.text.islower()) or sentence.text[last.start - 1] != " ":
        return
    leads_on = last.lower in {"following", "follows", "here", "this", "below", "example", "like"}
    ends_well = last.tag in {"NN", "NNS", "JJ", "RB", "PRP"} and not leads_on
    if ends_well and (main_clause(tokens) or is_command(tokens)):
        yield punctuation(sentence, (last.end, last.end), ".", reason="full stop", risk=0.02)


def slashes(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """A slash between like words offers a choice, and after a price it means "per"."""
    if "/" not in sentence.text:
        return
    for match in matches(_RATE, sentence):
        yield punctuation(sentence, match.span(1), " per ", reason="slash", risk=0.005)
    for match in matches(_SLASH, sentence):
        if link := _ALTERNATIVES.get(f"{match[1]}/{match[3]}"):
            yield punctuation(sentence, match.span(2), f" {link} ", reason="slash", risk=0.005)
        elif _offers_choice(sentence, match):
            yield punctuation(sentence, match.span(2), " or ", reason="slash", risk=0.06)


def _offers_choice(sentence: Sentence, match: re.Match[str]) -> bool:
    near = [t for t in sentence if match.start() - 12 < t.end and t.start < match.end() + 12]
    if any(t.lower in _NO_ALTERNATIVE or t.tag in {"CC", "CD"} for t in near):
        return False
    pair = [t for t in near if t.start in {match.start(1), match.start(3)}]
    if pair and after(sentence, pair[-1]).tag.startswith("NN"):
        return False  # "a marketing/networking tool" is both
    tags = [t.tag for t in pair]
    return len(tags) == 2 and tags[0] == tags[1] and tags[0].startswith(("NN", "VB", "JJ"))


def ampersands(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for symbol in sentence if " & " in sentence.text else ():
        left, right = before(sentence, symbol), after(sentence, symbol)
        if symbol.text != "&" or left.end == symbol.start or symbol.end == right.start:
            continue
        named = left.text[:1].isupper() and right.text[:1].isupper() and right.text != "I"
        if not named and not is_name(left) and len(left.text) + len(right.text) > 3:
            yield edit(sentence, symbol.start, symbol.end, "and", reason="ampersand", risk=0.003)


def emoticons(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """A face carries tone, so it stays and only loses its nose."""
    for match in _NOSED.finditer(sentence.text):
        yield edit(sentence, *match.span(), match[1] + match[2], reason="emoticon", risk=0.002)


def double_quotation_marks(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if '"' in sentence.text or "'" not in sentence.text:
        return
    quoted = tuple(
        change(sentence, *match.span(), '"', Copy(*match.span(1)), '"')
        for match in matches(_SINGLE_QUOTED, sentence)
        if not _ELISIONS.match(match[1])
    )
    if quoted:
        yield Candidate(quoted, "quotation marks", 0.005)


def stops_at_quotation_marks(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if '"' not in sentence.text or sentence.text.count('"') % 2:
        return
    for match in matches(_STOP_OUTSIDE, sentence):
        yield edit(sentence, *match.span(), f'{match[1]}"', reason="quotation marks", risk=0.005)
    for match in matches(_STOP_INSIDE, sentence):
        if match[1] == "," or match.end() == len(sentence.text):
            span = match.start(1), match.end()
            yield edit(sentence, *span, f'"{match[1]}', reason="quotation marks", risk=0.005)


def case_after_colon(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for match in _AFTER_COLON.finditer(sentence.text) if ":" in sentence.text else ():
        left = [token for token in sentence if token.end < match.start()]
        if main_clause(left[:-1]) and re.match(" [a-z]", sentence.text[match.end() :]):
            lowered = Copy(*match.span(), "lower")
            yield edit(sentence, *match.span(), lowered, reason="case", risk=0.005)
