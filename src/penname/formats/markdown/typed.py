"""Structure that writers type by hand: "(a)", "•", "-- " and "On Monday, X wrote:".

Markdown knows none of it. The visible text goes through the plain-text reader, so that the same
words are prose in every format.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from penname.formats.plain import plain_document
from penname.text import Block, BlockKind, Document, Span

_STAND_INS = {BlockKind.QUOTED: "> x", BlockKind.CODE: "x", BlockKind.TABLE_CELL: "x"}
_SOFT_BREAK = re.compile(r"[^\\][ \t]?(?:\r\n?|\n)[ \t]*")
_GAP = "\n\n"


def with_typed_structure(document: Document, is_mail: bool) -> Document:
    shadow, origins = _shadow(document)
    plain = plain_document(shadow, is_mail=is_mail)
    owners = [block.start for block in document.blocks]
    typed: list[list[Block]] = [[] for _ in owners]
    for block in plain.blocks:
        start, end = int(origins[block.start]), int(origins[block.end - 1]) + 1
        typed[bisect_left(owners, start + 1) - 1].append(Block(block.kind, start, end))
    blocks = (
        refined
        for block, pieces in zip(document.blocks, typed, strict=True)
        for refined in _refined(document, block, pieces)
    )
    joins = [Span(int(origins[s.start]), int(origins[s.end - 1]) + 1) for s in plain.markup]
    # A line that ends in a backslash or a tag was broken on purpose.
    joins = [
        join for join in joins if not document.text[join.start : join.end].strip("-‐\xad \t\r\n")
    ]
    return replace(document, blocks=tuple(blocks), markup=tuple(sorted({*document.markup, *joins})))


def _shadow(document: Document) -> tuple[str, NDArray[np.intp]]:
    """The text without its markup, and the offset that each character came from."""
    letters = np.frombuffer(document.text.encode("utf-32-le", "replace"), np.uint32).copy()
    shown = np.ones(len(letters), bool)
    for span in document.verbatim:
        letters[span.start] = ord("x")  # `> prompt` opens no quotation
    for span in document.markup:
        shown[span.start : span.end] = False
        if document.text[span.start] == "&":
            shown[span.start] = True
    pieces, origins = [], [np.zeros(0, np.intp)]
    for block in document.blocks:
        if block.kind in _STAND_INS:
            piece = _STAND_INS[block.kind]
            origins.append(np.full(len(piece) + len(_GAP), block.start))
        else:
            kept = np.flatnonzero(shown[block.start : block.end]) + block.start
            piece = letters[kept].tobytes().decode("utf-32-le")
            origins += [kept, np.full(len(_GAP), block.end)]
        pieces.append(piece + _GAP)
    return "".join(pieces), np.concatenate(origins)


def _refined(document: Document, block: Block, pieces: list[Block]) -> Iterator[Block]:
    if block.kind in _STAND_INS:
        borrowed = pieces and block.is_prose and not pieces[0].is_prose
        yield replace(block, kind=pieces[0].kind) if borrowed else block
        return
    kept: list[Block] = []
    for piece in (_with_adjoining_markup(document.markup, piece, block) for piece in pieces):
        continues = kept and kept[-1].is_prose and piece.kind is BlockKind.PARAGRAPH
        if continues and _SOFT_BREAK.fullmatch(document.text, kept[-1].end - 1, piece.start):
            kept[-1] = replace(kept[-1], end=piece.end)
        elif piece.kind is BlockKind.PARAGRAPH or (
            piece.is_prose and block.kind is BlockKind.HEADING
        ):
            kept.append(replace(piece, kind=block.kind))
        else:
            kept.append(piece)
    yield from kept


def _with_adjoining_markup(markup: tuple[Span, ...], piece: Block, whole: Block) -> Block:
    """Widen a piece over the emphasis marks and link syntax at its edges."""
    start, end = piece.start, piece.end
    index = bisect_left(markup, Span(start, start)) - 1
    while index >= 0 and markup[index].end == start > whole.start:
        start, index = markup[index].start, index - 1
    index = bisect_left(markup, Span(end - 1, end - 1))
    while index < len(markup) and markup[index].start <= end < whole.end:
        end, index = max(end, markup[index].end), index + 1
    return Block(piece.kind, start, end)
