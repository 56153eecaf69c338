"""Turn a sentence's new wording into small edits of the document, keeping its layout."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from penname.language.syntax import Sentence
from penname.masking.gates import PASSED, Proposal, Ruling
from penname.prose import Prose
from penname.text import Document, Edit, Span

_PIECE = re.compile(r"\s*(?:\w+(?:'\w+)*|\S)|\s+")
_LINE_BREAK = re.compile(r"[^\S\r\n]{0,80}[\r\n\f\x85\u2028\u2029]\s*")
_SMALL_SHIFT = 12


def differences(old: str, new: str) -> Iterator[Edit]:
    """Word-sized edits that make `new` of `old`."""
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    offsets = [0, *accumulate(map(len, before))]
    for verb, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if verb != "equal":
            start, end, replacement = offsets[a], offsets[b], "".join(after[c:d])
            if start < end and old[start] == " " == replacement[:1]:
                start, replacement = start + 1, replacement[1:]
            yield Edit(start, end, replacement)


def words_changed(old: str, new: str) -> int:
    """How many of the old words, with their marks, do not stand unchanged and in order."""
    before = old.split()
    matcher = SequenceMatcher(None, before, new.split(), autojunk=False)
    return len(before) - sum(block.size for block in matcher.get_matching_blocks())


class Placement:
    """Also a gate: it refuses a rewording that would disturb emphasis, links or escapes."""

    def __init__(self, document: Document, prose: Prose) -> None:
        self._text, self._prose = document.text, prose
        self._markup = sorted(document.markup)
        self._markup_ends = [span.end for span in self._markup]

    def __call__(self, proposal: Proposal) -> Ruling:
        for sentence, text in zip(proposal.sentences, proposal.texts, strict=True):
            marked = self._markup_at(self._prose.source(sentence.span))
            if marked and any(map(self._disturbs, self._word_edits(sentence, text))):
                return Ruling(False, 0, "would disturb the formatting")
        return PASSED

    def edits(self, sentence: Sentence, text: str, reason: str) -> list[Edit]:
        edits = self._word_edits(sentence, text)
        source = self._prose.source(sentence.span)
        wrapped = _LINE_BREAK.search(self._text, source.start, source.end)
        if wrapped and not self._markup_at(source) and any(map(self._upsets_lines, edits)):
            old = self._text[source.start : source.end]
            edits = [
                Edit(source.start + edit.start, source.start + edit.end, edit.replacement)
                for edit in differences(old, self._rewrapped(sentence, text))
            ]
        return [Edit(edit.start, edit.end, edit.replacement, reason) for edit in edits]

    def _word_edits(self, sentence: Sentence, text: str) -> list[Edit]:
        edits: list[Edit] = []
        for edit in differences(sentence.text, text):
            edit = self._whole_characters(sentence, edit)
            span = self._prose.source(Span(sentence.start + edit.start, sentence.start + edit.end))
            if edits and span.start < edits[-1].end:
                return self._whole_sentence(sentence, text)
            edits.append(Edit(span.start, span.end, edit.replacement))
        return edits

    def _whole_sentence(self, sentence: Sentence, text: str) -> list[Edit]:
        source = self._prose.source(sentence.span)
        return [Edit(source.start, source.end, text)]

    def _whole_characters(self, sentence: Sentence, edit: Edit) -> Edit:
        """One character of the document, such as an ellipsis, can be several in the prose."""
        origins = self._prose.starts[sentence.start : sentence.span.end]
        start, end = edit.start, edit.end
        while 0 < start < len(origins) and origins[start] == origins[start - 1]:
            start -= 1
        while 0 < end < len(origins) and origins[end] == origins[end - 1]:
            end += 1
        before, after = sentence.text[start : edit.start], sentence.text[edit.end : end]
        return Edit(start, end, before + edit.replacement + after)

    def _upsets_lines(self, edit: Edit) -> bool:
        shift = abs(len(edit.replacement) - (edit.end - edit.start))
        return shift > _SMALL_SHIFT or bool(_LINE_BREAK.search(self._text, edit.start, edit.end))

    def _rewrapped(self, sentence: Sentence, text: str) -> str:
        """The sentence's line breaks, each at the space nearest to where it stood."""
        letters = list(text)
        # Never before a dash or a number, which would read as a list marker.
        spaces = [match.start() for match in re.finditer(r" (?=[^\W\d_]{2}|[AaI] )", text)]
        source = self._prose.source(sentence.span)
        for gap in _LINE_BREAK.finditer(self._text, source.start, source.end):
            stood = self._prose.locate(Span(*gap.span())).start - sentence.start
            place = stood * len(text) / len(sentence.text)
            if spaces:
                nearest = min((abs(space - place), space) for space in spaces)[1]
                spaces.remove(nearest)
                letters[nearest] = gap.group()
        return "".join(letters)

    def _markup_at(self, span: Span) -> list[Span]:
        """Markup that overlaps or touches a span."""
        first = last = bisect_left(self._markup_ends, span.start)
        while last < len(self._markup) and self._markup[last].start <= span.end:
            last += 1
        return self._markup[first:last]

    def _disturbs(self, edit: Edit) -> bool:
        if _LINE_BREAK.search(self._text, edit.start, edit.end):
            return True
        span, old = Span(edit.start, edit.end), self._text[edit.start : edit.end]
        nearby = self._markup_at(span)
        word_for_word = old.isalpha() and edit.replacement.isalpha()
        return any(m.overlaps(span) for m in nearby) or bool(nearby and not word_for_word)
