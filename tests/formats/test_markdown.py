"""Offsets in Markdown, and the Markdown that formatted files become."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from penname.formats.leftovers import Leftovers
from penname.formats.markdown.blocks import markdown_document
from penname.formats.markdown.compose import compose
from penname.formats.markdown.decompose import decompose
from penname.formats.outline import Paragraph, Run, Style, Table
from penname.formats.plain import plain_document
from penname.formats.reading import read_bytes
from penname.formats.writing import render
from penname.prose import prose_of
from penname.text import BlockKind, Span, apply_edits

SAMPLE = """\
---
author: Ada
---
# A *short* title #

**Bold** text with `a_b`, a [link](http://e.org/a_b "T") and <http://e.org>,
wrapped \\* once ![alt *x*](i.png)&mdash;<span>R&amp;D</span>'s[^1].

1. one
   more
   - [x] two

> quoted
> again

| a \\| b | a |
|---|---|
| x<br>y | |

```py
code
```

[ref]: http://e.org
"""
PIECES = [
    *"ab1 .)(*_~`[]<>&#;!|\\-+=:\n\t\xa0é",
    "\n\n",
    "\r\n",
    "amp;",
    "```",
    "    ",
    "|-|\n",
    "\f",
]
SCRAPS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
RUNS = st.lists(
    st.builds(
        Run,
        st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join),
        st.frozensets(st.sampled_from(Style), max_size=2),
        st.sampled_from(["", "", "http://e.org/a_b"]),
    ),
    min_size=1,
    max_size=4,
).filter(lambda runs: "".join(run.text for run in runs).strip())


def texts(document, spans):
    return [document.text[span.start : span.end] for span in spans]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_blocks_markup_and_verbatim(line_end):
    text = SAMPLE.replace("\n", line_end)
    document = read_bytes(text.encode(), "a.md")
    assert document.text == text
    assert [block.kind.value for block in document.blocks] == [
        *("code", "heading", "paragraph", "list item", "list item", "quoted"),
        *("table cell", "table cell", "table cell", "code"),
    ]
    assert prose_of(document).text.split("\n") == [
        "A short title",
        "Bold text with a_b, a link and http://e.org, wrapped * once —R&D's.",
        *("one more", "two", "a | b", "a", "x y"),
    ]
    assert texts(document, document.verbatim) == ["a_b", "link", "http://e.org"]
    assert {'](http://e.org/a_b "T")', "&mdash;", "> "} <= {*texts(document, document.markup)}
    assert "\nquoted again\n" in prose_of(document, everything=True).text


def test_an_entity_maps_back_whole():
    prose = prose_of(markdown_document("it&rsquo;s&#8203;&nbsp;so"))
    assert prose.text == "it's so"
    assert prose.source(Span(2, 3)) == Span(2, 9)


def test_prose_inside_html_and_deep_lists_is_found():
    nested = "".join(f"{'  ' * depth}- item\n" for depth in range(15))
    text = f"<div>\nIn a box.\n</div>\n\n<script>x()</script>\n\n{nested}\nEnd."
    assert prose_of(markdown_document(text)).text.split("\n") == [
        "In a box.",
        *["item"] * 15,
        "End.",
    ]


@given(st.one_of(SCRAPS, st.text()), st.sampled_from([markdown_document, plain_document]))
def test_offsets_always_match(text, reader):
    document = reader(text, "a.md")
    assert render(document, apply_edits(document.text, []), ".md").data == text.encode()
    assert all(a.end <= b.start for a, b in pairwise(document.blocks))
    spans = (*document.blocks, *document.markup, *document.verbatim)
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
    prose = prose_of(document, everything=True)
    for offset, letter in enumerate(prose.text):
        span = prose.source(Span(offset, offset + 1))
        source = text[span.start : span.end]
        assert letter not in "ab1" or source == letter or not source.isascii() or source[0] == "&"


@given(RUNS, st.sampled_from(sorted({*BlockKind} - {BlockKind.CODE, BlockKind.SIGNATURE})))
def test_any_styled_text_survives_markdown(runs, kind):
    def letters(paragraphs):
        return [
            (
                letter,
                run.styles - {Style.UNDERLINED, Style.CODE} if run.link else run.styles,
                run.link,
            )
            for paragraph in paragraphs
            for run in paragraph.runs
            for letter in run.text
            if not letter.isspace()
        ]

    paragraph = Paragraph(kind, 1, runs=tuple(runs))
    in_table = kind is BlockKind.TABLE_CELL
    text = compose([Table(((paragraph, paragraph),)) if in_table else paragraph])
    parts = decompose(text, Leftovers())
    assert letters(parts[0].rows[0][:1] if in_table else parts) == letters([paragraph]), text
