"""Section 2.2: sample sentences from nearest words, and let a language model choose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from penname.language.autoencoder import load_autoencoder
from penname.language.ngram_model import load_language_model
from penname.language.stopwords import STOPWORDS
from penname.language.syntax import Sentence
from penname.language.tokens import TOKEN, tokenise
from penname.language.vectors import UNKNOWN, load_vectors
from penname.masking.bakhteev2017.settings import PaperSettings
from penname.masking.candidates import Candidate, change

_ADDRESS = re.compile(r"://|@|www\.")


@dataclass(frozen=True)
class Content:
    settings: PaperSettings

    def synonyms(self, sentence: Sentence, rng: Random) -> Iterator[Candidate]:
        vectors, count = load_vectors(self.settings.vectors), self.settings.neighbours
        tokens = _lower_tokens(sentence)
        words = [t for t in dict.fromkeys(tokens) if _is_content(t) and t in vectors.index]
        if words and not _ADDRESS.search(sentence.text):
            similarities = vectors.similarities(vectors.vectors[vectors.numbers(words)])
            nearest = dict(zip(words, vectors.nearest(similarities, count + 1), strict=True))
            choices = [[w for w in nearest.get(t, ()) if w != t][:count] or [t] for t in tokens]
            yield self._best_sample(sentence, choices, rng, "synonyms")

    def autoencoder(self, sentence: Sentence, rng: Random) -> Iterator[Candidate]:
        vectors, tokens = load_vectors(self.settings.vectors), _lower_tokens(sentence)
        similarities = load_autoencoder(self.settings.autoencoder, vectors).reconstruct(tokens)
        nearest = vectors.nearest(similarities, self.settings.neighbours)
        choices = []
        for place, number in enumerate(similarities.argmax(axis=1)):
            token = vectors.words[number]
            if token != UNKNOWN:
                choices.append(nearest[place] if _is_content(token) else [token])
            elif place < len(tokens):
                choices.append([tokens[place]])
        if choices and not _ADDRESS.search(sentence.text):
            yield self._best_sample(sentence, choices, rng, "encoder-decoder")

    def _best_sample(
        self, sentence: Sentence, choices: list[list[str]], rng: Random, reason: str
    ) -> Candidate:
        columns = [rng.choices(options, k=self.settings.samples) for options in choices]
        samples = list(zip(*columns, strict=True))
        best = samples[load_language_model(self.settings.language_model).score(samples).argmax()]
        text = _laid_out_like(sentence.text, best)
        return Candidate((change(sentence, 0, len(sentence.text), text),), reason)


def _lower_tokens(sentence: Sentence) -> list[str]:
    return [token.lower() for token in tokenise(sentence.text)]


def _is_content(token: str) -> bool:
    return token.isalpha() and token not in STOPWORDS


def _laid_out_like(original: str, tokens: tuple[str, ...]) -> str:
    """Each token takes the spacing and case of the one that stood in its place."""
    pieces: list[str] = []
    position = 0
    places = list(TOKEN.finditer(original))
    for token, place in zip(tokens, places, strict=False):
        gap, old = original[position : place.start()], place.group()
        if token == old.lower():
            token = old
        elif old[0].isupper():
            token = token.capitalize()
        pieces += [" " if token[0].isalnum() > old[0].isalnum() and pieces else gap, token]
        position = place.end()
    return " ".join(["".join(pieces), *tokens[len(places) :]])
