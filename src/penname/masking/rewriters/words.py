"""Replace words and phrases with others of the same sense, from the lexicon."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.masking.candidates import Candidate, Change, change
from penname.masking.rewriters.lexicon import Entry, Lexicon, load_lexicon
from penname.masking.rewriters.word_context import Match, Reading
from penname.masking.rewriters.word_forms import article_for, cased_like, fitted

_TAGS = {
    "verb": {"VB", "VBD", "VBG", "VBN", "VBP", "VBZ"},
    "noun": {"NN", "NNS"},
    "adjective": {"JJ", "JJR", "JJS"},
    "adverb": {"RB"},
}
# In these places a verb or noun is part of a term: "running water", "problem child".
_MODIFIERS = frozenset({"amod", "compound", "nmod"})
_JOINERS = frozenset("-/_@#=\\'’")
_QUOTES = frozenset("\"'“”‘’`")


def swap_words(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """One candidate for each replacement that the lexicon allows."""
    offered: set[Change] = set()
    for entry, match in matches(sentence, load_lexicon()):
        for target in entry.targets:
            swap = replacement(entry, target, match)
            if swap and swap not in offered:
                offered.add(swap)
                single = len(entry.words) == 1 and " " not in target
                yield Candidate((swap,), "word choice" if single else "phrase", entry.risk)


def matches(sentence: Sentence, lexicon: Lexicon) -> Iterator[tuple[Entry, Match]]:
    reading = Reading(sentence)
    expressions = list(_fixed_expressions(reading, lexicon))
    for start, keys in enumerate(reading.keys):
        for key in keys:
            for entry in lexicon.entries.get(key, ()):
                match = _match(entry, reading, start)
                if match and match.meets(entry.conditions) and _is_free(match, expressions):
                    yield entry, match


def replacement(entry: Entry, target: str, match: Match) -> Change | None:
    if _repeats(entry, target, match) or not (fit := fitted(target, entry.kind, match)):
        return None
    sentence, (first, text), end = match.reading.sentence, fit, match.last.end
    opens = not any(map(str.isalnum, sentence.text[: first.start]))
    text = cased_like(text, sentence.text[first.start : end], opens_sentence=opens)
    before = sentence.neighbour(first, -1)
    if before and before.tag == "DT" and before.lower in {"a", "an"}:
        article = article_for(text)
        if article != before.lower:
            article = article.upper() if text.isupper() else before.text[0] + article[1:]
            return change(sentence, before.start, end, f"{article} {text}")
    return change(sentence, first.start, end, text)


def _match(entry: Entry, reading: Reading, start: int) -> Match | None:
    tokens = reading.sentence.tokens[start : start + len(entry.words)]
    if len(tokens) < len(entry.words):
        return None
    head = tokens[entry.head]
    if entry.kind in _TAGS and head.tag not in _TAGS[entry.kind]:
        return None
    if entry.kind in {"verb", "noun"} and head.dep in _MODIFIERS | {"aux", "auxpass"}:
        return None
    for token, word in zip(tokens, entry.words, strict=True):
        inflects = token is head and entry.kind != "phrase"
        if word != (reading.lemmas if inflects else reading.words)[token.index]:
            return None
    return Match(reading, tokens[0], head, tokens[-1])


def _fixed_expressions(reading: Reading, lexicon: Lexicon) -> Iterator[range]:
    for start, keys in enumerate(reading.keys):
        for words in (words for key in keys for words in lexicon.fixed.get(key, ())):
            if all(word in reading.at(index) for index, word in enumerate(words, start)):
                yield range(start, start + len(words))


def _is_free(match: Match, expressions: list[range]) -> bool:
    """Whether the words are not part of a name, a longer word or a fixed expression."""
    sentence, first, last = match.reading.sentence, match.first.index, match.last.index
    for span in expressions:
        if first <= span[-1] and span[0] <= last and not (first <= span[0] and span[-1] <= last):
            return False
    if any(_is_name(sentence, token) for token in sentence.tokens[first : last + 1]):
        return False
    before = sentence.text[: match.first.start][-2:].rjust(2)
    after = sentence.text[match.last.end :][:2].ljust(2)
    if before[1] in _QUOTES and (after[0] in _QUOTES or after[1] in _QUOTES):
        return False  # the word itself is what is being talked about
    opens_with_word = match.first.text[0].isalnum()
    return not ((opens_with_word and _is_joined(before[::-1])) or _is_joined(after))


def _is_joined(outwards: str) -> bool:
    near, far = outwards[0], outwards[1]
    return near.isalnum() or near == "-" != far or (near in _JOINERS | {"."} and far.isalnum())


def _is_name(sentence: Sentence, token: Token) -> bool:
    if token.tag.startswith("NNP"):
        return True
    if not token.text.istitle() or token.text == "I":
        return False
    before = sentence.neighbour(token, -1)
    return before is not None and before.tag not in {"``", ".", ":", "-LRB-"}


def _repeats(entry: Entry, target: str, match: Match) -> bool:
    """A writer who uses both words in one sentence may mean two things by them."""
    reading, words = match.reading, target.lower().split()
    if words[0] in reading.at(match.first.index - 1) or words[-1] in reading.at(
        match.last.index + 1
    ):
        return True
    if entry.kind == "phrase" or len(words) > 1 or words[0] in entry.words:
        return False
    return words[0] in reading.lemmas
