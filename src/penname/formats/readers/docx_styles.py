"""What Word's styles and numbering make of a paragraph or a run."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from penname.formats.leftovers import LETTERED_LISTS, NUMBERED_HEADINGS, Leftovers
from penname.formats.outline import Paragraph, Style, Styles
from penname.text import BlockKind

_SWITCHES = {
    "b": Style.BOLD,
    "i": Style.ITALIC,
    "u": Style.UNDERLINED,
    "strike": Style.STRUCK,
    "dstrike": Style.STRUCK,
}
_POSITIONS = {"superscript": Style.RAISED, "subscript": Style.LOWERED}
_OFF = frozenset({"0", "false", "off", "none"})
_HEADING = re.compile(r"heading ?([1-9])|title")
_QUOTES = frozenset({"quote", "intense quote", "block text", "quotations", "block quotation"})
_CODE = frozenset(
    {"code", "source code", "html preformatted", "preformatted text", "html code", "verbatim char"}
)
_LONGEST_ANCESTRY = 20


def shape_named(style_name: str) -> Paragraph | None:
    """The kind of paragraph that a built-in style stands for, in Word or LibreOffice."""
    name = style_name.lower()
    if heading := _HEADING.fullmatch(name):
        return Paragraph(BlockKind.HEADING, int(heading[1] or 1))
    if name in _QUOTES:
        return Paragraph(BlockKind.QUOTED)
    return Paragraph(BlockKind.CODE) if name in _CODE else None


def value(element: Element | None, path: str) -> str:
    found = None if element is None else element.find(path)
    return "" if found is None else found.get("val", "true")


class WordStyles:
    def __init__(self, styles: Element, numbering: Element, leftovers: Leftovers) -> None:
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        self._abstract = {a.get("abstractNumId"): a for a in numbering.iter("abstractNum")}
        self._lists = {number.get("numId"): number for number in numbering.iter("num")}
        self._counters: dict[str, dict[int, int]] = {}
        self._leftovers = leftovers

    def name(self, properties: Element | None) -> str:
        identifier = value(properties, "pStyle")
        return (value(self._styles.get(identifier), "name") or identifier).lower()

    def shape(self, properties: Element | None) -> Paragraph:
        ancestry = list(self._ancestry(value(properties, "pStyle")))
        layers = [properties, *(style.find("pPr") for style in ancestry)]
        names = [self.name(properties), *(value(style, "name") for style in ancestry)]
        named = next(filter(None, map(shape_named, names)), None)
        number = self._lists.get(_first(layers, "numPr/numId"))
        if number is None:
            return named or Paragraph()
        if named and named.kind is BlockKind.HEADING:
            self._leftovers.lose(NUMBERED_HEADINGS)
            return named
        return self._item(number, int(_first(layers, "numPr/ilvl") or 0), names[0])

    def look(self, properties: Element | None) -> tuple[Styles, bool]:
        """A run's styles, and whether it is hidden."""
        if properties is None:
            return frozenset(), False
        ancestry = list(self._ancestry(value(properties, "rStyle")))
        settings: dict[str, str] = {}
        for layer in (properties, *(s.find("rPr") for s in ancestry)):
            for setting in () if layer is None else layer:
                settings.setdefault(setting.tag, setting.get("val", "true"))
        on = {name for name, setting in settings.items() if setting not in _OFF}
        styles = {_SWITCHES[name] for name in on & _SWITCHES.keys()}
        if settings.get("vertAlign") in _POSITIONS:
            styles.add(_POSITIONS[settings["vertAlign"]])
        if any(value(style, "name").lower() in _CODE for style in ancestry):
            styles.add(Style.CODE)
        return frozenset(styles), "vanish" in on

    def _item(self, number: Element, level: int, style_name: str) -> Paragraph:
        abstract = self._abstract.get(value(number, "abstractNumId"))
        definition = None if abstract is None else abstract.find(f"lvl[@ilvl='{level}']")
        form = value(definition, "numFmt")
        by_style = re.fullmatch(r"list \w+ ([2-5])", style_name)  # "List Bullet 2" is nested
        depth = level or (int(by_style[1]) - 1 if by_style else 0)
        if form in {"bullet", "none", ""}:
            return Paragraph(BlockKind.LIST_ITEM, depth)
        if not form.startswith("decimal"):
            self._leftovers.lose(LETTERED_LISTS)
        restart = value(number, f"lvlOverride[@ilvl='{level}']/startOverride")
        start = int(restart or value(definition, "start") or 1)
        key = number.get("numId", "")
        counts = {above: n for above, n in self._counters.get(key, {}).items() if above <= level}
        counts[level] = counts.get(level, start - 1) + 1
        self._counters[key] = counts
        return Paragraph(BlockKind.LIST_ITEM, depth, counts[level])

    def _ancestry(self, identifier: str) -> Iterator[Element]:
        for _ in range(_LONGEST_ANCESTRY):
            if (style := self._styles.get(identifier)) is None:
                return
            yield style
            identifier = value(style, "basedOn")


def _first(layers: list[Element | None], path: str) -> str:
    return next(filter(None, (value(layer, path) for layer in layers)), "")
