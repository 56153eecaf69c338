"""Section 2.1: split and join sentences, and add or remove introductory phrases."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from penname.language.syntax import Sentence
from penname.masking.bakhteev2017.settings import PaperSettings
from penname.masking.candidates import Candidate, Change, Copy, change

_SHORTEST_HALF = 3


@dataclass(frozen=True)
class Structure:
    settings: PaperSettings

    def split(self, sentence: Sentence, rng: Random) -> Iterator[Candidate]:
        words = "|".join(map(re.escape, self.settings.conjunctions))
        text = sentence.text
        places = list(re.finditer(rf"[,;]? (?:{words}),? (?=\w)", text))
        for place in rng.sample(places, len(places)):
            halves = text[: place.start()], text[place.end() :]
            if min(len(half.split()) for half in halves) >= _SHORTEST_HALF:
                rest = Copy(place.end(), len(text), "upper")
                yield Candidate((change(sentence, place.start(), len(text), ". ", rest),), "split")

    def join(self, sentence: Sentence, rng: Random) -> Iterator[Candidate]:
        following, settings = sentence.following, self.settings
        if following is None or not sentence.text.endswith(".") or not settings.conjunctions:
            return
        lengths = len(sentence.text), len(following.text)
        if settings.join_shortest <= min(lengths) and max(lengths) <= settings.join_longest:
            link = f", {rng.choice(settings.conjunctions)}"
            ending = change(sentence, lengths[0] - 1, lengths[0], link)
            yield Candidate((ending, _continuing(following)), "join")

    def phrase(self, sentence: Sentence, rng: Random) -> Iterator[Candidate]:
        text = sentence.text
        for phrase in self.settings.phrases:
            if opening := re.match(rf"{re.escape(phrase)},? (?=\w)", text, re.I):
                rest = Copy(opening.end(), len(text), "upper")
                yield Candidate((change(sentence, 0, len(text), rest),), "introductory phrase")
                return
        if text[0].isalpha() and self.settings.phrases:
            phrase = rng.choice(self.settings.phrases)
            lead = phrase.capitalize() + (" " if phrase.endswith(" that") else ", ")
            yield Candidate((_continuing(sentence, lead),), "introductory phrase")


def _continuing(sentence: Sentence, lead: str = "") -> Change:
    """The sentence without its capital, unless a name opens it."""
    named = sentence.tokens[0].tag.startswith("NNP") or sentence.text[:2].isupper()
    whole = Copy(0, len(sentence.text), None if named and sentence.text[1:2] != " " else "lower")
    return change(sentence, 0, len(sentence.text), lead, whole)
