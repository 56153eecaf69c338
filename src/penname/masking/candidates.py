"""What a rewriter proposes, and how several proposals combine in one sentence."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from penname.language.syntax import Sentence
from penname.text import Span


@dataclass(frozen=True)
class Copy:
    """Reuse a stretch of the original sentence. Other changes may still apply inside it."""

    start: int
    end: int
    initial: Literal["upper", "lower"] | None = None


@dataclass(frozen=True)
class Change:
    """Replace `start:end` of sentence number `sentence`. Copies come from within that range."""

    sentence: int
    start: int
    end: int
    pieces: tuple[str | Copy, ...]

    @property
    def copies(self) -> list[Copy]:
        return [piece for piece in self.pieces if isinstance(piece, Copy)]

    def dropped(self) -> Iterator[Span]:
        """The stretches of the original that no copy brings back."""
        position = self.start
        for copy in sorted(self.copies, key=lambda copy: copy.start):
            if copy.start > position:
                yield Span(position, copy.start)
            position = copy.end
        if position < self.end:
            yield Span(position, self.end)

    def holds(self, other: "Change") -> bool:
        return any(_lies_in(other, copy) for copy in self.copies)


@dataclass(frozen=True)
class Candidate:
    """Changes that stand or fall together.

    `risk` is the rewriter's own guess of the chance that a reader finds the result wrong or
    odd. A sentence takes at most one candidate that `restructures` it.
    """

    changes: tuple[Change, ...]
    reason: str
    risk: float = 0.01
    restructures: bool = False

    @property
    def sentences(self) -> list[int]:
        return sorted({change.sentence for change in self.changes})

    def clashes_with(self, other: "Candidate") -> bool:
        shared = [(a, b) for a in self.changes for b in other.changes if a.sentence == b.sentence]
        if shared and self.restructures and other.restructures:
            return True
        return any(_collide(a, b) for a, b in shared)


Rewriter = Callable[[Sentence, Random], Iterable[Candidate]]


def change(sentence: Sentence, start: int, end: int, *pieces: str | Copy) -> Change:
    return Change(sentence.number, start, end, pieces)


def render(text: str, changes: Sequence[Change]) -> str:
    """A sentence's text after changes that do not clash."""
    return _render(text, 0, len(text), sorted(changes, key=_outermost_first))


def _render(text: str, start: int, end: int, changes: list[Change]) -> str:
    parts, position = [], start
    for place, outer in enumerate(changes):
        if outer.start < position:
            continue  # rendered inside an earlier change's copy
        parts.append(text[position : outer.start])
        for piece in outer.pieces:
            if isinstance(piece, Copy):
                inner = [other for other in changes[place + 1 :] if _lies_in(other, piece)]
                parts.append(_recased(_render(text, piece.start, piece.end, inner), piece))
            else:
                parts.append(piece)
        position = outer.end
    return "".join([*parts, text[position:end]])


def _recased(text: str, copy: Copy) -> str:
    if copy.initial == "upper":
        return text[:1].upper() + text[1:]
    if copy.initial == "lower" and text[:2] not in {"I", "I ", "I'"}:
        return text[:1].lower() + text[1:]
    return text


def _outermost_first(change: Change) -> tuple[int, int, int]:
    return change.start, -change.end, -len(change.copies)


def _lies_in(inner: Change, copy: Copy) -> bool:
    if inner.start == inner.end:
        return copy.start < inner.start < copy.end
    same_range = (inner.start, inner.end) == (copy.start, copy.end)
    return copy.start <= inner.start and inner.end <= copy.end and not (same_range and inner.copies)


def _collide(a: Change, b: Change) -> bool:
    if a.holds(b) or b.holds(a):
        return False
    return a.start <= b.end and b.start <= a.end  # touching counts: both may own the space between
