"""Parsed sentences, with Penn tags and spaCy's English dependency and entity labels."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from penname.text import BlockKind, Span


class Tagged(NamedTuple):
    text: str
    tag: str
    start: int


@dataclass(eq=False, slots=True)
class Token:
    """`start` and `end` count from the start of the sentence."""

    index: int
    text: str
    lower: str
    start: int
    end: int
    tag: str
    dep: str
    entity: str
    head: "Token | None" = field(default=None, repr=False)
    children: list["Token"] = field(default_factory=list, repr=False)

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    def child(self, *deps: str) -> "Token | None":
        return next((child for child in self.children if child.dep in deps), None)

    def subtree(self) -> list["Token"]:
        """This token and all below it, in text order."""
        found = [self]
        for token in found:
            found += token.children
        return sorted(found, key=lambda token: token.index)


@dataclass(eq=False, slots=True)
class Sentence:
    """`start` is its offset in the prose; `following` is the next sentence of its block."""

    number: int
    text: str = field(repr=False)
    start: int
    tokens: list[Token] = field(repr=False)
    kind: BlockKind = BlockKind.PARAGRAPH
    following: "Sentence | None" = field(default=None, repr=False)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))

    @property
    def root(self) -> Token:
        return next(token for token in self.tokens if token.head is None)

    def neighbour(self, token: Token, step: int) -> Token | None:
        index = token.index + step
        return self.tokens[index] if 0 <= index < len(self.tokens) else None
