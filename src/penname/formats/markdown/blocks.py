"""Find the blocks, markup and verbatim text of Markdown, by offset into the untouched text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it.token import Token
from markdown_it.utils import EnvType

from penname.formats.markdown.inline import InlineSyntax
from penname.formats.markdown.syntax import BLOCK_NESTING, Parser, front_matter, holds_prose
from penname.formats.markdown.typed import with_typed_structure
from penname.text import Block, BlockKind, Document, Span

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
# Python and markdown-it disagree on whether these end a line.
_ODD_CONTROLS = re.compile(r"[\0\v\f\x1c-\x1f\x85\u2028\u2029]")
_KINDS = {"heading": BlockKind.HEADING, "th": BlockKind.TABLE_CELL, "td": BlockKind.TABLE_CELL}


def markdown_document(text: str, name: str = "text", *, is_mail: bool = False) -> Document:
    settings = front_matter(text)
    source = _ODD_CONTROLS.sub(" ", text)
    source = re.sub(r"[^\r\n]", " ", source[: settings.end]) + source[settings.end :]
    found = _Locator(source, [Span(*match.span(1)) for match in _LINE.finditer(source)])
    if settings.end:
        found.blocks.append(Block(BlockKind.CODE, settings.start, settings.end))
    tokens = Parser(BLOCK_NESTING).disable("inline").parse(source, found.references)
    for token, kind, in_table in _leaves(tokens):
        found.add(token, kind, in_table)
    markup, verbatim = tuple(sorted(set(found.markup))), tuple(sorted(found.verbatim))
    document = Document(text, tuple(found.blocks), name, True, markup, verbatim)
    return with_typed_structure(document, is_mail)


def _leaves(tokens: list[Token]) -> Iterator[tuple[Token, BlockKind, bool]]:
    inside: list[str] = []
    for token in tokens:
        if token.nesting > 0:
            inside.append(token.type.removesuffix("_open"))
        elif token.nesting < 0:
            inside.pop()
        elif not token.content.strip():
            continue
        elif token.type == "inline" or (token.type == "html_block" and holds_prose(token.content)):
            usual = BlockKind.LIST_ITEM if "list_item" in inside else BlockKind.PARAGRAPH
            own = _KINDS.get(inside[-1], usual) if inside else usual
            yield token, BlockKind.QUOTED if "blockquote" in inside else own, "table" in inside
        else:
            yield token, BlockKind.CODE, False


@dataclass
class _Locator:
    source: str
    lines: list[Span]
    references: EnvType = field(default_factory=dict)
    blocks: list[Block] = field(default_factory=list)
    markup: list[Span] = field(default_factory=list)
    verbatim: list[Span] = field(default_factory=list)

    def add(self, token: Token, kind: BlockKind, in_table: bool) -> None:
        assert token.map
        first, content = token.map[0], token.content
        if in_table:
            content = content.replace("|", "\\|")  # markdown-it has taken these escapes out
            self._add_cell(content, first, kind)
        elif kind is BlockKind.CODE:
            first += token.type == "fence"
            last = first + content.rstrip().count("\n")
            self.blocks.append(Block(kind, self.lines[first].start, self.lines[last].end))
        else:
            self._add_lines(content, first, kind)

    def _add_cell(self, content: str, number: int, kind: BlockKind) -> None:
        line = self.lines[number]
        after = max(line.start, self.blocks[-1].end if self.blocks else 0)
        start = self.source.find(content, after, line.end)
        self.blocks.append(Block(kind, start, start + len(content)))
        self._add_inline(content, [0], [start])
        for pipe in re.finditer(r"\\(?=\|)", content):  # an escape even inside code
            self.markup.append(Span(start + pipe.start(), start + pipe.end()))

    def _add_lines(self, content: str, first: int, kind: BlockKind) -> None:
        """Each line of the content is the end of a line of the source."""
        starts: list[int] = []
        places: list[int] = []
        position = end = 0
        for number, line in enumerate(content.split("\n"), first):
            if words := line.strip():
                whole = self.lines[number]
                place = self.source.rfind(words, whole.start, whole.end)
                if places and self.source[whole.start : place].strip():
                    self.markup.append(Span(whole.start, place))  # the ">" of a quotation
                starts.append(position + line.index(words))
                places.append(place)
                end = place + len(words)
            position += len(line) + 1
        self.blocks.append(Block(kind, places[0], end))
        self._add_inline(content, starts, places)

    def _add_inline(self, content: str, starts: list[int], places: list[int]) -> None:
        """`content[starts[i]:]` is found at `places[i]` of the source, up to its line's end."""

        def place(offset: int) -> int:
            line = max(bisect_right(starts, offset) - 1, 0)
            return places[line] + offset - starts[line]

        syntax = InlineSyntax(content, self.references)
        for spans, found in ((self.markup, syntax.markup), (self.verbatim, syntax.verbatim)):
            spans += [Span(place(span.start), place(span.end - 1) + 1) for span in found]
