"""Deep metric learning, Bayes factor scoring and uncertainty adaptation, with their losses."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from penname.training.sun2023.encoder import SharedDropout
from penname.verification.sun2023.settings import NetworkSettings


class Outputs(NamedTuple):
    metric: Tensor  # probability of one author, [pairs]
    log_ratio: Tensor
    adapted: Tensor  # probability of one author
    confusion: Tensor  # [pairs, truth, what the Bayes factor says]


class TwoCovariance(nn.Module):
    """z = style + noise, style ~ N(mean, 1/between), noise ~ N(0, 1/within)."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.mean = nn.Parameter(0.01 * torch.randn(size))
        self.between = nn.Parameter(0.001 * torch.randn(size, size))
        self.within = nn.Parameter(0.001 * torch.randn(size, size))

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        between, within = _precision(self.between), _precision(self.within)
        shared = torch.linalg.inv(between + 2 * within)
        apart = torch.linalg.inv(between + within)
        first, second = (first - self.mean) @ within, (second - self.mean) @ within
        cross = ((first @ shared) * second).sum(-1)
        own = sum(((z @ (shared - apart)) * z).sum(-1) for z in (first, second))
        ratio: Tensor = cross + (own + shared.logdet() - 2 * apart.logdet() - between.logdet()) / 2
        return ratio


def _precision(raw: Tensor) -> Tensor:
    factor = raw.tril(-1) + raw.diagonal().exp().diag()
    return factor @ factor.T + 1e-6 * torch.eye(len(raw), device=raw.device)


class Heads(nn.Module):
    def __init__(self, settings: NetworkSettings) -> None:
        super().__init__()
        size = settings.joined_dimensions
        self.settings = settings
        self.log_alpha = nn.Parameter(torch.tensor([math.log(0.09)]))
        self.log_beta = nn.Parameter(torch.tensor([math.log(1.5)]))
        self.reduction = nn.Linear(size, settings.bayes_dimensions)
        if settings.discriminant:
            # The discriminant is trained already, and a random start would drown it.
            with torch.no_grad():
                self.reduction.weight *= 0.1
                start = torch.eye(settings.discriminant).flip(1)[: settings.bayes_dimensions]
                self.reduction.weight[: len(start), settings.embedding :] = (
                    start * len(start) ** 0.5 / 3
                )
        self.bayes = TwoCovariance(settings.bayes_dimensions)
        self.adaptation = nn.Linear(size, settings.adaptation_hidden)
        self.confusion = nn.Linear(settings.adaptation_hidden, 4)
        self.dropout = SharedDropout(settings.dense_dropout)

    def forward(self, first: Tensor, second: Tensor) -> Outputs:
        distance = (first - second).square().sum(-1).clamp_min(1e-9)
        metric = (-self.log_alpha.exp() * distance ** self.log_beta.exp()).exp()
        pair = torch.stack([first, second])
        if not self.settings.end_to_end:
            pair = pair.detach()
        reduced = self.reduction(self.dropout(pair))
        log_ratio = self.bayes(*(reduced.relu() if self.settings.bayes_relu else reduced))
        hidden = self.adaptation((pair[0] - pair[1]).square()).tanh()
        confusion = self.confusion(self.dropout(hidden)).view(-1, 2, 2).softmax(dim=1)
        same = (log_ratio if self.settings.end_to_end else log_ratio.detach()).sigmoid()
        adapted = confusion[:, 1, 0] * (1 - same) + confusion[:, 1, 1] * same
        return Outputs(metric, log_ratio, adapted, confusion)


def joint_loss(outputs: Outputs, same: Tensor) -> Tensor:
    metric = torch.where(same > 0, 0.91 - outputs.metric, outputs.metric - 0.09).relu().square()
    bayes = nn.functional.binary_cross_entropy_with_logits(outputs.log_ratio, same)
    adapted = nn.functional.binary_cross_entropy(outputs.adapted.clamp(1e-6, 1 - 1e-6), same)
    certainty = (outputs.confusion * outputs.confusion.clamp_min(1e-9).log()).sum(dim=(1, 2))
    return metric.mean() + bayes + adapted + 0.105 * certainty.mean()
