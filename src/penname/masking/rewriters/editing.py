"""Ways to build candidates that leave as much as possible open to other changes."""

import re
from collections.abc import Iterator
from typing import Literal

from penname.language.syntax import Sentence, Token
from penname.masking.candidates import Candidate, Change, Copy, change

Initial = Literal["upper", "lower"] | None
Piece = str | Copy

_NOWHERE = Token(-1, "", "", 0, 0, "", "", "")
_TECHNICAL = re.compile(
    r"://|www\.|\w@\w|[\\_=<>{}`|]|\w\(\)|/\S*/|\w\.(?:com|org|net|gov|edu|io)\b"
)
_LAST_WORD = re.compile(r"\w[\w'-]*$")
_FIRST_WORD = re.compile(r"\w[\w'-]*")
_NAMES = frozenset({"PERSON", "NORP", "GPE", "LOC", "ORG", "FAC", "LANGUAGE", "PRODUCT", "EVENT"})


def at(sentence: Sentence, index: int) -> Token:
    """The token at `index`, or a blank one beyond either end, so that rules can look freely."""
    return sentence.tokens[index] if 0 <= index < len(sentence.tokens) else _NOWHERE


def after(sentence: Sentence, token: Token, step: int = 1) -> Token:
    return at(sentence, token.index + step) if token is not _NOWHERE else _NOWHERE


def before(sentence: Sentence, token: Token, step: int = 1) -> Token:
    return after(sentence, token, -step)


def head_of(token: Token) -> Token:
    return token.head or _NOWHERE


def child_of(token: Token, *deps: str) -> Token:
    return token.child(*deps) or _NOWHERE


def is_word(token: Token) -> bool:
    return token.text[:1].isalnum()


def stands_free(sentence: Sentence, first: Token, last: Token | None = None) -> bool:
    """Whether these tokens are whole words, not parts of "so-called", "and/or" or "it's"."""
    end = (last or first).end
    opens = first.start == 0 or sentence.text[first.start - 1] in ' ("'
    return bool(first.text) and opens and not re.match(r"[-/'_(]|\.?\w", sentence.text[end:])


def is_name(token: Token) -> bool:
    return token.tag in {"NNP", "NNPS"} or (token.entity in _NAMES and not token.text.islower())


def cased_like(model: str, text: str) -> str:
    return text[:1].upper() + text[1:] if model[:1].isupper() else text


def copy(first: Token, last: Token | None = None, initial: Initial = None) -> Copy:
    return Copy(first.start, (last or first).end, initial)


def edit(
    sentence: Sentence, start: int, end: int, *pieces: Piece, reason: str, risk: float
) -> Candidate:
    return Candidate((change(sentence, start, end, *pieces),), reason, risk)


def restructure(*changes: Change, reason: str, risk: float) -> Candidate:
    return Candidate(changes, reason, risk, restructures=True)


def between(
    sentence: Sentence, left: Token, right: Token, text: str, initial: Initial = None
) -> Change:
    """Replace what lies between two tokens.

    Both are copied, so either word can still be swapped, while a move that would part them clashes.
    """
    return change(sentence, left.start, right.end, copy(left), text, copy(right, initial=initial))


def following_with(
    sentence: Sentence, token: Token, text: str, upto: Token | None = None
) -> Change:
    """Put `text` after a token, in place of all up to and including `upto`."""
    return change(sentence, token.start, (upto or token).end, copy(token), text)


def matches(pattern: re.Pattern[str], sentence: Sentence) -> Iterator[re.Match[str]]:
    """Matches that touch no address, path or code."""
    for match in pattern.finditer(sentence.text):
        start = sentence.text.rfind(" ", 0, match.start() + 1) + 1
        end = sentence.text.find(" ", match.end())
        if not _TECHNICAL.search(sentence.text[start : end if end >= 0 else None]):
            yield match


def repunctuated(sentence: Sentence, start: int, end: int, *pieces: Piece) -> Change:
    """Replace marks or spaces. The words that they touch are copied, as in `between`."""
    left = _LAST_WORD.search(sentence.text, max(start - 40, 0), start)
    right = _FIRST_WORD.match(sentence.text, end)
    first, last = left.start() if left else start, right.end() if right else end
    lead = [Copy(first, start)] if left else []
    tail = [Copy(end, last)] if right else []
    return change(sentence, first, last, *lead, *pieces, *tail)


def punctuation(
    sentence: Sentence, span: tuple[int, int], *pieces: Piece, reason: str, risk: float
) -> Candidate:
    return Candidate((repunctuated(sentence, *span, *pieces),), reason, risk)
