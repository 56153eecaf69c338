"""What a manifest says about how its model was made."""

from dataclasses import dataclass
from typing import Any

from penname.models.bundle import Manifest


@dataclass(frozen=True)
class Provenance:
    training_data: str
    command: str
    seed: int = 0
    terms: str = "Those of the training data"

    def manifest(self, kind: str, settings: dict[str, Any], **measured: Any) -> Manifest:
        return Manifest(
            kind, self.training_data, self.terms, self.command, self.seed, settings, measured
        )
