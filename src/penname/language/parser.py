"""Tag and parse prose, with the shipped spaCy pipeline or one that the user names."""

import os
import re
import sys
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from penname.errors import ModelError
from penname.language.syntax import Sentence, Tagged, Token
from penname.models.bundle import SHIPPED
from penname.prose import Prose
from penname.text import BlockKind, Span

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc
    from spacy.tokens import Token as SpacyToken

PIPELINE_VARIABLE = "PENNAME_PIPELINE"
# Bounds that keep time and memory in step with the text, however it is punctuated.
_LONGEST_PIECE = 3000
_LONGEST_SENTENCE = 120
_ENDLESS_WORD = re.compile(r"\S{200,}")
_CLOSES_SENTENCE = re.compile(r"""[.!?]["')\]]*$|:-?[()DP]$""")
_BATCH = 24


_without_torch = threading.Event()


def keep_torch_out() -> None:
    """spaCy imports torch if it is installed, which costs seconds. For penname's own processes
    only: in a host program, spaCy would go on believing that there is no torch."""
    _without_torch.set()


@cache
def load_pipeline(name: str) -> "Language":
    hide = (
        _without_torch.is_set()
        and "torch" not in sys.modules
        and PIPELINE_VARIABLE not in os.environ
    )
    if hide:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        import spacy
        from thinc.api import use_ops
    finally:
        if hide:
            del sys.modules["torch"]

    try:
        with use_ops("numpy", use_blis=False):  # NumPy's own BLAS can be four times as fast
            return spacy.load(name, exclude=["lemmatizer", "senter"])
    except (OSError, ValueError) as error:
        raise ModelError(
            f"The spaCy pipeline '{name}' cannot be loaded. Install it, or unset "
            f"{PIPELINE_VARIABLE} to use the one that ships with penname."
        ) from error


def _pipeline() -> "Language":
    return load_pipeline(os.environ.get(PIPELINE_VARIABLE) or str(SHIPPED / "parser"))


def tag(line: str) -> list[Tagged]:
    """Penn tags alone, at about half the cost of a parse."""
    pipeline = _pipeline()
    pieces = list(_pieces(line, Span(0, len(line))))
    with pipeline.memory_zone():
        texts = (line[piece.start : piece.end] for piece in pieces)
        docs = pipeline.pipe(texts, batch_size=_BATCH, disable=["parser", "ner", "attribute_ruler"])
        return [
            Tagged(token.text, token.tag_, piece.start + token.idx)
            for piece, doc in zip(pieces, docs, strict=True)
            for token in doc
        ]


def parse(prose: Prose) -> list[Sentence]:
    pipeline = _pipeline()
    pieces = [(p, block.kind) for line, block in prose.lines for p in _pieces(prose.text, line)]
    sentences: list[Sentence] = []
    with pipeline.memory_zone():  # or the pipeline would remember every word it has seen
        docs = pipeline.pipe((prose.text[p.start : p.end] for p, _ in pieces), batch_size=_BATCH)
        for (piece, kind), doc in zip(pieces, docs, strict=True):
            for position, tokens in enumerate(_sentences(doc)):
                sentence = _detached(tokens, len(sentences), prose.text, piece.start, kind)
                if position:
                    sentences[-1].following = sentence
                sentences.append(sentence)
    return sentences


def _pieces(text: str, line: Span) -> Iterator[Span]:
    """Cut a long line at sentence ends or spaces, and leave endless words out."""
    start = line.start
    gaps = [match.span() for match in _ENDLESS_WORD.finditer(text, line.start, line.end)]
    for end, resume in [*gaps, (line.end + 1, line.end)]:
        end -= 1  # the space before the endless word
        while end - start > _LONGEST_PIECE:
            limit = start + _LONGEST_PIECE
            cut = text.rfind(". ", start, limit) + 1 or text.rfind(" ", start, limit)
            yield Span(start, cut)
            start = cut + 1
        if end > start:
            yield Span(start, end)
        start = resume + 1


def _sentences(doc: "Doc") -> Iterator[list["SpacyToken"]]:
    """The parser's sentences, trusted only where punctuation and a space agree."""
    tokens: list[SpacyToken] = []
    for token in doc:
        if tokens and tokens[-1].whitespace_:
            tail = "".join(previous.text for previous in tokens[-4:])
            ended = token.is_sent_start and _CLOSES_SENTENCE.search(tail)
            if ended or len(tokens) >= _LONGEST_SENTENCE:
                yield tokens
                tokens = []
        tokens.append(token)
    if tokens:
        yield tokens


def _detached(
    source: Sequence["SpacyToken"], number: int, text: str, offset: int, kind: BlockKind
) -> Sentence:
    origin, first = source[0].idx, source[0].i
    tokens = [
        Token(
            index,
            t.text,
            t.lower_,
            t.idx - origin,
            t.idx - origin + len(t),
            t.tag_,
            t.dep_,
            t.ent_type_,
        )
        for index, t in enumerate(source)
    ]
    for token, original in zip(tokens, source, strict=True):
        head = original.head.i - first
        if head != token.index and 0 <= head < len(tokens):
            token.head = tokens[head]
            tokens[head].children.append(token)
    start = offset + origin
    return Sentence(number, text[start : start + tokens[-1].end], start, tokens, kind)
