"""Read Markdown as an outline, for the writers of other formats."""

import re
from dataclasses import dataclass, field

from markdown_it.token import Token
from markdown_it.utils import EnvType

from penname.formats.leftovers import Leftovers, TraceKind
from penname.formats.markdown.syntax import BLOCK_NESTING, Parser, front_matter, holds_prose
from penname.formats.outline import STYLE_OF_TAG, Outline, Paragraph, Part, Style
from penname.text import BlockKind

_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)", re.I)
_BREAKING_TAGS = frozenset({"br", "p", "div", "li", "td", "th"})
_PLACE = "Markdown"


def decompose(text: str, leftovers: Leftovers) -> list[Part]:
    settings = front_matter(text)
    if settings.end:
        leftovers.lose("The front matter was left out.")
    reader = _Reader(leftovers)
    blocks = Parser(BLOCK_NESTING).disable("inline")
    for token in blocks.parse(text[settings.end :], reader.references):
        reader.block(token)
    return reader.outline.finish()


@dataclass
class _Reader:
    leftovers: Leftovers
    outline: Outline = field(default_factory=Outline)
    parser: Parser = field(default_factory=Parser)
    references: EnvType = field(default_factory=dict)
    inside: list[Token] = field(default_factory=list)
    item: Paragraph | None = None  # a list item that awaits its text

    def block(self, token: Token) -> None:
        if token.nesting > 0:
            self._open(token)
        elif token.nesting < 0:
            if self.inside.pop().tag == "table":
                self.outline.close_table()
            self.item = None
        elif token.type in {"fence", "code_block"}:
            self.outline.add(token.content.rstrip("\n"))
            self.outline.end_paragraph(Paragraph(BlockKind.CODE))
        elif token.type == "hr":
            self.outline.add("* * *")
            self.outline.end_paragraph()
        elif token.type == "inline" or holds_prose(token.content):
            self._inline(token.content.strip())
            self.outline.end_paragraph(self._shape())
        else:
            self.leftovers.lose("Blocks of HTML code were left out.")

    def _open(self, token: Token) -> None:
        if token.tag == "li":
            depth = sum(outer.tag == "li" for outer in self.inside)
            number = int(token.info) if token.info else None
            if number is not None:  # "1." on every line counts up as well
                counter = self.inside[-1].meta
                if number == counter.get("written"):
                    number = counter["shown"] + 1
                counter.update(written=int(token.info), shown=number)
            self.item = Paragraph(BlockKind.LIST_ITEM, depth, number)
        elif token.tag == "table":
            self.outline.open_table()
        elif token.tag == "tr":
            self.outline.open_row()
        elif token.tag in {"td", "th"}:
            self.outline.open_cell()
        self.inside.append(token)

    def _shape(self) -> Paragraph:
        if any(outer.tag == "blockquote" for outer in self.inside):
            return Paragraph(BlockKind.QUOTED)
        if self.inside and self.inside[-1].type == "heading_open":
            return Paragraph(BlockKind.HEADING, int(self.inside[-1].tag[1]))
        return self.item or Paragraph()

    def _inline(self, content: str) -> None:
        depths = dict.fromkeys(Style, 0)
        link = ""
        for token in self.parser.parseInline(content, self.references)[0].children or []:
            styles = frozenset(style for style, depth in depths.items() if depth > 0)
            if token.type == "text":
                self.outline.add(token.content, styles, link)
            elif token.type == "code_inline":
                self.outline.add(token.content, styles | {Style.CODE}, link)
            elif token.tag == "br":
                self.outline.add(" " if token.type == "softbreak" else "\n", styles, link)
            elif token.tag == "a":
                link = self.leftovers.link(str(token.attrs.get("href", "")), _PLACE)
            elif token.type == "image":
                self.leftovers.note(TraceKind.PICTURE, "image", _PLACE)
            elif token.type == "html_inline":
                self._html(token.content, depths)
            elif token.tag in STYLE_OF_TAG:
                depths[STYLE_OF_TAG[token.tag]] += token.nesting

    def _html(self, source: str, depths: dict[Style, int]) -> None:
        tag = _TAG.match(source)
        name = tag[2].lower() if tag else ""
        if tag and name in STYLE_OF_TAG:
            depths[STYLE_OF_TAG[name]] += -1 if tag[1] else 1
        elif name != "br":
            self.leftovers.lose("HTML tags and comments were left out.")
        if name in _BREAKING_TAGS:
            self.outline.add("\n")
