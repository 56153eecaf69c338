"""The stretches of a draft whose wording must survive, and the gate that holds them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from penname.formats.plain import plain_document
from penname.language.syntax import Sentence
from penname.masking.gates import PASSED, Proposal, Ruling
from penname.masking.values import values_of
from penname.prose import Prose, prose_of
from penname.text import Span

_ADDRESS = re.compile(
    r"(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|(?<!\S)[@#]\w+|`[^`\n]{1,200}`"
    r"|(?<![\w.-])[\w.-]{1,80}\.(?:com|org|net|gov|edu|io)\b\S*"
    # Dates, times and phone numbers, whose parts mean something by their order.
    r"|(?<![\d/.:-])\d{1,5}(?:[/:-]\d{1,5}|\.\d{1,4}\.\d{1,4}){1,4}"
)
# An open double quotation runs to the end of its paragraph, as in long speeches.
_QUOTATION = re.compile(
    r"""(?<![\w.,!?"])"(?! )(?P<a>[^"\n]+)|«(?P<b>[^«»\n]+)"""
    r"""|(?<![\w.,!?')])'(?!(?:tis|twas|em|til|cause|\d\ds)\b)"""
    r"""(?P<c>\w(?:[^'\n]|(?<=\w)'(?=\w)){0,2000})'(?!\w)"""
)
_NAMED = {"PERSON", "ORG", "GPE", "LOC", "FAC", "NORP", "PRODUCT", "EVENT", "WORK_OF_ART", "LAW"}
_CAPITALISED_INSIDE = re.compile(r"(?<=[a-z,;] )[A-Z][a-z]+")


@dataclass(frozen=True)
class _Held:
    """The part of a locked span that lies in one sentence."""

    wording: str
    continues_before: bool
    continues_after: bool

    def survives(self, original: str, text: str) -> bool:
        return (
            text.count(self.wording) >= original.count(self.wording)
            and (text.startswith(self.wording) or not self.continues_before)
            and (text.endswith(self.wording) or not self.continues_after)
        )


def kept_spans(prose: Prose, phrase: str) -> list[Span]:
    """Where a phrase stands, whatever its case, quotes and line breaks."""
    words = (prose_of(plain_document(f"x {phrase}")).text[2:] or phrase).split()
    pattern = r"\s".join(map(re.escape, words))
    return [Span(*m.span()) for m in re.finditer(pattern, prose.text, re.I)] if words else []


def fixed_spans(prose: Prose, sentences: Sequence[Sentence]) -> Iterator[Span]:
    """Quotations, addresses and names."""
    for match in _ADDRESS.finditer(prose.text):
        yield Span(match.start(), match.start() + len(match.group().rstrip(".,;:!?)\"'")))
    for match in _QUOTATION.finditer(prose.text):
        start, end = match.span(match.lastgroup or 0)
        yield Span(start, start + len(prose.text[start:end].rstrip(".,")))
    for sentence in sentences:
        yield from _names(sentence)


def _names(sentence: Sentence) -> Iterator[Span]:
    run: Span | None = None
    for token in sentence:
        named = token.tag.startswith("NNP") or (token.entity in _NAMED and token.index > 0)
        if named and token.text[0].isupper():
            run = Span(
                run.start if run else sentence.start + token.start, sentence.start + token.end
            )
        elif run:
            yield run
            run = None
    if run:
        yield run


class WordingLock:
    """A gate: each locked stretch still stands, letter for letter."""

    def __init__(self, sentences: Sequence[Sentence], spans: Iterable[Span]) -> None:
        self._held: list[set[_Held]] = [set() for _ in sentences]
        ends = [sentence.span.end for sentence in sentences]
        for span in spans:
            number = bisect_right(ends, span.start)
            while number < len(sentences) and sentences[number].start < span.end:
                sentence = sentences[number]
                start, end = span.start - sentence.start, span.end - sentence.start
                wording = sentence.text[max(start, 0) : end]
                self._held[number].add(_Held(wording, start < 0, end > len(sentence.text)))
                number += 1

    def __call__(self, proposal: Proposal) -> Ruling:
        for sentence, text in zip(proposal.sentences, proposal.texts, strict=True):
            if not all(held.survives(sentence.text, text) for held in self._held[sentence.number]):
                return Ruling(False, 0, "changes a name, quotation, address or kept phrase")
        return PASSED


def value_lock(proposal: Proposal) -> Ruling:
    """A gate: no negation, amount, date or name is lost or added."""
    if values_of(proposal.original) != values_of(proposal.text):
        return Ruling(False, 0, "changes a negation, amount or date")
    known = proposal.original.lower()
    if any(word.lower() not in known for word in _CAPITALISED_INSIDE.findall(proposal.text)):
        return Ruling(False, 0, "adds a name")
    return PASSED
