"""Make two sentences of one, and join the clauses of one in other ways."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate, change
from penname.masking.rewriters.editing import after, before, between, copy, head_of, restructure
from penname.masking.rewriters.grammar import (
    NEGATIVES,
    REPORTING,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    Stretch,
    finite_count,
    has_any,
    has_tag,
    is_command,
    is_statement,
    is_unbroken_statement,
    main_clause,
    promoted,
    subject_opens,
)

_SHORTEST_CLAUSE = 4
_CORRELATIVES = words("either neither only both whether otherwise")
_ANNOUNCING = words("this these following follows words question example advice rule one")
_DASHES = words("- -- — –")
_COMMENTS = words("means meant makes made leads led allows gives explains suggests brings")
_COMMENTS_WITH_BE = words("why how because")


def split_at_conjunction(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if not is_unbroken_statement(sentence):
        return
    for link in sentence.tokens[_SHORTEST_CLAUSE:-_SHORTEST_CLAUSE]:
        if link.text not in {"and", "but", "so", "yet"}:
            continue
        has_comma = before(sentence, link).text == ","
        left = sentence.tokens[: link.index - has_comma]
        right = sentence.tokens[link.index + 1 : -1]
        if not (has_comma or link.tag == "CC") or not _are_independent(left, right, link):
            continue
        if (
            not has_comma
            and link.text == "and"
            and (finite_count(left) > 1 or has_tag(left[-4:], ","))
        ):
            continue  # the second clause may continue an embedded one, or end a list
        for text, opens_sentence in _links(link, left, right):
            first = promoted(right[:1]) if opens_sentence else copy(right[0])
            cut = change(sentence, left[-1].start, right[0].end, copy(left[-1]), text, first)
            yield restructure(cut, reason="sentence split", risk=0.02)


def split_at_mark(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """At a lone semicolon, dash or colon between two whole clauses."""
    marks = [token for token in sentence if token.text in _DASHES | {";", ":"}]
    marks = [m for m in marks if m.text != "-" or sentence.text[m.start - 1 : m.end + 1] == " - "]
    if len(marks) != 1 or not is_statement(sentence):
        return
    mark = marks[0]
    left, right = sentence.tokens[: mark.index], sentence.tokens[mark.index + 1 : -1]
    if min(len(left), len(right)) < 3 or not left[-1].text[-1].isalnum():
        return
    if not all(main_clause(side) or is_command(side) for side in (left, right)):
        return
    if mark.text != ";" and (left[-1].tag.startswith("VB") or has_any(left, REPORTING)):
        return  # "The point is: ..."
    if has_any(right[:3], words("which whom")) or (mark.text == ":" and has_any(left, _ANNOUNCING)):
        return
    cut = change(sentence, left[-1].start, right[0].end, copy(left[-1]), ". ", promoted(right[:1]))
    yield restructure(cut, reason="sentence split", risk=0.01 if mark.text == ";" else 0.03)
    if mark.text in _DASHES and right[0].tag != "CC" and right[0].text.islower():
        link = between(sentence, left[-1], right[0], "; ")
        yield restructure(link, reason="semicolon", risk=0.03)


def mend_comma_splice(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    if not is_unbroken_statement(sentence) or sentence.text.count(",") != 1:
        return
    for comma in sentence.tokens[_SHORTEST_CLAUSE + 1 : -_SHORTEST_CLAUSE - 1]:
        if comma.text != "," or after(sentence, comma).lower not in SUBJECT_PRONOUNS:
            continue
        left, right = sentence.tokens[: comma.index], sentence.tokens[comma.index + 1 : -1]
        verb = main_clause(left)
        if not verb or not subject_opens(left, verb) or not main_clause(right):
            continue
        if finite_count(left) > 1 or has_any(left, SUBORDINATORS, REPORTING, _CORRELATIVES):
            continue
        if left[-1].tag.startswith("VB") or has_any(right[:3], REPORTING):
            continue
        cut = between(sentence, left[-1], right[0], ". ", "upper")
        yield restructure(cut, reason="sentence split", risk=0.03)
        yield restructure(
            between(sentence, left[-1], right[0], "; "), reason="semicolon", risk=0.03
        )


def split_at_which(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Only where "which" stands for the whole clause before it, as "this" will."""
    if ", which " not in sentence.text or not is_unbroken_statement(sentence):
        return
    for which in sentence.tokens[_SHORTEST_CLAUSE + 1 : -3]:
        verb = after(sentence, which)
        if which.text != "which" or before(sentence, which).text != ",":
            continue
        left, right = sentence.tokens[: which.index - 1], sentence.tokens[which.index : -1]
        comments = verb.text in _COMMENTS or (
            verb.text == "is" and after(sentence, verb).text in _COMMENTS_WITH_BE
        )
        if not comments or not main_clause(left) or has_tag(right, ","):
            continue
        if not has_any(left, REPORTING, SUBORDINATORS):
            cut = change(sentence, left[-1].start, which.end, copy(left[-1]), ". This")
            yield restructure(cut, reason="sentence split", risk=0.03)


def _are_independent(left: Stretch, right: Stretch, link: Token) -> bool:
    first, second = main_clause(left), main_clause(right)
    if not first or not second or len(left) < _SHORTEST_CLAUSE or right[0].text == ",":
        return False
    if head_of(second) is not first and head_of(first) is not second:
        return False
    # A condition or a report that opens the sentence may govern the second clause too.
    if has_any(left, _CORRELATIVES) or has_any(left[: first.index], SUBORDINATORS):
        return False
    if link.text != "but" and has_any(left, REPORTING, words("if unless that")):
        return False
    if link.text == "so":  # "so you can" states a purpose
        return right[0].lower != "that" and not has_any(right[:5], words("can could ca wo would"))
    return not has_any(left, words("if unless"))


def _links(link: Token, left: Stretch, right: Stretch) -> Iterator[tuple[str, bool]]:
    """What can stand in the conjunction's place, and whether a capital must follow it."""
    verb = main_clause(right)
    plain = bool(verb and subject_opens(right, verb))
    if link.text == "and":
        if plain or right[0].lower == "then":
            yield ". ", True
        if plain:
            yield "; ", False
        yield ". And ", False
    elif left[0].lower != link.text:
        yield f". {link.text.title()} ", False
        # After "not X" a "but" corrects, and after "sorry" or "may" it answers a concession.
        concedes = has_any(left, NEGATIVES, words("sorry may might however though"))
        if link.text == "but" and plain and not concedes and not has_any(right, words("however")):
            yield ". However, ", False
