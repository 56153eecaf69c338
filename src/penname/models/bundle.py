"""A model folder: a JSON manifest beside safetensors weights and JSON word lists."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from penname.atomic import partial_beside
from penname.errors import InputError, ModelError

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent.parent / "data"
MANIFEST, WEIGHTS, LISTS = "manifest.json", "weights.safetensors", "lists.json"

Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Manifest:
    kind: str
    training_data: str
    terms: str
    command: str
    seed: int
    settings: dict[str, Any] = field(default_factory=dict)
    measured: dict[str, Any] = field(default_factory=dict)
    format_version: int = FORMAT_VERSION

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self), indent=1) + "\n", "utf-8")


@dataclass(frozen=True)
class Bundle:
    manifest: Manifest
    arrays: Arrays
    lists: dict[str, list[str]] = field(default_factory=dict)

    def under(self, prefix: str) -> Arrays:
        """The arrays named `prefix.something`, by the rest of their names."""
        return {
            name.removeprefix(f"{prefix}."): array
            for name, array in self.arrays.items()
            if name.startswith(f"{prefix}.")
        }

    def save(self, folder: Path) -> None:
        require_replaceable(folder)
        with partial_beside(folder) as partial:
            partial.mkdir()
            self.manifest.write(partial)
            contiguous = {name: array.copy(order="C") for name, array in self.arrays.items()}
            save_file(contiguous, partial / WEIGHTS)
            (partial / WEIGHTS).chmod(0o644)
            (partial / LISTS).write_text(json.dumps(self.lists, separators=(",", ":")), "utf-8")


def prefixed(prefix: str, arrays: Arrays) -> Arrays:
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


def require_replaceable(folder: Path) -> None:
    """Saving replaces the whole folder, so it may hold nothing but an earlier model."""
    if not folder.exists():
        return
    if folder.is_file() or {path.name for path in folder.iterdir()} - {MANIFEST, WEIGHTS, LISTS}:
        raise InputError(f"{folder}: holds something other than a model. Choose a new folder.")


def read_manifest(folder: Path) -> Manifest:
    try:
        fields = json.loads((folder / MANIFEST).read_text("utf-8"))
        if fields["format_version"] > FORMAT_VERSION:
            raise ModelError(f"{folder}: was made by a newer penname. Upgrade penname to open it.")
        return Manifest(**fields)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise ModelError(
            f"{folder}: has no {MANIFEST}. Name a folder that `penname train` wrote."
        ) from error
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{folder}: its {MANIFEST} is damaged. Restore or retrain it.") from error


def load_bundle(folder: Path, kind: str) -> Bundle:
    manifest = read_manifest(folder)
    if manifest.kind != kind:
        raise ModelError(f"{folder}: holds a '{manifest.kind}' model where a '{kind}' is needed.")
    try:
        lists = json.loads((folder / LISTS).read_text("utf-8"))
        return Bundle(manifest, load_file(folder / WEIGHTS), lists)
    except (OSError, ValueError, SafetensorError) as error:
        raise ModelError(f"{folder}: its weights are damaged. Restore or retrain it.") from error
