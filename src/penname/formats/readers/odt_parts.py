"""The styles and metadata of an OpenDocument text."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from penname.formats.leftovers import Leftovers, TraceKind
from penname.formats.outline import Paragraph, Style, Styles
from penname.formats.readers.archive import Archive
from penname.formats.readers.docx_styles import shape_named

_SWITCHES = {
    "font-weight": Style.BOLD,
    "font-style": Style.ITALIC,
    "text-underline-style": Style.UNDERLINED,
    "text-line-through-style": Style.STRUCK,
}
_OFF = frozenset({"normal", "none", "400"})
_LONGEST_ANCESTRY = 20


def text_of(element: Element) -> str:
    return "".join(element.itertext()).strip()


def note_other_parts(archive: Archive, shared_styles: Element, leftovers: Leftovers) -> None:
    for entry in archive.xml("meta.xml").iterfind("meta/*"):
        leftovers.note_property(
            entry.get("name", entry.tag), entry.text or entry.get("href"), "meta.xml"
        )
    for entry in archive.xml("settings.xml").iterfind(".//*[@name='PrinterName']"):
        leftovers.note_property("printer", entry.text, "settings.xml")
    for margin in shared_styles.iterfind("master-styles/master-page/*"):
        leftovers.note(TraceKind.HEADER, text_of(margin), "styles.xml")
    for part in archive.parts:
        if part.startswith("Thumbnails/") and not part.endswith("/"):
            leftovers.note_property("thumbnail", "a picture of the first page", part)


class OdtStyles:
    def __init__(self, *trees: Element) -> None:
        self._styles = {s.get("name"): s for tree in trees for s in tree.iter("style")}
        self._lists = {s.get("name"): s for tree in trees for s in tree.iter("list-style")}

    def shape(self, name: str) -> Paragraph | None:
        names = [name, *(style.get("parent-style-name", "") for style in self._ancestry(name))]
        return next(filter(None, (shape_named(n.replace("_20_", " ")) for n in names)), None)

    def look(self, name: str, inherited: Styles) -> tuple[Styles, bool]:
        """The styles of a span inside text that has `inherited`, and whether it is hidden."""
        settings: dict[str, str] = {}
        for style in self._ancestry(name):
            for properties in style.iterfind("text-properties"):
                settings = properties.attrib | settings
        styles = set(inherited)
        for key in settings.keys() & _SWITCHES.keys():
            (styles.discard if settings[key] in _OFF else styles.add)(_SWITCHES[key])
        position = settings.get("text-position", "0")
        if not position.startswith("0"):
            styles.add(Style.LOWERED if position.startswith(("sub", "-")) else Style.RAISED)
        if name == "Source_20_Text":
            styles.add(Style.CODE)
        return frozenset(styles), settings.get("display") == "none"

    def numbering(self, name: str, depth: int) -> tuple[str, int]:
        """A list's form of number ("1", "a", or nothing for bullets), and its first number."""
        for level in self._lists.get(name, ()):
            if level.get("level") == str(depth + 1):
                return level.get("num-format", ""), int(level.get("start-value", 1))
        return "", 1

    def _ancestry(self, name: str) -> Iterator[Element]:
        for _ in range(_LONGEST_ANCESTRY):
            if (style := self._styles.get(name)) is None:
                return
            yield style
            name = style.get("parent-style-name", "")
