"""Commas that one careful writer puts in and another leaves out."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.editing import after, at, before, between, child_of, head_of, is_word
from penname.masking.rewriters.grammar import (
    NEGATIVES,
    SUBJECT_PRONOUNS,
    SUBJECTS,
    SUBORDINATORS,
    finite_count,
    finite_of,
    has_any,
    has_tag,
    is_command,
    phrase,
)

_CLAUSE_LINKS = words("and but or so yet")
_CONCESSIVES = words("although whereas though")
_UNSURE = words("only just maybe perhaps probably may might if")


def comma_before_conjunction(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for link in sentence.tokens[3:-2]:
        if link.text not in _CLAUSE_LINKS:
            continue
        has_comma = before(sentence, link).text == ","
        last, following = before(sentence, link, 1 + has_comma), after(sentence, link)
        if not is_word(last) or not is_word(following) or last.tag == "CC":
            continue
        joins = _what_it_joins(sentence, link)
        if has_comma:
            # With an earlier comma close by, this one may close an aside or end a list.
            alone = not has_tag(sentence.tokens[max(last.index - 12, 3) : last.index], ",")
            if (
                alone
                and joins
                and link.text != "so"
                and not _could_coordinate(last, link, following)
            ):
                yield comma(sentence, last, link, " ", 0.015)
        elif joins == "clauses" or (joins and link.text == "but"):
            yield comma(sentence, last, link, ", ", 0.01)
        elif joins == "verbs" and link.index - head_of(link).index > 6:
            yield comma(sentence, last, link, ", ", 0.025)


def serial_comma(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for link in sentence:
        if link.text not in {"and", "or"} or link.dep != "cc":
            continue
        item = head_of(link)
        earlier, final = head_of(item), child_of(item, "conj")
        if item.dep != "conj" or earlier.child("cc") or final.index < link.index:
            continue
        has_comma = before(sentence, link).text == ","
        last = before(sentence, link, 1 + has_comma)
        start = min(token.index for token in item.subtree())
        listed = at(sentence, start - 1).text == "," and last.index - start < 6
        if not listed or item.child(*SUBJECTS) or final.child(*SUBJECTS) or not is_word(last):
            continue
        if len({earlier.tag[:2], item.tag[:2], final.tag[:2]}) > 1 or final.child("cc"):
            continue
        # "costs, different strengths and weaknesses, and so on": the list has not ended.
        goes_on = not has_comma and after(sentence, final).text == "," and start < item.index
        if not goes_on and not has_tag(sentence.tokens[start : last.index], "CC", ","):
            yield comma(sentence, last, link, " " if has_comma else ", ", 0.01)


def comma_before_afterthought(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Before a closing "too" or "though", and before a concession or a reason."""
    for word in sentence.tokens[3:]:
        if word.text not in _CONCESSIVES | {"too", "either", "because", "etc", "especially"}:
            continue
        has_comma = before(sentence, word).text == ","
        last, following = before(sentence, word, 1 + has_comma), after(sentence, word)
        if not is_word(last) or last.tag in {"CC", "IN"} or last.lower in {"even", "as"}:
            continue
        if word.text == "because":
            # After a negative the comma decides what is denied.
            left = sentence.tokens[: last.index + 1]
            fits = following.lower in SUBJECT_PRONOUNS and head_of(word).head is sentence.root
            fits = fits and finite_count(left) == 1 and not has_any(left, NEGATIVES, _UNSURE)
            fits = (
                fits and len(left) > 5 and not has_tag(left, ",") and last.tag[:2] in {"NN", "JJ"}
            )
        elif word.text == "especially":
            fits = (
                not has_comma
                and following.lower in {"if", "when", "since"}
                and last.tag[:2] != "VB"
            )
        elif word.text == "etc":
            fits = not has_comma and has_tag(
                sentence.tokens[max(last.index - 4, 0) : last.index], ","
            )
        elif following.text in {".", "!"}:
            is_additive = (
                word.text in {"too", "either"} and last.tag[:2] != "VB" and last.lower != "n't"
            )
            fits = is_additive or (word.text == "though" and not has_comma)
        else:
            fits = word.text in {"although", "whereas"} and not has_comma and last.lower != "that"
        if fits:
            yield comma(sentence, last, word, " " if has_comma else ", ", 0.015)


def _what_it_joins(sentence: Sentence, link: Token) -> str | None:
    following = after(sentence, link)
    if link.text == "so":
        verb = head_of(following)
        is_result = following.lower in SUBJECT_PRONOUNS and finite_of(verb) is not None
        purpose = after(sentence, following).tag == "MD" or after(sentence, following).lower in {
            "do",
            "does",
        }
        return (
            "clauses"
            if is_result
            and not purpose
            and link.dep != "mark"
            and before(sentence, link).tag[:2] != "VB"
            else None
        )
    first = head_of(link)
    second = next((c for c in first.children if c.dep == "conj" and c.index > link.index), None)
    if link.dep != "cc" or not second or not has_tag([first], "VB") or not has_tag([second], "VB"):
        return None
    left = sentence.tokens[: link.index]
    # Inside a subordinate clause, a comma would seem to end it.
    if first.dep not in {"ROOT", "conj"} or (
        link.text != "but" and has_any(left[first.index :], SUBORDINATORS, words("that"))
    ):
        return None
    if link.text != "but" and any(token.dep == "ccomp" for token in left[first.index :]):
        return None
    subject = phrase(child_of(second, *SUBJECTS))
    if subject:
        is_statement = subject[0].index > link.index and not has_tag([following], "W")
        return "clauses" if is_statement and not is_command(left) else None
    if second.tag in {"VBN", "VBG"} and not finite_of(second):
        return None
    return (
        "verbs"
        if following.tag.startswith(("VB", "MD", "RB")) and not has_any(left, NEGATIVES)
        else None
    )


def _could_coordinate(last: Token, link: Token, following: Token) -> bool:
    """Without its comma, "I saw Ann, and Bob left" misleads."""
    opens_noun = following.tag.startswith(("NN", "DT", "JJ", "PRP$", "CD"))
    return link.text in {"and", "or"} and opens_noun and last.tag.startswith(("NN", "PRP"))


def comma(sentence: Sentence, left: Token, right: Token, text: str, risk: float) -> Candidate:
    return Candidate((between(sentence, left, right, text),), "comma", risk)
