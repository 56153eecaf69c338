"""Refuse text that is not English, for which no model here means anything."""

import re
from functools import cache
from typing import TYPE_CHECKING

from penname.errors import InputError
from penname.language.stopwords import STOPWORDS
from penname.prose import Prose, prose_of
from penname.text import Document

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_WORD = re.compile(r"[^\W\d_]{1,40}(?:'[a-z]+)?")
_SAMPLE_CHARACTERS, _SAMPLES = 1500, 7
_PLAINLY_ENGLISH = 0.33  # share of function words; other languages reach about half of this


def function_word_share(text: str) -> float:
    words = _WORD.findall(text.lower())
    return sum(word in STOPWORDS for word in words) / max(len(words), 1)


def english_prose(document: Document, most_words: int) -> Prose:
    """The document's prose, if it has any, in English and within the limit."""
    prose = prose_of(document)
    if not prose.words:
        raise InputError(
            f"{document.name}: has no prose of its writer's own. "
            "Code, quoted mail and signatures do not count."
        )
    if prose.words > most_words:
        raise InputError(
            f"{document.name}: has {prose.words:,} words, over the limit of {most_words:,}. "
            "Split it into parts."
        )
    _require_english(prose.text, document.name)
    return prose


def _require_english(prose: str, name: str) -> None:
    step = max(len(prose) // _SAMPLES, _SAMPLE_CHARACTERS)
    samples = [prose[i : i + _SAMPLE_CHARACTERS] for i in range(0, max(len(prose), 1), step)]
    foreign = [(language, len(s)) for s in samples if (language := _foreign_language(s))]
    if 2 * sum(size for _, size in foreign) > sum(map(len, samples)):
        raise InputError(
            f"{name}: is not English (it looks like '{foreign[0][0]}'). "
            "penname works on English prose only."
        )


def _foreign_language(sample: str) -> str | None:
    words = set(_WORD.findall(sample.lower()))
    common = len(words & STOPWORDS)
    if common >= min(12, 0.5 * len(words)) and function_word_share(sample) > _PLAINLY_ENGLISH:
        return None
    if sample.isascii() and len(words) < 6:
        return None  # too little to tell
    chances = dict(_identifier().rank(sample))
    likeliest: str = max(chances, key=chances.__getitem__)
    return likeliest if chances["en"] < 0.001 else None


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
