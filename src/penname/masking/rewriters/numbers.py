"""Other ways to write the same number."""

import re
from collections.abc import Iterator
from decimal import Decimal
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import after, before, edit, head_of, matches, stands_free

# "One" is as often a pronoun or an article as a number.
_SPELLED = dict(
    enumerate(
        [
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
        ],
        2,
    )
)
_SPELLED |= {15: "fifteen", 20: "twenty", 30: "thirty", 40: "forty", 50: "fifty"}
_AS_WORD = {str(value): word for value, word in _SPELLED.items()}
_AS_DIGITS = {word: digits for digits, word in _AS_WORD.items()}
_UNITS = words("years months weeks days hours minutes seconds miles feet inches pounds dollars")
_ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth"}
_RANGE_WORDS = words("to or and - – of by x")

_DIGIT = re.compile(r"\d")
_GROUPED = re.compile(r"(?<![^ ($£€])[1-9],\d{3}(?![\d-]|[,.]\d)")
_UNGROUPED = re.compile(r"(?<![^ ($£€])[1-9]\d{3,8}(?![\w-]|[,.]\d)")
_THOUSANDS = re.compile(r"(?<=[$£€])(\d{1,3}(?:\.\d)?)[kK](?![\w+–-]| ?(?:-|to) ?\$?\d)")
_PERCENT_SIGN = re.compile(r"(?<![^ (])\d+(?:\.\d+)?( ?%)(?=[ ,;)]|\.(?!\w)|$)")
_PERCENT_WORD = re.compile(r"(?<=\d)( per ?cent)\b(?!-)")
_TRAILING_DOLLAR = re.compile(r"(?<![^ (])(\d[\d,]*(?:\.\d\d)?)\$(?![\w$])")


def small_numbers(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Only counts of things: not labels, dates, sums or one end of a range."""
    for number in sentence.tokens[1:]:
        if number.text in _ORDINALS:
            text, fits = _ORDINALS[number.text], _is_rank(sentence, number)
        elif number.text in _AS_WORD:
            text, fits = _AS_WORD[number.text], _is_count(sentence, number)
        elif number.text in _AS_DIGITS:
            text = _AS_DIGITS[number.text]
            fits = after(sentence, number).text in _UNITS and _is_count(sentence, number)
        else:
            continue
        if fits and stands_free(sentence, number):
            yield edit(sentence, number.start, number.end, text, reason="number format", risk=0.01)


def number_formats(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if not _DIGIT.search(sentence.text):
        return
    for match in matches(_GROUPED, sentence):
        if int(match.group().replace(",", "")) > 2100 or _is_money(
            match
        ):  # else it reads as a year
            yield _format(sentence, match.span(), match.group().replace(",", ""))
    for match in matches(_UNGROUPED, sentence):
        if _is_money(match) or _is_round_count(sentence, match):
            yield _format(sentence, match.span(), f"{int(match.group()):,}")
    for match in matches(_THOUSANDS, sentence):
        if not re.search(r"\d[kK]? ?(?:-|–|to) ?.$", sentence.text[: match.start()]):
            yield _format(sentence, match.span(), f"{int(Decimal(match[1]) * 1000):,}")
    for match in matches(_TRAILING_DOLLAR, sentence):
        yield _format(sentence, match.span(), f"${match[1]}")


def percentages(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """All in a sentence change together."""
    if "%" not in sentence.text and "cent" not in sentence.text:
        return
    for pattern, text in ((_PERCENT_SIGN, " percent"), (_PERCENT_WORD, "%")):
        each = [_format(sentence, match.span(1), text) for match in matches(pattern, sentence)]
        if each and (text == "%" or len(each) == sentence.text.count("%")):
            yield Candidate(tuple(one.changes[0] for one in each), "number format", 0.003)


def _is_count(sentence: Sentence, number: Token) -> bool:
    previous, following, noun = before(sentence, number), after(sentence, number), head_of(number)
    if number.dep != "nummod" or noun.tag != "NNS" or not 0 < noun.index - number.index <= 2:
        return False
    in_range = previous.lower in _RANGE_WORDS and before(sentence, previous).tag == "CD"
    is_label = previous.tag in {"NN", "NNP", "CD", "$", "SYM"} or not previous.text.isalpha()
    return (
        not in_range
        and not is_label
        and following.text.isalpha()
        and len(noun.text) > 3
        and following.tag != "CD"
        and following.text.islower()
    )


def _is_rank(sentence: Sentence, ordinal: Token) -> bool:
    following = after(sentence, ordinal)
    is_date = before(sentence, ordinal).tag == "NNP"
    return following.tag in {"NN", "NNS"} and following.text.islower() and not is_date


def _is_money(match: re.Match[str]) -> bool:
    return match.string[: match.start()].endswith(("$", "£", "€"))


def _is_round_count(sentence: Sentence, match: re.Match[str]) -> bool:
    number = next((token for token in sentence if token.start == match.start()), None)
    is_round = match.group().endswith("00") and not 1000 < int(match.group()) <= 2100
    return is_round and number is not None and _is_count(sentence, number)


def _format(sentence: Sentence, span: tuple[int, int], text: str) -> Candidate:
    return edit(sentence, *span, text, reason="number format", risk=0.003)
