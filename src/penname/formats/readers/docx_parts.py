"""The parts of a Word file that lie outside its body."""

import re
from xml.etree.ElementTree import Element

from penname.formats.leftovers import Leftovers, TraceKind, attributed
from penname.formats.readers.archive import Archive

_HYPERLINK = re.compile(r'\s*HYPERLINK\s+"?([^"\s\\][^"]*)')
_TELLING = frozenset(
    {"Application", "AppVersion", "Company", "Manager", "Template", "TotalTime", "HyperlinkBase"}
)
_ASIDES = {
    re.compile(r"word/comments\.xml"): TraceKind.COMMENT,
    re.compile(r"word/(?:foot|end)notes\.xml"): TraceKind.FOOTNOTE,
    re.compile(r"word/(?:header|footer)\d*\.xml"): TraceKind.HEADER,
}
_FILES = {
    "word/media/": TraceKind.PICTURE,
    "word/embeddings/": TraceKind.ATTACHMENT,
    "word/vbaProject": TraceKind.ATTACHMENT,
}


def field_target(instruction: str) -> str:
    """Where a field leads, if it is a link. RTF has the same fields."""
    match = _HYPERLINK.match(instruction)
    return match[1] if match else ""


def text_of(element: Element) -> str:
    return "".join(
        " " if inner.tag in {"p", "tab", "br"} else inner.text or ""
        for inner in element.iter()
        if inner.tag in {"t", "delText", "p", "tab", "br"}
    ).strip()


def note_other_parts(archive: Archive, leftovers: Leftovers) -> None:
    _note_properties(archive, leftovers)
    _note_settings(archive, leftovers)
    for part in archive.parts:
        for pattern, kind in _ASIDES.items():
            if pattern.fullmatch(part):
                for aside in archive.xml(part):
                    leftovers.note(kind, attributed(aside.get("author"), text_of(aside)), part)
        for prefix, kind in _FILES.items():
            if part.startswith(prefix):
                leftovers.note(kind, part.rpartition("/")[2], part)
        if part.startswith("docProps/thumbnail"):
            leftovers.note_property("thumbnail", "a picture of the first page", part)


def _note_properties(archive: Archive, leftovers: Leftovers) -> None:
    for entry in archive.xml(part := "docProps/core.xml"):
        leftovers.note_property(entry.tag, entry.text, part)
    for entry in archive.xml(part := "docProps/app.xml"):
        if entry.tag in _TELLING:
            leftovers.note_property(entry.tag, entry.text, part)
    for entry in archive.xml(part := "docProps/custom.xml"):
        leftovers.note_property(entry.get("name", "property"), "".join(entry.itertext()), part)


def _note_settings(archive: Archive, leftovers: Leftovers) -> None:
    settings = archive.xml(part := "word/settings.xml")
    if sessions := settings.findall("rsids/rsid"):
        leftovers.note_property("revision ids", f"{len(sessions)} editing sessions", part)
    for entry in settings.iter("docId"):
        leftovers.note_property("document id", entry.get("val"), part)
    for entry in archive.xml(part := "word/_rels/settings.xml.rels"):
        leftovers.note_property("template", entry.get("Target"), part)
    for entry in archive.xml(part := "word/people.xml").iter():
        leftovers.note_property("editor", entry.get("author") or entry.get("userId"), part)
