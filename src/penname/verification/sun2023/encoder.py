"""The encoder's forward pass in NumPy. `training.sun2023.encoder` is its twin in torch."""

from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats, Integers, sigmoid
from penname.models.bundle import Arrays
from penname.verification.sun2023.inputs import PAD, Batch, Packing


@dataclass(frozen=True)
class Encoded:
    embeddings: Floats  # [documents, embedding]
    attention: Floats  # [places]: each token's share of its document, summing to one there


def encode(weights: Arrays, batch: Batch) -> Encoded:
    tokens = np.hstack([weights["words"][batch.words], _spelled(weights, batch.spellings)])
    units, of_words = _attend(weights, "over_words", tokens[batch.tokens], batch.in_units)
    documents, of_units = _attend(weights, "over_units", units, batch.in_documents)
    embeddings = np.tanh(documents @ weights["dense"] + weights["dense_bias"])
    return Encoded(embeddings, of_words * of_units[batch.in_units.owners])


def _spelled(weights: Arrays, spellings: Integers) -> Floats:
    width = len(weights["filters"])
    letters = np.pad(spellings, ((0, 0), (width - 1, width - 1)))
    embedded = weights["characters"][letters] * (letters != PAD)[:, :, None]
    places = letters.shape[1] - width + 1
    windows = np.sum([embedded[:, i : i + places] @ weights["filters"][i] for i in range(width)], 0)
    pooled: Floats = np.tanh(windows.max(axis=1) + weights["filter_bias"])
    return pooled


def _attend(weights: Arrays, layer: str, items: Floats, packing: Packing) -> tuple[Floats, Floats]:
    states = np.hstack([_lstm(weights, layer, way, items, packing) for way in range(2)])
    keys = np.tanh(states @ weights[f"{layer}.attention"] + weights[f"{layer}.attention_bias"])
    attention = np.exp(keys @ weights[f"{layer}.query"])
    attention /= np.bincount(packing.owners, attention)[packing.owners]
    firsts = np.flatnonzero(np.diff(packing.owners, prepend=-1))
    return np.add.reduceat(states * attention[:, None], firsts), attention


def _lstm(weights: Arrays, layer: str, way: int, items: Floats, packing: Packing) -> Floats:
    recurrence = weights[f"{layer}.recurrence"][way]
    entries = items @ weights[f"{layer}.entry"][way] + weights[f"{layer}.bias"][way]
    hidden: Floats = np.zeros((packing.step_sizes[0], len(recurrence)), np.float32)
    cell, states = hidden, []
    for entry in np.split(entries[packing.items[way]], np.cumsum(packing.step_sizes)[:-1]):
        gates = sigmoid(entry + hidden[: len(entry)] @ recurrence)
        enter, keep, emit, fresh = np.split(gates, 4, axis=1)
        cell = keep * cell[: len(entry)] + enter * (2 * fresh - 1)
        hidden = emit * np.tanh(cell)
        states.append(hidden)
    in_order: Floats = np.vstack(states)[packing.slots[way]]
    return in_order
