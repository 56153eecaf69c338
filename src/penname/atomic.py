"""Outputs that appear whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from penname.errors import InputError


@contextmanager
def partial_beside(destination: Path) -> Iterator[Path]:
    """Yield a path to fill; it replaces `destination` on success and vanishes otherwise."""
    partial = destination.with_name(f".{destination.name[:80]}.{secrets.token_hex(4)}.partial")
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        yield partial
        if partial.is_dir() and destination.is_dir():
            _swap_folders(partial, destination)
        else:
            partial.replace(destination)
    except OSError as error:
        raise InputError(
            f"{destination}: cannot be written ({error.strerror}). "
            "Free some space or choose another place."
        ) from error
    finally:
        if partial.is_dir():
            shutil.rmtree(partial, ignore_errors=True)
        elif partial.exists():
            partial.unlink()


def _swap_folders(new: Path, destination: Path) -> None:
    old = new.with_suffix(".old")
    destination.rename(old)
    new.rename(destination)
    shutil.rmtree(old)


def write_atomically(destination: Path, content: str | bytes, *, private: bool = False) -> None:
    """Write a file. A private one can be read by its owner alone."""
    data = content.encode() if isinstance(content, str) else content
    if destination.is_char_device() or destination.is_fifo():
        destination.write_bytes(data)  # renaming over /dev/null would destroy it
        return
    with partial_beside(destination) as partial:
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
        with os.fdopen(os.open(partial, flags, 0o600 if private else 0o666), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


def refuse_to_overwrite(destination: Path, inputs: Iterable[Path]) -> None:
    """Stop if `destination` is one of the inputs, under any name, or a file inside one."""
    if not destination.exists():
        return
    for source in inputs:
        if source.exists() and (
            destination.samefile(source)
            or (destination.is_file() and source.resolve() in destination.resolve().parents)
        ):
            raise InputError(
                f"{destination}: is an input, and inputs are never overwritten. "
                "Choose another name for the output."
            )
