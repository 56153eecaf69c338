"""Read the text that a browser would show. Nothing is fetched, and no script runs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from lxml import etree

from penname.formats.leftovers import Leftovers, TraceKind
from penname.formats.outline import STYLE_OF_TAG, Outline, Paragraph, Style, Styles
from penname.text import BlockKind

_PLACE = "HTML"
_SPACING = re.compile(r"[ \t\r\n\f]+")
_BLOCK = re.compile(
    r"p|div|h[1-6]|[uod]l|li|d[dt]|blockquote|pre|hr|table|t[rdh]|caption|address|article|aside"
    r"|section|header|footer|main|nav|figure|figcaption|details|summary|form|fieldset|center|body"
)
_UNSEEN = frozenset({"script", "style", "template", "noscript", "select", "button", "xml"})
_PICTURES = frozenset({"img", "svg", "video", "audio", "canvas", "iframe", "object", "embed"})
_HIDDEN = re.compile(r"display:none|visibility:hidden|mso-hide:all")
_CSS = {
    Style.BOLD: re.compile(r"font-weight:(?:(bold|[6-9]00)|normal|400)"),
    Style.ITALIC: re.compile(r"font-style:(?:(italic)|normal)"),
}
_QUOTED_MAIL = re.compile(r"\b(?:gmail_quote|yahoo_quoted|moz-cite-prefix|protonmail_quote)\b")
_SIGNATURE = re.compile(r"\b(?:gmail_signature|moz-signature|protonmail_signature_block)\b")


@dataclass(frozen=True)
class _Context:
    """What an element passes on to those inside it."""

    shape: Paragraph = field(default_factory=Paragraph)
    styles: Styles = frozenset()
    link: str = ""
    aside: str = ""  # why the text is no part of the body
    preformatted: bool = False


@dataclass
class _List:
    number: int | None  # of the last item


def read_html(text: str, leftovers: Leftovers) -> Outline:
    # A tree would lose whatever is nested deeply, as in old mail that never closes a tag.
    reader = _Reader(leftovers)
    target: Any = reader  # the stubs expect bytes too, which only Python 2 passed
    parser = etree.HTMLParser(target=target, encoding="utf-8", no_network=True, huge_tree=True)
    parser.feed(text.encode(errors="replace") or b" ")
    parser.close()
    return reader.outline


@dataclass
class _Reader:
    """Receives the parser's events."""

    leftovers: Leftovers
    outline: Outline = field(default_factory=Outline)
    contexts: list[_Context] = field(default_factory=lambda: [_Context()])
    lists: list[_List] = field(default_factory=list)
    item: Paragraph | None = None  # a list item that awaits its text
    after_space: bool = True
    signing: bool = False  # a signature has begun, and its "--" may be missing

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        outer = self.contexts[-1]
        if not outer.aside:
            self._structure(tag, attributes)
            self._note(tag, attributes)
        self.contexts.append(outer if outer.aside else self._inside(outer, tag, attributes))

    def end(self, tag: str) -> None:
        if _BLOCK.fullmatch(tag) and not self.contexts[-2].aside:
            self._end_paragraph()
            if tag == "table":
                self.outline.close_table()
            elif tag in {"ul", "ol"}:
                self.lists.pop()
            elif tag == "li":
                self.item = None
        self.contexts.pop()

    def data(self, text: str) -> None:
        context = self.contexts[-1]
        if context.aside == "title":
            self.leftovers.note_property("title", text, _PLACE)
        elif context.aside == "hidden":
            self.leftovers.note(TraceKind.HIDDEN_TEXT, text, _PLACE)
        if context.aside:
            return
        if not context.preformatted:
            text = _SPACING.sub(" ", text)
            text = text.lstrip(" ") if self.after_space else text
        if self.signing and text.strip():
            self.outline.add("" if text.strip().startswith("--") else "--\n")
            self.signing = False
        self.outline.add(text, context.styles, context.link)
        self.after_space = text.endswith(" ") if text else self.after_space

    def comment(self, text: str) -> None:
        if not text.lstrip().startswith(("[", "?", "StartFragment", "EndFragment")):
            self.leftovers.note(TraceKind.COMMENT, text, _PLACE)

    def close(self) -> None:
        self._end_paragraph()

    def _end_paragraph(self) -> None:
        shape = self.contexts[-1].shape
        is_item = self.item and shape.kind is BlockKind.PARAGRAPH
        if self.outline.end_paragraph(self.item if is_item else shape):
            self.item = None
        self.after_space = True

    def _structure(self, tag: str, attributes: Mapping[str, str]) -> None:
        if _BLOCK.fullmatch(tag):
            self._end_paragraph()
        if tag == "br":
            self.outline.add("\n")
            self.after_space = True
        elif tag == "table":
            self.outline.open_table()
        elif tag == "tr":
            self.outline.open_row()
        elif tag in {"td", "th"}:
            self.outline.open_cell()
        elif tag in {"ul", "ol"}:
            start = attributes.get("start", "")[:6]
            first = int(start) if start.isdecimal() else 1
            self.lists.append(_List(first - 1 if tag == "ol" else None))
        elif tag == "li":
            current = self.lists[-1] if self.lists else _List(None)
            current.number = None if current.number is None else current.number + 1
            self.item = Paragraph(BlockKind.LIST_ITEM, max(len(self.lists) - 1, 0), current.number)

    def _note(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = attributes.get("name") or attributes.get("property")
        if tag == "meta" and name and name != "viewport":
            self.leftovers.note_property(name, attributes.get("content"), _PLACE)
        elif tag in _PICTURES:
            self.leftovers.note(TraceKind.PICTURE, attributes.get("src", "")[:200] or tag, _PLACE)
        elif tag == "nav":
            self.leftovers.lose("Navigation menus were left out.")
        self.signing |= bool(_SIGNATURE.search(attributes.get("class", "")))

    def _inside(self, outer: _Context, tag: str, attributes: Mapping[str, str]) -> _Context:
        css = attributes.get("style", "").lower().replace(" ", "")
        if tag in _UNSEEN or tag in {"title", "nav"} or tag in _PICTURES - {"embed"}:
            return replace(outer, aside=tag)
        if "mso-list:ignore" in css:  # the bullet of a list that Word saved
            self.item = Paragraph(BlockKind.LIST_ITEM)
            return replace(outer, aside="bullet")
        if "hidden" in attributes or _HIDDEN.search(css):
            return replace(outer, aside="hidden")
        return _Context(
            _shape(outer.shape, tag, attributes),
            _styles(outer.styles, tag, css),
            self.leftovers.link(attributes.get("href", ""), _PLACE) if tag == "a" else outer.link,
            preformatted=outer.preformatted or tag == "pre" or "white-space:pre" in css,
        )


def _shape(outer: Paragraph, tag: str, attributes: Mapping[str, str]) -> Paragraph:
    classes = attributes.get("class", "")
    if outer.kind is BlockKind.QUOTED or tag == "blockquote" or _QUOTED_MAIL.search(classes):
        return Paragraph(BlockKind.QUOTED)
    if re.fullmatch(r"h[1-6]", tag):
        return Paragraph(BlockKind.HEADING, int(tag[1]))
    return Paragraph(BlockKind.CODE) if tag == "pre" else outer


def _styles(outer: Styles, tag: str, css: str) -> Styles:
    styles = outer | {STYLE_OF_TAG[tag]} if tag in STYLE_OF_TAG else outer
    for style, pattern in _CSS.items():
        if match := pattern.search(css):
            styles = styles | {style} if match[1] else styles - {style}
    return styles
