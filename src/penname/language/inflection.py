"""Lemmas and inflected forms by Penn tag, in lower case.

The forms come from lemminflect's tables, read directly: importing the package and building its
dictionaries takes ten times as long, and its first choice is often a rare spelling.
"""

import gzip
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# For each inflected tag, its word class and its column in the table.
_COLUMNS = {
    "VBD": ("verb", 0),
    "VBN": ("verb", 1),
    "VBG": ("verb", 2),
    "VBZ": ("verb", 3),
    "NNS": ("noun", 0),
    "JJR": ("adj", 0),
    "JJS": ("adj", 1),
    "RBR": ("adv", 0),
    "RBS": ("adv", 1),
}
_BASE_TAGS = frozenset({"VB", "VBP", "NN", "JJ", "RB"})
_AUXILIARIES = {
    **dict.fromkeys(["am", "are", "is", "was", "were", "been", "being", "'m", "'re", "'s"], "be"),
    **dict.fromkeys(["has", "had", "having", "'ve", "'d"], "have"),
    **dict.fromkeys(["does", "did", "done", "doing"], "do"),
}
# Rows that the table lacks, or fills with an unusual sense or spelling.
_CORRECTIONS = {
    "be,verb": "was,been,being,is",
    "have,verb": "had,had,having,has",
    "do,verb": "did,done,doing,does",
    "bear,verb": "bore,borne,bearing,bears",
    "fit,verb": "fit/fitted,fit/fitted,fitting,fits",
    "forecast,verb": "forecast/forecasted,,forecasting,forecasts",
    "lie,verb": "lay/lied,lain/lied,lying,lies",
    "program,verb": "programmed,,programming,programs",
    "blog,verb": "blogged,,blogging,blogs",
    "quit,verb": "quit,quit,quitting,quits",
    "run,verb": "ran,run,running,runs",
    "spring,verb": "sprang,sprung,springing,springs",
    "thrive,verb": "thrived,,thriving,thrives",
    "wake,verb": "woke,woken,waking,wakes",
    "person,noun": "people/persons",
    "bad,adj": "worse,worst",
    "little,adj": "",
}
_CONSONANT_Y = re.compile(r"(?<=[^aeiou])y$")


def lemma(word: str, tag: str) -> str:
    """The dictionary form of a word; the word itself if it is unknown or not inflected."""
    word = word.lower().replace("’", "'")
    if tag.startswith("VB") and word in _AUXILIARIES:
        return _AUXILIARIES[word]
    if tag not in _COLUMNS:
        return word
    if (word, tag) == ("people", "NNS"):
        return "person"
    options = _table("lemma_lu").get(f"{word},{_COLUMNS[tag][0]}", word).split("/")
    return next((option for option in options if word in spellings(option, tag)), options[0])


def inflect(lemma: str, tag: str) -> str | None:
    """The usual form for a tag, or None if there is none, as for the comparative of "useful".

    A tag does not show person or number, so "be" gives "are" for VBP and "was" for VBD.
    """
    return next(iter(spellings(lemma.lower(), tag)), None)


def spellings(lemma: str, tag: str) -> list[str]:
    """Every form for a tag, the usual one first."""
    if tag in _BASE_TAGS:
        return ["are", "am"] if (lemma, tag) == ("be", "VBP") else [lemma]
    if tag not in _COLUMNS:
        return []
    if (lemma, tag) == ("be", "VBD"):
        return ["was", "were"]
    word_class, column = _COLUMNS[tag]
    key = f"{lemma},{word_class}"
    row = _CORRECTIONS.get(key, _table("infl_lu").get(key))
    if row is None:
        return _regular(lemma, tag)
    cells = row.split(",")
    forms = [form for form in "".join(cells[column : column + 1]).split("/") if form]
    if tag == "VBN":
        return _participles(forms, cells[0].split("/"))
    return forms


def _participles(listed: list[str], past: list[str]) -> list[str]:
    """The table leaves out a participle that is spelt like the usual past tense."""
    if not listed:
        return [form for form in past if form]
    # "learnt" and "focussed" are variants of a regular form; "shown" and "proven" are not.
    variant = past[0].endswith("ed") and listed[0] in past[1:]
    return list(dict.fromkeys([*past, *listed])) if variant else listed


def _regular(lemma: str, tag: str) -> list[str]:
    if not lemma.replace("-", "").isalpha():
        return []
    if tag in {"NNS", "VBZ"}:
        hissing = lemma.endswith(("s", "x", "z", "ch", "sh"))
        return [_CONSONANT_Y.sub("ie", lemma) + ("es" if hissing else "s")]
    if tag in {"VBD", "VBN"}:
        return [_CONSONANT_Y.sub("i", lemma).removesuffix("e") + "ed"]
    if tag == "VBG":
        return [re.sub(r"(?<=[^eoy])e$", "", lemma) + "ing"]
    return []


@cache
def _table(name: str) -> dict[str, str]:
    """The rest of each row, by "word,class"."""
    spec = find_spec("lemminflect")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("penname needs lemminflect. Reinstall penname.")
    path = Path(spec.origin).parent / "resources" / f"{name}.csv.gz"
    rows = gzip.decompress(path.read_bytes()).decode("utf-8")
    return dict(re.findall(r"^([^,\n]+,\w+),(.*)$", rows, re.MULTILINE))
