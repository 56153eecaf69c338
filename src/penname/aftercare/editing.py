"""A masked draft that its writer goes through by hand, a passage at a time."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from penname.aftercare.remaining import telling_features
from penname.aftercare.result import Masking, conclude
from penname.errors import InputError
from penname.formats.writing import Rendered, default_suffix, render
from penname.inspection import Finding, inspect_document
from penname.masking.candidates import Candidate
from penname.masking.candidates import render as render_sentence
from penname.masking.recipe import Recipe, Request
from penname.text import Document, apply_edits

_MOST_ALTERNATIVES = 5


@dataclass(frozen=True)
class Overview:
    originals: list[str]
    masked: list[str]
    leaks: tuple[Finding, ...]
    suffix: str


@dataclass(frozen=True)
class Standing:
    """`risk` is the search's own score: 1 for the original, 0 for the crowd."""

    risk: float
    telling: list[str]  # tokens, separated by spaces
    cautions: dict[int, str]  # by passage: the lock that its wording breaks


class Editor:
    def __init__(
        self,
        document: Document,
        data: bytes | None,
        recipe: Recipe,
        request: Request,
        progress: Callable[[float], None],
    ) -> None:
        self._recipe, self._request = recipe, request
        self._job = recipe.run(document, request, (), progress)
        self._draft = draft = self._job.draft
        self._passages = draft.passages()
        self._suggested = list(draft.texts)
        self._counts = self._job.objective.total(draft.texts)
        self._cautions: dict[int, str] = {}
        self._offered: dict[int, list[Candidate]] = defaultdict(list)
        for candidate in self._job.offered or ():
            if len(candidate.sentences) == 1:
                self._offered[candidate.sentences[0]].append(candidate)
        self._untouched = [sentence.text for sentence in draft.sentences]
        originals, masked = map(self._by_passage, (self._untouched, draft.texts))
        leaks = inspect_document(document, data).findings
        self.overview = Overview(originals, masked, leaks, default_suffix(document.name))

    def standing(self, texts: Sequence[str]) -> Standing:
        self._adopt(texts)
        objective = self._job.objective
        telling = [
            objective.style.space.names[f] for f in telling_features(objective, self._counts)
        ]
        return Standing(objective.risk(self._counts), telling, dict(self._cautions))

    def alternatives(self, number: int) -> list[str]:
        """Other wordings that the locks allow, safest first."""
        if not 0 <= number < len(self._passages):
            raise InputError("There is no such passage.")
        passage, objective = self._passages[number], self._job.objective
        found = {self.overview.masked[number]}
        for own in passage:
            for candidate in self._offered[own]:
                texts = {n: self._untouched[n] for n in passage}
                texts[own] = render_sentence(texts[own], candidate.changes)
                if self._draft.allows(texts):
                    found.add(" ".join(texts.values()))
        present = " ".join(self._draft.texts[n] for n in passage)
        choices = sorted(found - {present, self.overview.originals[number]})
        counts = objective.count([present, *choices])
        risks = objective.risks(self._counts, counts[1:] - counts[[0] * len(choices)])
        return [choices[n] for n in np.argsort(risks)[:_MOST_ALTERNATIVES]]

    def result(self, texts: Sequence[str]) -> Masking:
        self._adopt(texts)
        return conclude(self._job, self._recipe, self._request, ())

    def rendered(self, texts: Sequence[str], suffix: str) -> Rendered:
        self._adopt(texts)
        document = self._draft.document
        return render(document, apply_edits(document.text, self._draft.edits()), suffix)

    def _by_passage(self, sentences: Sequence[str]) -> list[str]:
        return [" ".join(sentences[n] for n in passage).strip() for passage in self._passages]

    def _adopt(self, texts: Sequence[str]) -> None:
        """Only what changed is counted again, so the answer is quick for a draft of any length."""
        if len(texts) != len(self._passages):
            raise InputError("The page and the editor disagree about the draft. Mask it again.")
        draft, objective = self._draft, self._job.objective
        for number, (text, now) in enumerate(
            zip(texts, self._by_passage(draft.texts), strict=True)
        ):
            if text == now:
                continue
            wording = self._shared_out(number, " ".join(text.split()))
            self._counts += objective.total(list(wording.values()))
            self._counts -= objective.total([draft.texts[n] for n in wording])
            rulings = (lock(draft.proposal(wording)) for lock in draft.locks)
            self._cautions.pop(number, None)
            if broken := next((ruling for ruling in rulings if not ruling.passed), None):
                self._cautions[number] = f"This wording {broken.reason}."
            for sentence, own in wording.items():
                draft.texts[sentence] = own

    def _shared_out(self, number: int, text: str) -> dict[int, str]:
        """A passage's text, divided among the original sentences that it joins."""
        passage = self._passages[number]
        for sentences in (self._untouched, self._suggested):
            if text == " ".join(sentences[n] for n in passage):
                return {n: sentences[n] for n in passage}
        words = text.split(" ")
        lengths = np.cumsum([0, *(len(self._untouched[n]) for n in passage)])
        cuts = np.ceil(lengths * len(words) / lengths[-1]).astype(int)
        return {n: " ".join(words[a:b]) for n, a, b in zip(passage, cuts, cuts[1:], strict=False)}
