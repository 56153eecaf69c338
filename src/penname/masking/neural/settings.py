"""The neural recipe's settings."""

from dataclasses import dataclass

from penname.models.store import NEURAL


@dataclass(frozen=True)
class NeuralSettings:
    model: str = NEURAL["paraphraser"]
    entailment_model: str = NEURAL["entailment"]
    word_model: str = NEURAL["words"]
    server: str = ""  # an OpenAI-compatible address, in place of a local paraphraser
    allow_remote: bool = False  # the draft then leaves this machine
    styles: tuple[str, ...] = ("plain", "formal")
    tries: int = 1  # how many of the styles each sentence is tried in
    temperature: float = 0.5  # of a server
    entailment: float = 0.9
