"""Characters that can mark one copy of a text: invisible ones, odd spaces and look-alikes."""

import html
import unicodedata
from collections import Counter
from collections.abc import Iterator

from penname.characters import ODD_SPACE, hidden_characters, look_alikes
from penname.inspection.findings import Finding, FindingKind, Locator
from penname.text import Document, Edit, Span

_ADVICE = {
    FindingKind.HIDDEN_CHARACTER: "It cannot be seen, and may mark your copy of the text. "
    "`penname mask` removes it.",
    FindingKind.ODD_SPACE: "It looks like a space, and may mark your copy or show your keyboard. "
    "Use an ordinary space.",
    FindingKind.LOOK_ALIKE: "It passes for a plain letter, and may mark your copy of the text. "
    "Type the word again.",
}


def cleaning_edits(document: Document) -> list[Edit]:
    """Edits that take out all three, in order. Each one's reason is its FindingKind."""
    text = document.text
    edits = list(_edits(text))
    for span in document.markup:  # Markdown can spell any of them as an entity
        if text[span.start] == "&":
            shown = html.unescape(text[span.start : span.end])
            for edit in list(_edits(shown)) if len(shown) == 1 else []:
                edits.append(Edit(span.start, span.end, edit.replacement, edit.reason))
    return sorted(edits)


def _edits(text: str) -> Iterator[Edit]:
    for offset in hidden_characters(text):
        yield Edit(offset, offset + 1, "", FindingKind.HIDDEN_CHARACTER)
    for match in ODD_SPACE.finditer(text):
        yield Edit(*match.span(), " ", FindingKind.ODD_SPACE)
    for offset, letter in look_alikes(text):
        yield Edit(offset, offset + 1, letter, FindingKind.LOOK_ALIKE)


def character_findings(locator: Locator) -> Iterator[Finding]:
    """One finding for each unbroken run of one kind."""
    runs: list[list[Edit]] = []
    for edit in cleaning_edits(locator.document):
        if runs and runs[-1][-1].end == edit.start and runs[-1][-1].reason == edit.reason:
            runs[-1].append(edit)
        else:
            runs.append([edit])
    for run in runs:
        kind, span = FindingKind(run[0].reason), Span(run[0].start, run[-1].end)
        characters = html.unescape(locator.document.text[span.start : span.end])
        yield locator.finding(kind, span, _ADVICE[kind], _named(characters))


def _named(characters: str) -> str:
    return ", ".join(
        f"U+{ord(character):04X} {unicodedata.name(character, 'CONTROL CHARACTER')}"
        + (f" ×{count}" if count > 1 else "")
        for character, count in Counter(characters).items()
    )
