"""Findings in the text. No test depends on what the parser makes of a sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from penname.formats.markdown.blocks import markdown_document
from penname.formats.plain import plain_document
from penname.inspection import cleaning_edits, identifying_content
from penname.inspection.findings import Locator
from penname.inspection.hidden import character_findings
from penname.inspection.wording import wording_findings
from penname.language.syntax import Sentence, Token
from penname.prose import prose_of
from penname.text import apply_edits


def content(text):
    document = markdown_document(text, "a.md")
    findings = identifying_content(document, prose_of(document), [])
    return [(finding.kind, text[finding.start : finding.end]) for finding in findings]


def wording(text):
    document = markdown_document(text, "a.md")
    findings = wording_findings(Locator(document), prose_of(document))
    return [(finding.kind, text[finding.start : finding.end]) for finding in findings]


def test_characters_with_their_places():
    document = plain_document("One.\r\nA se\u200b\u200bcret\u2009pаge.")
    assert [(f.kind, f.text, f.place) for f in character_findings(Locator(document))] == [
        ("hidden character", "U+200B ZERO WIDTH SPACE ×2", "line 2, column 5"),
        ("odd space", "U+2009 THIN SPACE", "line 2, column 11"),
        ("look-alike letter", "U+0430 CYRILLIC SMALL LETTER A", "line 2, column 13"),
    ]


@pytest.mark.parametrize(
    "text", ["👩\u200d👩\u200d👧 ❤\ufe0f", "Москва и сор", "می\u200cخواهم", "TNFα, 5 μm"]
)
def test_emoji_and_other_scripts_are_fine(text):
    assert cleaning_edits(plain_document(text)) == []


def test_cleaning_reaches_entities():
    text = "a&#8203;b&nbsp;c&amp;d\u2060"
    assert apply_edits(text, cleaning_edits(markdown_document(text))) == "ab c&amp;d"


@given(st.text("ab аο\u200b\u200d\ufe0f\xa0👩ﬁ\n"))
def test_cleaning_edits_never_overlap(text):
    assert "\u200b" not in apply_edits(text, cleaning_edits(plain_document(text)))


def test_spelling():
    text = "The colour of Labour is definately blorptastic, but `colour` and www.colour.org aren't."
    assert wording(text) == [
        ("regional spelling", "colour"),
        ("misspelling", "definately"),
        ("unusual word", "blorptastic"),
    ]


@pytest.mark.parametrize(
    ("text", "habit"),
    [
        ("Fine :-) then.", ":-)"),
        ("Fine 👍🏽 then.", "👍🏽"),
        ("It is odd tbh.", "tbh"),
        ("Really?!", "?!"),
        ("Really ?", " ?"),
        ("Then i left.", "i"),
        ("It ended.  We left.", "  "),
        ("It cost 4,50 then.", "4,50"),
    ],
)
def test_habits(text, habit):
    assert wording(text) == [("habit", habit)]


def test_ordinary_prose_has_no_findings():
    text = "It wasn't 4,000 (i.e. the firm's total)... We left; they'd paid $5, or 3.5 percent.\n"
    assert wording(text) == content(text) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("mail address", "ada.q+x@mail.example.org"),
        *(("phone number", n) for n in ("+44 20 7946 0958", "(202) 555-0143", "020 7946 0958")),
        *(
            ("date", d)
            for d in ("3rd of May 2021", "Monday, May 3, 2021", "03.05.2021", "2021-05-03")
        ),
    ],
)
def test_contacts_and_dates(kind, text):
    assert content(f"It was {text}.") == [(kind, text)]


def test_tracking_parameters_in_targets_and_bare_links():
    text = "[See](https://e.org/?id=4&utm_source=mail) or https://e.org/2021-05-03?fbclid=Ab1."
    assert [found for _, found in content(text)] == ["utm_source=mail", "fbclid=Ab1"]


def test_passages_that_masking_leaves_alone():
    assert content("Mine.\n\n> Theirs.\n\n--\nAda") == [
        ("quoted text", "Theirs."),
        ("signature", "Ada"),
    ]


def test_names_and_places_map_back_through_markup():
    document = markdown_document("**Ada** Quill left Leeds today", "a.md")
    prose = prose_of(document)
    labels = [("Ada", "NNP", "PERSON"), ("Quill", "NNP", ""), ("left", "VBD", "")]
    labels += [("Leeds", "NNP", "GPE"), ("today", "NN", "DATE")]
    tokens = [
        Token(
            index, word, word.lower(), at := prose.text.index(word), at + len(word), tag, "", entity
        )
        for index, (word, tag, entity) in enumerate(labels)
    ]
    findings = identifying_content(document, prose, [Sentence(0, prose.text, 0, tokens)])
    assert [(f.kind, f.text, f.start, f.end) for f in findings] == [
        ("name", "Ada Quill", 2, 13),
        ("place", "Leeds", 19, 24),
    ]
