import csv
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from writers import masking_problems, pan_pairs, writing

from penname.evaluation.masking.attackers import Attacker
from penname.evaluation.masking.impact import summary
from penname.evaluation.masking.lineup import safety_of
from penname.evaluation.masking.review import inert


@pytest.fixture
def lineup(tmp_path):
    (tmp_path / "set-attacker").mkdir()
    for n in range(5):
        (tmp_path / f"set-attacker/problem-{n + 1:03}.txt").write_text(writing(n, 400, text=1))
    return masking_problems(tmp_path / "set", [writing(n, 220) for n in range(5)])


def test_every_attacker_names_unmasked_writers():
    attacker = Attacker([writing(n, 600) for n in range(4)])
    for name, scores in attacker([writing(n, 400, text=1) for n in range(4)]).items():
        assert scores.argmax(axis=1).tolist() == [0, 1, 2, 3], name


def test_line_up_figures_by_hand():
    safety = safety_of([np.array([[2, 1, 0], [1, -1, 0], [3, 0, 1.0]])])
    measured = safety.named_first, safety.named_last, safety.mean_rank, safety.standard_score
    assert measured == pytest.approx((1 / 3, 1 / 3, 2, 2 / 3))


def test_the_papers_safety_figures_by_hand():
    figures = summary(np.array([[0.9, 0.4], [0.8, 0.7], [0.3, 0.6]]))
    assert figures["mean_fall"] == pytest.approx(0.1)
    assert [figures[key] for key in ("before", "after", "hidden", "exposed")] == [2, 2, 1, 1]


def test_the_line_up_command(run, lineup):
    figures = json.loads(run("evaluate", "lineup", "-i", lineup, "--seeds", 1, "--jobs", 1)[1])
    assert figures["unmasked"]["named_first"] == 1
    assert figures["masked"]["standard_score"] < figures["unmasked"]["standard_score"]
    assert "attacker_masks_too" in figures


def test_the_2017_evaluation_and_the_review_sheet(run, lineup, tmp_path):
    out, arpa, sheet = tmp_path / "out", tmp_path / "m.arpa", tmp_path / "sheet.csv"
    run("pan", "mask", "-i", lineup, "-o", out, "--recipe", "bakhteev2017", "--jobs", 1)
    run("evaluate", "arpa", "--data", tmp_path / "set-attacker", "-o", arpa)
    pairs = pan_pairs(tmp_path / "pairs", 12, words=100)
    figures = json.loads(
        run("evaluate", "impact", "-i", lineup, "--outputs", out, "--train", pairs, "--arpa", arpa)[
            1
        ]
    )
    assert (
        figures["sensibleness"]["after"]["token_mean"]
        < figures["sensibleness"]["before"]["token_mean"]
    )
    assert len(figures["safety"]) == 2

    run("evaluate", "sheet", "-i", lineup, "--outputs", out, "-o", sheet, "--rows", 4)
    head, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    assert str(out) not in sheet.read_text("utf-8-sig")
    with sheet.open("w", newline="") as file:  # as a European spreadsheet saves it
        filled = [[*row[:3], mark, ""] for row, mark in zip(rows, "2210", strict=True)]
        csv.writer(file, delimiter=";").writerows([head, *filled])
    totals = json.loads(run("evaluate", "tally", sheet, "--key", tmp_path / "sheet.key.json")[1])
    assert totals == {str(out): {"meaning": {"ratings": 4, "mean": 1.25, "top_marks": 0.5}}}


@given(st.text('=+-@ \t\r\n;"a\u200b'))
def test_no_cell_can_run_as_a_formula(text):
    assert not any(
        cell.lstrip(' "').startswith(("=", "+", "-", "@")) for cell in inert(text).split(";")
    )


def test_the_verification_benchmarks(run, tmp_path):
    pairs, plot = pan_pairs(tmp_path / "toy", 6, words=300), tmp_path / "plot.png"
    tables = run("evaluate", "verify", "-i", pairs, "--method", "default", "--plot", plot)[1]
    assert "| `default` | 1.000 | 1.00 (" in tables
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert run("evaluate", "sun2023", "-i", pairs)[1].count("| BFS + SFL |") == 2
