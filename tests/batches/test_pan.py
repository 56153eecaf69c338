import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from writers import GERMAN, KNOWN, LETTER, json_lines, masking_problems, pan_pairs, writing

import penname
from penname.formats.pan_masking import Segment, read_segments, segments_of
from penname.text import Edit, apply_edits


def test_one_bad_pair_spoils_no_other_and_tags_are_not_style(run, tmp_path):
    tagged = LETTER.replace("\n", "<nl>").replace("Harwick", "Harwick<addr1_FN>")
    pairs = [[KNOWN[0], LETTER], [KNOWN[0], tagged], [KNOWN[0], ""], [GERMAN, LETTER], [LETTER]]
    lines = [json.dumps({"id": f"p{n}", "pair": pair}) for n, pair in enumerate(pairs)]
    (tmp_path / "pairs.jsonl").write_text("\n".join([*lines, '{"id": "p5", "pair": ["cut', "junk"]))
    code, _, log = run("pan", "verify", "-i", tmp_path, "-o", tmp_path / "out")
    alone = penname.verify(LETTER, KNOWN[0]).probability
    assert code == 0
    assert [row["value"] for row in json_lines(tmp_path / "out/answers.jsonl")] == [
        alone,
        alone,
        0.5,
        0.5,
        0.5,
        0.5,
    ]
    assert log.count("Warning") == 5
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["answers.jsonl"]


def test_problem_folders_are_answered_and_scored(run, tmp_path):
    for name, text in (("EN001", LETTER), ("EN002", writing(1))):
        (tmp_path / name).mkdir()
        (tmp_path / name / "unknown.txt").write_bytes(
            text.replace("\n", "\r\n").encode("utf-8-sig")
        )
        for number, known in enumerate(KNOWN, 1):
            (tmp_path / name / f"known{number:02}.txt").write_text(known)
    (tmp_path / "truth.txt").write_bytes("EN001 Y\r\nEN002 N\r\n".encode("utf-8-sig"))
    out = tmp_path / "out"
    assert run("pan", "verify", "-i", tmp_path, "-o", out)[0] == 0
    assert (out / "answers.txt").read_text().split()[::2] == ["EN001", "EN002"]
    assert run("pan", "score", "-i", tmp_path, "-a", out, "-o", out)[0] == 0
    assert json.loads((out / "out.json").read_text())["c@1"] == 1
    assert 'key: "auc"\n value: "1.0"' in (out / "evaluation.prototext").read_text()


def test_a_missing_answer_is_one_half_and_an_unknown_id_stops(run, tmp_path):
    pan_pairs(tmp_path, 2, words=5)
    (tmp_path / "answers.jsonl").write_text('{"id": "p0", "value": 0.9}\n')
    assert (
        json.loads(run("pan", "score", "-i", tmp_path, "-a", tmp_path, "-o", tmp_path)[1])["c@1"]
        == 0.75
    )
    (tmp_path / "answers.jsonl").write_text('{"id": "zz", "value": 0.9}\n')
    code, _, log = run("pan", "score", "-i", tmp_path, "-a", tmp_path, "-o", tmp_path)
    assert (code, "'zz'" in log) == (2, True)


def test_a_reference_from_the_input_warns_and_separates(run, tmp_path):
    code, _, log = run(
        "pan",
        "verify",
        "-i",
        pan_pairs(tmp_path, 14, 400),
        "-o",
        tmp_path,
        "--reference-from-input",
    )
    values = [row["value"] for row in json_lines(tmp_path / "answers.jsonl")]
    assert (code, "forbid" in log) == (0, True)
    assert sum(values[1::2]) < sum(values[::2])
    assert max(values) > 0.95  # without a reference, so strange a genre gets no verdict


def test_masked_problems_join_to_their_originals(run, tmp_path):
    text = LETTER.replace("\n", "\r\n")
    masking_problems(tmp_path / "in", [text.encode("utf-8-sig"), b"\x00\x01\x02" * 50])
    code, _, log = run("pan", "mask", "-i", tmp_path / "in", "-o", tmp_path / "out", "--jobs", 1)
    assert (code, "problem-002" in log) == (0, True)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["problem-001"]
    rows = json.loads((tmp_path / "out/problem-001/obfuscation.json").read_text())
    assert (
        "".join(row["original"] for row in rows)
        == text
        != "".join(row["obfuscation"] for row in rows)
    )
    assert all(
        text[r["original-start-charpos"] : r["original-end-charpos"]] == r["original"] for r in rows
    )
    assert [row["obfuscation-id"] for row in rows] == list(range(1, len(rows) + 1))


@given(
    st.lists(st.sampled_from(["a ", "b ", "cc ", "d\n"] * 20 + ["e. "]), min_size=60, max_size=250),
    st.data(),
)
def test_segments_stay_within_fifty_words(words, data):
    text = "".join(words)
    cuts = sorted(data.draw(st.sets(st.integers(0, len(text)), max_size=8)))
    edits = [Edit(start, end, "X") for start, end in zip(cuts[::2], cuts[1::2], strict=False)]
    segments = segments_of(text, edits)
    assert "".join(segment.original for segment in segments) == text
    assert "".join(segment.masked for segment in segments) == apply_edits(text, edits)
    assert max(len(segment.original.split()) for segment in segments) <= 50


@pytest.mark.parametrize("order", [1, -1])
def test_another_systems_missing_spaces_are_restored(tmp_path, order):
    rows = [
        {"original": a, "obfuscation": b, "obfuscation-id": n}
        for n, a, b in [(1, "One.", "1."), (2, "Two.", "2.")]
    ]
    (tmp_path / "o.json").write_text(json.dumps(rows[::order]))
    assert read_segments(tmp_path / "o.json", "One. Two.") == [
        Segment("One.", "1. "),
        Segment("Two.", "2."),
    ]
