"""Pretrained transformers, loaded from disk alone."""

from pathlib import Path
from typing import Any

import torch
import transformers

from penname.errors import ModelError

_LONGEST = 400  # tokens


def load_tokeniser(folder: Path) -> Any:
    """A control token typed into a draft is read as plain text."""
    return _load(transformers.AutoTokenizer, folder, split_special_tokens=True)


def _load(kind: Any, folder: Path, **options: object) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return kind.from_pretrained(folder, local_files_only=True, **options)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"{folder}: cannot be loaded for this job. Delete it and download it again."
        ) from error


class Entailment:
    def __init__(self, folder: Path) -> None:
        self._tokeniser = load_tokeniser(folder)
        kind = transformers.AutoModelForSequenceClassification
        self._model = _load(kind, folder, dtype=torch.float32).eval()
        labels = {name.lower(): number for number, name in self._model.config.id2label.items()}
        if "entailment" not in labels:
            raise ModelError(f"{folder}: is not an entailment model.")
        self._label = labels["entailment"]

    def both_ways(self, first: str, second: str, threshold: float) -> float:
        """The lower probability of the two directions, or the first if it is too low already."""
        forwards = self._entails(first, second)
        return forwards if forwards <= threshold else min(forwards, self._entails(second, first))

    def _entails(self, premise: str, hypothesis: str) -> float:
        inputs = self._tokeniser(premise, hypothesis, return_tensors="pt")
        if inputs["input_ids"].shape[1] > _LONGEST:
            return 0  # what cannot be read whole is not vouched for
        with torch.inference_mode():
            return float(self._model(**inputs).logits[0].softmax(-1)[self._label])


class Perplexity:
    def __init__(self, folder: Path) -> None:
        self._tokeniser = load_tokeniser(folder)
        self._model = _load(transformers.AutoModelForCausalLM, folder).eval()

    def surprise(self, text: str) -> tuple[float, int]:
        """Nats in all, and the number of tokens."""
        numbers = self._tokeniser(text or " ")["input_ids"][:_LONGEST]
        tokens = torch.tensor([[self._tokeniser.bos_token_id, *numbers]])
        with torch.inference_mode():
            return float(self._model(tokens, labels=tokens).loss) * len(numbers), len(numbers)


class WordGuesser:
    """A masked language model, asked what else could stand where a word stands."""

    def __init__(self, folder: Path) -> None:
        self._tokeniser = load_tokeniser(folder)
        self._model = _load(transformers.AutoModelForMaskedLM, folder).eval()

    def alternatives(self, text: str, count: int) -> dict[tuple[int, int], list[str]]:
        """By each token's span, likeliest first. The word stays visible, which keeps the guesses
        near its sense and needs one pass for the whole sentence."""
        inputs = self._tokeniser(
            text,
            return_offsets_mapping=True,
            return_tensors="pt",
            truncation=True,
            max_length=_LONGEST,
        )
        spans = inputs.pop("offset_mapping")[0].tolist()
        with torch.inference_mode():
            best = self._model(**inputs).logits[0].topk(count).indices.tolist()
        return {
            (start, end): [self._tokeniser.decode([number]).strip() for number in numbers]
            for (start, end), numbers in zip(spans, best, strict=True)
        }
