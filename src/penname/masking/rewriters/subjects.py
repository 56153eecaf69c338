"""Empty, dropped and inverted subjects."""

import re
from collections.abc import Iterator
from random import Random

from penname.language.inflection import inflect, lemma
from penname.language.syntax import Sentence
from penname.language.wordlists import words
from penname.masking.candidates import Candidate, Copy, change
from penname.masking.rewriters.editing import (
    after,
    before,
    child_of,
    copy,
    edit,
    restructure,
)
from penname.masking.rewriters.grammar import (
    ANAPHORS,
    NEGATIVES,
    finite_count,
    has_any,
    has_tag,
    is_unbroken_statement,
    phrase,
    promoted,
    simple_noun_phrase,
    whole,
)
from penname.text import BlockKind

_SOME = words("many some several numerous")
_EVALUATIONS = words("""easy hard difficult important useful helpful expensive essential crucial
    easier harder cheaper tough risky dangerous fun worthwhile""")
_SPEECH = words("said asked replied answered cried whispered shouted added muttered exclaimed")
_DROPPED = (
    (re.compile(r"Hope (?=(?:this|that|it) help|you\b|all is\b)"), "I "),
    (re.compile(r"Not (?=sure (?:if|what|how|why|whether|where|about|which)\b)"), "I'm "),
    (re.compile(r"(?:Sounds|Looks|Seems) (?=like (?:you|I|we|they|it|there|he|she)\b)"), "It "),
    (re.compile(r"(?:Depends (?=on\b)|Turns (?=out\b)|Seems (?=to me\b|that\b))"), "It "),
    (re.compile(r"(?:Glad (?=to (?:hear|see)\b|you\b)|Looking (?=forward to [^,]*$))"), "I'm "),
)


def drop_existential(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "There are many people who agree" into "Many people agree"."""
    tokens = sentence.tokens
    if tokens[0].text != "There" or not is_unbroken_statement(sentence):
        return
    noun = child_of(tokens[1], "attr")
    pronoun, verb = after(sentence, noun), child_of(noun, "relcl")
    if tokens[1].text not in {"are", "were"} or tokens[2].text not in _SOME or noun.tag != "NNS":
        return
    if pronoun.text not in {"who", "that", "which"} or pronoun.head is not verb:
        return
    clause = phrase(verb)
    if (
        pronoun.dep.startswith("nsubj")
        and clause
        and clause[-1] is tokens[-2]
        and not has_any(clause, NEGATIVES)
        and after(sentence, pronoun).tag[:2] in {"VB", "MD"}
    ):
        cut = change(sentence, 0, pronoun.end, promoted(tokens[2 : noun.index + 1]))
        yield restructure(cut, reason="empty subject", risk=0.02)


def add_existential(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    tokens, verb = sentence.tokens, sentence.root
    if tokens[0].lower not in _SOME or not is_unbroken_statement(sentence):
        return
    noun = child_of(verb, "nsubj")
    if noun.index not in {1, 2} or noun.tag != "NNS" or after(sentence, noun) is not verb:
        return
    if (
        verb.tag == "VBP"
        and verb.lower not in {"are", "exist"}
        and not has_tag(tokens, ",")
        and (finite_count(tokens) == 1 or not verb.child("conj"))
    ):
        pronoun = " who" if noun.lower == "people" else " that"
        pieces = "There are ", copy(tokens[0], noun, "lower"), pronoun
        yield restructure(change(sentence, 0, noun.end, *pieces), reason="empty subject", risk=0.03)


def infinitive_to_subject(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "It is hard to find a job" into "Finding a job is hard"."""
    tokens = sentence.tokens[:-1]
    if not sentence.text.startswith(("It is ", "It's ")) or not is_unbroken_statement(sentence):
        return
    to = next((token for token in tokens[3:5] if token.text == "to"), None)
    if not to or before(sentence, to).text not in _EVALUATIONS:
        return
    verb, rest = after(sentence, to), tokens[to.index + 2 :]
    # Without an object, "it" is a real thing: "It is hard to read."
    if verb.tag != "VB" or not verb.child("dobj") or not 0 < len(rest) <= 8:
        return
    if (
        has_tag(rest, ",", "CC", "VB", "W", "MD")
        or rest[-1].tag == "IN"
        or has_any(rest, words("than"))
    ):
        return
    if gerund := inflect(verb.text, "VBG"):
        pieces = f"{gerund.title()} ", whole(rest), " is ", whole(tokens[2 : to.index])
        turn = change(sentence, 0, rest[-1].end, *pieces)
        yield restructure(turn, reason="empty subject", risk=0.04)


def extrapose_gerund(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    tokens, be = sentence.tokens[:-1], sentence.root
    if be.text != "is" or not is_unbroken_statement(sentence) or tokens[0].dep != "csubj":
        return
    subject, predicate = tokens[1 : be.index], tokens[be.index + 1 :]
    if tokens[0].tag != "VBG" or not subject or not 0 < len(predicate) <= 2:
        return
    if (
        predicate[-1].text in _EVALUATIONS
        and not has_tag(subject, ",", "CC")
        and not has_any(predicate, ANAPHORS)
        and (base := lemma(tokens[0].lower, "VBG"))
    ):
        pieces = "It is ", whole(predicate), f" to {base} ", whole(subject)
        turn = change(sentence, 0, predicate[-1].end, *pieces)
        yield restructure(turn, reason="empty subject", risk=0.03)


def restore_subject(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if sentence.kind is not BlockKind.PARAGRAPH or "?" in sentence.text:
        return
    for pattern, subject in _DROPPED:
        if match := pattern.match(sentence.text):
            end = match.end() - 1
            pieces = subject, Copy(0, end, "lower")
            yield edit(sentence, 0, end, *pieces, reason="subject restored", risk=0.01)


def speech_tags(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "said Mary" and "Mary said", after a quotation."""
    for quote in sentence.tokens[1:]:
        if quote.text != '"' or before(sentence, quote).text not in {",", "?", "!"}:
            continue
        if before(sentence, quote).end != quote.start:
            continue
        rest = sentence.tokens[quote.index + 1 :]
        end = next((place for place, token in enumerate(rest) if token.text in {",", "."}), 0)
        tag = rest[:end]
        if len(tag) < 2:
            continue
        if tag[0].text in _SPEECH and simple_noun_phrase(tag[-1], 4) == tag[1:]:
            pieces = whole(tag[1:]), " ", whole(tag[:1])
        elif tag[-1].text in _SPEECH and simple_noun_phrase(tag[-2], 4) == tag[:-1]:
            if tag[-2].tag == "PRP":
                continue
            pieces = whole(tag[-1:]), " ", whole(tag[:-1])
        else:
            continue
        yield edit(sentence, tag[0].start, tag[-1].end, *pieces, reason="word order", risk=0.01)
