"""The comma after the word, phrase or clause that opens a sentence."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import words
from penname.masking.candidates import Candidate
from penname.masking.rewriters.commas import comma
from penname.masking.rewriters.editing import at, before, child_of, is_name, is_word
from penname.masking.rewriters.grammar import (
    SUBJECT_PRONOUNS,
    SUBJECTS,
    finite_count,
    has_tag,
    phrase,
)

_OPENERS = words("""also sometimes today yesterday tomorrow currently recently eventually finally
    first second third usually generally typically personally obviously clearly hopefully
    unfortunately fortunately basically actually instead therefore thus hence later meanwhile
    otherwise ideally ultimately initially originally suddenly luckily honestly additionally
    furthermore moreover similarly consequently indeed anyway besides lastly firstly secondly
    overall of_course in_fact for_example for_instance often naturally nowadays""")
_NEEDS_COMMA = words("""furthermore moreover besides second third overall additionally similarly
    meanwhile anyway for_example for_instance honestly lastly firstly secondly first finally""")
_OPENS_SUBJECT = SUBJECT_PRONOUNS | words("there the a an this my our your their his")
_LONGEST_BARE_OPENER = 5
_LONGEST_BARE_CLAUSE = 10


def comma_after_adverb(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for length in (1, 2):
        opener = " ".join(token.lower for token in sentence.tokens[:length])
        last, following = at(sentence, length - 1), at(sentence, length)
        if following.text == ",":
            following = at(sentence, length + 1)
            if opener in {"but", "and", "so", "yet", "or", "then"}:
                # A second comma may close an aside that this one opened.
                if following.lower in _OPENS_SUBJECT or sentence.text.count(",") == 1:
                    yield comma(sentence, last, following, " ", 0.01)
            elif opener in _OPENERS - _NEEDS_COMMA and following.lower in _OPENS_SUBJECT:
                yield comma(sentence, last, following, " ", 0.01)
        elif opener in _OPENERS and not has_tag([last], "JJ") and _opens_clause(following, opener):
            yield comma(sentence, last, following, ", ", 0.005)
        elif (
            opener == "however"
            and following.lower in SUBJECT_PRONOUNS
            and following.head
            and following.head is sentence.root
        ):
            yield comma(sentence, last, following, ", ", 0.01)


def comma_after_opening_phrase(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """After a phrase or clause that stands before the subject of a main clause."""
    for verb in sentence:
        if verb.dep not in {"ROOT", "conj"} or not verb.tag.startswith("VB"):
            continue
        subject = phrase(child_of(verb, *SUBJECTS))
        if not subject or subject[0].index > verb.index or subject[0].index < 2:
            continue
        first = subject[0]
        has_comma = before(sentence, first).text == ","
        last = before(sentence, first, 1 + has_comma)
        opener = next((p for c in verb.children if c.dep in {"prep", "advcl", "npadvmod"}
                       and (p := phrase(c)) and p[-1] is last), [])  # fmt: skip
        if len(opener) < 2 or is_name(opener[0]) or not is_word(last) or has_tag(opener, ","):
            continue
        if opener[0].index and before(sentence, opener[0]).tag != "CC":
            continue
        is_clause = finite_count(opener) > 0
        if not has_comma:
            sure = first.lower in SUBJECT_PRONOUNS | {"there"} or (
                first.tag in {"DT", "PRP$"} and not is_clause
            )
            if (
                sure
                and not has_tag([last], "IN", "CC", "DT", "W")
                and opener[0].tag[:2] in {"IN", "TO", "WR", "JJ", "DT"}
            ):
                yield comma(sentence, last, first, ", ", 0.01)
        elif _reads_without_comma(opener, first, is_clause):
            yield comma(sentence, last, first, " ", 0.025 if is_clause else 0.01)


def _opens_clause(token: Token, opener: str) -> bool:
    if opener in {"first", "second", "third", "often", "later", "today", "tomorrow", "yesterday"}:
        return token.lower in SUBJECT_PRONOUNS
    return token.lower in _OPENS_SUBJECT | {"if", "when"}


def _reads_without_comma(opener: list[Token], subject: Token, is_clause: bool) -> bool:
    """The subject must not look like a part of the opener: "If you call, it helps"."""
    unmistakable = subject.lower in {"i", "we", "he", "she", "they"}
    after_noun = opener[-1].tag.startswith(("NN", "CD"))
    if is_clause:
        is_short = len(opener) <= _LONGEST_BARE_CLAUSE and opener[0].lower in {"if", "when", "once"}
        ends_well = after_noun or opener[-1].tag in {"PRP", "JJ"}
        return is_short and ends_well and subject.lower in SUBJECT_PRONOUNS
    if (
        len(opener) > _LONGEST_BARE_OPENER
        or has_tag(opener, "VB")
        or opener[0].lower in {"for", "as", "like", "unlike"}
    ):
        return False
    return unmistakable or (after_noun and subject.lower in _OPENS_SUBJECT)
