"""What the text says that could identify its writer. Masking leaves all of it as it is."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from penname.inspection.contacts import LINK, contact_findings
from penname.inspection.findings import Finding, FindingKind, Locator, in_order
from penname.language.syntax import Sentence, Token
from penname.prose import Prose
from penname.text import BlockKind, Document, Span

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_WEEKDAY = r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
_DATE = re.compile(
    rf"\b(?:(?:{_WEEKDAY},? )?(?:{_DAY} (?:of )?{_MONTH}|{_MONTH}\.? {_DAY})(?:,? \d{{4}})?"
    rf"|{_MONTH}\.? \d{{4}}|{_WEEKDAY}|\d{{4}}-[01]\d-[0-3]\d"
    r"|(?<![\d.])[0-3]?\d([./-])[0-3]?\d\1(?:\d{4}|\d\d)(?!\.\d))\b"
)
# The parser also calls "today" and "for years" dates, and those identify no one.
_SPECIFIC = re.compile(rf"\d|\b(?:{_MONTH}|ago|[Ll]ast|[Yy]esterday|Christmas|Easter)\b")
_GREETINGS = frozenset({"dear", "hi", "hello", "sir", "madam", "regards", "sincerely"})
_ENTITY_KINDS = {
    **dict.fromkeys(("PERSON", "ORG", "PRODUCT", "EVENT", "WORK_OF_ART"), FindingKind.NAME),
    **dict.fromkeys(("GPE", "LOC", "FAC"), FindingKind.PLACE),
    **dict.fromkeys(("DATE", "TIME"), FindingKind.DATE),
}
_ADVICE = {
    FindingKind.NAME: "Ask who else could know this name. If few could, describe the role instead.",
    FindingKind.PLACE: "A place narrows down who was there. Name a wider one if you can.",
    FindingKind.DATE: "A date can be checked against diaries and logs. Make it vaguer if you can.",
    FindingKind.SIGNATURE: "A signature is not masked, and it names you or your device. Delete it.",
    FindingKind.QUOTED_TEXT: "Quoted text is not masked. If you wrote it, or few people received "
    "it, delete or retell it.",
}
_UNMASKED = {BlockKind.SIGNATURE: FindingKind.SIGNATURE, BlockKind.QUOTED: FindingKind.QUOTED_TEXT}


def identifying_content(
    document: Document, prose: Prose, sentences: Sequence[Sentence]
) -> tuple[Finding, ...]:
    """`sentences` is the parse of `prose`, which is the prose of `document`."""
    locator = Locator(document)
    contacts = list(contact_findings(locator))
    taken = [prose.locate(Span(f.start or 0, f.end or 0)) for f in contacts]
    named = (
        locator.finding(kind, prose.source(span), _ADVICE[kind], prose.text[span.start : span.end])
        for kind, span in _names_places_and_dates(prose.text, sentences, taken)
    )
    return in_order([*named, *contacts, *_unmasked_passages(locator)])


def _names_places_and_dates(
    text: str, sentences: Sequence[Sentence], contacts: Sequence[Span]
) -> Iterator[tuple[FindingKind, Span]]:
    """Patterns are surer than the parser, so their matches come first."""
    taken = bytearray(len(text))
    for span in contacts:
        taken[span.start : span.end] = b"\1" * (span.end - span.start)
    for pattern in (LINK, _DATE):
        for match in pattern.finditer(text):
            if pattern is _DATE and not taken[match.start()]:
                yield FindingKind.DATE, Span(*match.span())
            taken[match.start() : match.end()] = b"\1" * len(match.group())
    for sentence in sentences:
        kinds = [None if taken[sentence.start + t.start] else _kind(t) for t in sentence]
        for kind, group in groupby(zip(kinds, sentence, strict=True), lambda pair: pair[0]):
            tokens = [token for _, token in group]
            span = Span(sentence.start + tokens[0].start, sentence.start + tokens[-1].end)
            if kind and _is_specific(kind, text[span.start : span.end]):
                yield kind, span


def _kind(token: Token) -> FindingKind | None:
    if token.tag == "POS" or token.lower in _GREETINGS:
        return None
    if token.entity:
        return _ENTITY_KINDS.get(token.entity)
    # Entity recognition misses names, and a pipeline may have none.
    return FindingKind.NAME if token.tag in {"NNP", "NNPS"} and token.text[0].isupper() else None


def _is_specific(kind: FindingKind, text: str) -> bool:
    return bool(_SPECIFIC.search(text)) if kind is FindingKind.DATE else text != text.lower()


def _unmasked_passages(locator: Locator) -> Iterator[Finding]:
    for block_kind, group in groupby(locator.document.blocks, lambda block: block.kind):
        if kind := _UNMASKED.get(block_kind):
            blocks = list(group)
            yield locator.finding(kind, Span(blocks[0].start, blocks[-1].end), _ADVICE[kind])
