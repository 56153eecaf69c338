import kenlm
import numpy as np
import pytest
from writers import GERMAN, LETTER

from penname.errors import InputError
from penname.formats.plain import plain_document
from penname.language.english import english_prose
from penname.language.ngram_model import START, TrigramModel
from penname.language.parser import parse
from penname.language.tokens import split_sentences, tokenise
from penname.language.vectors import load_vectors
from penname.prose import prose_of
from penname.training.language_model import LanguageModelSettings, train_language_model
from penname.training.provenance import Provenance

SENTENCES = [tokenise(sentence.lower()) for sentence in split_sentences(LETTER)]


def trigrams(min_count=1):
    settings = LanguageModelSettings(min_count=min_count)
    return TrigramModel(train_language_model(SENTENCES, settings, Provenance("", "")))


@pytest.mark.parametrize("min_count", [1, 2])
@pytest.mark.parametrize("context", [("i", "have"), ("of", "the"), ("the", "the"), ("<s>", "i")])
def test_probabilities_sum_to_one(context, min_count):
    model = trigrams(min_count)
    words = np.array([n for n in range(len(model.words)) if n != START])
    first, second = (np.full(len(words), model.words.index(word)) for word in context)
    assert (10 ** model.conditional(first, second, words)).sum() == pytest.approx(1, abs=0.01)


def test_kenlm_scores_the_exported_model_alike(tmp_path):
    model = trigrams()
    (tmp_path / "m.arpa").write_text("\n".join(model.arpa_lines()) + "\n")
    theirs = kenlm.Model(str(tmp_path / "m.arpa"))
    asked = [SENTENCES[3], ["i", "have", "the", "zebra", "."]]
    assert model.score(asked) == pytest.approx([theirs.score(" ".join(s)) for s in asked], abs=1e-3)


def test_the_shipped_parser_tags_parses_and_finds_names():
    first, second = parse(
        prose_of(plain_document("The old dog chased a cat. Mary lives in London."))
    )
    assert [token.tag for token in first] == ["DT", "JJ", "NN", "VBD", "DT", "NN", "."]
    assert (first.root.child("nsubj").text, first.root.child("dobj").text) == ("dog", "cat")
    assert [token.entity for token in second if token.entity] == ["PERSON", "GPE"]


def test_the_shipped_vectors_know_near_words():
    vectors = load_vectors()
    similarities = vectors.similarities(vectors.vectors[vectors.numbers(["three"])])
    assert {"two", "four"} <= set(vectors.nearest(similarities, 6)[0])


@pytest.mark.parametrize(
    "text", [GERMAN, "Это письмо написано по-русски. " * 9, "这是一封信。" * 30]
)
def test_other_languages_are_refused(text):
    with pytest.raises(InputError, match=r"a\.txt: is not English"):
        english_prose(plain_document(text, "a.txt"), 10_000)


@pytest.mark.parametrize(
    "text", ["Thanks, John", f"{LETTER}\n\n{GERMAN[:160]}", "lol ok see u tmrw at 5"]
)
def test_short_informal_or_quoting_english_passes(text):
    assert english_prose(plain_document(text), 10_000).words > 1
