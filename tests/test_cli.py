import io
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import docx
import pytest
from writers import GERMAN, LETTER, SAMPLES

import penname
from penname.cli import options
from penname.methods import METHODS

KNOWN = ["--known", SAMPLES / "known"]
ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 9, "binary"),
        (GERMAN.encode(), "not English"),
        (None, "no such file"),
    ],
    ids=["empty", "binary", "german", "missing"],
)
@pytest.mark.parametrize("command", [["verify", *KNOWN], ["mask"]], ids=["verify", "mask"])
def test_bad_input_exits_2_and_names_the_file_and_cause(run, tmp_path, command, content, cause):
    if content is not None:
        (tmp_path / "bad.txt").write_bytes(content)
    code, output, log = run(*command, tmp_path / "bad.txt")
    assert (code, output) == (2, "")
    assert "bad.txt" in log
    assert cause in log


def test_every_encoding_and_line_end_gives_one_result(run, tmp_path):
    text, answers, masked = LETTER.replace("'", "’").replace("depot", "dépôt"), set(), set()
    for encoding, end in (
        ("utf-8", "\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("cp1252", "\r"),
    ):
        (tmp_path / "q.txt").write_bytes(text.replace("\n", end).encode(encoding))
        answers.add(json.loads(run("verify", tmp_path / "q.txt", *KNOWN, "--json")[1])["log10_lr"])
        masked.add(run("mask", tmp_path / "q.txt", "--seed", 1)[1].replace(end, "\n"))
    assert len(answers) == len(masked) == 1


def test_standard_output_holds_the_masked_text_alone(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LETTER.encode())))
    code, output, log = run("mask", "-", "--seed", 2)
    assert (code, output) == (0, penname.mask(LETTER, seed=2).text)
    assert "guarantees nothing" in log


def test_masking_writes_a_fresh_word_file_and_a_private_report(run, tmp_path):
    source = docx.Document()
    source.core_properties.author = "Real Name"
    source.add_heading("Complaint")
    source.add_paragraph(LETTER.split("\n\n")[1])
    source.save(tmp_path / "in.docx")
    assert (
        run(
            "mask",
            tmp_path / "in.docx",
            "-o",
            tmp_path / "out.docx",
            "--report",
            tmp_path / "r.html",
        )[0]
        == 0
    )
    written = docx.Document(tmp_path / "out.docx")
    assert (written.core_properties.author, written.paragraphs[0].style.name) == ("", "Heading 1")
    assert (tmp_path / "r.html").stat().st_mode & 0o077 == 0
    assert "Real Name" in run("inspect", tmp_path / "in.docx")[1]


@pytest.mark.parametrize("option", ["-o", "--report"])
def test_an_input_is_never_overwritten(run, tmp_path, option):
    (tmp_path / "a.txt").write_text(LETTER)
    assert run("mask", tmp_path / "a.txt", option, tmp_path / "a.txt")[0] == 2
    assert (tmp_path / "a.txt").read_text() == LETTER


@pytest.mark.parametrize(
    "arguments", [["mask", "--recipe"], ["mask", "--strength"], ["verify", *KNOWN, "--method"]]
)
def test_an_unknown_name_lists_the_choices(run, arguments):
    code, _, log = run(*arguments, "nope", SAMPLES / "letter.txt")
    assert (code, "Choose from" in log) == (2, True)


def test_the_help_lists_every_method():
    assert set(re.findall(r"[\w-]+", options.Method.__metadata__[0].help)) - {"or"} == set(METHODS)


def python(program, **options):
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_help_imports_nothing_heavy():
    loaded = python(
        "import sys, penname.cli as c; c.app(['-h'], standalone_mode=False); print(*sys.modules)"
    )
    assert "verify" in loaded
    assert not {"numpy", "spacy", "torch", "scipy", "fastapi"} & set(loaded.split())


def test_the_base_commands_need_no_network_torch_or_temporary_file(tmp_path):
    letter, known = str(SAMPLES / "letter.txt"), str(SAMPLES / "known")
    commands = [
        ["demo"],
        ["verify", letter, "--known", known, "--method", "sun2023", "--report", "r.html"],
        ["attribute", letter, "--candidates", known],
        ["mask", letter, "--recipe", "bakhteev2017", "-o", "m.docx"],
        ["inspect", letter],
    ]
    program = f"""
import sys
events = []
watched = ("socket.connect", "socket.send", "socket.getaddr", "socket.gethostby", "tempfile.")
sys.addaudithook(lambda event, arguments: event.startswith(watched) and events.append(event))
from penname.cli import app
for command in {commands!r}:
    app(command, standalone_mode=False)
print("seen:", events, "torch" in sys.modules)
"""
    assert python(program, cwd=tmp_path).endswith("seen: [] False\n")


def test_the_readmes_examples_print_what_it_shows(run, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    readme = (ROOT / "README.md").read_text("utf-8")
    sessions = re.findall(r"```console\n\$ penname (.*)\n((?s:.*?))```", readme)
    assert len(sessions) == 2
    for command, shown in sessions:
        printed = " ".join(" ".join(run(*shlex.split(command))[1:]).split())
        for part in shown.split("[...]"):
            assert " ".join(part.split()) in printed
    (program,) = re.findall(r"```python\n(.*?)```", readme, re.S)
    exec(program, {})
    assert capsys.readouterr().out.split("\n")[:-1] == re.findall(r"print.*  # (.*)", program)
