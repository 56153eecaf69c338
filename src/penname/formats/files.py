"""Find the documents in a folder, and get the bytes of a file, a pipe or standard input."""

import os
import sys
from pathlib import Path

from penname import limits
from penname.errors import InputError

STANDARD_INPUT = "-"
_SYSTEM_NAMES = frozenset(
    {
        "thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "icon\r",
        "__macosx",
        "__pycache__",
        "$recycle.bin",
        "system volume information",
        "lost+found",
    }
)
# Old word-processor files are not here: skipping them would lose a known text unnoticed.
_OTHER_SUFFIXES = (
    ".png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .svg .ico .psd "
    ".mp3 .wav .m4a .flac .ogg .mp4 .mov .avi .mkv .webm .ttf .otf .woff .woff2 "
    ".zip .gz .bz2 .xz .tar .7z .rar .dmg .iso .exe .dll .so .pyc .db .sqlite "
    ".xls .xlsx .ods .csv .tsv .ppt .pptx .odp .json .jsonl .css .js .ini "
    ".lnk .url .webloc .lock .tmp .bak .wbk .swp .part .partial .crdownload"
)
_NO_DOCUMENT = frozenset(_OTHER_SUFFIXES.split())


def display_name(path: Path) -> str:
    return "standard input" if str(path) == STANDARD_INPUT else str(path)


def file_bytes(path: Path) -> bytes:
    """The whole content. A pipe can be read only once, so keep the result."""
    name = display_name(path)
    try:
        if str(path) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1)
        elif path.is_dir():
            raise InputError(f"{name}: is a folder. Name one file inside it.")
        else:
            check_size(path.stat().st_size, name)
            with path.open("rb") as file:
                data = file.read(limits.MAX_FILE_BYTES + 1)  # a pipe reports no size
    except OSError as error:
        raise _unreadable(name, error) from error
    check_size(len(data), name)
    return data


def check_size(size: int, name: str) -> None:
    if size > limits.MAX_FILE_BYTES:
        raise InputError(
            f"{name}: is larger than the limit of {limits.MAX_FILE_BYTES // limits.MEGABYTE} MB. "
            "Split it, or save its text alone as a .txt file."
        )


def list_documents(path: Path) -> list[Path]:
    """A file by itself, or the documents at any depth of a folder, sorted."""
    if str(path) == STANDARD_INPUT:
        return [path]
    try:
        path.stat()
        if not path.is_dir():
            return [path]
        found = sorted(_walk(path, set()))
    except OSError as error:
        raise _unreadable(str(error.filename or path), error) from error
    if not found:
        raise InputError(
            f"{path}: the folder holds no documents. Put .txt, .md, .docx, .odt, .rtf, .pdf, "
            ".html or .eml files in it, or name another."
        )
    return found


def _walk(folder: Path, seen: set[str]) -> list[Path]:
    found = []
    seen.add(os.path.realpath(folder))
    for entry in sorted(folder.iterdir()):
        if _is_clutter(entry.name):
            continue
        if entry.is_dir():
            if os.path.realpath(entry) not in seen:  # a link may lead in a circle
                found += _walk(entry, seen)
        elif entry.suffix.lower() not in _NO_DOCUMENT and (entry.is_file() or not entry.exists()):
            found.append(entry)  # a broken link is kept, so that reading it says what is missing
    return found


def _is_clutter(name: str) -> bool:
    return (
        name.startswith((".", "~$"))
        or name.endswith(("~", "#", ":Zone.Identifier"))
        or name.lower() in _SYSTEM_NAMES
    )


def _unreadable(name: str, error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return InputError(f"{name}: there is no such file or folder. Check the path.")
    return InputError(
        f"{name}: cannot be read ({error.strerror}). "
        "Check its permissions, or copy it to a place where you can read it."
    )
