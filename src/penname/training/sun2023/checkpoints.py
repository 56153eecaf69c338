"""A folder with each epoch's weights, and the optimiser's state after the last."""

import json
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import nn

from penname.atomic import write_atomically
from penname.errors import InputError
from penname.verification.sun2023.settings import NetworkSettings

_FORMAT_VERSION = 1
_MAY_CHANGE = {"epochs", "patience", "least_gain", "head", "detector", "calibration_trials"}


class Checkpoints:
    def __init__(self, folder: Path, settings: NetworkSettings, seed: int, corpus: str) -> None:
        self.folder = folder
        fixed = {name: value for name, value in asdict(settings).items() if name not in _MAY_CHANGE}
        self._run = {"format_version": _FORMAT_VERSION, "seed": seed, "corpus": corpus, **fixed}
        self.scores: list[float] = []  # validation AUC after each epoch
        if (folder / "run.json").exists():
            saved = json.loads((folder / "run.json").read_text("utf-8"))
            self.scores = saved.pop("scores")
            if changed := [name for name, value in saved.items() if self._run.get(name) != value]:
                raise InputError(
                    f"{folder}: holds checkpoints of a run with another {', '.join(changed)}. "
                    "Repeat that run's command to resume it, or choose another output folder."
                )

    @property
    def best_epoch(self) -> int:
        return self.scores.index(max(self.scores)) + 1 if self.scores else 0

    def save(self, model: nn.Module, optimiser: torch.optim.Optimizer, score: float) -> None:
        self.scores.append(score)
        epoch = len(self.scores)
        moments = {
            f"{number}.{name}": value
            for number, state in optimiser.state_dict()["state"].items()
            for name, value in state.items()
        }
        write_atomically(self._path("epoch", epoch), save(model.state_dict()))
        write_atomically(self._path("optimiser", epoch), save(moments))
        # Written last: a kill before this line leaves the previous epoch whole.
        write_atomically(self.folder / "run.json", json.dumps({**self._run, "scores": self.scores}))
        self._path("optimiser", epoch - 1).unlink(missing_ok=True)

    def restore(
        self, model: nn.Module, epoch: int, optimiser: torch.optim.Optimizer | None = None
    ) -> None:
        if not 1 <= epoch <= len(self.scores):
            raise InputError(f"{self.folder}: has {len(self.scores)} epochs, and no epoch {epoch}.")
        model.load_state_dict(load_file(self._path("epoch", epoch)))
        if optimiser:
            saved = optimiser.state_dict()
            for key, value in load_file(self._path("optimiser", epoch)).items():
                number, name = key.split(".")
                saved["state"].setdefault(int(number), {})[name] = value
            optimiser.load_state_dict(saved)

    def _path(self, what: str, epoch: int) -> Path:
        return self.folder / f"{what}-{epoch:03}.safetensors"
