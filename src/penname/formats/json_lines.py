"""JSON Lines, read one record at a time so that a file of any size fits in memory."""

import codecs
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from penname.errors import InputError
from penname.formats.reading import decode


@dataclass(frozen=True)
class Record:
    """One line. Nothing is parsed until it is asked for, so a bad line spoils no other."""

    place: str
    line: bytes

    def fields(self) -> dict[str, Any]:
        try:
            parsed = json.loads(decode(self.line, self.place), strict=False)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.place}: is not JSON. Put one object on each line.") from error
        if not isinstance(parsed, dict):
            raise InputError(f"{self.place}: is not a JSON object. Put one on each line.")
        return parsed


def read_records(path: Path) -> Iterator[Record]:
    try:
        with path.open("rb") as file:
            head = file.peek(4)[:4]
            wide = head[:2] in {codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE}
            bare = "utf-16-le" if head[1:2] == b"\0" else "utf-16-be" if head[:1] == b"\0" else ""
            # Latin-1 passes bytes through while the wrapper finds every kind of line end.
            encoding = "utf-16" if wide else bare or "latin-1"
            for number, line in enumerate(io.TextIOWrapper(file, encoding, "replace"), 1):
                data = line.encode("latin-1" if encoding == "latin-1" else "utf-8")
                if data.removeprefix(codecs.BOM_UTF8).strip(b" \t\n\x1a"):
                    yield Record(f"{path}, line {number}", data)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
