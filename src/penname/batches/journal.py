"""A line for each finished item, kept beside the output so that a killed batch can resume."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from penname.errors import InputError
from penname.version import VERSION

_FORMAT_VERSION = 1


class Journal:
    """Items finish in order, so the count of lines says where to go on. It never holds a text."""

    def __init__(self, file: BinaryIO, header: bytes) -> None:
        self._file, self._header = file, header
        self.done = 0
        file.seek(0)
        if file.readline() != header:
            file.truncate(0)
            file.write(header)
            return
        whole = len(header)
        for line in file:
            if line.endswith(b"\n"):
                self.done, whole = self.done + 1, whole + len(line)
        file.truncate(whole)  # a kill can tear the last line

    def add(self, line: str) -> None:
        self._file.write(line.encode(errors="replace") + b"\n")
        self._file.flush()
        self.done += 1

    def lines(self) -> Iterator[bytes]:
        self._file.seek(len(self._header))
        yield from self._file


@contextmanager
def journal_in(folder: Path, settings: object, inputs: Iterable[Path]) -> Iterator[Journal]:
    """Other settings or changed inputs start afresh. A batch that ends removes its journal."""
    digest = hashlib.sha256(f"{VERSION} {settings!r}".encode(errors="replace"))
    for source in inputs:
        state = source.stat() if source.exists() else None
        digest.update(repr((str(source), state and (state.st_size, state.st_mtime_ns))).encode())
    path = folder / ".penname-journal"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            yield Journal(
                file, f"penname journal {_FORMAT_VERSION} {digest.hexdigest()}\n".encode()
            )
        path.unlink()
    except OSError as error:
        raise InputError(
            f"{folder}: cannot be written ({error.strerror}). Free some space or choose another "
            "place. The same command resumes where this one stopped."
        ) from error
