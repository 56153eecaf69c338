import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from penname.metrics import Impact, auc, bootstrap, cllr, pan_metrics

SAME = np.array([1, 1, 1, 1, 0, 0, 0, 0], bool)


def test_the_vector_from_pans_evaluator():
    measured = pan_metrics(SAME, np.array([0.9, 0.7, 0.5, 0.2, 0.6, 0.5, 0.3, 0.1]))
    wanted = {
        "auc": 0.719,
        "c@1": 0.625,
        "F1": 0.667,
        "f_05_u": 0.588,
        "brier": 0.787,
        "overall": 0.677,
    }
    assert {name: measured[name] for name in wanted} == pytest.approx(wanted, abs=6e-4)


def test_constant_answers():
    assert pan_metrics(SAME, np.full(8, 0.51))["overall"] == pytest.approx(0.594, abs=6e-4)
    silent = pan_metrics(SAME, np.full(8, 0.5))
    assert (silent["c@1"], silent["F1"], silent["cllr"]) == (0, 0, 1)


def test_cllr_weighs_both_classes_alike():
    measured = cllr(np.array([True, False, False]), np.array([0.8, 0.5, 0.75]))
    assert measured == pytest.approx((math.log2(1.25) + (1 + 2) / 2) / 2)


@given(st.lists(st.integers(0, 4), min_size=8, max_size=8))
def test_auc_agrees_with_scikit_learn_on_ties(scores):
    assert auc(SAME, np.array(scores, float)) == pytest.approx(roc_auc_score(SAME, scores))


def test_impact_in_both_directions():
    before, after = np.array([1, 1, 1, 1, 0], bool), np.array([1, 0, 0, 0, 1], bool)
    assert Impact.of(before, after) == Impact(4, 2, hidden=3, exposed=1, impact=pytest.approx(0.5))
    assert Impact.of(after, before).impact == pytest.approx(-2 / 3)


def test_bootstrapping_by_author_is_wider_than_by_case():
    values = np.repeat([0.0, 1.0, 0.0, 1.0], 25)
    by_case = bootstrap(lambda i: values[i].mean(), [str(n) for n in range(100)])
    by_author = bootstrap(lambda i: values[i].mean(), [str(n // 25) for n in range(100)])
    assert by_case == pytest.approx((0.4, 0.6), abs=0.03)
    assert by_author == (0, 1)
