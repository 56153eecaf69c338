"""A text being masked: its untouched sentences, and the present wording of each."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from penname.language.parser import parse
from penname.language.syntax import Sentence
from penname.masking.gates import Gate, Proposal
from penname.masking.locks import WordingLock, fixed_spans, kept_spans, value_lock
from penname.masking.placement import Placement
from penname.masking.tidying import tidying_edits
from penname.prose import Prose, prose_of
from penname.text import Block, Document, Edit


@dataclass(frozen=True)
class Reading:
    """The present wording, parsed. `owners` gives the original sentence behind each one."""

    sentences: list[Sentence]
    owners: list[int]


class Draft:
    """With `lock_facts` off, only `keep` phrases and the formatting are protected."""

    def __init__(
        self, document: Document, prose: Prose, keep: Sequence[str], *, lock_facts: bool = True
    ) -> None:
        self.document, self.prose = document, prose
        self.sentences = parse(self.prose)
        self.texts = [sentence.text for sentence in self.sentences]
        self.reasons: list[list[str]] = [[] for _ in self.sentences]
        self.risks = [0.0] * len(self.sentences)
        self._joined_to_next: set[int] = set()
        self._lock_facts = lock_facts
        self._placement = Placement(document, self.prose)
        found = {phrase: kept_spans(self.prose, phrase) for phrase in keep}
        self.phrases_not_found = [phrase for phrase, spans in found.items() if not spans]
        self._kept = [span for spans in found.values() for span in spans]
        locked = [*self._kept, *map(self.prose.locate, document.verbatim)]
        if lock_facts:
            locked += fixed_spans(self.prose, self.sentences)
        self.locks: list[Gate] = [WordingLock(self.sentences, locked), self._placement]
        if lock_facts:
            self.locks.append(value_lock)

    def reading(self) -> Reading:
        if not any(self.reasons):
            return Reading(self.sentences, list(range(len(self.sentences))))
        # Half of a joined sentence would mislead the rewriters, so those are left as they are.
        free = [passage[0] for passage in self.passages() if len(passage) == 1]
        starts = [0, *accumulate(len(self.texts[number]) + 1 for number in free)]
        blocks = (
            Block(self.sentences[number].kind, start, start + len(self.texts[number]))
            for number, start in zip(free, starts, strict=False)
        )
        prose = prose_of(Document("\n".join(self.texts[n] for n in free), tuple(blocks)))
        parsed = parse(prose)
        lines = [bisect_right(starts, prose.source(s.span).start) - 1 for s in parsed]
        return Reading(parsed, [free[line] for line in lines])

    def passage(self, numbers: Iterable[int]) -> range:
        """Some consecutive sentences, with those that have been joined to them."""
        ordered = sorted(numbers)
        first, last = ordered[0], ordered[-1]
        while first - 1 in self._joined_to_next:
            first -= 1
        while last in self._joined_to_next:
            last += 1
        return range(first, last + 1)

    def passages(self) -> list[range]:
        firsts = (n for n in range(len(self.texts)) if n - 1 not in self._joined_to_next)
        return [self.passage([first]) for first in firsts]

    def proposal(self, texts: Mapping[int, str]) -> Proposal:
        numbers = self.passage(texts)
        return Proposal(
            tuple(self.sentences[n] for n in numbers),
            tuple(texts.get(n, self.texts[n]) for n in numbers),
        )

    def allows(self, texts: Mapping[int, str], gates: Sequence[Gate] = ()) -> bool:
        proposal = self.proposal(texts)
        return all(gate(proposal).passed for gate in (*self.locks, *gates))

    def reword(self, texts: Mapping[int, str], reason: str, risk: float = 0) -> None:
        for number, text in texts.items():
            self.texts[number] = text
        self.reasons[min(texts)].append(reason)
        self.risks[min(texts)] += risk
        self._joined_to_next.update(range(min(texts), max(texts)))

    def edits(self) -> list[Edit]:
        edits = []
        for passage in self.passages():
            reason = ", ".join(dict.fromkeys(r for n in passage for r in self.reasons[n]))
            for number in passage:
                if self.texts[number] != self.sentences[number].text:
                    edits += self._placement.edits(
                        self.sentences[number], self.texts[number], reason
                    )
        return self.tidied(edits)

    def tidied(self, edits: Sequence[Edit]) -> list[Edit]:
        kept = [self.prose.source(span) for span in self._kept]
        tidying = tidying_edits(self.document, edits, kept, typography=self._lock_facts)
        return sorted([*edits, *tidying])
