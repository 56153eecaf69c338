"""Gather a page's glyphs into lines, in the order drawn: that is the order of reading."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from pdfminer.layout import LTChar

UNREADABLE = "\ufffd"
_WORD_GAP = 0.14  # of the type size; kerning is narrower and the tightest space is wider
_UNMAPPED = re.compile(r"\(cid:\d+\)|\0")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_SYMBOL_BULLET = re.compile("^[\uf000-\uf0ff] ?")
_ACCENTS = dict(zip("´¨ˆ˜¸ˇ", "\u0301\u0308\u0302\u0303\u0327\u030c", strict=True))


@dataclass(frozen=True, eq=False)
class Line:
    text: str = field(repr=False)
    left: float
    right: float
    baseline: float
    size: float
    margin: float  # the distance to the nearer of the page's top and bottom, as a share of it


class _Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float


def lines_of(characters: Iterable[LTChar], page_height: float) -> list[Line]:
    rows: list[list[_Glyph]] = []
    for glyph in map(_glyph, characters):
        last = rows[-1][-1] if rows else None
        if last and abs(glyph.baseline - last.baseline) < 0.6 * max(glyph.size, last.size):
            rows[-1].append(glyph)
        else:
            rows.append([glyph])
    return [_line(row, page_height) for row in rows if any(g.text.strip() for g in row)]


def _glyph(character: LTChar) -> _Glyph:
    """Measure along the direction of writing, so that a turned page reads like any other."""
    a, b, _, _, x, y = character.matrix
    scale = math.hypot(a, b) or 1.0
    left, baseline = (x * a + y * b) / scale, (y * a - x * b) / scale
    size = character.height if abs(a) >= abs(b) else character.width
    return _Glyph(character.get_text(), left, left + character.adv * scale, baseline, size or 1.0)


def _line(row: list[_Glyph], page_height: float) -> Line:
    pieces = [row[0].text]
    for last, glyph in pairwise(row):
        gap = (glyph.left - last.right) / glyph.size
        if glyph.text == last.text and abs(glyph.left - last.left) < 0.05 * glyph.size and gap < 0:
            continue  # drawn twice, to look bold
        if last.text in _ACCENTS and gap < -_WORD_GAP:  # TeX draws an accent, then its letter
            pieces[-1] = unicodedata.normalize("NFC", glyph.text + _ACCENTS[last.text])
        else:
            pieces.append(" " + glyph.text if gap > _WORD_GAP or gap < -2 else glyph.text)
    text = _UNMAPPED.sub(UNREADABLE, " ".join("".join(pieces).split()))
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match.group()), text)
    text = _SYMBOL_BULLET.sub("• ", text).replace("\xad", "-")  # what is drawn is seen
    inked = [glyph for glyph in row if glyph.text.strip()]
    (baseline, size), _ = Counter((g.baseline, g.size) for g in inked).most_common(1)[0]
    height = abs(baseline) / (page_height or 1.0)
    return Line(text, inked[0].left, inked[-1].right, baseline, size, min(height, abs(1 - height)))
