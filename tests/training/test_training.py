import json
import sys

import numpy as np
import pytest
import torch
from writers import KNOWN, LETTER, author_folders, json_lines, pan_pairs, writing

import penname
from penname.language.autoencoder import Autoencoder
from penname.language.vectors import END, load_vectors
from penname.models.bundle import load_bundle, read_manifest
from penname.training.autoencoder import TorchAutoencoder
from penname.training.corpus import read_corpus

SMALL = ["--set", "hidden=8", "--set", "validation_share=0.3", "--set", "calibration_trials=40"]


@pytest.fixture(scope="module")
def authors(tmp_path_factory):
    return author_folders(tmp_path_factory.mktemp("authors"), range(14), texts=4, words=200)


def test_a_killed_network_resumes_to_the_same_weights_and_loads(run, authors, tmp_path):
    def train(name, *more):
        code, _, log = run(
            "train", "sun2023", "--data", authors, "-o", tmp_path / name, *SMALL, *more
        )
        assert code == 0, log
        return log

    train("whole", "--set", "epochs=2")
    train("resumed", "--set", "epochs=1")
    log = train("resumed", "--set", "epochs=2")
    assert "Resuming after epoch 1" in log
    assert "Epoch 1:" not in log
    whole, resumed = (
        (tmp_path / f"{n}-checkpoints/epoch-002.safetensors").read_bytes()
        for n in ("whole", "resumed")
    )
    assert whole == resumed
    train("resumed", "--epoch", 1)
    assert read_manifest(tmp_path / "resumed").measured["epoch"] == 1
    assert "method:sun2023" in penname.verify(LETTER, KNOWN, model=tmp_path / "resumed").signature
    pairs = pan_pairs(tmp_path / "pairs", 2)
    assert (
        run("pan", "verify", "-i", pairs, "-o", tmp_path / "o", "--model", tmp_path / "whole")[0]
        == 0
    )
    assert len({row["value"] for row in json_lines(tmp_path / "o/answers.jsonl")}) == 2


def test_a_trained_verifier_separates_new_authors(run, authors, tmp_path):
    settings = ["steps=10", "trials=40", "validation_share=0.4", "population=30"]
    code, _, log = run(
        "train",
        "verifier",
        "--data",
        authors,
        "-o",
        tmp_path / "m",
        *(f"--set={s}" for s in settings),
    )
    assert code == 0, log
    same, different = (
        penname.verify(writing(author, 300, 1), writing(50, 600), model=tmp_path / "m").log10_lr
        for author in (50, 51)
    )
    assert different < same


@pytest.mark.parametrize("kind", ["pan-cosine", "pan-compression", "glad"])
def test_baselines_train_and_load(run, authors, tmp_path, kind):
    settings = ["--set=trials=60", "--set=calibration_trials=20", "--set=validation_share=0.3"]
    assert (
        run("train", "baseline", kind, "--data", authors, "-o", tmp_path / "m", *settings)[0] == 0
    )
    assert f"method:{kind}" in penname.verify(LETTER, KNOWN, model=tmp_path / "m").signature


def test_the_2017_models_rebuild_from_any_text(run, authors, tmp_path):
    vectors, style, encoder = (tmp_path / name for name in ("vectors", "style", "encoder"))
    small = ["--set=dimensions=16", "--set=buckets=500", "--set=epochs=1"]
    assert run("train", "vectors", "--data", authors, "-o", vectors, *small)[0] == 0
    assert run("train", "language-model", "--data", authors, "-o", style)[0] == 0
    small = [
        "--set=hidden=32",
        "--set=steps_per_check=30",
        "--set=halvings=0",
        "--set=least_gain=0.3",
    ]
    assert (
        run("train", "autoencoder", "--data", authors, "-o", encoder, "--vectors", vectors, *small)[
            0
        ]
        == 0
    )
    assert load_bundle(encoder, "autoencoder").manifest.measured["validation_error"] < 1
    settings = {"vectors": vectors, "language_model": style, "autoencoder": encoder}
    assert penname.mask(writing(1, 60), recipe="bakhteev2017", settings=settings).words_changed
    with pytest.raises(penname.ModelError, match="other word vectors"):
        penname.mask(LETTER, recipe="bakhteev2017", settings={"autoencoder": encoder})


def test_the_numpy_autoencoder_equals_torch():
    torch.manual_seed(0)
    vectors, model = load_vectors(), TorchAutoencoder(300, 12, 2)
    parts = {
        name: {k: v.numpy() for k, v in part.state_dict().items()}
        for name, part in model.named_children()
    }
    tokens = ["the", "river", "froze"]
    with torch.no_grad():
        first = model(torch.tensor(vectors.vectors[vectors.numbers([*tokens, END])])[None])[0, 0]
    measured = Autoencoder(parts, vectors).reconstruct(tokens)[0]
    assert np.allclose(measured, vectors.vectors @ first.numpy(), atol=1e-5)


def test_pan_pairs_become_authors(tmp_path):
    corpus = read_corpus(pan_pairs(tmp_path, 6))
    assert (len(corpus.samples), len({s.author for s in corpus.samples})) == (12, 9)
    training, held_out = corpus.split_by_author(0.3)
    assert not {s.author for s in training.samples} & {s.author for s in held_out.samples}


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ('{"author": "a"', "line 3: is not JSON"),
        ('{"text": "x"}', 'line 3: needs an "author"'),
        ("", "too few authors (2)"),
    ],
)
def test_bad_training_data_is_named(run, tmp_path, last, message):
    lines = [json.dumps({"author": n, "text": writing(n)}) for n in range(2)]
    (tmp_path / "data.jsonl").write_text("\n".join([*lines, last]))
    code, _, log = run("train", "sun2023", "--data", tmp_path / "data.jsonl", "-o", tmp_path / "m")
    assert code == 2
    assert message in log


def test_without_torch_training_prints_the_install_command(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    code, _, log = run("train", "sun2023", "--data", tmp_path, "-o", tmp_path / "m")
    assert code == 2
    assert 'pip install ".[train]"' in log
