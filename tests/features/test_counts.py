import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from writers import KNOWN, LETTER

from penname.features.chunks import chunk
from penname.features.excerpts import cut_into_excerpts
from penname.features.model import shipped_style
from penname.features.ngrams import View
from penname.features.posnoise import masked_word
from penname.features.runs import shared_spans
from penname.features.writing import Writing


def test_hashed_counts_equal_a_plain_search():
    space, text = shipped_style().space, Writing(LETTER).text
    counts = space.count([text]).toarray()[0]
    for feature in np.flatnonzero(space.views == View.CHARACTERS)[::40]:
        pattern = f"(?={re.escape(space.names[feature])})"
        assert counts[feature] == len(re.findall(pattern, f" {text} "))


def test_the_grammar_view_is_blind_to_topic():
    space = shipped_style().space
    counts = space.count(["I saw the zebra; it ran.", "I saw the piano; it ran."]).toarray()
    blind = np.isin(space.views, (View.GRAMMAR, View.SKELETON))
    assert (counts[0, blind] == counts[1, blind]).all()
    assert (counts[0] != counts[1]).any()


def test_sparse_cosines_with_the_population_equal_dense_ones():
    style = shipped_style()
    vector = style.profile(Writing(LETTER)).vector
    dense = style.metric.deviations(style.population.rates[:20].toarray())
    wanted = dense @ vector / np.linalg.norm(dense, axis=1)
    assert style.population.cosines(vector, style.metric)[:20] == pytest.approx(wanted, abs=1e-3)


@given(st.integers(5, 400))
def test_excerpts_lose_no_word(size):
    assert " ".join(cut_into_excerpts(KNOWN[0], size)).split() == KNOWN[0].split()


def test_chunks():
    sequence, expansions = chunk(
        ["DT", "JJ", "NN", "MD", "RB", "VB", "PRP", "IN", "CD", "NNS", "."]
    )
    assert sequence == ["NP", "VP", "NP", "IN", "NP", "."]
    assert expansions == ["NP[DT JJ NN]", "VP[MD RB VB]", "NP[PRP]", "NP[CD NNS]"]


def test_posnoise_keeps_grammar_and_hides_the_subject():
    words = map(masked_word, Writing("However, the red lorry really hit Mary.").tagged)
    assert " ".join(words) == "however , the ADJ NOUN really VERB PROPN ."


def test_only_long_runs_count_as_shared():
    text = Writing("So he said. One two three four five six seven EIGHT, nine! Then he left.")
    (span,) = shared_spans(text, [Writing("x one two three four five six seven eight nine y")])
    assert text.text[span.start : span.end] == "One two three four five six seven EIGHT, nine"
    assert not shared_spans(text, [Writing("one two three four five six seven")])
