import math

import numpy as np
import pytest
from lambdag import LambdaGMethod
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from writers import KNOWN, LETTER, writing

from penname.features.writing import Writing
from penname.methods import METHODS, load_verifier
from penname.training.baselines import fit_forest
from penname.training.calibration import fit_calibrator
from penname.verification.calibration import Inputs
from penname.verification.contract import Case
from penname.verification.glad import Profile, glad_features
from penname.verification.lambdag import END, Symbols, token_ratios
from penname.verification.pan_baselines import PanCosine, cross_entropy, rescale


@pytest.mark.parametrize("method", METHODS)
def test_every_method_prefers_the_true_author(method):
    verifier, known = load_verifier(method), Writing(writing(1, 900))
    own, *others = (
        verifier.score(Case(known, Writing(text))).values[0]
        for text in (writing(1, 500, text=1), LETTER, " ".join(KNOWN))
    )
    assert max(others) < own
    assert abs(verifier.weigh([Case(known, Writing(LETTER))]).log10_lr) < 3


def test_lambdag_equals_the_reference_package():
    rng = np.random.default_rng(0)

    def sentences(count, skew):
        chances = np.arange(1, 9) ** -skew
        draw = lambda: rng.choice(np.arange(2, 10), rng.integers(1, 16), p=chances / chances.sum())  # noqa: E731
        return [tuple(map(int, draw())) for _ in range(count)]

    known, questioned, reference = sentences(40, 2.0), sentences(12, 2.0), sentences(40, 1.0)
    # With as many reference sentences as known ones, every sample is the whole reference.
    peer = LambdaGMethod("tokens", 10, "kneser_ney", False, False, 1)
    words = [[tuple(map(str, s)) for s in side] for side in (known, questioned, reference)]
    ours = [
        Symbols(np.array([t for s in side for t in (*s, END)]))
        for side in (known, questioned, reference)
    ]
    measured = token_ratios(ours[0], ours[1], [ours[2]]).sum() * math.log10(2)
    assert measured == pytest.approx(peer._lambdag_score(*words), rel=1e-6)


def test_pan_cosine_vectors_equal_scikit_learns():
    theirs = TfidfVectorizer(analyzer="char", ngram_range=(4, 4), max_features=300).fit(KNOWN)
    ours = PanCosine(list(theirs.get_feature_names_out()), theirs.idf_, (0.4, 0.6))
    assert ours.vector(LETTER) == pytest.approx(theirs.transform([LETTER]).toarray()[0])
    assert rescale(np.array([0.2, 0.5, 0.8]), 0.4, 0.6) == pytest.approx([0.245, 0.5, 0.755])


def test_cross_entropy_by_hand():
    # "a" is 2 of 4 letters; "b" follows "a" once in two; "z" was never seen.
    assert cross_entropy("abac", "abz") == pytest.approx((1 + 1 + 8) / 3)


def test_glads_features_of_a_text_with_itself():
    features = glad_features([Profile(LETTER)], Profile(LETTER))
    assert len(features) == 24
    assert features[:5].tolist() == [0] * 5
    assert features[6:10].tolist() == [100, 100, 100, 500]
    assert features[10:16] == pytest.approx([1, 1, 1, 0, 0, 1])


def test_the_stored_forest_answers_as_scikit_learns():
    rows = np.random.default_rng(0).normal(size=(80, 5))
    same = rows[:, 0] + rows[:, 1] > 0
    theirs = RandomForestClassifier(200, random_state=3).fit(rows[:60], same[:60])
    ours = fit_forest(rows[:60], same[:60], seed=3)
    wanted = theirs.predict_proba(rows[60:])[:, 1]
    assert [ours.probability(row) for row in rows[60:]] == pytest.approx(wanted, abs=1e-6)


def test_calibration_recovers_a_known_ratio_and_never_extrapolates():
    rng = np.random.default_rng(0)
    same = np.arange(9000) % 3 == 0  # unbalanced, which a likelihood ratio must ignore
    scores = rng.normal(np.where(same, 1, -1))[:, None]  # so ln LR = 2 * score
    words = rng.integers(100, 1000, (9000, 2))
    calibrator = fit_calibrator(Inputs.of(scores, words, np.zeros((9000, 0))), same, authors=5000)

    def ratio(score, length=400):
        inputs = Inputs.of(np.array([[score]]), np.full((1, 2), length), np.zeros((1, 0)))
        return calibrator.log10_ratios(inputs)[0]

    assert [ratio(s) for s in (-1, 0, 1)] == pytest.approx([-0.87, 0, 0.87], abs=0.08)
    assert ratio(50) == ratio(500) < 3
    assert ratio(1, 2000) == ratio(1, 300_000)
