"""The second stage, on unseen authors with all else frozen: a calibrator and the detector."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
import torch
from torch import nn

from penname.arrays import sigmoid
from penname.models.bundle import Arrays, Bundle, prefixed
from penname.training.calibration import calibrate_by_length
from penname.training.excerpts import Excerpt
from penname.training.sun2023.pairs import Pair
from penname.training.trials import draw_trials
from penname.verification.sun2023.model import Network

_DETECTOR_PAIRS, _DETECTOR_EPOCHS, _DETECTOR_BATCH = 2000, 60, 30


def finish(
    bundle: Bundle, excerpts: Sequence[Excerpt], documents: Sequence[Excerpt], pairs: list[Pair]
) -> Bundle:
    seed, network = bundle.manifest.seed, Network(bundle)
    network.detector = _train_detector(network, documents, pairs[:_DETECTOR_PAIRS], seed)
    trials = draw_trials(excerpts, network.settings.calibration_trials, Random(seed))
    added = calibrate_by_length(network, trials) | prefixed("detector", network.detector)
    return replace(bundle, arrays=bundle.arrays | added)


def _train_detector(
    network: Network, documents: Sequence[Excerpt], pairs: list[Pair], seed: int
) -> Arrays:
    """O2D2 learns to fire where the uncertainty adaptation layer is wrong or unsure."""
    vectors = [network.embed(document.writing).vector for document in documents]
    answers = [network.heads(vectors[a], vectors[b]) for a, b in pairs]
    same = np.array([documents[a].author == documents[b].author for a, b in pairs])
    adapted = sigmoid(np.array([answer.log_odds["ual"] for answer in answers]))
    targets = torch.tensor(np.where(same, adapted <= 0.7, adapted >= 0.3), dtype=torch.float32)
    inputs = torch.tensor(np.array([a.detector_input for a in answers]), dtype=torch.float32)
    torch.manual_seed(seed)
    detector = nn.Sequential(
        *(nn.Linear(inputs.shape[1], 60), nn.Tanh(), nn.Dropout(0.25)),
        *(nn.Linear(60, 30), nn.Tanh(), nn.Dropout(0.25)),
        nn.Linear(30, 1),
    )
    optimiser = torch.optim.Adam(detector.parameters(), 1e-3, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.1, _DETECTOR_EPOCHS)
    for _ in range(_DETECTOR_EPOCHS):
        for batch in torch.randperm(len(inputs)).split(_DETECTOR_BATCH):
            optimiser.zero_grad()
            logits = detector(inputs[batch])[:, 0]
            torch.autograd.backward(
                nn.functional.binary_cross_entropy_with_logits(logits, targets[batch])
            )
            optimiser.step()
        schedule.step()
    return {name: value.numpy() for name, value in detector.state_dict().items()}
