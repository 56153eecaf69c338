import dataclasses
import hashlib
import re

import pytest
from writers import KNOWN, LETTER, OTHER, author_folders, writing

import penname
from penname.examining import examine
from penname.reports.verification import verification_page
from penname.verification.wording import sentence_of, strength_of


@pytest.fixture(scope="module")
def answer():
    return penname.verify(LETTER, KNOWN)


def test_one_writer_is_same_and_the_answer_is_frozen(answer):
    assert answer.verdict == "same"
    assert answer.probability == pytest.approx(1 / (1 + 10**-answer.log10_lr), abs=1e-5)
    assert answer.error_rate.misleading < 0.1 * answer.error_rate.cases
    assert answer.exhibits[0].sha256 == hashlib.sha256(LETTER.encode()).hexdigest()
    with pytest.raises(dataclasses.FrozenInstanceError):
        answer.verdict = "different"


def test_another_writer_leans_different_with_a_word_on_disguise():
    result = penname.verify(OTHER, KNOWN)
    assert result.log10_lr < -0.5
    assert any("disguise" in warning for warning in result.warnings)


def test_a_habits_rate_can_be_counted_by_hand(answer):
    habit = next(h for h in answer.habits if re.fullmatch("the word “[a-z]+”", h.description))
    count = len(re.findall(rf"\b{habit.description[10:-1]}\b", LETTER))
    assert habit.questioned_rate == round(1000 * count / answer.questioned_words, 1)


def test_wrapping_and_curly_quotes_are_not_style(answer):
    wrapped = re.sub(r"(.{60,72}) ", "\\1\r\n", LETTER).replace("'", "’")
    assert penname.verify(wrapped, KNOWN).log10_lr == answer.log10_lr


def test_a_short_text_is_inconclusive_and_says_how_much_is_needed():
    result = penname.verify("I really do not know what to say about it.", KNOWN)
    assert (result.verdict, result.log10_lr, result.probability) == ("inconclusive", 0, 0.5)
    assert "has 10 words" in result.summary
    assert "at least 100" in result.summary


def test_a_copy_is_no_evidence():
    result = penname.verify(KNOWN[0], KNOWN)
    assert result.verdict == "inconclusive"
    assert any("word for word" in warning for warning in result.warnings)


def test_a_shared_passage_is_left_out_of_the_score(answer):
    quoted = "\n\n" + writing(3, 120)
    result = penname.verify(LETTER + quoted, [*KNOWN[:2], KNOWN[2] + quoted])
    assert result.questioned_words == answer.questioned_words
    assert result.log10_lr == pytest.approx(answer.log10_lr, abs=0.05)


def test_a_known_text_given_twice_counts_once(answer):
    assert penname.verify(LETTER, [*KNOWN, KNOWN[0]]).log10_lr == answer.log10_lr


def test_known_texts_that_disagree_are_named():
    result = penname.verify(LETTER, [" ".join(KNOWN), OTHER])
    assert any("disagree" in warning for warning in result.warnings)


def test_a_far_genre_gets_a_warning_and_no_verdict_of_same():
    result = penname.verify(writing(1, 500), writing(2, 1000))
    assert result.verdict != "same"
    assert any("far from the reference" in warning for warning in result.warnings)


def test_a_fitting_reference_tells_writers_of_a_far_genre_apart(tmp_path):
    reference = author_folders(tmp_path, range(10, 24), texts=2, words=500)
    same, different = (
        penname.verify(writing(author, 500, text=1), writing(1, 1000), reference=reference)
        for author in (1, 2)
    )
    assert (same.verdict, different.verdict == "same") == ("same", False)
    assert not any("genre" in warning for warning in same.warnings)
    misfit = penname.verify(LETTER, KNOWN, reference=reference)
    assert any("reference texts differ" in warning for warning in misfit.warnings)


def test_a_large_labelled_reference_recalibrates():
    reference = {f"w{n}": [writing(n, 260, text) for text in range(2)] for n in range(10, 44)}
    result = penname.verify(
        writing(1, 260, 1), writing(1, 260), reference=reference, method="cosine-delta"
    )
    assert "recalibrated on" in result.signature
    assert 0 < result.log10_lr <= 1.24  # log10(34 / 2): all that so few authors can support


def test_a_tiny_reference_is_refused():
    with pytest.raises(penname.InputError, match="too little for a reference"):
        penname.verify(LETTER, KNOWN, reference=[OTHER])


@pytest.mark.parametrize(
    "text", ["the " * 30_000, "a" * 200_000, writing(1, 20_000).replace(".", "")], ids=range(3)
)
def test_degenerate_texts_get_no_verdict_of_same(text):
    assert penname.verify(text, KNOWN).verdict != "same"


def test_attribution_names_the_writer_or_nobody():
    candidates = {"ada": KNOWN, "bob": OTHER}
    result = penname.attribute(LETTER, candidates)
    assert (result.verdict, result.author) == ("attributed", "ada")
    total = result.probability_of_none + sum(c.probability for c in result.candidates)
    assert total == pytest.approx(1, abs=1e-3)
    result = penname.attribute(OTHER, {"ada": KNOWN, "cy": LETTER})
    assert (result.verdict, result.author) == ("none", None)


@pytest.mark.parametrize("method", ["default", "lambdag", "sun2023"])
def test_the_report_is_self_contained_and_text_stays_text(method):
    examination = examine(LETTER + "\n<script>alert(1)</script>", KNOWN, method=method)
    result = examination.result()
    page = verification_page(examination, result)
    assert not re.search(r"<script|src=|href=|url\(", page)
    assert all(exhibit.sha256 in page for exhibit in result.exhibits)
    assert page.count('class="for3"') > 5


@pytest.mark.parametrize(
    ("ratio", "words"),
    [
        (0.2, "no support"),
        (0.9, "weak"),
        (1.5, "moderate support for the same"),
        (-2.5, "moderately strong support for different"),
    ],
)
def test_enfsi_wording(ratio, words):
    assert strength_of(ratio).startswith(words)


def test_the_sentence_never_rounds_up_into_the_next_band():
    assert "about 99 times" in sentence_of(1.999)
