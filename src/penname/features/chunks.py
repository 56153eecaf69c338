"""Noun and verb phrases found from Penn tags alone (Weerasinghe and Greenstadt, 2020)."""

import re
from collections.abc import Sequence

_LETTERS = {
    **dict.fromkeys(("NN", "NNS", "NNP", "NNPS"), "n"),
    **dict.fromkeys(("JJ", "JJS"), "j"),
    **dict.fromkeys(("VB", "VBD", "VBP", "MD", "TO", "RB", "RBR", "RBS"), "v"),
    "DT": "d",
    "WDT": "w",
    "PRP$": "o",
    "WP$": "w",
    "PRP": "p",
    "WP": "q",
    "EX": "q",
    "CD": "c",
    "JJR": "r",
    "VBG": "g",
    "VBN": "e",
    "VBZ": "z",
    "POS": "s",
}
# Repeats are bounded, so an endlessly repeated word costs linear time.
_PHRASE = re.compile(
    r"(?P<NP>[dwo]?c{0,8}(?:[jr][ge]?){0,8}(?:ns?){1,12}|[dwo][jr]{0,8}c|[dwo]?c?[jr]g?|d?[po]"
    r"|[qdw]|c{1,12})|(?P<VP>zg|[vez]{1,12})|."
)


def chunk(tags: Sequence[str]) -> tuple[list[str], list[str]]:
    """The sequence of NP, VP and unchunked tags, and each phrase's expansion."""
    sequence, expansions = [], []
    for match in _PHRASE.finditer("".join(_LETTERS.get(tag, "x") for tag in tags)):
        sequence.append(match.lastgroup or tags[match.start()])
        if match.lastgroup:
            expansions.append(f"{match.lastgroup}[{' '.join(tags[match.start() : match.end()])}]")
    return sequence, expansions
