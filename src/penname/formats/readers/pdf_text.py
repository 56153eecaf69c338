"""From the lines of a PDF's pages to paragraphs, without what the typesetter added."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low

from penname.formats.hyphenation import line_joins
from penname.formats.leftovers import Leftovers, TraceKind
from penname.formats.plain import BULLET
from penname.formats.readers.pdf_lines import Line
from penname.text import Edit, apply_edits

_PAGE_NUMBER = re.compile(
    r"[-–—\[(| ]{0,3}(?:(?:[Pp]age|PAGE|p\.) ?)?(?:\d{1,4}|x{0,3}(?:ix|iv|v?i{0,3}))"
    r"(?: ?(?:of|/) ?\d{1,4})?[-–—\])| ]{0,3}"
)
_ENDS_SENTENCE = re.compile(r"""[.!?:]["'”’)\]]*$""")
_OWN_LINE = re.compile(r">|--$|(?:From|Sent|To|Subject):")
_NUMBER = re.compile(r"\d{1,9}")
_EDGE_LINES = 2
_WIDEST_LEADING = 2.7  # double spacing
_OUTER_MARGIN, _INNER_MARGIN = 0.065, 0.2  # shares of the page's height

_Guise = tuple[str, int, int]


def running_text(pages: list[list[Line]], leftovers: Leftovers) -> str:
    leading = _usual_leading(pages)
    furniture = _furniture(pages, leading)
    bodies = []
    for number, page in enumerate(pages, 1):
        bodies.append([line for line in page if line not in furniture])
        for line in page:
            if furniture.get(line):
                leftovers.note(TraceKind.HEADER, line.text, f"page {number}")
    text = "".join(_with_breaks(bodies, leading)).lstrip()
    text = apply_edits(text, (Edit(span.start, span.end, "") for span in line_joins(text)))
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text) + "\n"


def _usual_leading(pages: list[list[Line]]) -> float:
    """The distance between the lines of a paragraph, as a multiple of the type size."""
    steps = [
        (above.baseline - below.baseline) / below.size
        for page in pages
        for above, below in pairwise(page)
        if above.baseline > below.baseline and not _ENDS_SENTENCE.search(above.text[-9:])
    ]
    steps = [step for step in steps if step < _WIDEST_LEADING]
    return median_low(steps) if steps else 1.2


def _furniture(pages: list[list[Line]], leading: float) -> dict[Line, bool]:
    """Page numbers and running heads, each with whether it is the first of its kind."""
    edges = {
        line: _guises(line, number)
        for number, page in enumerate(pages)
        for line in _set_apart(page, leading)
    }
    repeats = Counter(guise for guises in edges.values() for guise in guises)
    found: dict[Line, bool] = {}
    seen: set[_Guise] = set()
    for line, guises in edges.items():
        is_outermost = _is_label(line) and line.margin < _OUTER_MARGIN
        # A heading may open two pages by chance, but it lies lower than a running head.
        enough = 2 if line.margin < 0.1 else max(2, len(pages) / 3)
        often = max(repeats[guise] for guise in guises) >= enough
        if often or _PAGE_NUMBER.fullmatch(line.text) or is_outermost:
            found[line] = not guises & seen
            seen |= guises
    return found


def _is_label(line: Line) -> bool:
    return len(line.text.split()) <= 12 and not _ENDS_SENTENCE.search(line.text[-9:])


def _guises(line: Line, page: int) -> set[_Guise]:
    """A running head repeats at one height: exactly, or with a number that counts the pages."""
    height = round(line.baseline / 4)
    # A short one may name its chapter, and so change its words.
    wording = "" if _is_label(line) and line.margin < 0.085 else _NUMBER.sub("", line.text)
    counting = {(wording, height, int(n) - page) for n in _NUMBER.findall(line.text)}
    return {(line.text, height, 0), *counting}


def _set_apart(page: list[Line], leading: float) -> list[Line]:
    """The outermost lines of a page, where a gap parts them from its body."""
    downwards = sorted(page, key=lambda line: -line.baseline)
    found: list[Line] = []
    for lines in (downwards, downwards[::-1]):
        for count, line in enumerate(lines[:_EDGE_LINES], 1):
            if line.margin > _INNER_MARGIN:
                break
            if count == len(lines) or _is_parted(line, lines[count], leading):
                found += [outer for outer in lines[:count] if outer not in found]
    return found


def _is_parted(line: Line, inner: Line, leading: float) -> bool:
    gap = abs(line.baseline - inner.baseline) / line.size
    # In double spacing every line has a gap beside it, but always the same one.
    return gap > 1.5 and (abs(gap - leading) > 0.15 or bool(_PAGE_NUMBER.fullmatch(line.text)))


def _with_breaks(pages: list[list[Line]], leading: float) -> Iterator[str]:
    previous: Line | None = None
    widths = sorted(line.right - line.left for page in pages for line in page)
    for line in (line for page in pages for line in page):
        runs_on = previous and _runs_on(previous, line, leading, widths[int(0.9 * len(widths))])
        yield ("\n" if runs_on else "\n\n") + line.text
        previous = line


def _runs_on(above: Line, below: Line, leading: float, measure: float) -> bool:
    step = (above.baseline - below.baseline) / below.size
    same_column = step > 0
    if abs(above.size - below.size) > 0.1 * below.size or step > 1.25 * leading:
        return False
    first_word = len(below.text.partition(" ")[0]) + 1
    room = measure - (above.right - above.left)
    was_full = room < first_word * (below.right - below.left) / len(below.text) + 0.15 * measure
    ended = bool(_ENDS_SENTENCE.search(above.text[-9:]))
    if BULLET.match(below.text) or _OWN_LINE.match(below.text) or above.text == "--":
        return was_full and not ended and not below.text.startswith(("•", ">"))
    if not ended:
        return was_full or below.text[0].islower() or above.text.endswith("-")
    indented = same_column and below.left - above.left > 0.7 * below.size
    return was_full and not (indented and not BULLET.match(above.text))
