"""Active and passive, in main clauses whose two parties are both named."""

from collections.abc import Iterator
from random import Random

from penname.language.inflection import inflect, lemma
from penname.language.syntax import Sentence, Token
from penname.language.wordlists import pairs, words
from penname.masking.candidates import Candidate, change
from penname.masking.rewriters.editing import Piece, after, child_of, restructure
from penname.masking.rewriters.grammar import (
    ANAPHORS,
    NEGATIVES,
    QUANTIFIERS,
    Stretch,
    demoted,
    has_any,
    has_tag,
    is_unbroken_statement,
    phrase,
    promoted,
    subject_opens,
)

_ONLY_ACTIVE = words("""have be get take make do give become mean cost lack resemble fit suit
    include contain involve need require want like love hold equal weigh last reach enter leave meet
    face feel see hear play return lose win keep put find show tell say comprise constitute form
    offer bring turn pose run begin start receive speak""")
_NOT_AGENTS = words("""means way hand mail email phone chance accident mistake default design law
    far time end then now surprise force name""")
_ONLY_PASSIVE = words("""bear know mean judge measure multiply divide increase reduce sort group
    take go follow accompany join motivate pay send order call name define do strike""")
_AS_OBJECT = pairs("i>me we>us he>him she>her they>them it>it this>this")
_SAFE_MODALS = words("will would should must may might could")


def passive_to_active(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    verb = sentence.root
    by = after(sentence, verb)
    if by.text != "by" or by.dep != "agent" or not verb.child("auxpass"):
        return
    doer = child_of(by, "pobj")
    subject, agent, helpers = _parties(sentence, doer)
    if (
        not agent
        or agent[0].index != by.index + 1
        or doer.lower in _NOT_AGENTS
        or doer.entity in {"DATE", "TIME", "PERCENT", "MONEY"}
    ):
        return
    if not (has_tag(subject[-1:], "NN") or subject[0].lower in _AS_OBJECT) or doer.tag not in {
        "NN",
        "NNS",
        "NNP",
        "NNPS",
    }:
        return
    base, plural = lemma(verb.lower, "VBN"), _is_plural(doer)
    group = " ".join(token.lower for token in helpers)
    if base in _ONLY_PASSIVE:
        return
    if group in {"is", "are"}:
        active = base if plural else inflect(base, "VBZ")
    elif group in {"was", "were"}:
        active = inflect(base, "VBD")
    elif group in {"has been", "have been"}:
        active = f"{'have' if plural else 'has'} {verb.text}"
    elif len(helpers) == 2 and helpers[0].lower in _SAFE_MODALS and helpers[1].lower == "be":
        active = f"{helpers[0].text} {base}"
    else:
        return
    if active:
        yield from _turned(sentence, subject, f" {active} ", agent)


def active_to_passive(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    verb = sentence.root
    thing = child_of(verb, "dobj")
    if thing.tag not in {"NN", "NNS"} or verb.child("dative", "auxpass", "xcomp"):
        return
    subject, patient, helpers = _parties(sentence, thing)
    if not patient or patient[0].index != verb.index + 1 or len(patient) > 7:
        return
    base = lemma(verb.lower, verb.tag)
    if (
        base in _ONLY_ACTIVE
        or subject[0].lower in {"this", "these"}
        or not has_tag(subject[-1:], "NN")
    ):
        return
    plural, group = _is_plural(thing), " ".join(token.lower for token in helpers)
    if not helpers and verb.tag == "VBD":
        be = "were" if plural else "was"
    elif not helpers and verb.tag in {"VBZ", "VBP"}:
        be = "are" if plural else "is"
    elif group in {"has", "have"} and verb.tag == "VBN":
        be = "have been" if plural else "has been"
    elif group in _SAFE_MODALS:
        be = f"{group} be"
    else:
        return
    # A bare noun means "some" as an object, but "all" as a subject.
    if patient[0].lower in {"the", "a", "an", "this", "these"} and (
        participle := inflect(base, "VBN")
    ):
        yield from _turned(sentence, subject, f" {be} {participle} by ", patient)


def _parties(sentence: Sentence, second: Token) -> tuple[Stretch, Stretch, Stretch]:
    """The opening subject, the closing phrase and the auxiliaries, or three empty lists."""
    verb, tokens = sentence.root, sentence.tokens
    if not second.text or not is_unbroken_statement(sentence) or verb.child("conj"):
        return [], [], []
    subject, closing = subject_opens(tokens, verb), phrase(second)
    if not subject or not closing or len(closing) > 10:
        return [], [], []
    rest = tokens[closing[-1].index + 1 : -1]
    if rest and not (
        rest[0].text in {"in", "on"} and rest[1:] and all(t.entity == "DATE" for t in rest[1:])
    ):
        return [], [], []
    if has_any(tokens, NEGATIVES, QUANTIFIERS) or has_any(closing, ANAPHORS - {"this", "these"}):
        return [], [], []
    # Only "of" is sure to belong to the noun, and so to move with it.
    loose = any(token.tag in {"IN", "TO"} and token.text != "of" for token in closing)
    if (
        loose
        or has_tag([*subject, *closing], ",", "VB", "W", "-LRB-", "RB")
        or has_tag(closing, "CC")
    ):
        return [], [], []
    return subject, closing, tokens[len(subject) : verb.index]


def _is_plural(noun: Token) -> bool:
    is_quantity = noun.lower in {"number", "lot", "variety", "couple"}
    return noun.tag in {"NNS", "NNPS"} or (is_quantity and child_of(noun, "det").lower == "a")


def _turned(
    sentence: Sentence, subject: Stretch, verb: Piece, other: Stretch
) -> Iterator[Candidate]:
    pronoun = _AS_OBJECT.get(subject[0].lower) if len(subject) == 1 else None
    if opening := pronoun or demoted(subject):
        turn = change(sentence, 0, other[-1].end, promoted(other), verb, opening)
        yield restructure(turn, reason="voice", risk=0.08)
