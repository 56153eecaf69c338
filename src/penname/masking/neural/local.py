"""Paraphrases from a language model on this machine."""

import os
from collections.abc import Sequence
from pathlib import Path

import ctranslate2

from penname.errors import ModelError
from penname.masking.neural.styles import Style
from penname.models.neural import load_tokeniser

# In tokens. Forbidding shorter runs pushes a small model to invent facts.
_COPIED_RUN = 7


class LocalParaphraser:
    def __init__(self, folder: Path) -> None:
        if not (folder / "int8").is_dir():
            raise ModelError(f"{folder}: is not prepared. Run: penname models download {folder}")
        threads = int(os.environ.get("OMP_NUM_THREADS", "0").partition(",")[0] or 0)
        self._generator = ctranslate2.Generator(
            str(folder / "int8"), compute_type="int8_float32", intra_threads=threads
        )
        self._tokeniser = tokeniser = load_tokeniser(folder)
        pieces = tokeniser.batch_decode([[number] for number in range(len(tokeniser))])
        ends = {number for number, piece in enumerate(pieces) if "\n" in piece}
        self._ends = sorted(ends | set(tokeniser.all_special_ids))

    def __call__(self, sentences: Sequence[str], style: Style, seed: int) -> list[str]:
        """Decoding is greedy, which keeps meaning best; the search supplies the randomness."""
        # In a chat, a small model answers the sentence or comments on it. A list keeps it faithful.
        shown = "".join(f"Original: {a}\nReworded: {b}\n\n" for a, b in style.examples)
        opening = self._tokens(f"{style.instruction}\n\n{shown}", opening=True)
        prompts = [self._tokens(f"Original: {sentence}\nReworded:") for sentence in sentences]
        results = self._generator.generate_batch(
            prompts,
            static_prompt=opening,
            include_prompt_in_result=False,
            end_token=self._ends,
            max_length=int(1.15 * max(map(len, prompts))),
            suppress_sequences=[run for sentence in sentences for run in self._copies(sentence)],
        )
        return [self._tokeniser.decode(result.sequences_ids[0]) for result in results]

    def _tokens(self, text: str, *, opening: bool = False) -> list[str]:
        numbers = self._tokeniser(text, add_special_tokens=opening)["input_ids"]
        return list(self._tokeniser.convert_ids_to_tokens(numbers))

    def _copies(self, sentence: str) -> list[list[str]]:
        """Runs of the original that end in a whole lower-case word, so names and numbers stay."""
        tokens = self._tokens(f" {sentence}")
        words = [self._tokeniser.convert_tokens_to_string(["a", token])[1:] for token in tokens]
        return [
            tokens[end - _COPIED_RUN : end]
            for end in range(_COPIED_RUN, len(tokens) + 1)
            if words[end - 1][:1] == " " and words[end - 1][1:].islower()
        ]
