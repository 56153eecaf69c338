"""Run rewriters on a text and see what they would make of it."""

from collections.abc import Iterable, Sequence
from random import Random

from penname.formats.plain import plain_document
from penname.language.parser import parse
from penname.language.syntax import Sentence
from penname.masking.candidates import Candidate, Rewriter, render
from penname.prose import prose_of


def sentences_of(text: str) -> list[Sentence]:
    return parse(prose_of(plain_document(text)))


def offered(rewriters: Sequence[Rewriter], sentences: list[Sentence]) -> list[Candidate]:
    return [found for each in sentences for rule in rewriters for found in rule(each, Random(0))]


def applied(sentences: list[Sentence], candidates: Iterable[Candidate]) -> str:
    changes = [change for candidate in candidates for change in candidate.changes]
    return " ".join(
        render(each.text, [change for change in changes if change.sentence == each.number])
        for each in sentences
    )


def rewrites(rewriter: Rewriter, text: str) -> set[str]:
    """The text after each candidate on its own."""
    sentences = sentences_of(text)
    return {applied(sentences, [candidate]) for candidate in offered([rewriter], sentences)}
