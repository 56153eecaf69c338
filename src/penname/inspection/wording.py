"""Regional spelling, misspellings and habits of typing."""

import re
from collections.abc import Iterator
from functools import cache

import regex

from penname.inspection.contacts import LINK, MAIL_ADDRESS
from penname.inspection.findings import Finding, FindingKind, Locator
from penname.language.spelling import american, corrected, is_known
from penname.prose import Prose
from penname.text import Span

_WORD = re.compile(r"(?<![\w'])[A-Za-z]{2,40}(?:'[a-z]{1,2})?(?!\w)")
_OPENS_SENTENCE = re.compile(r"""(?:\A|\n|[.!?]["')]? )["'(]?\Z""")
_SHORTEST_UNUSUAL = 5
_BLANK = "\0"  # never part of the prose
# A model-written list.
_SLANG = (
    "lol|lmao|rofl|omg|imho|imo|tbh|btw|fwiw|afaik|iirc|idk|ymmv|smh|ngl|pls|plz|thx|gonna|wanna"
    "|gotta|kinda|sorta|dunno|innit|y'all|ain't"
)
_HABITS = {
    "An emoticon or emoji": r"(?<!\S)(?:[:;=]-?[()DPp]|\^_?\^|<3|[xX]D)(?![\w(])"
    r"|(?=\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)\X",
    "Slang or shorthand": rf"(?i)\b(?:{_SLANG})\b",
    "Repeated punctuation": r"[!?]{2,}|,{2,}|(?<!\.)(?:\.\.|\.{4,})(?![./])",
    "A space before punctuation": r"(?<=\w) [,;:!?](?= |$)",
    "No space after a comma": r"(?<=[a-z]{2}),(?=[a-z]{2})",
    "A space inside brackets": r"\( (?=\w)|(?<=\w) \)",
    "A hyphen used as a dash": r"(?<=[a-z] )-(?= [a-z])|(?<=\w ?)--(?= ?\w)",
    "A lower-case “i”": r"(?<!\S)i(?= |'[a-z])",
    "A sentence that starts in lower case": r"(?<=[a-z]{4}(?<!approx|dept|govt)\. )[a-z]{2,}\b",
    "An accent used as an apostrophe": r"(?<=[a-zI])[´`](?=[a-z])",
    "Punctuation from another language": r"[«»¿¡，。、]",
    "A decimal comma or a trailing currency sign": r"(?<![\d,.])\d{1,3},\d\d(?![\d,])"
    r"|(?<=\d ?)[$€£](?!\d)",
    "A stretched word": r"(?<=\p{L})([a-z])\1{3,}",
}
_SENTENCE_GAP = re.compile(r"""[.!?]["')]? (?=["'(]?[A-Z])""")


def wording_findings(locator: Locator, prose: Prose) -> Iterator[Finding]:
    text = _own_words(locator, prose)
    for kind, span, advice in (*_spelling(text), *_habits(text)):
        shown = prose.text[span.start : span.end]
        if kind is FindingKind.HABIT and not any(map(str.isalpha, shown)):  # a mark needs context
            around = prose.text[max(span.start - 12, 0) : span.end + 12]
            shown = around if shown.isascii() else shown
        yield locator.finding(kind, prose.source(span), advice, shown)
    for gap in _SENTENCE_GAP.finditer(text):
        span = prose.source(Span(gap.end() - 1, gap.end()))
        if locator.document.text[span.start : span.end] in {"  ", "\xa0 ", " \xa0"}:
            advice = "Two spaces after a sentence are a habit that few people have. Use one."
            yield locator.finding(FindingKind.HABIT, span, advice, "two spaces")


def _own_words(locator: Locator, prose: Prose) -> str:
    """The prose with code, links and addresses blanked out."""
    letters = list(prose.text)
    spans = [prose.locate(span) for span in locator.document.verbatim]
    spans += [Span(*m.span()) for form in (LINK, MAIL_ADDRESS) for m in form.finditer(prose.text)]
    for span in spans:
        letters[span.start : span.end] = _BLANK * (span.end - span.start)
    return "".join(letters)


def _spelling(text: str) -> Iterator[tuple[FindingKind, Span, str]]:
    judge = cache(_judge)  # for this text alone: its words must not outlive the call
    for word in _WORD.finditer(text):
        before = text[max(word.start() - 5, 0) : word.start()]
        may_be_name = word.group()[0].isupper() and not _OPENS_SENTENCE.search(before)
        if not may_be_name and (judgement := judge(word.group())):
            yield judgement[0], Span(*word.span()), judgement[1]


def _judge(word: str) -> tuple[FindingKind, str] | None:
    if usual := american(word):
        advice = f"It shows where you learnt English. The American spelling is “{usual}”."
        return FindingKind.REGIONAL_SPELLING, advice
    if right := corrected(word):
        return FindingKind.MISSPELLING, f"People repeat their mistakes. Write “{right}”."
    if word.islower() and len(word) >= _SHORTEST_UNUSUAL and not is_known(word.partition("'")[0]):
        advice = "It is not in the dictionary. A typo or a piece of jargon is easy to search for."
        return None if is_known(word) else (FindingKind.UNUSUAL_WORD, advice)
    return None


def _habits(text: str) -> Iterator[tuple[FindingKind, Span, str]]:
    for habit, pattern in _HABITS.items():
        advice = f"{habit} is a habit that can be matched to your other writing. Change it."
        for match in regex.finditer(pattern, text, regex.M):
            yield FindingKind.HABIT, Span(*match.span()), advice
