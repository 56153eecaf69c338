"""The only code in penname that fetches anything."""

import json
import shutil
from pathlib import Path

from penname.atomic import partial_beside
from penname.errors import ModelError
from penname.models.store import JUDGES, place_of

_WANTED = ["*.json", "*.txt", "*.model", "*.jinja", "*.safetensors"]  # never a pickle


def download(name: str) -> Path:
    """Fetch a model from Hugging Face, or take a local folder. A paraphraser gets an int8 copy."""
    destination = place_of(name)
    if destination.exists():
        return destination
    with partial_beside(destination) as partial:
        if Path(name).is_dir():
            shutil.copytree(name, partial)
        else:
            _fetch(name, partial)
        if not (partial / "config.json").exists() or not any(partial.glob("*.safetensors")):
            raise ModelError(f"{name}: has no config.json with safetensors weights. Name another.")
        kinds = json.loads((partial / "config.json").read_text("utf-8")).get("architectures", [])
        generates = any(kind.endswith(("ForCausalLM", "LMHeadModel")) for kind in kinds)
        if generates and name not in JUDGES.values():
            _quantise(name, partial)
    return destination


def _fetch(name: str, folder: Path) -> None:
    from huggingface_hub import snapshot_download

    try:
        snapshot_download(name, local_dir=folder, allow_patterns=_WANTED, ignore_patterns=["*/*"])
    except Exception as error:  # the client raises those of several libraries
        raise ModelError(
            f"{name}: cannot be downloaded ({type(error).__name__}). "
            "Check its name and your connection."
        ) from error
    shutil.rmtree(folder / ".cache", ignore_errors=True)


def _quantise(name: str, folder: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    try:
        TransformersConverter(str(folder)).convert(str(folder / "int8"), quantization="int8")
    except ValueError as error:
        raise ModelError(
            f"{name}: CTranslate2 cannot run it. Serve it with Ollama or llama.cpp instead."
        ) from error
