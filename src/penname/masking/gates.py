"""A gate compares a rewording with the untouched original, so that edits cannot drift."""

from collections.abc import Callable
from dataclasses import dataclass, field

from penname.language.syntax import Sentence


@dataclass(frozen=True)
class Proposal:
    """New texts for consecutive sentences of the original."""

    sentences: tuple[Sentence, ...]
    texts: tuple[str, ...] = field(repr=False)

    @property
    def original(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def text(self) -> str:
        return " ".join(self.texts)


@dataclass(frozen=True)
class Ruling:
    passed: bool
    value: float
    reason: str = ""


PASSED = Ruling(True, 1)
Gate = Callable[[Proposal], Ruling]
