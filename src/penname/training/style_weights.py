"""Learn which features tell authors apart, and which directions only tell topics apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, cast

import numpy as np
import torch
from scipy.sparse import csr_array
from sklearn.utils.extmath import randomized_svd
from torch import Tensor, nn

from penname.arrays import Floats, Integers
from penname.features.ngrams import View
from penname.features.style import Metric, root_rates
from penname.training.excerpts import Excerpt
from penname.training.trials import Shelf, pick_source, two_sides

_EMPHASIS = np.sqrt([1, 2, 1, 0.75], dtype=np.float32)  # by view
_PAIRS_FOR_STATISTICS = 1500


@dataclass(frozen=True)
class WeightSettings:
    steps: int = 200
    batch: int = 64
    nuisance: int = 64
    learning_rate: float = 0.03


@dataclass(frozen=True, eq=False)
class Counted:
    """Excerpts, with a row of counts for each."""

    excerpts: Sequence[Excerpt]
    counts: "csr_array[np.float32]"

    def rates(self, groups: Sequence[Sequence[int]]) -> Floats:
        return root_rates(self.summed(groups).toarray(), self.lengths(groups))

    def summed(self, groups: Sequence[Sequence[int]]) -> "csr_array[np.float32]":
        members = np.array([number for group in groups for number in group], np.int32)
        bounds = np.cumsum([0, *map(len, groups)], dtype=np.int32)
        cells = (np.ones(len(members), np.float32), members, bounds)
        sums = csr_array(cells, shape=(len(groups), len(self.excerpts))) @ self.counts
        return cast("csr_array[np.float32]", sums)

    def lengths(self, groups: Sequence[Sequence[int]]) -> Floats:
        sizes = [sum(len(self.excerpts[n].writing.text) for n in group) for group in groups]
        return np.array(sizes, np.float32)


class _Statistics(NamedTuple):
    mean: Floats
    spread: Floats
    stability: Floats
    descriptors: Floats  # [features, measures]
    nuisance: Floats  # where one author's texts, and the sources, differ most


class _Weighting(nn.Module):
    """A feature's weight is mostly a function of its statistics, which carries to new genres."""

    def __init__(self, descriptors: Floats, nuisance: Floats) -> None:
        super().__init__()
        self.descriptors = torch.tensor(descriptors, dtype=torch.float32)
        self.shared = nn.Sequential(
            nn.Linear(descriptors.shape[1], 16), nn.Tanh(), nn.Linear(16, 1)
        )
        self.own = nn.Parameter(torch.zeros(len(descriptors)))
        self.nuisance = nn.Parameter(torch.tensor(nuisance, dtype=torch.float32))
        self.sharpness = nn.Parameter(torch.tensor(4.0))

    def weights(self) -> Tensor:
        weights: Tensor = (self.shared(self.descriptors)[:, 0] + self.own).exp()
        return weights / weights.square().mean().sqrt()

    def forward(self, standard: Tensor) -> Tensor:
        """The cosine of every two texts, outside the nuisance directions."""
        weighted = standard * self.weights()
        along = weighted @ self.nuisance
        products = weighted @ weighted.T
        products = products - along @ torch.linalg.solve(self.nuisance.T @ self.nuisance, along.T)
        norms = products.diagonal().sqrt()
        cosines: Tensor = products / norms / norms[:, None]
        return cosines


def learn_metric(
    counted: Counted,
    sources: dict[str, list[Shelf]],
    views: Integers,
    settings: WeightSettings,
    rng: Random,
) -> Metric:
    """Each batch comes from one source, so that genre cannot solve it."""
    torch.manual_seed(rng.getrandbits(32))
    mean, spread, stability, descriptors, nuisance = _statistics(
        counted, sources, views, settings, rng
    )
    model = _Weighting(descriptors, nuisance)
    rate = settings.learning_rate
    optimiser = torch.optim.Adam(
        [
            {"params": [*model.shared.parameters(), model.sharpness], "lr": rate / 2},
            {"params": [model.own], "lr": rate},
            {"params": [model.nuisance], "lr": rate / 60},
        ],
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.1, settings.steps)
    for _step in range(settings.steps):
        shelves = pick_source(sources, rng)
        sizes = (rng.randint(1, 3), rng.randint(2, 6))
        chosen = rng.sample(shelves, min(len(shelves), settings.batch))
        rates = counted.rates([side for s in chosen for side in two_sides(s, sizes, rng)])
        logits = model(torch.from_numpy((rates - mean) / spread))[::2, 1::2] * model.sharpness.exp()
        own = torch.arange(len(logits))
        loss = sum(nn.functional.cross_entropy(side, own) for side in (logits, logits.T))
        optimiser.zero_grad()
        torch.autograd.backward(torch.as_tensor(loss))
        optimiser.step()
        schedule.step()
    directions = np.linalg.qr(model.nuisance.detach().numpy())[0]
    scale = model.weights().detach().numpy() / spread
    return Metric(mean, scale, directions, _EMPHASIS[views], stability)


def _statistics(
    counted: Counted,
    sources: dict[str, list[Shelf]],
    views: Integers,
    settings: WeightSettings,
    rng: Random,
) -> _Statistics:
    wanted = min(_PAIRS_FOR_STATISTICS, 4 * sum(map(len, sources.values())))
    share = wanted / sum(len(shelves) ** 0.4 for shelves in sources.values())
    blocks = []
    for shelves in sources.values():
        chosen = rng.choices(shelves, k=max(round(share * len(shelves) ** 0.4), 2))
        blocks.append(counted.rates([side for s in chosen for side in two_sides(s, (2, 2), rng)]))
    rates = np.vstack(blocks)
    mean, spread = rates.mean(axis=0), rates.std(axis=0)
    spread += 0.1 * np.median(spread) + 1e-6
    within = (rates[::2] - rates[1::2]) / spread
    of_sources = np.array([(block.mean(axis=0) - mean) / spread for block in blocks])
    own, held = np.square(within).mean(axis=0) / 2, (rates > 0).mean(axis=0)
    in_source = np.average([b.var(axis=0) for b in blocks], 0, [len(b) for b in blocks]) / spread**2
    columns = [
        np.log(held + 1e-3),
        np.log(mean / spread + 1e-3),
        np.log(np.square(rates).mean(axis=0) / (held + 1e-3) + 1e-6),  # burstiness
        np.log(own + 0.01),
        np.log((own + 0.01) / (in_source + 0.01)),
        np.log(of_sources.var(axis=0) + 1e-3),
    ]
    described = np.column_stack([*columns, *(views == view for view in View)])
    described = (described - described.mean(axis=0)) / (described.std(axis=0) + 1e-6)
    varying = np.vstack([within, 10 * of_sources])
    directions = min(settings.nuisance, len(varying) // 8 + 1)
    nuisance = randomized_svd(varying, directions, n_iter=1, random_state=0)[2].T
    stability = np.clip(1 - own / (in_source + 1e-3), 0.02, 1).astype(np.float32)
    return _Statistics(mean, spread, stability, described, nuisance)
