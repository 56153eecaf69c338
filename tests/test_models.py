import json
import shutil
from pathlib import Path

import pytest
from writers import KNOWN, LETTER

import penname
from penname.features.writing import Writing
from penname.methods import load_verifier
from penname.models.bundle import SHIPPED, Bundle, Manifest, read_manifest
from penname.verification.contract import Case
from penname.verification.pan_baselines import cross_entropy


def megabytes(*names):
    return (
        sum(f.stat().st_size for n in names for f in (SHIPPED / n).rglob("*") if f.is_file()) / 1e6
    )


def test_shipped_models_keep_to_their_sizes():
    assert megabytes("parser") <= 15
    assert megabytes("sun2023", "sun2023-plain", "sun2023-wide") <= 15
    assert megabytes("vectors", "autoencoder", "sonnets") <= 25


@pytest.mark.parametrize("folder", sorted(SHIPPED.iterdir()), ids=lambda path: path.name)
def test_each_manifest_says_how_its_model_was_made(folder):
    manifest = read_manifest(folder)
    assert manifest.command.startswith("penname train ")
    assert manifest.training_data in {"train", "wikipedia", "sonnets.txt"}
    assert "CC BY-SA" in manifest.terms


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda f: (f / "manifest.json").unlink(), "has no manifest"),
        (lambda f: (f / "manifest.json").write_text("{"), "damaged"),
        (lambda f: (f / "weights.safetensors").write_bytes(b"xx"), "damaged"),
        (lambda f: (f / "manifest.json").write_text(json.dumps({"format_version": 99})), "newer"),
    ],
)
def test_a_damaged_model_is_named(tmp_path, damage, message):
    damage(Path(shutil.copytree(SHIPPED / "pan-compression", tmp_path / "model")))
    with pytest.raises(penname.ModelError, match=message):
        penname.verify(LETTER, KNOWN, model=tmp_path / "model")


def test_saving_a_model_never_replaces_other_files(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(penname.InputError, match="other than a model"):
        Bundle(Manifest("x", "", "", "", 0), {}).save(tmp_path)
    assert (tmp_path / "thesis.txt").read_text() == "mine"


def test_a_model_stored_in_format_1_opens_whole():
    """The folder is frozen: a later format must migrate it, never replace it."""
    verifier = load_verifier(None, Path(__file__).with_name("stored") / "compression-v1")
    known, asked = Writing(KNOWN[0]), Writing(LETTER)
    one, other = cross_entropy(known.text, asked.text), cross_entropy(asked.text, known.text)
    mean, gap, intercept = verifier.score.coefficients
    score = verifier.score(Case(known, asked))
    assert score.values[0] == pytest.approx(
        mean * (one + other) / 2 + gap * abs(one - other) + intercept, abs=0.01
    )
    assert len(verifier.alone.trial_ratios) > 700
