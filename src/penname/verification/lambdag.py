"""LambdaG (Nini et al.): how much likelier a text's grammar is under the known author's model.

All the Kneser-Ney models are evaluated together, and only where the questioned text looks.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats, Integers
from penname.features.posnoise import END_OF_SENTENCE

START, END = 0, END_OF_SENTENCE  # other symbols are 2 and above
ORDER, DISCOUNT, SAMPLES = 10, 0.75, 30


@dataclass(frozen=True)
class Symbols:
    """Sentences of numbered tokens, end to end, each closed by END."""

    values: Integers

    @property
    def sentence_ends(self) -> Integers:
        return np.flatnonzero(self.values == END) + 1

    def history(self, places: Integers, depth: Integers, steps: int) -> Integers:
        """The symbol `steps` before each place, or START before its sentence began."""
        return np.where(depth[places] >= steps, self.values[(places - steps).clip(0)], START)

    def depths(self) -> Integers:
        """How many symbols of its sentence precede each symbol."""
        ends = self.sentence_ends
        lengths = np.diff(ends, prepend=0)
        return np.arange(len(self.values)) - np.repeat(ends - lengths, lengths)

    def sample(self, count: int, times: int, rng: np.random.Generator) -> list["Symbols"]:
        """Sentences without replacement, unless there are too few."""
        ends = self.sentence_ends
        lengths = np.diff(ends, prepend=0)
        samples = []
        for _ in range(times):
            chosen = rng.choice(len(ends), count, replace=count > len(ends))
            shifts = np.repeat(ends[chosen] - np.cumsum(lengths[chosen]), lengths[chosen])
            samples.append(Symbols(self.values[np.arange(len(shifts)) + shifts]))
        return samples


def log_probabilities(
    models: Sequence[Symbols], questioned: Symbols, vocabulary: int, order: int = ORDER
) -> Floats:
    """log2 P(token | history), [models, tokens], by interpolated Kneser-Ney on each text."""
    training = Symbols(np.concatenate([model.values for model in models]).astype(np.int64))
    owners = np.repeat(np.arange(len(models)), [len(model.values) for model in models])
    base = int(max(training.values.max(), questioned.values.max())) + 1
    depth, asked_depth = training.depths(), questioned.depths()
    places, asked = np.arange(len(owners)), np.arange(len(questioned.values))
    contexts, asked_contexts = np.zeros_like(places), np.zeros_like(asked)
    probabilities = np.full((len(models), len(asked)), 1 / vocabulary)
    for length in range(order):
        # Number the questioned text's n-grams, and find them in the training texts.
        grams, asked_grams = np.unique(
            asked_contexts * base + questioned.values, return_inverse=True
        )
        earlier = training.history(places, depth, length + 1)
        keys = (contexts * base + training.values[places]) * len(models) + owners[places]
        # Below the top order, an n-gram counts once for each distinct symbol before it.
        events = keys if length == order - 1 else _distinct(keys * base + earlier) // base
        cells, counts = np.unique(events, return_counts=True)
        gram, owner = np.divmod(cells, len(models))
        shape = (len(models), int(asked_contexts.max()) + 1)
        context = np.ravel_multi_index((owner, gram // base), shape)
        totals, followers = (
            np.bincount(context, weights, shape[0] * shape[1]).reshape(shape)[:, asked_contexts]
            for weights in (counts, None)
        )
        found = grams.searchsorted(gram).clip(max=len(grams) - 1)
        wanted = grams[found] == gram
        seen = np.zeros((len(models), len(grams)))
        seen[owner[wanted], found[wanted]] = counts[wanted] - DISCOUNT
        mixed = seen[:, asked_grams] + DISCOUNT * followers * probabilities
        probabilities = np.where(totals > 0, mixed / np.maximum(totals, 1), probabilities)

        longer = asked_contexts * base + questioned.history(asked, asked_depth, length + 1)
        listed, asked_contexts = np.unique(longer, return_inverse=True)
        extended = contexts * base + earlier
        contexts = listed.searchsorted(extended).clip(max=len(listed) - 1)
        shared = listed[contexts] == extended
        places, contexts = places[shared], contexts[shared]
    logs: Floats = np.log2(probabilities)
    return logs


def _distinct(values: Integers) -> Integers:
    ordered = np.sort(values)
    distinct: Integers = ordered[np.diff(ordered, prepend=-1) != 0]
    return distinct


def token_ratios(known: Symbols, questioned: Symbols, references: Sequence[Symbols]) -> Floats:
    """Each questioned token's log2 ratio. Their sum is LambdaG."""
    texts = [known, *references]
    vocabulary = np.count_nonzero(np.bincount(np.concatenate([t.values for t in texts]))) + 1
    logs = log_probabilities(texts, questioned, int(vocabulary))
    ratios: Floats = logs[0] - logs[1:].mean(axis=0)
    return ratios
