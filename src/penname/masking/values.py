"""The facts that no rewording may lose or add: negations, amounts and dates."""

import re
from collections import Counter
from decimal import Decimal

_NEGATION = re.compile(
    r"n't\b|\b(?:not|no|never|none|nothing|nobody|noone|nowhere|neither|nor|without|cannot|w/o"
    r"|(?:do|does|did|is|are|was|were|has|have|had|would|could|should|ca|wo|ai)nt|dunno|nope)\b"
)
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_UNITS.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
}
_ORDINAL_WORDS = {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
_SCALES = {"hundred": 100, "k": 1000, "thousand": 1000, "million": 10**6, "billion": 10**9}
_NOT_A_COUNT = re.compile(r"\b(?:no|any|every|some)[ -]one\b|\bone another\b")
_AMOUNT = re.compile(
    r"(?P<sign>(?<![^\s(])[-−](?=[$€£]?\d))?[$€£]?"
    r"(?:(?P<digits>\d{1,3}(?:,\d{3}){1,8}(?!\d)(?:\.\d{1,30})?|\d{1,30}(?:\.\d{1,30})?)"
    rf"|\b(?P<word>{'|'.join(_NUMBER_WORDS)})\b(?:-(?P<unit>{'|'.join(_UNITS.split()[1:10])})\b)?"
    rf"|\b(?P<ordinal>{'|'.join(_ORDINAL_WORDS)})(?:ly)?\b)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})\b)?"
)
_MARKS = {"%": "percent", "per cent": "percent", "$": "dollar", "€": "euro", "£": "pound"}
_MEASURE_OR_DAY = re.compile(
    r"[%$€£]|\b(?:per cent|percent|dollar|euro|pound|half|twice|dozen|hundreds|thousands|millions"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day|tomorrow|tonight|january|february"
    r"|april|june|july|august|september|october|november|december)(?=s?\b)"
)


def values_of(text: str) -> Counter[str]:
    """Spelling does not count: "didn't" and "did not" agree, as do "4,000" and "4k"."""
    lower = _NOT_A_COUNT.sub(lambda match: match.group().replace("one", "body"), text.lower())
    values = Counter({"negation": len(_NEGATION.findall(lower))})
    values.update(_MARKS.get(found, found) for found in _MEASURE_OR_DAY.findall(lower))
    values.update(_amount(match) for match in _AMOUNT.finditer(lower))
    return +values


def _amount(match: re.Match[str]) -> str:
    if match["digits"]:
        value = Decimal(match["digits"].replace(",", ""))
    elif match["ordinal"]:
        value = Decimal(_ORDINAL_WORDS[match["ordinal"]])
    else:
        value = Decimal(_NUMBER_WORDS[match["word"]] + _NUMBER_WORDS.get(match["unit"], 0))
    return f"{'-' if match['sign'] else ''}{(value * _SCALES.get(match['scale'], 1)).normalize():f}"
