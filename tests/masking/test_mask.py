import re
import textwrap

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from writers import KNOWN, LETTER

import penname
from penname.features.model import shipped_style
from penname.formats.reading import read_bytes
from penname.language.tokens import split_sentences
from penname.masking.objective import Objective
from penname.masking.values import values_of
from penname.reports.masking import masking_page
from penname.sources import text_document
from penname.text import apply_edits

SENTENCES = split_sentences(" ".join([LETTER, *KNOWN]))
LOCKED = [
    'She said "I really don\'t think it is big; however, we start".',
    "However, see https://example.org/a_big/start?x=1 for help.",
    "Indeed, Maria Begin didn't pay the 4,250 dollars on 3/4/2021.",
]


@pytest.fixture(scope="module")
def masked():
    return penname.mask(LETTER, seed=1)


def test_masking_lowers_what_the_verifier_finds_in_other_texts(masked):
    assert masked.words_changed > 0.1 * masked.words
    assert (
        penname.verify(masked.text, KNOWN).log10_lr < penname.verify(LETTER, KNOWN).log10_lr - 0.3
    )
    assert masked.check.log10_lr_after < masked.check.log10_lr_before
    assert "guarantees nothing" in masked.warnings[-1]
    assert {"Okafor", "Harwick"} & {word for f in masked.identifying for word in f.text.split()}


def test_a_seed_repeats_and_no_seed_does_not(masked):
    assert penname.mask(LETTER, seed=1).text == masked.text
    assert len({penname.mask(LETTER).text for _ in range(3)}) > 1


def test_strength_orders_the_amount_of_change(masked):
    light, strong = (
        penname.mask(LETTER, seed=1, strength=s).words_changed for s in ("light", "strong")
    )
    assert light < masked.words_changed < strong


@settings(max_examples=12)
@given(st.lists(st.sampled_from(SENTENCES), min_size=2, max_size=6), st.integers(0, 99), st.data())
def test_locks_hold_and_offsets_match(sentences, seed, data):
    text = data.draw(st.sampled_from([" ", "\n", "\r\n\r\n"])).join([*sentences, *LOCKED])
    phrase = " ".join(sentences[0].split()[:4])
    result = penname.mask(text, keep=[phrase], seed=seed, strength="strong")
    flat = " ".join(result.text.split())
    assert apply_edits(text, result.edits) == result.text
    assert values_of(flat) == values_of(" ".join(text.split()))
    for wording in (
        phrase,
        "I really don't think it is big; however, we start",
        "Maria Begin",
        "3/4/2021",
        "https://example.org/a_big/start?x=1",
    ):
        assert wording in flat


@pytest.mark.parametrize(
    ("first", "second", "agree"),
    [
        ("didn't pay 4,000", "did not pay 4000", True),
        ("three of 10%", "3 of ten percent", True),
        ("it is safe", "it is not safe", False),
        ("4.5 on Monday", "45 on Monday", False),
        ("by Monday", "by Friday", False),
        ("fell to -5", "fell to 5", False),
    ],
)
def test_a_lock_holds_the_value(first, second, agree):
    assert (values_of(first) == values_of(second)) == agree


def test_paragraphs_lists_and_wrapped_lines_survive():
    paragraphs = [textwrap.fill(p, 70) for p in LETTER.split("\n\n")]
    text = "\n\n".join([*paragraphs, "- I did try to help.\n- However, it didn't work.\n"])
    result = penname.mask(text, seed=1).text
    assert [p.count("\n") for p in result.split("\n\n")] == [
        p.count("\n") for p in text.split("\n\n")
    ]
    assert len(re.findall("^- ", result, re.M)) == 2


def test_markdown_code_and_links_survive():
    kept = [
        "# ",
        "```\nHowever, don't start\n```",
        "(https://example.org/start)",
        "`isn't big`",
        "**",
    ]
    text = f"# Notes\n\n{KNOWN[0]}\n{kept[1]}\n\nI **really** like [this]{kept[2]}; it {kept[3]}.\n"
    result = penname.mask(read_bytes(text.encode(), "a.md"), seed=1, strength="strong").text
    assert [result.count(part) for part in kept] == [text.count(part) for part in kept]


def test_hidden_characters_go_even_from_locked_spans():
    result = penname.mask('He wrote "ne\u200bver agаin" to 👩\u200d👧 and left.', keep="never")
    assert '"never again"' in result.text
    assert "👩\u200d👧" in result.text


def test_the_check_uses_known_text_that_the_search_never_saw():
    assert "never saw" in penname.mask(LETTER, known=KNOWN, seed=1).check.compared_with


@pytest.mark.parametrize("text", ["the " * 2000, "a" * 50_000, "Hello there."], ids=range(3))
def test_degenerate_texts_come_back(text):
    assert penname.mask(text).text.lower().split()[0] in {text.lower().split()[0], "hi"}


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(penname.InputError, match="limit of 100,000"):
        penname.mask("word " * 100_001)


def test_rescoring_a_change_equals_recounting_the_text():
    texts, new = split_sentences(LETTER), "We have a wholly different sentence here, honestly!"
    objective = Objective(shipped_style(), texts)
    counts, rows = objective.total(texts), objective.count([new, texts[3]])
    assert objective.risk(counts) == pytest.approx(1, abs=1e-4)
    recounted = objective.risk(objective.total([*texts[:3], new, *texts[4:]]))
    assert np.allclose(objective.risks(counts, rows[[0]] - rows[[1]]), recounted)


def test_the_report_is_marked_private_and_escapes_the_text():
    text = LETTER + "\nIt said <img src=x onerror=alert(1)> to me."
    page = masking_page(text_document(text, "a"), penname.mask(text, seed=1))
    assert "Do not send" in page
    assert "<del>" in page
    assert "<img" not in page
