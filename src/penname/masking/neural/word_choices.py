"""Words that a masked language model accepts in context and that lie near in meaning."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from penname.language.inflection import inflect, lemma
from penname.language.stopwords import STOPWORDS
from penname.language.syntax import Sentence, Token
from penname.language.vectors import load_vectors
from penname.masking.candidates import Candidate, change
from penname.masking.rewriters.lexicon import load_lexicon
from penname.masking.rewriters.word_forms import article_for

Guesser = Callable[[str, int], dict[tuple[int, int], list[str]]]
_GUESSES, _MOST_OFFERED, _RISK = 25, 2, 0.05
_BEST_GUESSES, _NEAR = 3, 0.6  # for a word that the lexicon does not vouch for
_KINDS = {"VB": "verb", "NN": "noun", "JJ": "adjective", "RB": "adverb"}


@dataclass(frozen=True)
class WordChoices:
    guess: Guesser

    def __call__(self, sentence: Sentence, rng: Random) -> Iterator[Candidate]:
        words = [token for token in sentence if _is_replaceable(sentence, token)]
        guesses = self.guess(sentence.text, _GUESSES) if words else {}
        for token in words:
            ranked = enumerate(guesses.get((token.start, token.end), ()))
            fitting = [word for rank, word in ranked if _fits(word, rank, token, sentence)]
            for word in list(dict.fromkeys(fitting))[:_MOST_OFFERED]:
                before, start = sentence.neighbour(token, -1), token.start
                if before and before.lower in {"a", "an"}:
                    start, word = before.start, f"{before.text[0]}{article_for(word)[1:]} {word}"
                yield Candidate((change(sentence, start, token.end, word),), "word choice", _RISK)


def _is_replaceable(sentence: Sentence, token: Token) -> bool:
    around = sentence.text[max(token.start - 1, 0) : token.end + 1]
    return (
        token.tag[:2] in _KINDS
        and token.text.isalpha()
        and token.text.islower()
        and token.lower not in STOPWORDS
        and not token.entity
        and not token.child("prt")
        and token.dep not in {"aux", "auxpass", "compound"}
        and "-" not in around
    )


def _fits(word: str, rank: int, token: Token, sentence: Sentence) -> bool:
    if not (word.isalpha() and word.islower()) or any(word == other.lower for other in sentence):
        return False
    old, new = lemma(token.lower, token.tag), lemma(word, token.tag)
    if old == new or inflect(new, token.tag) != word:
        return False
    kind = _KINDS[token.tag[:2]]
    # Nouns name the things that a text is about, so one that is merely near is another fact.
    return (kind, old, new) in _synonyms() or (
        kind != "noun" and rank < _BEST_GUESSES and _are_near(token.lower, word)
    )


@cache
def _synonyms() -> set[tuple[str, str, str]]:
    """The lexicon's pairs without their conditions: here the model judges the context."""
    entries = (entry for listed in load_lexicon().entries.values() for entry in listed)
    return {
        (e.kind, e.words[0], target) for e in entries if len(e.words) == 1 for target in e.targets
    }


def _are_near(old: str, new: str) -> bool:
    vectors = load_vectors()
    derived = old[:4] == new[:4] or old in new or new in old
    if derived or new in STOPWORDS or not {old, new} <= vectors.index.keys():
        return False
    first, second = vectors.vectors[vectors.numbers([old, new])]
    return float(first @ second) >= _NEAR
