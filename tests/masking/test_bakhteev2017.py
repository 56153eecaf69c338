import pytest
from writers import LETTER

import penname
from penname.language.autoencoder import load_autoencoder
from penname.language.vectors import load_vectors
from penname.masking.bakhteev2017.loop import jaccard
from penname.models.bundle import SHIPPED


def mask(text, **settings):
    return penname.mask(text, recipe="bakhteev2017", seed=0, settings=settings)


def test_jaccard_of_token_sets():
    assert jaccard("The cat saw the dog.", "the cat ran.") == 3 / 6


def test_contractions_expand_and_possessives_stay():
    result = mask("He's tired. He's taken John's car. They don't know.", methods="")
    assert result.text == "He is tired. He has taken John's car. They do not know."
    assert "garbles" in result.warnings[0]


def test_split_join_and_phrases():
    assert (
        mask("We stayed at home because it was raining.", methods="split").text
        == "We stayed at home. It was raining."
    )
    pair = "The river was very high that night. The bridge had been closed for hours."
    joined = mask(pair, methods="join", conjunctions="so").text
    assert joined == "The river was very high that night, so the bridge had been closed for hours."
    assert mask("It rained. We left.", methods="join").text == "It rained. We left."
    assert mask("In fact, we left.", methods="phrase").text == "We left."
    assert mask("We left.", methods="phrase", phrases="anyway").text == "Anyway, we left."


def test_synonyms_are_near_neighbours_and_stop_words_stay():
    vectors = load_vectors()
    words = mask("It was in the river.", methods="synonyms").text[:-1].split()
    nearest = vectors.nearest(vectors.similarities(vectors.vectors[vectors.numbers(["river"])]), 6)[
        0
    ]
    assert words[:4] == ["It", "was", "in", "the"]
    assert words[4] in nearest[1:]


def test_the_autoencoder_reconstructs_a_sentence():
    vectors, tokens = (
        load_vectors(),
        ["the", "army", "crossed", "the", "river", "in", "the", "spring", "."],
    )
    similarities = load_autoencoder(SHIPPED / "autoencoder", vectors).reconstruct(tokens)
    assert [vectors.words[n] for n in similarities.argmax(axis=1)] == tokens


def test_the_loop_stops_at_the_threshold_and_shares_out_methods():
    assert {kind for kind, _ in mask(LETTER, jaccard=0.75).changes} >= {
        "split",
        "introductory phrase",
        "synonyms",
        "encoder-decoder",
    }
    text = "We stayed at home because it was raining."
    assert (
        mask(text, jaccard=1, methods="split,phrase").text == "We stayed at home. It was raining."
    )
    counts = dict(mask(f"{text} " * 6, jaccard=1, methods="split,phrase").changes)
    assert counts == {"split": 3, "introductory phrase": 3}


@pytest.mark.parametrize(
    "settings", [{"k": 3}, {"neighbours": "many"}, {"samples": 0}, {"methods": "x"}]
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(penname.InputError, match=next(iter(settings))[:6]):
        mask(LETTER, **settings)
