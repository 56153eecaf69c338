"""Where downloaded models live. Nothing here touches the network."""

import os
import re
from pathlib import Path

from penname.errors import ModelError

FOLDER_VARIABLE = "PENNAME_MODELS"
NEURAL = {
    "paraphraser": "HuggingFaceTB/SmolLM2-360M-Instruct",
    "entailment": "cross-encoder/nli-deberta-v3-xsmall",
    "words": "FacebookAI/roberta-base",
}
JUDGES = {"meaning": "facebook/bart-large-mnli", "fluency": "openai-community/gpt2"}


def store_folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen)
    data = os.environ.get("XDG_DATA_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(data) if data else Path.home() / ".local" / "share") / "penname" / "models"


def place_of(name: str) -> Path:
    return store_folder() / re.sub(r"[^\w.-]+", "--", name).strip(".-")


def model_folder(name: str) -> Path:
    """A downloaded model, or a folder that the user names."""
    for folder in (place_of(name), Path(name)):
        if (folder / "config.json").is_file():
            return folder
    option = (
        "" if name in NEURAL.values() else " --judges" if name in JUDGES.values() else f" {name}"
    )
    raise ModelError(
        f"The model {name} is not on this machine. Run: penname models download{option}"
    )
