"""The LSTM autoencoder of Bakhteev and Khazov (2017), run with NumPy."""

from functools import cache
from pathlib import Path

import numpy as np

from penname.arrays import Floats, sigmoid
from penname.errors import ModelError
from penname.language.vectors import END, WordVectors
from penname.models.bundle import Arrays, load_bundle

KIND = "autoencoder"
_EXTRA_STEPS = 4


class _Lstm:
    """A stack of layers in PyTorch's weight layout, with its state."""

    def __init__(self, weights: Arrays) -> None:
        self._weights = weights
        shape = (len(weights) // 4, weights["weight_hh_l0"].shape[1])
        self.hidden, self.cell = np.zeros(shape, np.float32), np.zeros(shape, np.float32)

    def step(self, value: Floats) -> Floats:
        w = self._weights
        for n in range(len(self.hidden)):
            gates = w[f"weight_ih_l{n}"] @ value + w[f"weight_hh_l{n}"] @ self.hidden[n]
            gates += w[f"bias_ih_l{n}"] + w[f"bias_hh_l{n}"]
            enter, keep, fresh, emit = gates.reshape(4, -1)
            self.cell[n] = sigmoid(keep) * self.cell[n] + sigmoid(enter) * np.tanh(fresh)
            value = self.hidden[n] = sigmoid(emit) * np.tanh(self.cell[n])
        return value


class Autoencoder:
    def __init__(self, weights: dict[str, Arrays], vectors: WordVectors) -> None:
        self._weights = {
            part: {name: array.astype(np.float32) for name, array in arrays.items()}
            for part, arrays in weights.items()
        }
        self.vectors = vectors

    def reconstruct(self, tokens: list[str]) -> Floats:
        """Each decoded vector's similarity to every token, until the nearest one is the end."""
        table, end = self.vectors.vectors, self.vectors.index[END]
        scale = np.float32(table.shape[1] ** 0.5)
        encoder, decoder = _Lstm(self._weights["encoder"]), _Lstm(self._weights["decoder"])
        states = [encoder.step(scale * table[n]) for n in [*self.vectors.numbers(tokens), end]]
        summary, output = np.tanh(encoder.cell[-1]), self._weights["output"]
        previous: Floats = np.zeros_like(table[0])
        steps = []
        for state in states + [states[-1]] * _EXTRA_STEPS:
            hidden = decoder.step(np.concatenate([state, summary, previous]))
            previous = output["weight"] @ hidden + output["bias"]
            steps.append(previous)
        similarities = self.vectors.similarities(np.array(steps))
        ends = np.flatnonzero(similarities.argmax(axis=1) == end)
        return similarities[: ends[0]] if len(ends) else similarities


@cache
def load_autoencoder(folder: Path, vectors: WordVectors) -> Autoencoder:
    bundle = load_bundle(folder, KIND)
    if bundle.manifest.settings["vectors"] != vectors.fingerprint:
        raise ModelError(f"{folder}: was trained on other word vectors. Use those, or retrain it.")
    parts = ("encoder", "decoder", "output")
    return Autoencoder({part: bundle.under(part) for part in parts}, vectors)
