"""Paragraphs, tables and emphasis: what readers take from a file and writers put into one."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby

from penname.text import BlockKind

_LONGEST_CELL = 4  # paragraphs; a table with longer cells lays out a page and holds no data


class Style(StrEnum):
    """Each value is the style's HTML tag."""

    STRUCK = "del"
    UNDERLINED = "u"
    RAISED = "sup"
    LOWERED = "sub"
    BOLD = "strong"
    ITALIC = "em"
    CODE = "code"


STYLE_OF_TAG = {style.value: style for style in Style} | {
    "b": Style.BOLD,
    "i": Style.ITALIC,
    "cite": Style.ITALIC,
    "s": Style.STRUCK,
    "strike": Style.STRUCK,
    "tt": Style.CODE,
    "kbd": Style.CODE,
}
Styles = frozenset[Style]


@dataclass(frozen=True)
class Run:
    """Text of one look. A newline in it is a line break."""

    text: str
    styles: Styles = frozenset()
    link: str = ""


@dataclass(frozen=True)
class Paragraph:
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0  # of a heading, from 1; of a list item, from 0
    number: int | None = None  # of an item in a numbered list
    runs: tuple[Run, ...] = ()

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Paragraph, ...], ...]


Part = Paragraph | Table


@dataclass
class Outline:
    """Collects the parts of a document in reading order."""

    parts: list[Part] = field(default_factory=list)
    flattened_tables: int = 0
    _runs: list[Run] = field(default_factory=list)
    _tables: list[list[list[list[Part]]]] = field(default_factory=list)  # table, row, cell, part

    def add(self, text: str, styles: Styles = frozenset(), link: str = "") -> None:
        if text:
            self._runs.append(Run(text, styles, link))

    def end_paragraph(self, shape: Paragraph | None = None) -> bool:
        """Make a paragraph of the runs so far, and say whether they held any text."""
        runs, self._runs = merged(self._runs), []
        if not any(run.text.strip() for run in runs):
            return False
        self._destination().append(replace(shape or Paragraph(), runs=runs))
        return True

    def open_table(self) -> None:
        self._tables.append([])

    def open_row(self) -> None:
        if self._tables:
            self._tables[-1].append([])

    def open_cell(self) -> None:
        if self._tables:
            if not self._tables[-1]:
                self.open_row()
            self._tables[-1][-1].append([])

    def close_table(self) -> None:
        rows = [row for row in self._tables.pop() if any(row)] if self._tables else []
        cells = [cell for row in rows for cell in row]
        has_columns = any(len(row) > 1 for row in rows)
        if has_columns and all(map(_holds_data, cells)):
            self._destination().append(Table(tuple(tuple(map(_joined, row)) for row in rows)))
        else:
            self.flattened_tables += has_columns
            self._destination().extend(part for cell in cells for part in cell)

    def finish(self) -> list[Part]:
        self.end_paragraph()
        while self._tables:
            self.close_table()
        return self.parts

    def _destination(self) -> list[Part]:
        """The open cell. Text between cells, such as a caption, goes before its table."""
        for table in reversed(self._tables):
            if table and table[-1]:
                return table[-1][-1]
        return self.parts


def merged(runs: list[Run]) -> tuple[Run, ...]:
    """Word processors cut text into runs at every revision, often in the middle of a word."""
    looks = groupby((run for run in runs if run.text), lambda run: (run.styles, run.link))
    return tuple(Run("".join(run.text for run in group), *look) for look, group in looks)


def _holds_data(cell: list[Part]) -> bool:
    return len(cell) <= _LONGEST_CELL and all(
        isinstance(part, Paragraph) and part.kind not in {BlockKind.QUOTED, BlockKind.CODE}
        for part in cell
    )


def _joined(cell: list[Part]) -> Paragraph:
    lines = [part.runs for part in cell if isinstance(part, Paragraph)]
    runs = [run for line in lines for run in (Run("\n"), *line)]
    return Paragraph(BlockKind.TABLE_CELL, runs=merged(runs[1:]))
