"""Synonyms that a masked language model expects in this very context."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from penname.language.inflection import inflect, lemma
from penname.language.stopwords import STOPWORDS
from penname.language.syntax import Sentence, Token
from penname.masking.candidates import Candidate, change
from penname.masking.rewriters.lexicon import load_lexicon
from penname.masking.rewriters.word_forms import article_for

Guesser = Callable[[str, int], dict[tuple[int, int], list[str]]]
_GUESSES, _MOST_OFFERED, _RISK = 12, 2, 0.06
_KINDS = {"VB": "verb", "NN": "noun", "JJ": "adjective", "RB": "adverb"}


@dataclass(frozen=True)
class WordChoices:
    guess: Guesser

    def __call__(self, sentence: Sentence, rng: Random) -> Iterator[Candidate]:
        words = [token for token in sentence if _is_replaceable(sentence, token)]
        guesses = self.guess(sentence.text, _GUESSES) if words else {}
        for token in words:
            fitting = [
                w for w in guesses.get((token.start, token.end), ()) if _fits(w, token, sentence)
            ]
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


def _fits(word: str, token: Token, sentence: Sentence) -> bool:
    if not (word.isalpha() and word.islower()) or any(word == other.lower for other in sentence):
        return False
    old, new = lemma(token.lower, token.tag), lemma(word, token.tag)
    # The model's guesses alone include opposites and near misses, so the lexicon must agree.
    return (_KINDS[token.tag[:2]], old, new) in _synonyms() and inflect(new, token.tag) == word


@cache
def _synonyms() -> set[tuple[str, str, str]]:
    """The lexicon's pairs without their conditions: here the model judges the context."""
    entries = (entry for listed in load_lexicon().entries.values() for entry in listed)
    return {
        (e.kind, e.words[0], target) for e in entries if len(e.words) == 1 for target in e.targets
    }
