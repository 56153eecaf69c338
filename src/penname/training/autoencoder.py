"""Train the sentence autoencoder until its validation error stops falling."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from itertools import islice
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from penname.errors import InputError
from penname.language.autoencoder import KIND, Autoencoder
from penname.language.vectors import END, UNKNOWN, WordVectors
from penname.models.bundle import Bundle
from penname.training.provenance import Provenance
from penname.training.running_text import Sentences

_LENGTH_BANDS = ((1, 10), (11, 20), (21, 30), (31, 50))


@dataclass(frozen=True)
class AutoencoderSettings:
    hidden: int = 160
    layers: int = 2
    longest_sentence: int = 50
    sentences: int = 250_000
    batch: int = 24
    learning_rate: float = 0.003
    steps_per_check: int = 200
    least_gain: float = 0.02  # a smaller fall in validation error halves the learning rate
    halvings: int = 4


class TorchAutoencoder(nn.Module):
    def __init__(self, dimensions: int, hidden: int, layers: int) -> None:
        super().__init__()
        self.encoder = nn.LSTM(dimensions, hidden, layers, batch_first=True)
        self.decoder = nn.LSTM(2 * hidden + dimensions, hidden, layers, batch_first=True)
        self.output = nn.Linear(hidden, dimensions)

    def forward(self, words: Tensor) -> Tensor:  # [sentences, steps, dimensions], unit length
        states, (_, cells) = self.encoder(words * words.shape[-1] ** 0.5)
        summary = cells[-1].tanh()[:, None].expand_as(states)
        previous = nn.functional.pad(words, (0, 0, 1, 0))[:, :-1]
        decoded, _ = self.decoder(torch.cat([states, summary, previous], dim=-1))
        reconstruction: Tensor = self.output(decoded)
        return reconstruction


def train_autoencoder(
    text: Sentences,
    vectors: WordVectors,
    settings: AutoencoderSettings,
    origin: Provenance,
    report: Callable[[str], None],
) -> Bundle:
    rng = Random(origin.seed)
    torch.manual_seed(origin.seed)
    usable = (s for s in text if len(s) <= settings.longest_sentence)
    sentences = list(islice(usable, settings.sentences))
    held_out = min(1000, len(sentences) // 10)
    if held_out < 5:
        raise InputError(f"{text.path}: has under 50 sentences, too few to train on.")
    # The end of the text is held out, so that its articles are unseen too.
    test, validation = sentences[-held_out:], sentences[-2 * held_out : -held_out]
    rows = [vectors.numbers([*s, END]) for s in sentences[: -2 * held_out]]
    checks = list(_batches([vectors.numbers([*s, END]) for s in validation], 64, rng))
    model = TorchAutoencoder(vectors.vectors.shape[1], settings.hidden, settings.layers)
    error = _fit(model, torch.from_numpy(vectors.vectors), rows, checks, settings, rng, report)
    arrays = {name: value.numpy().astype(np.float16) for name, value in model.state_dict().items()}
    stored = {**asdict(settings), "vectors": vectors.fingerprint}
    weights = Bundle(origin.manifest(KIND, stored), arrays)
    parts = {part: weights.under(part) for part in ("encoder", "decoder", "output")}
    rates = reconstruction_rates(Autoencoder(parts, vectors), test)
    return Bundle(origin.manifest(KIND, stored, validation_error=error, tokens=rates), arrays)


def _fit(
    model: TorchAutoencoder,
    table: Tensor,
    rows: list[list[int]],
    checks: list[Tensor],
    settings: AutoencoderSettings,
    rng: Random,
    report: Callable[[str], None],
) -> float:
    def error_of(batch: Tensor) -> Tensor:
        error: Tensor = (model(table[batch]) - table[batch]).square().sum(-1).mean()
        return error

    optimiser = torch.optim.Adam(model.parameters(), settings.learning_rate)
    best, halvings, step = float("inf"), 0, 0
    while True:
        for batch in _batches(rows, settings.batch, rng):
            optimiser.zero_grad()
            torch.autograd.backward(error_of(batch))
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            step += 1
            if step % settings.steps_per_check:
                continue
            with torch.no_grad():
                error = float(np.mean([error_of(check).item() for check in checks]))
            report(f"Step {step}: validation error {error:.4f}")
            if error > best * (1 - settings.least_gain):
                halvings += 1
                optimiser.param_groups[0]["lr"] /= 2
            best = min(best, error)
            if halvings > settings.halvings:
                return error


def _batches(rows: list[list[int]], size: int, rng: Random) -> Iterator[Tensor]:
    """Sentences of one length go together, so nothing is padded."""
    waiting: dict[int, list[list[int]]] = {}
    for row in rng.sample(rows, len(rows)):
        waiting.setdefault(len(row), []).append(row)
        if len(waiting[len(row)]) == size:
            yield torch.tensor(waiting.pop(len(row)))
    yield from map(torch.tensor, waiting.values())


def reconstruction_rates(model: Autoencoder, sentences: list[list[str]]) -> dict[str, list[float]]:
    """By sentence length: the share of tokens recovered in place, and the commonest token's."""
    vectors, rates = model.vectors, {}
    for shortest, longest in _LENGTH_BANDS:
        wanted, right = [], 0
        for sentence in (s for s in sentences if shortest <= len(s) <= longest):
            numbers = vectors.numbers(sentence)
            guesses = model.reconstruct(sentence).argmax(axis=1)
            pairs = zip(numbers, guesses, strict=False)
            right += sum(int(a == b != vectors.index[UNKNOWN]) for a, b in pairs)
            wanted += numbers
        if wanted:
            commonest = int(np.bincount(wanted).max())
            rates[f"{shortest}-{longest}"] = [round(n / len(wanted), 3) for n in (right, commonest)]
    return rates
