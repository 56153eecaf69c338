"""Move adverbs among the places where they mean the same."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate, Change, change
from penname.masking.rewriters.editing import (
    after,
    before,
    copy,
    edit,
    is_word,
    restructure,
    stands_free,
)
from penname.masking.rewriters.grammar import (
    BE,
    FINITE,
    NEGATIVES,
    QUANTIFIERS,
    SUBJECT_PRONOUNS,
    Stretch,
    demoted,
    finite_count,
    finite_of,
    has_any,
    has_tag,
    is_unbroken_statement,
    main_clause,
    promoted,
    subject_opens,
)

_REASON = "adverb moved"
_PARENTHETICALS = words("""however for_example for_instance of_course on_the_other_hand
    unfortunately in_fact by_the_way after_all""")
_CAN_CLOSE = words("however though of_course unfortunately by_the_way")
_MEDIAL = words("""also usually sometimes often generally typically normally currently recently
    eventually initially originally obviously therefore thus now occasionally ultimately
    personally actually basically essentially""")
_NEVER_FIRST = words("actually thus now personally often basically essentially")
_AROUND_AUXILIARY = words("also probably certainly definitely usually really still often actually")


def move_opening_adverb(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if not is_unbroken_statement(sentence):
        return
    tokens = sentence.tokens[:-1]
    comma = next((token.index for token in tokens[1:5] if token.text == ","), 0)
    adverb = _spelling(tokens[: comma or 1])
    rest = tokens[comma + 1 :]
    verb = main_clause(rest) if adverb in _PARENTHETICALS | _MEDIAL else None
    subject = subject_opens(rest, verb) if verb else []
    if not verb or not subject or len(subject) > 6 or has_tag(subject, ","):
        return
    if adverb in _MEDIAL:
        slot = _medial_slot(sentence, verb, subject)
        if slot and not (comma and adverb == "now") and not verb.child("conj"):
            opening = promoted(rest[: slot.index - rest[0].index + 1])
            yield _moved(change(sentence, 0, slot.end, opening, f" {adverb}"))
        return
    if not comma:
        return
    following = after(sentence, subject[-1])
    # A parenthesis stresses the subject before it, which a pronoun cannot bear.
    if (
        subject[-1].tag.startswith("NN")
        and following is finite_of(verb)
        and is_word(following)
        and not adverb.startswith("for ")
    ):  # it would make the subject the example
        yield _moved(change(sentence, 0, subject[-1].end, promoted(subject), f", {adverb},"))
    if adverb in _CAN_CLOSE and len(rest) <= 14 and finite_count(rest) == 1:
        for closing in ("however", "though") if adverb == "however" else (adverb,):
            if not has_tag(rest, ","):
                yield _moved(change(sentence, 0, rest[-1].end, promoted(rest), f", {closing}"))


def front_parenthetical(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "The rest, however, left" or a closing "though" into "However, the rest left"."""
    if not is_unbroken_statement(sentence):
        return
    tokens, verb = sentence.tokens, sentence.root
    if not main_clause(tokens) or not subject_opens(tokens, verb):
        return
    stops = [*[token.index for token in tokens if token.text == ","][:2], len(tokens) - 1]
    if len(stops) == 1 and tokens[-2].text == "though":
        start, end, left = len(tokens) - 2, len(tokens) - 1, tokens[:-2]
    elif len(stops) > 1:
        start, end, left = stops[0] + 1, stops[1], tokens[: stops[0]]
    else:
        return
    adverb, opening = _spelling(tokens[start:end]), demoted(left) if left else None
    closes = end == len(tokens) - 1
    if not opening or adverb not in (_CAN_CLOSE if closes else _PARENTHETICALS | {"therefore"}):
        return
    if has_tag(left, "CC") or not (closes or left == subject_opens(tokens, verb)):
        return
    if not closes and tokens[end + 1].tag not in FINITE:
        return
    fronted = "However" if adverb == "though" else adverb.capitalize()
    yield _moved(change(sentence, 0, tokens[end - closes].end, f"{fronted}, ", opening))


def front_medial_adverb(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "We usually walk" into "Usually, we walk"."""
    tokens, verb = sentence.tokens, sentence.root
    for adverb in tokens[1:8]:
        if adverb.text not in _MEDIAL - _NEVER_FIRST or adverb.head is not verb:
            continue
        if not is_unbroken_statement(sentence) or verb.child("conj") or not main_clause(tokens):
            continue
        subject = subject_opens(tokens, verb)
        if not subject or has_any(tokens[: adverb.index + 2], NEGATIVES, QUANTIFIERS):
            continue
        left, following = tokens[: adverb.index], after(sentence, adverb)
        opening = demoted(left)
        if has_tag(left, ",") or following.tag.startswith(("JJ", "RB", "VBN", ",")):
            continue  # "generally accepted" is a unit
        if opening and adverb.index <= min(len(subject), verb.index) + 1:
            yield _moved(change(sentence, 0, adverb.end, f"{adverb.text.title()}, ", opening))


def also_and_too(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    tokens, verb = sentence.tokens[:-1], sentence.root
    if not has_any(tokens, words("also too well")) or not is_unbroken_statement(sentence):
        return
    if len(tokens) > 18 or finite_count(tokens) > 1 or has_any(tokens, NEGATIVES):
        return
    subject = subject_opens(tokens, verb) if main_clause(tokens) else []
    if not subject or verb.child("conj") or has_tag(tokens[:-3], ",", "-LRB-"):
        return
    also = next((token for token in tokens[1:-1] if token.text == "also"), None)
    closing = next((n for n in (1, 2) if _spelling(tokens[-n:]) in {"too", "as well"}), 0)
    if (
        also
        and not has_any(tokens, words("too well"))
        and also.head is verb
        and not has_tag(tokens[verb.index :], "TO", "W")
    ):
        previous, rest = before(sentence, also), copy(after(sentence, also), tokens[-1])
        for ending in (" as well", ", too"):
            pieces = copy(previous), " ", rest, ending
            yield _moved(change(sentence, previous.start, tokens[-1].end, *pieces))
    elif closing and not also and (slot := _medial_slot(sentence, verb, subject)):
        last = tokens[-closing - 1 - (tokens[-closing - 1].text == ",")]
        if last.index > max(slot.index, verb.index):
            pieces = copy(slot), " also ", copy(after(sentence, slot), last), ""
            yield _moved(change(sentence, slot.start, tokens[-1].end, *pieces))


def adverb_around_auxiliary(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Alternate "I also can go" and "I can also go"."""
    for adverb in sentence:
        if adverb.text not in _AROUND_AUXILIARY:
            continue
        previous, following = before(sentence, adverb), after(sentence, adverb)
        if previous.lower in SUBJECT_PRONOUNS and _is_auxiliary(following):
            first, second, then = adverb, following, after(sentence, following)
        elif before(sentence, previous).lower in SUBJECT_PRONOUNS and previous.tag == "MD":
            if adverb.text not in {"probably", "certainly", "definitely"}:
                continue
            first, second, then = previous, adverb, following
        else:
            continue
        if (
            then.tag.startswith("VB")
            and adverb.text != "really"
            and stands_free(sentence, first, second)
        ):
            pieces = copy(second), " ", copy(first)
            yield edit(sentence, first.start, second.end, *pieces, reason=_REASON, risk=0.02)


def _is_auxiliary(token: Token) -> bool:
    return token.dep in {"aux", "auxpass"} and token.lower not in {"do", "does", "did", "to"}


def _medial_slot(sentence: Sentence, verb: Token, subject: Stretch) -> Token | None:
    """The word after which an adverb goes: the first auxiliary or "be", or else the subject."""
    finite = finite_of(verb)
    if not finite or after(sentence, subject[-1]) is not finite:
        return None
    if has_any([*subject, after(sentence, finite)], NEGATIVES, QUANTIFIERS, words("some")):
        return None
    if finite is verb and finite.lower not in BE:
        return subject[-1]
    following = after(sentence, finite)
    crowded = (
        following.tag == "RB" or not is_word(following) or finite.lower in {"do", "does", "did"}
    )
    return None if crowded else finite


def _spelling(stretch: Stretch) -> str:
    return " ".join(token.lower for token in stretch)


def _moved(move: Change) -> Candidate:
    return restructure(move, reason=_REASON, risk=0.025)
