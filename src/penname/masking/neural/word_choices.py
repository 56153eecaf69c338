"""Words that a masked language model accepts in context and that lie near in meaning."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from penname.language.inflection import inflect, lemma
from penname.language.stopwords import STOPWORDS
from penname.language.syntax import Sentence, Token
from penname.language.vectors import load_vectors
from penname.masking.candidates import Candidate, change
from penname.masking.rewriters.word_forms import article_for

Guesser = Callable[[str, int], dict[tuple[int, int], list[str]]]
_GUESSES, _MOST_OFFERED, _NEAR, _RISK = 8, 2, 0.45, 0.05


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
    """Nouns name the things that a text is about, so a near one is a different fact."""
    around = sentence.text[max(token.start - 1, 0) : token.end + 1]
    return (
        token.tag[:2] in {"VB", "JJ", "RB"}
        and token.text.isalpha()
        and token.text.islower()
        and token.lower not in STOPWORDS
        and not token.entity
        and not token.child("prt")
        and token.dep not in {"aux", "auxpass", "compound"}
        and "-" not in around
    )


def _fits(word: str, token: Token, sentence: Sentence) -> bool:
    vectors = load_vectors()
    if not (word.isalpha() and word in vectors.index and token.lower in vectors.index):
        return False
    base = lemma(word, token.tag)
    related = word[:4] == token.lower[:4] or word in token.lower or token.lower in word
    first, second = vectors.vectors[vectors.numbers([word, token.lower])]
    return (
        not related
        and word not in STOPWORDS
        and all(word != other.lower for other in sentence)
        and base != lemma(token.lower, token.tag)
        and inflect(base, token.tag) == word
        and float(first @ second) >= _NEAR
    )
