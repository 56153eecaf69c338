"""A stretch of one person's prose that remembers its analyses."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from penname.language import parser
from penname.language.syntax import Tagged
from penname.prose import count_words

Analysis = TypeVar("Analysis")


class Writing:
    """Paragraph breaks become spaces, because file formats disagree about them."""

    def __init__(self, prose: str, parts: Sequence["Writing"] = ()) -> None:
        self.text = prose.replace("\n", " ")
        self.parts = tuple(parts)
        self._analyses: dict[Hashable, Any] = {}
        self._joined: tuple[tuple[str, ...], Writing] | None = None

    @classmethod
    def joined(cls, parts: Sequence["Writing"]) -> "Writing":
        if len(parts) == 1:
            return parts[0]
        # Kept by the first part, so that a set of texts that recurs is analysed once too.
        first, key = parts[0], tuple(part.text for part in parts)
        if first._joined is None or first._joined[0] != key:
            first._joined = key, cls(" ".join(key), parts)
        return first._joined[1]

    @cached_property
    def words(self) -> int:
        return sum(part.words for part in self.parts) if self.parts else count_words(self.text)

    @cached_property
    def tagged(self) -> list[Tagged]:
        if not self.parts:
            return parser.tag(self.text)
        tokens, offset = [], 0
        for part in self.parts:
            tokens += [Tagged(t.text, t.tag, t.start + offset) for t in part.tagged]
            offset += len(part.text) + 1
        return tokens

    def analysed(self, analyse: Callable[["Writing"], Analysis]) -> Analysis:
        if analyse not in self._analyses:
            self._analyses[analyse] = analyse(self)
        result: Analysis = self._analyses[analyse]
        return result
