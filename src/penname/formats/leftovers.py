"""What a file holds besides its running text."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

_WEB_LINK = re.compile(r"https?://|mailto:", re.I)


class TraceKind(StrEnum):
    METADATA = "metadata"
    COMMENT = "comment"
    TRACKED_CHANGE = "tracked change"
    HIDDEN_TEXT = "hidden text"
    HEADER = "header or footer"
    FOOTNOTE = "footnote"
    PICTURE = "picture"
    ATTACHMENT = "attachment"
    FILE_LINK = "link to a file"


_LOSSES = {
    TraceKind.COMMENT: "Comments were left out.",
    TraceKind.TRACKED_CHANGE: "Tracked changes were accepted: insertions stay and deletions go.",
    TraceKind.HIDDEN_TEXT: "Hidden text was left out.",
    TraceKind.HEADER: "Page headers, footers and page numbers were left out.",
    TraceKind.FOOTNOTE: "Footnotes and endnotes were left out. To keep them, move them into "
    "the text.",
    TraceKind.PICTURE: "Images, charts and drawings were left out.",
    TraceKind.ATTACHMENT: "Attachments and embedded files were left out.",
    TraceKind.FILE_LINK: "Links that lead to no web or mail address were kept as text alone.",
}
EQUATIONS = "Equations were left out."
CONTENTS = "The table of contents was left out."
LETTERED_LISTS = "Lists with letters or Roman numerals are now numbered."
NUMBERED_HEADINGS = "The automatic numbers of headings were left out."


@dataclass(frozen=True)
class Trace:
    kind: TraceKind
    text: str = field(repr=False)
    place: str


@dataclass
class Leftovers:
    """Dictionaries serve as sets that keep their order."""

    traces: dict[Trace, None] = field(default_factory=dict)
    losses: dict[str, None] = field(default_factory=dict)

    def note(self, kind: TraceKind, text: str, place: str) -> None:
        if text.strip():
            self.traces[Trace(kind, " ".join(text.split()), place)] = None
            if kind in _LOSSES:
                self.lose(_LOSSES[kind])

    def note_property(self, name: str, value: str | None, place: str) -> None:
        if value and value.strip():
            self.note(TraceKind.METADATA, f"{name}: {value}", place)

    def lose(self, sentence: str) -> None:
        self.losses[sentence] = None

    def link(self, target: str, place: str) -> str:
        """The target if it may be carried over. A file's path often holds a user name."""
        target = target.strip()
        if _WEB_LINK.match(target):
            return target
        if not target.startswith("#"):
            self.note(TraceKind.FILE_LINK, target, place)
        return ""


def attributed(author: str | None, text: str) -> str:
    return f"{author}: {text}" if author else text
