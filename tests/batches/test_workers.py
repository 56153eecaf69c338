import subprocess
import sys

import pytest
from distributed import Client, LocalCluster
from writers import KNOWN, LETTER, pan_pairs

from penname.batches import verifying
from penname.batches.journal import journal_in
from penname.batches.observer import Observer
from penname.batches.verifying import Solver, verify_folder
from penname.batches.workers import Workers
from penname.features.space import FeatureSpace

PAIRS = 130


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    folder = pan_pairs(tmp_path_factory.mktemp("pairs"), PAIRS, words=120)
    return folder, verify_folder(
        folder, folder / "out", Solver(), Workers(1), Observer()
    ).read_bytes()


def test_a_killed_run_resumes_with_nothing_lost_or_repeated(pairs, tmp_path):
    folder, wanted = pairs
    command = [
        sys.executable,
        "-m",
        "penname",
        "pan",
        "verify",
        "-i",
        folder,
        "-o",
        tmp_path,
        "--jobs",
        "2",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert "Verifying: 13 of" in process.stderr.readline()
        process.kill()
    assert not (tmp_path / "answers.jsonl").exists()
    done = []
    verify_folder(folder, tmp_path, Solver(), Workers(1), Observer(lambda n, total: done.append(n)))
    assert (tmp_path / "answers.jsonl").read_bytes() == wanted
    assert 13 < done[0] <= done[-1] == PAIRS


def test_a_cluster_survives_the_loss_of_a_worker(pairs, tmp_path):
    folder, wanted = pairs
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with LocalCluster(n_workers=0, **options) as cluster, Client(cluster) as client:
        address = cluster.scheduler_address
        worker = [
            "dask",
            "worker",
            address,
            "--no-nanny",
            "--no-dashboard",
            "--nthreads=1",
            "--host=127.0.0.1",
        ]
        workers = [
            subprocess.Popen([sys.executable, "-m", *worker], stderr=subprocess.DEVNULL)
            for _ in range(2)
        ]
        try:
            client.wait_for_workers(2, timeout=60)
            observer = Observer(lambda done, total: done == 1 and workers[0].kill())
            answers = verify_folder(
                folder, tmp_path / "out", Solver(), Workers(scheduler=address), observer
            )
            assert [worker.poll() for worker in workers] == [-9, None]
        finally:
            for process in workers:
                process.kill()
                process.wait()
    assert answers.read_bytes() == wanted


def test_a_journal_drops_a_torn_line_and_other_settings_start_afresh(tmp_path):
    def interrupted(settings, *lines):
        with pytest.raises(KeyboardInterrupt), journal_in(tmp_path, settings, []) as journal:
            for line in lines:
                journal.add(line)
            kept = list(journal.lines())
            raise KeyboardInterrupt
        return kept

    interrupted("a", "one")
    with (tmp_path / ".penname-journal").open("ab") as file:
        file.write(b"tw")
    assert interrupted("a", "two") == [b"one\n", b"two\n"]
    assert interrupted("b") == []


def test_a_folder_masks_alike_on_any_number_of_workers(run, tmp_path):
    (tmp_path / "in/sub").mkdir(parents=True)
    for name, text in (
        ("a.txt", LETTER),
        ("sub/b.md", KNOWN[0]),
        ("empty.txt", ""),
        (".DS_Store", "x"),
    ):
        (tmp_path / "in" / name).write_text(text)
    outputs = []
    for jobs in (1, 2):
        target = tmp_path / f"out{jobs}"
        code, _, log = run("mask", tmp_path / "in", "-o", target, "--seed", 5, "--jobs", jobs)
        assert (code, "empty.txt" in log) == (0, True)
        outputs.append({str(p.relative_to(target)): p.read_text() for p in target.rglob("*.*")})
    assert outputs[0] == outputs[1]
    assert sorted(outputs[0]) == ["a.txt", "sub/b.md"]
    assert outputs[0]["a.txt"] != LETTER


def test_a_recurring_text_is_counted_once(tmp_path, monkeypatch):
    line = (pan_pairs(tmp_path, 1) / "pairs.jsonl").read_text()
    (tmp_path / "pairs.jsonl").write_text(
        "".join(line.replace('"p0"', f'"p{n}"') for n in range(5))
    )
    calls, count = [], FeatureSpace.count
    monkeypatch.setattr(
        FeatureSpace, "count", lambda space, texts: calls.append(1) or count(space, texts)
    )
    verifying._remembered.cache_clear()
    verify_folder(tmp_path, tmp_path, Solver(), Workers(1), Observer())
    assert len(calls) == 2


def test_items_are_read_only_as_they_are_needed():
    read = []
    results = Workers(1).map(abs, (read.append(n) or -n for n in range(10**9)))
    assert [next(results) for _ in range(3)] == [0, 1, 2]
    assert len(read) == 3
