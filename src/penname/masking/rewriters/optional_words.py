"""Function words that English lets a writer put in or leave out."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import (
    after,
    before,
    child_of,
    following_with,
    head_of,
    stands_free,
)
from penname.masking.rewriters.grammar import (
    SUBJECT_PRONOUNS,
    SUBJECTS,
    finite_of,
    has_tag,
    is_unbroken_statement,
    main_clause,
    phrase,
    subject_opens,
)

_BRIDGES = words("""think thinks thought thinking believe believes believed say says said saying
    know knows knew feel feels felt hope hopes hoped hoping assume assumes assumed assuming suppose
    suspect suspected realize realizes realized realise realised mean means meant find finds found
    agree agreed claim claims claimed suggest suggests suggested imagine expect decided noticed
    admit admitted remember understand sure certain glad afraid aware confident convinced
    ensure ensures show shows showed prove proves learned discovered seems appears doubt""")
_DETERMINERS = words("the my your his her its our their these those")
_HELP = words("help helps helped helping")
_SEEM = words("seem seems seemed")
_GRADABLE_ADVERBS = words("very quite rather pretty so too")
_MODALS = words("can could ca will wo would may might")


def complement_that(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for bridge in sentence:
        if bridge.lower not in _BRIDGES and not _is_told(sentence, bridge):
            continue
        verb = child_of(head_of(bridge) if bridge.tag == "PRP" else bridge, "ccomp")
        clause = phrase(verb) if verb.index > bridge.index and finite_of(verb) else []
        if not clause or before(sentence, clause[0]) is not bridge or bridge.tag.startswith("NN"):
            continue
        marked = clause[0].text == "that" and clause[0].dep == "mark"
        subject = subject_opens(clause[marked:], verb)
        if not subject or has_tag(subject, "W") or not stands_free(sentence, bridge):
            continue
        if marked:
            second_that = any(
                t.dep == "mark" and t.lower == "that" for t in sentence.tokens[verb.index :]
            )
            is_clear = subject[0].tag in {"PRP", "EX", "PRP$", "DT"} and len(subject) <= 4
            if is_clear and not second_that:
                yield _optional(sentence, bridge, "", clause[0])
        elif subject[0].lower != "that" and not _is_parenthetical(sentence, bridge):
            yield _optional(sentence, bridge, " that")


def so_that(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Only where a modal shows that the clause states a purpose."""
    for so in sentence.tokens[2:]:
        if so.text != "so" or not before(sentence, so).text.isalpha():
            continue
        that = after(sentence, so) if after(sentence, so).text == "that" else None
        subject = after(sentence, that or so)
        modal = after(sentence, subject).lower
        if subject.lower not in SUBJECT_PRONOUNS or before(sentence, so).tag == "CC":
            continue
        if that and modal in _MODALS:
            yield _optional(sentence, so, "", that)
        elif (
            not that
            and modal in {"can", "could"}
            and so.dep == "mark"
            and after(sentence, subject, 2).lower not in {"n't", "not"}
        ):
            yield _optional(sentence, so, " that")


def if_then(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    tokens = sentence.tokens[:-1]
    if not is_unbroken_statement(sentence) or tokens[0].text != "If":
        return
    condition = phrase(head_of(tokens[0]))
    if not condition or head_of(tokens[0]).head is not sentence.root:
        return
    last = condition[-1]
    has_comma = after(sentence, last).text == ","
    rest = tokens[last.index + 1 + has_comma :]
    if len(rest) > 2 and rest[0].text == "then" and rest[1].text != ",":
        yield _optional(sentence, last, ",", rest[0])
    elif (
        has_comma
        and (verb := main_clause(rest))
        and subject_opens(rest, verb)
        and " then" not in sentence.text
        and not has_tag(condition, ",")
    ):
        yield _optional(sentence, last, ", then", after(sentence, last), risk=0.025)


def quantifier_of(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "all (of) the", "both (of) my", "half (of) the", "outside (of) the"."""
    for word in sentence:
        if word.lower not in {"all", "both", "half", "outside", "inside", "off"}:
            continue
        following, previous = after(sentence, word), before(sentence, word)
        if not stands_free(sentence, word) or previous.lower in {"the", "a", "first", "second"}:
            continue
        if following.text == "of" and after(sentence, following).text in _DETERMINERS:
            determiner = after(sentence, following)
            is_quantity = word.lower in {"all", "half", "inside", "off"}
            if (
                is_quantity
                and determiner.dep in {"det", "poss"}
                and previous.tag not in {"JJ", "CD"}
            ):
                yield _optional(sentence, word, "", following)
        elif word.dep == "predet" and following.text in _DETERMINERS and word.lower != "both":
            idioms = {"time", "way", "same", "best", "while", "more", "rage", "life", "difference"}
            if idioms.isdisjoint({head_of(word).lower, after(sentence, following).lower}):
                yield _optional(sentence, word, " of")


def help_to(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for helper in sentence:
        if helper.lower not in _HELP or not helper.tag.startswith("VB"):
            continue
        last = after(sentence, helper) if after(sentence, helper).tag == "PRP" else helper
        following = after(sentence, last)
        if following.text == "to" and after(sentence, following).tag == "VB":
            # "It helps to know" means that knowing helps.
            if last is not helper or child_of(helper, "nsubj").lower not in {"it", ""}:
                yield _optional(sentence, last, "", following)
        elif (
            following.tag == "VB"
            and following.head is helper
            and before(sentence, helper).lower != "to"
            and child_of(helper, "nsubj").lower != "it"
        ):
            yield _optional(sentence, last, " to")


def seem_to_be(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for verb in sentence:
        if verb.text not in _SEEM or verb.child("expl"):
            continue
        full = after(sentence, verb).text == "to" and after(sentence, verb, 2).text == "be"
        last = after(sentence, verb, 2 * full)
        adjective = after(sentence, last, 1 + (after(sentence, last).text in _GRADABLE_ADVERBS))
        if (
            adjective.tag == "JJ"
            and adjective.dep in {"acomp", "oprd"}
            and child_of(verb, *SUBJECTS).lower != "it"
        ):
            yield _optional(sentence, verb, "" if full else " to be", last)


def reason_why(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for noun in sentence:
        following = after(sentence, noun)
        if (
            noun.text == "reason"
            and following.text == "why"
            and after(sentence, following).lower in SUBJECT_PRONOUNS
        ):
            yield _optional(sentence, noun, "", following)
            yield _optional(sentence, noun, " that", following)


def _is_told(sentence: Sentence, token: Token) -> bool:
    return token.tag == "PRP" and before(sentence, token).lower in {"tell", "tells", "told"}


def _is_parenthetical(sentence: Sentence, bridge: Token) -> bool:
    """In "the man who I think is right" and "what do you think I did", no "that" can follow."""
    recent = sentence.tokens[max(bridge.index - 5, 0) : bridge.index]
    is_filler = bridge.lower in {"mean", "say"} and bridge.index < 3
    return is_filler or bridge.dep in {"relcl", "parataxis"} or has_tag(recent, "WP", "WDT", "WRB")


def _optional(
    sentence: Sentence, token: Token, text: str, upto: Token | None = None, risk: float = 0.012
) -> Candidate:
    return Candidate((following_with(sentence, token, text, upto),), "optional word", risk)
