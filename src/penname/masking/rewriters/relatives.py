"""Relative clauses: which pronoun they take, if any, and whether they are reduced."""

import re
from collections.abc import Iterator
from itertools import takewhile
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import (
    after,
    before,
    child_of,
    copy,
    edit,
    following_with,
    head_of,
    stands_free,
)
from penname.masking.rewriters.grammar import (
    BE,
    COMMON_NOUNS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    ends_phrase,
    finite_count,
    finite_of,
    has_any,
    has_tag,
    phrase,
    whole,
)

_PEOPLE = words("""people person someone somebody anyone anybody everyone everybody man men woman
    women guy guys folks friend friends child children kid kids student students teacher teachers
    customer customers client clients user users employee employees worker workers developer
    developers investor investors founder founders individual individuals parent parents
    lawyer lawyers author authors writer writers member members programmer programmers""")
# After these "that" may open a statement ("the fact that") or stand for "when" or "how".
_NOT_ANTECEDENTS = words("""fact idea chance chances sense belief notion possibility claim hope
    feeling evidence proof assumption argument view point extent way time times day days year years
    moment reason reasons place case sign news risk thing things one ones all lot""")
_PLAIN_THINGS = words("""product products company companies service services business businesses
    system systems tool tools project projects program programs idea question questions problem
    problems book books site sites website websites feature features information data software
    process issue issues area areas work course courses class classes article articles model
    application applications solution solutions organization organizations plan plans law laws
    resources skills activities events experience experiences document documents technology
    story stories words policy policies market markets job jobs structure language code""")
_ABSTRACT = re.compile(r"[a-z]{3}(?:tion|sion|ment|ture|ism|ance|ence)s?$|it(?:y|ies)$")
_INDEFINITE_PEOPLE = words("people someone somebody anyone anybody everyone everybody")
_RANKING = words("only first last very same all any every no few little much")
_PIED_PIPED = words("in on with from at to")
_LASTING = words("related associated located needed required designed aimed intended connected")
_SEPARABLE = words("""work_with works_with worked_with working_with work_for worked_for work_on
    working_on worked_on live_in lived_in interested_in involved_in rely_on depend_on belong_to
    refer_to referring_to invest_in invested_in participate_in talk_to spoke_to""")
_REASON = "relative clause"


def relative_pronoun(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for noun, verb, pronoun in _marked_relatives(sentence):
        other = _other_pronoun(noun, pronoun)
        if other and pronoun.dep in {"nsubj", "nsubjpass", "dobj"}:
            yield edit(sentence, pronoun.start, pronoun.end, other, reason=_REASON, risk=0.015)
        subject = after(sentence, pronoun)
        if subject.lower in SUBJECT_PRONOUNS and subject.head is verb and pronoun.text != "who":
            yield Candidate((following_with(sentence, noun, "", pronoun),), _REASON, 0.01)


def add_relative_pronoun(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for verb in sentence:
        if verb.dep != "relcl" or not finite_of(verb):
            continue
        noun, subject = head_of(verb), child_of(verb, "nsubj", "nsubjpass")
        clause = phrase(verb)
        if not clause or before(sentence, clause[0]) is not noun or noun.tag not in COMMON_NOUNS:
            continue
        if clause[0] is not subject or subject.lower not in SUBJECT_PRONOUNS:
            continue
        # "Once you take an order you have a month" has no gap, and no relative clause.
        opening = takewhile(lambda token: token.text != ",", sentence.tokens[noun.index :: -1])
        stranded = any(c.dep == "prep" and not c.children for c in verb.children)
        if has_any(list(opening), SUBORDINATORS) or (verb.child("dobj", "attr") and not stranded):
            continue
        if not has_tag(noun.children, "JJR", "RBR") and noun.lower not in {
            "time",
            "moment",
            "minute",
            "place",
            "way",
            "day",
            "second",
        }:
            yield Candidate((following_with(sentence, noun, " that"),), _REASON, 0.015)


def reduce_relative(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "files that are stored here" into "files stored here"."""
    for noun, verb, pronoun in _marked_relatives(sentence):
        be = after(sentence, pronoun)
        if be.text not in {"is", "are", "was", "were"} or after(sentence, be) is not verb:
            continue
        if verb.tag not in {"VBN", "VBG"} or verb.child("conj") or verb.lower in {"going", "being"}:
            continue
        tense = finite_of(sentence.root)
        if (be.tag == "VBD") != bool(tense and tense.tag == "VBD") and verb.tag == "VBG":
            continue
        # After a subject, "people asked to leave" would be read as a whole clause.
        misleads = verb.tag == "VBN" and (noun.lower in _PEOPLE or pronoun.text == "who")
        misleads |= verb.tag == "VBG" and pronoun.text != "who"
        if after(sentence, verb).tag in {"IN", "TO"} and not misleads:
            yield Candidate((following_with(sentence, noun, "", be),), _REASON, 0.02)


def expand_relative(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Only in the present, since a bare participle does not say when."""
    for verb in sentence:
        noun = before(sentence, verb)
        if verb.dep != "acl" or verb.head is not noun or noun.tag not in COMMON_NOUNS:
            continue
        if has_tag(sentence.tokens, "VBD") or not stands_free(sentence, noun, verb):
            continue
        if verb.text not in _LASTING or after(sentence, verb).tag not in {"IN", "TO"}:
            continue
        if noun.dep == "conj" or (noun.dep == "pobj" and head_of(noun).lower in {"of", "with"}):
            continue  # the participle may belong to an earlier noun
        pronoun = "who" if noun.lower in _PEOPLE else "that"
        be = "are" if noun.tag == "NNS" else "is"
        yield Candidate((following_with(sentence, noun, f" {pronoun} {be}"),), _REASON, 0.03)


def strand_preposition(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "the town in which I live" into "the town that I live in"."""
    for pronoun in sentence:
        preposition = before(sentence, pronoun)
        if pronoun.text not in {"which", "whom"} or preposition.text not in _PIED_PIPED:
            continue
        noun, verb = before(sentence, preposition), head_of(preposition)
        clause = phrase(verb)[2:] if verb.dep == "relcl" and verb.head is noun else []
        if not clause or len(clause) > 6 or clause[-1] is not verb or not finite_of(verb):
            continue
        if ends_phrase(sentence, verb) and noun.lower not in _NOT_ANTECEDENTS | {
            "manner",
            "ways",
            "order",
        }:
            pieces = "that ", whole(clause), f" {preposition.text}"
            yield edit(sentence, preposition.start, verb.end, *pieces, reason=_REASON, risk=0.03)


def front_preposition(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for preposition in sentence:
        verb = before(sentence, preposition)
        if verb.dep != "relcl" or f"{verb.lower} {preposition.text}" not in _SEPARABLE:
            continue
        noun, clause = head_of(verb), sentence.tokens[head_of(verb).index + 1 : preposition.index]
        if clause and clause[0].text in {"that", "which", "who"}:
            clause = clause[1:]
        if not clause or clause[0].lower not in SUBJECT_PRONOUNS or finite_count(clause) != 1:
            continue
        if ends_phrase(sentence, preposition) and noun.lower in _PEOPLE | _PLAIN_THINGS:
            pronoun = "whom" if noun.lower in _PEOPLE else "which"
            pieces = copy(noun), f" {preposition.text} {pronoun} ", whole(clause)
            yield edit(sentence, noun.start, preposition.end, *pieces, reason=_REASON, risk=0.03)


def _marked_relatives(sentence: Sentence) -> Iterator[tuple[Token, Token, Token]]:
    """Restrictive clauses right after their noun: the noun, the verb and the pronoun."""
    for pronoun in sentence:
        if pronoun.text not in {"that", "which", "who", "whom"}:
            continue
        noun, verb = before(sentence, pronoun), head_of(pronoun)
        if verb.dep != "relcl" or verb.head is not noun or not stands_free(sentence, pronoun):
            continue
        if noun.tag in COMMON_NOUNS and after(sentence, pronoun).text != ",":
            yield noun, verb, pronoun


def _other_pronoun(noun: Token, pronoun: Token) -> str | None:
    if pronoun.text == "that":
        if noun.lower in _PEOPLE:
            return "who"
        ranked = has_any(noun.children, _RANKING) or has_tag(noun.children, "JJS")
        is_thing = noun.lower in _PLAIN_THINGS or bool(_ABSTRACT.search(noun.lower))
        return "which" if is_thing and noun.lower not in _NOT_ANTECEDENTS and not ranked else None
    if pronoun.text == "who":
        return "that" if noun.lower in _INDEFINITE_PEOPLE and not noun.children[:-1] else None
    # Writers leave the comma out before an aside, which "that" would turn into a restriction.
    determiner = child_of(noun, "det", "poss").lower
    verb = head_of(pronoun)
    is_aside = verb.lower in BE | {"means", "makes"} or determiner not in {"a", "an", ""}
    is_aside |= (noun.tag == "NNS" and verb.tag == "VBZ") or has_any(
        verb.children, words("also then")
    )
    return "that" if pronoun.text == "which" and not is_aside else None
