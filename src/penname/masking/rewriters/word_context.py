"""Test a lexicon entry's conditions where its words stand in a sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product

from penname.language.inflection import lemma
from penname.language.syntax import Sentence, Token
from penname.masking.rewriters import word_frames as frames
from penname.masking.rewriters.lexicon import Condition, Words

_WORD_CLASSES = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV"}
_PUNCTUATION = {",": "COMMA", ".": "STOP", ":": "STOP", "-LRB-": "OPEN", "-RRB-": "STOP"}
_NOTHING = frozenset({"NONE"})


class Reading:
    """A sentence, with everything that a condition can call each of its tokens."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.words = [token.lower.replace("’", "'") for token in sentence]
        self.lemmas = [lemma(token.lower, token.tag) for token in sentence]
        self._labels = [
            frozenset({word, base, token.tag, f":{token.dep}", token.entity, _class_of(token)})
            for token, word, base in zip(sentence, self.words, self.lemmas, strict=True)
        ]
        self.keys = [self._keys(index) for index in range(len(self.words))]

    def _keys(self, index: int) -> list[Words]:
        """The lexicon's keys for whatever starts at a token."""
        forms = zip(self.words[index : index + 2], self.lemmas[index : index + 2], strict=True)
        first, *second = ([word] if word == base else [word, base] for word, base in forms)
        return [*product(first), *(product(first, *second) if second else ())]

    def at(self, index: int) -> frozenset[str]:
        return self._labels[index] if 0 <= index < len(self._labels) else _NOTHING

    def of(self, token: Token | None) -> frozenset[str]:
        return self._labels[token.index] if token else _NOTHING

    def of_any(self, tokens: Iterable[Token]) -> frozenset[str]:
        return frozenset[str]().union(*map(self.of, tokens)) or _NOTHING


@dataclass(frozen=True, slots=True)
class Match:
    reading: Reading
    first: Token
    head: Token
    last: Token

    def meets(self, conditions: Iterable[Condition]) -> bool:
        return all(
            values.isdisjoint(FACTS[key](self)) == negated for key, values, negated in conditions
        )

    def dependents(self) -> list[Token]:
        inside = range(self.first.index, self.last.index + 1)
        return [child for child in self.head.children if child.index not in inside]


def _class_of(token: Token) -> str:
    return _PUNCTUATION.get(token.tag) or _WORD_CLASSES.get(token.tag[:2], "")


def _noun_after(match: Match) -> Token | None:
    """The last of the first run of nouns, if only modifiers come before it."""
    noun = None
    for token in match.reading.sentence.tokens[match.last.index + 1 :]:
        if token.tag.startswith("NN"):
            noun = token
        elif noun or token.tag not in {"JJ", "VBN", "VBG"}:
            break
    return noun


FACTS: dict[str, Callable[[Match], Iterable[str]]] = {
    "tag": lambda m: m.reading.of(m.head),
    "dep": lambda m: [m.head.dep],
    "last": lambda m: m.reading.of(m.last),
    "prev": lambda m: m.reading.at(m.first.index - 1),
    "prev2": lambda m: m.reading.at(m.first.index - 2),
    "next": lambda m: m.reading.at(m.last.index + 1),
    "next2": lambda m: m.reading.at(m.last.index + 2),
    "head": lambda m: m.reading.of(m.head.head),
    "child": lambda m: m.reading.of_any(m.dependents()),
    "sibling": lambda m: m.reading.of_any(m.head.head.children if m.head.head else []),
    "before": lambda m: m.reading.of_any(m.reading.sentence.tokens[: m.first.index]),
    "after": lambda m: m.reading.of_any(m.reading.sentence.tokens[m.last.index + 1 :]),
    "verb": lambda m: m.reading.of(frames.clause_of(m.head)),
    "subj": lambda m: m.reading.of(frames.subject_of(m.head)),
    "obj": lambda m: m.reading.of(frames.object_of(m.head, m.last)),
    "noun": lambda m: m.reading.of(frames.described_by(m.head)),
    "nextnoun": lambda m: m.reading.of(_noun_after(m)),
    "frame": lambda m: [frames.frame_of(m.head, m.last)],
    "person": lambda m: [frames.person_of(m.head) or "NONE"],
    "mood": lambda m: frames.moods_of(m.head),
}
