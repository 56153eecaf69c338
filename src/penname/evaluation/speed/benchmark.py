"""The speed table. CPU seconds on one thread, so that a busy machine changes little."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from penname.errors import InputError, PennameError
from penname.evaluation.speed import workloads
from penname.evaluation.tables import markdown_table
from penname.formats.json_lines import read_records
from penname.formats.pan_verification import PAIRS

_FEW_PAIRS = 100
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes:,.0f} MB"


def _run(*arguments: object) -> tuple[str, Cost]:
    command = [sys.executable, "-m", *map(str, arguments)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | _ONE_THREAD,
        text=True,
    ) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise PennameError(f"A timed run failed: {output.strip().rpartition(chr(10))[2]}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return output, Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def speed_table(folder: Path, neural: bool, report: Callable[[str], None]) -> str:
    if not (folder / PAIRS).exists() or not hasattr(os, "wait4"):
        raise InputError(f"{folder}: timing needs a {PAIRS} here, and Linux or macOS.")

    def timed(name: str, repeats: int, scale: int = 1) -> tuple[Cost, Cost]:
        """Warm, and as a whole process."""
        report(f"Timing {name}")
        output, whole = _run(workloads.__name__, name, folder, scale, repeats)
        return Cost(float(output.split()[-1]), whole.megabytes), whole

    verifying, masking = timed("verify", 8)[0], timed("mask", 4)[0]
    peer_warm, peer_whole = timed("lambdag", 1)
    faster = [
        ("One case, warm", verifying, peer_warm),
        ("One case, whole process", timed("verify", 1)[1], peer_whole),
    ]
    if neural:
        peer = timed("paraphrase", 1)[0]
        faster += [("Masking 500 words, default", masking, peer)]
        faster += [("Masking 500 words, neural", timed("mask_neural", 1)[0], peer)]
    growth = [
        ("Verifying", verifying, timed("verify", 3, 10)[0]),
        ("Masking", masking, timed("mask", 2, 10)[0]),
        (
            f"`pan verify`, {_FEW_PAIRS} pairs",
            _batch(folder, _FEW_PAIRS),
            _batch(folder, 10 * _FEW_PAIRS),
        ),
    ]
    return "\n".join(
        markdown_table(headings, [[n, a, b, f"{b.seconds / a.seconds:.1f}"] for n, a, b in rows])
        for headings, rows in (
            (["Work", "penname", "Peer", "Times faster"], faster),
            (["Work", "Once", "Ten times as much", "Times slower"], growth),
        )
    )


def _batch(folder: Path, pairs: int) -> Cost:
    """A short file is repeated, at a distance that no cache of texts spans."""
    work = Path(f"penname-speed-{os.getpid()}")  # not the temporary folder: it holds the texts
    work.mkdir(mode=0o700)
    try:
        lines = cycle(record.line.rstrip() + b"\n" for record in read_records(folder / PAIRS))
        (work / PAIRS).write_bytes(b"".join(islice(lines, pairs)))
        return _run("penname", "pan", "verify", "-i", work, "-o", work / "out", "--jobs", 1)[1]
    finally:
        shutil.rmtree(work)
