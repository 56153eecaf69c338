"""Make one sentence of two, and share or repeat the subject of two verbs."""

from collections.abc import Iterator
from random import Random

from penname.language.syntax import Sentence, Token
from penname.language.wordlists import pairs, words
from penname.masking.candidates import Candidate, change
from penname.masking.rewriters.editing import (
    Piece,
    after,
    before,
    child_of,
    copy,
    following_with,
    restructure,
)
from penname.masking.rewriters.grammar import (
    BE,
    NEGATIVES,
    REPORTING,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    Stretch,
    demoted,
    finite_count,
    finite_of,
    has_any,
    has_tag,
    is_balanced,
    is_command,
    is_unbroken_statement,
    main_clause,
    subject_opens,
)

_LONGEST_JOIN = 48
_OPENING_LINKS = pairs("And>and But>but So>so Yet>yet However>but")
_COMMENTS = words("means meant makes made leads led allows gives explains suggests")
_CONTRASTS = words("but however though although yet instead rather still just simply only")


def join_at_conjunction(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    second = _joinable(sentence)
    if not second or second.tokens[0].text not in _OPENING_LINKS:
        return
    opener, has_comma = second.tokens[0], second.tokens[1].text == ","
    link, rest = _OPENING_LINKS[opener.text], second.tokens[1 + has_comma : -1]
    if (opener.text == "However" and not has_comma) or not finite_count(rest):
        return
    if has_any([*sentence, *rest], frozenset({link, "but"})) or rest[0].tag == "CC":
        return
    if link == "so" and (not _opens_plainly(rest) or has_any(rest[:3], words("can could"))):
        return
    if link == "but" or not has_any(sentence.tokens, REPORTING):
        yield _join(sentence, ",", second, second.tokens[has_comma], link, risk=0.015)


def join_neighbours(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Two statements of which the second goes on about the first."""
    second = _joinable(sentence)
    rest = second.tokens[:-1] if second else []
    verb = main_clause(rest)
    if not second or not verb or not subject_opens(rest, verb):
        return
    opener, pronoun = rest[0], demoted(rest[:1])
    subject = child_of(sentence.root, "nsubj", "nsubjpass")
    same_subject = opener.lower == subject.lower and opener.lower in SUBJECT_PRONOUNS
    refers_back = opener.lower in {"it", "they", "this", "these", "that", "he", "she"}
    if not pronoun or not (same_subject or refers_back):
        return
    yield _join(sentence, ";", second, opener, pronoun, risk=0.02)
    if has_any(sentence.tokens, REPORTING) or has_any([*sentence, *rest], _CONTRASTS):
        return
    if opener.text == "This" and rest[1].text in _COMMENTS and not sentence.text.count("which"):
        yield _join(sentence, ",", second, opener, "which", risk=0.03)
    # After a denial the next sentence tends to correct it, which "and" would hide.
    elif not has_any([*sentence, *rest], NEGATIVES, words("and")) and (
        same_subject or verb.lower not in BE
    ):
        tenses = {getattr(finite_of(each), "tag", "") == "VBD" for each in (sentence.root, verb)}
        if len(tenses) == 1:
            yield _join(sentence, ",", second, opener, "and ", pronoun, risk=0.04)


def share_subject(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    """Turn "I came and I saw" into "I came and saw"."""
    for link, subject, first, second in _coordinated_verbs(sentence):
        repeated, finite = after(sentence, link), finite_of(second)
        if repeated.lower != subject.lower or not finite or after(sentence, repeated) is not finite:
            continue
        # A bare verb would fall under the first verb's auxiliary, or under a later infinitive.
        left = sentence.tokens[: link.index]
        could_merge = first.child("aux", "auxpass") or has_tag(left, "TO")
        is_clitic = "'" in finite.text or finite.text in {"m", "ve", "ll", "d", "s", "re"}
        if (
            is_clitic
            or has_tag(left[:-1], ",", "CC")
            or (could_merge and finite is second and finite.tag != "VBZ")
        ):
            continue
        last = before(sentence, link, 2 if before(sentence, link).text == "," else 1)
        shared = following_with(sentence, last, f" {link.text}", repeated)
        yield restructure(shared, reason="subject shared", risk=0.02)


def repeat_subject(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
    for link, subject, first, second in _coordinated_verbs(sentence):
        finite = finite_of(second)
        if not finite or after(sentence, link) is not finite or second.child("nsubj", "nsubjpass"):
            continue
        left = sentence.tokens[: link.index]
        if finite is second and (first is not finite_of(first) or first.tag != second.tag):
            continue
        if link.index - first.index < 3 or (finite.tag == "VBP" and has_tag(left, "TO")):
            continue
        if has_tag(left[:-1], "CC") or has_tag(left[first.index : -1], ","):
            continue
        last = before(sentence, link, 2 if before(sentence, link).text == "," else 1)
        pronoun = "I" if subject.lower == "i" else subject.lower
        repeated = following_with(sentence, last, f", {link.text} {pronoun}", link)
        yield restructure(repeated, reason="subject repeated", risk=0.02)


def _opens_plainly(stretch: Stretch) -> bool:
    verb = main_clause(stretch)
    return bool(subject_opens(stretch, verb)) if verb else is_command(stretch)


def _coordinated_verbs(sentence: Sentence) -> Iterator[tuple[Token, Token, Token, Token]]:
    """The conjunction, the pronoun subject and both verbs, with no other clause between."""
    first = sentence.root
    subject, second = child_of(first, "nsubj", "nsubjpass"), first.child("conj")
    link = child_of(first, "cc")
    if not second or subject.lower not in SUBJECT_PRONOUNS or link.text not in {"and", "but"}:
        return
    left = sentence.tokens[subject.index : link.index]
    if is_unbroken_statement(sentence) and finite_count(left) == 1 and link.index < second.index:
        correlated = has_any(left, words("only both")) or (
            link.text == "and" and first.child("neg")
        )
        if (
            not correlated and is_balanced(left) and subject.lower != "it"
        ):  # one "it" may be empty and the other not
            yield link, subject, first, second


def _joinable(sentence: Sentence) -> Sentence | None:
    second = sentence.following
    if not second or len(sentence.tokens) + len(second.tokens) > _LONGEST_JOIN:
        return None
    if not (is_unbroken_statement(sentence) and is_unbroken_statement(second)):
        return None
    first = sentence.tokens[:-1]
    verb = main_clause(first)
    if not verb or first[0].text in _OPENING_LINKS or _may_be_abbreviation(first[-1]):
        return None
    # A condition would come to govern the second sentence too.
    governs = has_any(first[: verb.index], SUBORDINATORS) or has_any(first, words("if unless"))
    return None if governs else second


def _may_be_abbreviation(token: Token) -> bool:
    return len(token.text) == 1 or token.lower in words("etc inc ltd corp co jr sr st al")


def _join(
    sentence: Sentence, mark: str, second: Sentence, upto: Token, *opening: Piece, risk: float
) -> Candidate:
    last, stop = sentence.tokens[-2:]
    return restructure(
        change(sentence, last.start, stop.end, copy(last), mark),
        change(second, 0, upto.end, *opening),
        reason="sentences joined",
        risk=risk,
    )
