"""Features of the grammar view, in words that a lay reader follows."""

import re

_MARKS = {
    ",": "commas",
    ".": "full stops",
    ";": "semicolons",
    ":": "colons",
    "!": "exclamation marks",
    "?": "question marks",
    "-": "hyphens",
    "—": "long dashes",
    "–": "short dashes",
    "(": "brackets",
    ")": "brackets",
    '"': "double quotation marks",
    "'": "single quotation marks",
    "/": "slashes",
    "&": "ampersands",
    "*0": "numbers in digits",
    "*A": "capitalised words",
    "*AA": "words in capitals",
    "- -": "double hyphens",
    ". . .": "ellipses",
}
_CLITIC = re.compile(r"n't|'\w+")
_SHAPE = re.compile(r"\*\w")


def describe(name: str) -> str | None:
    """None for a pattern that would take a linguist to read."""
    if name in _MARKS:
        return _MARKS[name]
    tokens = name.split(" ")
    if len(tokens) == 1 and name[1:] in {"ing", "ed", "ly", "ion"} and name[0] == "*":
        return f"words ending in -{name[1:]}"
    if _SHAPE.search(name) or not any(map(str.isalpha, name)):
        return None
    if _CLITIC.fullmatch(name):
        return f"the ending “{name}”"
    if tokens[0] in ".?!" and tokens[1][0].isupper():
        return f"sentences that open with “{_joined(tokens[1:])}”"
    if len(tokens) == 1:
        return f"the word “{name}”"
    return None if _CLITIC.fullmatch(tokens[0]) else f"the wording “{_joined(tokens)}”"


def overlap(name: str, other: str) -> bool:
    """Whether two features say much the same, as ", and" and "and" do."""
    words = [{t for t in n.lower().split() if t.isalpha()} or set(n.split()) for n in (name, other)]
    return words[0] <= words[1] or words[1] <= words[0] or describe(name) == describe(other)


def _joined(tokens: list[str]) -> str:
    return re.sub(r" (?=[,.;:!?)]|n't|'\w)|(?<=\() ", "", " ".join(tokens))
