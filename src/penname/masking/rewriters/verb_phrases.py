"""Other orders and forms for what follows a verb.

The verb is always written out rather than copied: a synonym may not allow the new pattern.
"""

from collections.abc import Iterator
from random import Random

from penname.language.inflection import inflect, lemma
from penname.language.spelling import american
from penname.language.syntax import Sentence, Token
from penname.language.wordlists import pairs, words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import (
    Piece,
    after,
    before,
    child_of,
    edit,
    head_of,
    stands_free,
)
from penname.masking.rewriters.grammar import (
    SUBJECT_PRONOUNS,
    ends_phrase,
    has_tag,
    simple_noun_phrase,
    whole,
)

_TRANSFERS = words("""give gives gave given giving send sends sent sending offer offers offered
    offering show showed shown sell sells sold selling lend lent hand handed teach taught pay
    paid""")
# "Give me a break" and its like have no form with "to".
_TRANSFERABLE = words("""money cash equity shares stock options copy copies book books letter
    letters email emails message messages link links information details data document documents
    file files report reports product products service services discount gift gifts invoice check
    key keys card salary fee percentage stake list note plan results code software contract food
    advice""")
_SEPARABLE = words("""pick_up set_up write_down turn_off shut_down figure_out
    fill_out check_out throw_away throw_out give_away bring_back pay_back pay_off send_out hand_out
    clean_up try_out sort_out open_up break_down put_down put_together take_out slow_down build_up
    back_up lay_off buy_back buy_out print_out hand_over tear_down lock_up""")
_ASPECTUAL = words("""start starts started begin begins began begun continue continues continued""")
_LIKING = words("like likes love loves hate hates prefer prefers")
_STATES = words("be have know understand believe seem feel realize see need want like appear")
_NO_FOR_ANY = pairs("do>have does>has did>had")


def dative(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "send the client a copy" and "send a copy to the client"."""
    for verb in sentence:
        if verb.lower not in _TRANSFERS or child_of(verb, "dobj").lower not in _TRANSFERABLE:
            continue
        thing, link = simple_noun_phrase(child_of(verb, "dobj")), child_of(verb, "dative", "prep")
        receiver = simple_noun_phrase(child_of(link, "pobj") if link.text == "to" else link, 3)
        if not thing or not receiver:
            continue
        if link.text == "to":
            in_order = _adjoin(verb, thing[0]) and _adjoin(thing[-1], link)
            is_person = receiver[-1].tag == "PRP" or receiver[0].tag in {"DT", "PRP$"}
            if in_order and is_person and thing[0].tag == "DT" and _closes(sentence, receiver[-1]):
                pieces = " ", whole(receiver), " ", whole(thing)
                yield _rebuilt(sentence, verb, receiver[-1], *pieces, reason="word order")
        elif (
            _adjoin(verb, receiver[0])
            and _adjoin(receiver[-1], thing[0])
            and thing[0].tag == "DT"
            and _closes(sentence, thing[-1])
        ):
            pieces = " ", whole(thing), " to ", whole(receiver)
            yield _rebuilt(sentence, verb, thing[-1], *pieces, reason="word order")


def particles(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "pick up the book" and "pick the book up"."""
    for particle in sentence:
        verb = head_of(particle)
        if particle.dep != "prt" or particle.index < verb.index:
            continue
        thing = simple_noun_phrase(child_of(verb, "dobj"), 3)
        if not thing or thing[-1].tag == "PRP" or thing[-1].lower.endswith(("thing", "things")):
            continue
        if _adjoin(verb, thing[0]) and _adjoin(thing[-1], particle):
            last, pieces = particle, (f" {particle.text} ", whole(thing), "")
            fits = after(sentence, particle).tag not in {"IN", "TO", "RB", "CC"}
        else:
            last, pieces = thing[-1], (" ", whole(thing), f" {particle.text}")
            fits = _adjoin(verb, particle) and _adjoin(particle, thing[0])
            fits = fits and thing[0].lower in {"the", "your", "my", "his", "her", "their", "our"}
            fits = fits and _closes(sentence, last)
        if fits and f"{lemma(verb.lower, verb.tag)} {particle.text}" in _SEPARABLE:
            yield _rebuilt(sentence, verb, last, *pieces, reason="word order")


def infinitive_and_gerund(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for verb in sentence:
        if verb.lower not in _ASPECTUAL | _LIKING or not verb.tag.startswith("VB"):
            continue
        second = child_of(verb, "xcomp")
        if verb.lower in _LIKING and before(sentence, verb).lower not in SUBJECT_PRONOUNS - {"it"}:
            continue  # "would like to"
        if not second.text or second.child("conj") or not stands_free(sentence, second):
            continue
        if has_tag(sentence.tokens[second.index :], "CC") or after(sentence, second).text == "with":
            continue
        if after(sentence, verb).text == "to" and second.index == verb.index + 2:
            form = inflect(second.text, "VBG") if second.text not in _STATES else None
        elif _adjoin(verb, second) and second.tag == "VBG":
            base = lemma(second.text, "VBG")
            base = american(base) or base
            form = f"to {base}" if before(sentence, verb).lower != "to" and base else None
        else:
            continue
        if form and second.text.islower() and not after(sentence, second).tag.startswith("VBG"):
            yield _rebuilt(sentence, verb, second, f" {form}", reason="verb form")


def try_to(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for verb in sentence:
        link = after(sentence, verb)
        if (
            verb.lower == "try"
            and link.text == "and"
            and after(sentence, link).tag == "VB"
            and after(sentence, link).text not in {"see", "fail", "try", "let"}
        ):
            yield _rebuilt(sentence, verb, link, " to", reason="verb form")


def no_and_not_any(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "don't have any friends" and "have no friends"."""
    for word in sentence:
        verb = before(sentence, word)
        if word.text not in {"any", "no"} or word.dep != "det" or head_of(word).dep != "dobj":
            continue
        negation, helper = before(sentence, verb), before(sentence, verb, 2)
        if after(sentence, word).tag not in {"NN", "NNS"} or head_of(word).child("conj"):
            continue
        if word.text == "any" and verb.text == "have" and negation.text in {"n't", "not"}:
            if helper.text in _NO_FOR_ANY and before(sentence, helper).tag.startswith(
                ("PRP", "NN")
            ):
                text = f"{_NO_FOR_ANY[helper.text]} no"
                yield edit(sentence, helper.start, word.end, text, reason="negation", risk=0.02)
        elif word.text == "no" and negation.lower in SUBJECT_PRONOUNS and not verb.child("aux"):
            do = next((do for do, have in _NO_FOR_ANY.items() if have == verb.text), None)
            is_idiom = head_of(word).lower in {
                "idea",
                "doubt",
                "clue",
                "choice",
                "right",
                "problem",
            }
            if do and not is_idiom and not verb.child("conj"):
                for text in (f"{do}n't have any", f"{do} not have any"):
                    yield edit(sentence, verb.start, word.end, text, reason="negation", risk=0.02)


def _adjoin(left: Token, right: Token) -> bool:
    return right.index == left.index + 1


def _closes(sentence: Sentence, token: Token) -> bool:
    following = after(sentence, token)
    new_clause = following.text in {",", "and"} and after(sentence, following).tag in {"PRP", "VB"}
    return ends_phrase(sentence, token) or new_clause


def _rebuilt(sentence: Sentence, verb: Token, last: Token, *rest: Piece, reason: str) -> Candidate:
    return edit(sentence, verb.start, last.end, verb.text, *rest, reason=reason, risk=0.02)
