"""Read RTF. striprtf supplies the vocabulary; its own reader keeps deleted and hidden text."""

import re
from dataclasses import dataclass, field, replace

from striprtf.striprtf import destinations, specialchars

from penname.formats.leftovers import Leftovers, TraceKind
from penname.formats.outline import Outline, Paragraph, Style, Styles
from penname.formats.readers.docx_parts import field_target
from penname.formats.readers.docx_styles import shape_named
from penname.formats.readers.rtf_tokens import Control, paired, rtf_tokens
from penname.text import BlockKind

_PLACE = "RTF"
_SWITCHES = {
    "b": Style.BOLD,
    "i": Style.ITALIC,
    "ul": Style.UNDERLINED,
    "strike": Style.STRUCK,
    "super": Style.RAISED,
    "sub": Style.LOWERED,
}
_RESETS = {
    "plain": {*Style},
    "ulnone": {Style.UNDERLINED},
    "nosupersub": {Style.RAISED, Style.LOWERED},
}
_CONCEALED = {"v": TraceKind.HIDDEN_TEXT, "deleted": TraceKind.TRACKED_CHANGE}
_ASIDES = {
    **dict.fromkeys(("annotation", "atnauthor"), TraceKind.COMMENT),
    **{f"{m}{side}": TraceKind.HEADER for m in ("header", "footer") for side in ("", *"flr")},
    "footnote": TraceKind.FOOTNOTE,
}
_PROPERTIES = frozenset(
    {"author", "operator", "title", "subject", "company", "manager", "keywords", "doccomm"}
    | {"generator", "template", "creatim", "revtim", "printim", "revtbl", "staticval"}
)
_PICTURES = frozenset({"pict", "object", "shppict", "NeXTGraphic"})
_COLLECTED = {*_ASIDES, *_PROPERTIES, "fldinst", "listtext", "pntext"}
_CHARACTERS = {**specialchars, "-": "", "_": "-", "nestcell": " "}
_ENDS_PARAGRAPH = frozenset({"par", "sect", "page", "cell", "row"})


@dataclass
class _Group:
    destination: str = ""  # nothing for the body
    collected: list[str] | None = None  # the destination's text, where it is wanted
    styles: Styles = frozenset()
    concealed: str = ""
    link: str = ""


def read_rtf(data: bytes, leftovers: Leftovers) -> Outline:
    reader = _Reader(leftovers)
    text: list[str] = []
    optional = False
    for token in rtf_tokens(data):
        if isinstance(token, str):
            text.append(token)
            continue
        if token.word != "uc" and text:
            reader.text(paired("".join(text)))
            text.clear()
        reader.control(token, optional)
        optional = token.word == "*"
        if len(reader.groups) == 1:
            return reader.outline
    raise ValueError("The file ends before its last brace.")


@dataclass
class _Reader:
    leftovers: Leftovers
    outline: Outline = field(default_factory=Outline)
    groups: list[_Group] = field(default_factory=lambda: [_Group()])
    style_names: dict[int, str] = field(default_factory=dict)
    settings: dict[str, int] = field(default_factory=dict)  # of the paragraph
    marker: str = ""
    table: str = ""  # what is open: nothing, "table", "row" or "cell"

    def text(self, text: str) -> None:
        group = self.groups[-1]
        if group.collected is not None:
            group.collected.append(text)
        elif group.destination == "stylesheet" and "s" in self.settings:
            self.style_names[self.settings.pop("s")] = text.strip(" ;")
        elif group.concealed and not group.destination:
            self.leftovers.note(_CONCEALED[group.concealed], text, _PLACE)
        elif not group.destination:
            self._enter_cell()
            self.outline.add(text, group.styles, group.link)

    def control(self, control: Control, optional: bool) -> None:
        word, group = control.word, self.groups[-1]
        if word == "{":
            self.groups.append(replace(group))
        elif word == "}":
            self._close(self.groups.pop())
        elif word in destinations or word in _COLLECTED or word in _PICTURES or optional:
            self._open(word, group)
        elif word in _ENDS_PARAGRAPH and not (group.destination or group.concealed):
            self._end_paragraph(word)
        elif word in _CHARACTERS:
            self.text(_CHARACTERS[word])
        elif word in {"yr", "mo", "dy"}:
            self.text(f"{control.number or 0:02}{'' if word == 'dy' else '-'}")
        else:
            self._format(word, 1 if control.number is None else control.number, group)

    def _format(self, word: str, number: int, group: _Group) -> None:
        if word in _SWITCHES:
            style = {_SWITCHES[word]}
            group.styles = group.styles | style if number else group.styles - style
        elif word in _RESETS:
            group.styles -= _RESETS[word]
            group.concealed = "" if word == "plain" else group.concealed
        elif word in _CONCEALED:
            group.concealed = word if number else ""
        elif word == "revised":
            self.leftovers.note(TraceKind.TRACKED_CHANGE, "inserted text", _PLACE)
        elif group.destination in {"", "stylesheet"}:
            if word == "pard":
                self.settings.clear()
            elif word in {"s", "intbl", "ilvl", "outlinelevel"}:
                self.settings[word] = number

    def _open(self, word: str, group: _Group) -> None:
        if word in _PICTURES:
            self.leftovers.note(TraceKind.PICTURE, "image or object", _PLACE)
        if word == "shptxt":
            self.leftovers.lose("Text boxes became part of the running text.")
            group.destination, group.collected = "", None
        else:
            group.destination, group.collected = word, [] if word in _COLLECTED else None

    def _close(self, group: _Group) -> None:
        outer = self.groups[-1]
        if group.collected is None or group.collected is outer.collected:
            return
        text = "".join(group.collected)
        if group.destination in _ASIDES:
            self.leftovers.note(_ASIDES[group.destination], text, _PLACE)
        elif group.destination in _PROPERTIES:
            self.leftovers.note_property(group.destination, text.strip("; "), _PLACE)
        elif group.destination == "fldinst":
            outer.link = self.leftovers.link(field_target(text), _PLACE)
        else:
            self.marker = text.strip() or "•"

    def _enter_cell(self) -> None:
        """RTF marks the ends of cells and rows, but not their beginnings."""
        if "intbl" not in self.settings:
            if self.table == "table":
                self.outline.close_table()
                self.table = ""
            return
        if not self.table:
            self.outline.open_table()
        if self.table in {"", "table"}:
            self.outline.open_row()
        if self.table != "cell":
            self.outline.open_cell()
        self.table = "cell"

    def _end_paragraph(self, word: str) -> None:
        if word != "row":
            self._enter_cell()
        self.outline.end_paragraph(self._shape())
        self.marker = ""
        if self.table:
            self.table = {"cell": "row", "row": "table"}.get(word, self.table)

    def _shape(self) -> Paragraph:
        if named := shape_named(self.style_names.get(self.settings.get("s", 0), "")):
            return named
        if self.settings.get("outlinelevel", 9) < 9:
            return Paragraph(BlockKind.HEADING, self.settings["outlinelevel"] + 1)
        if not self.marker:
            return Paragraph()
        number = re.search(r"(\d{1,6})\W?$", self.marker)
        level = max(self.settings.get("ilvl", 0), 0)
        return Paragraph(BlockKind.LIST_ITEM, level, int(number[1]) if number else None)
