"""The training loop: fresh pairs each epoch, a checkpoint after each, and early stopping."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from penname.arrays import to_bytes
from penname.metrics import auc
from penname.models.bundle import Bundle
from penname.training.corpus import Corpus
from penname.training.provenance import Provenance
from penname.training.sun2023.checkpoints import Checkpoints
from penname.training.sun2023.data import Split, TrainingData, initial_word_vectors, prepare
from penname.training.sun2023.encoder import Encoder
from penname.training.sun2023.finish import finish
from penname.training.sun2023.heads import Heads, joint_loss
from penname.training.sun2023.pairs import Pair, resample_pairs, validation_pairs
from penname.verification.sun2023.inputs import Batch, Vocabulary
from penname.verification.sun2023.settings import KIND, NetworkSettings


class Siamese(nn.Module):
    def __init__(self, settings: NetworkSettings, vocabulary: Vocabulary, seed: int) -> None:
        super().__init__()
        words = torch.from_numpy(initial_word_vectors(vocabulary, seed))
        self.encoder = Encoder(settings, words, len(vocabulary.characters) + 2)
        self.heads = Heads(settings)
        self.settings, self.vocabulary = settings, vocabulary

    def forward(self, split: Split, numbers: Sequence[int]) -> Tensor:
        units = [split.units[number] for number in numbers]
        embedded = self.encoder(Batch.of(units, self.vocabulary, self.settings.token_characters))
        stylometry = torch.as_tensor(split.stylometry[list(numbers)]).to(embedded)
        return torch.cat([embedded, stylometry], dim=1)


def train_network(
    corpus: Corpus,
    settings: NetworkSettings,
    origin: Provenance,
    work: Path,
    report: Callable[[str], None],
    export_epoch: int | None = None,
) -> Bundle:
    """Train, or resume from `work`. Returns the best epoch, or `export_epoch` as it was saved."""
    checkpoints = Checkpoints(work, settings, origin.seed, corpus.fingerprint)
    data = prepare(corpus, settings, origin.seed, report)
    torch.manual_seed(origin.seed)
    model = Siamese(settings, data.vocabulary, origin.seed)
    model.to("cuda" if torch.cuda.is_available() else "cpu")
    held_out = validation_pairs(data.validation.documents, Random(origin.seed))
    if export_epoch is None:
        _run_epochs(model, data, held_out, checkpoints, origin.seed, report)
    epoch = checkpoints.best_epoch if export_epoch is None else export_epoch
    checkpoints.restore(model, epoch)
    weights = {name: value.cpu().numpy() for name, value in model.state_dict().items()}
    weights["encoder.words"], weights["encoder.word_scales"] = to_bytes(weights["encoder.words"])
    manifest = origin.manifest(
        KIND, asdict(settings), epoch=epoch, validation_auc=checkpoints.scores
    )
    report(f"Calibrating epoch {epoch} on the validation authors")
    bundle = Bundle(manifest, weights | data.arrays, data.lists)
    return finish(bundle, data.validation.excerpts, data.validation.documents, held_out)


def _run_epochs(
    model: Siamese,
    data: TrainingData,
    held_out: list[Pair],
    checkpoints: Checkpoints,
    seed: int,
    report: Callable[[str], None],
) -> None:
    settings = model.settings
    optimiser = torch.optim.Adam(model.parameters(), fused=True)
    if checkpoints.scores:
        checkpoints.restore(model, len(checkpoints.scores), optimiser)
        report(f"Resuming after epoch {len(checkpoints.scores)}")
    for epoch in range(len(checkpoints.scores) + 1, settings.epochs + 1):
        earlier = checkpoints.scores[: -settings.patience]
        if earlier and max(checkpoints.scores) < max(earlier) + settings.least_gain:
            report(f"Validation has stopped improving. The best epoch is {checkpoints.best_epoch}")
            return
        # Seeded by epoch, so that a resumed run repeats an unbroken one.
        torch.manual_seed(seed * 1000 + epoch)
        rates = [settings.learning_rate, settings.final_learning_rate]
        optimiser.param_groups[0]["lr"] = float(np.interp(epoch, [1, settings.decay_epochs], rates))
        pairs = resample_pairs(data.training.documents, Random(seed * 1000 + epoch))
        size = settings.batch_pairs
        model.train()
        losses = [
            _step(model, optimiser, data.training, pairs[start : start + size])
            for start in range(0, len(pairs), size)
        ]
        score = _validate(model, data.validation, held_out)
        checkpoints.save(model, optimiser, score)
        report(f"Epoch {epoch}: loss {np.mean(losses):.3f}, AUC on unseen authors {score:.3f}")


def _same(split: Split, pairs: Sequence[Pair]) -> list[bool]:
    return [split.documents[a].author == split.documents[b].author for a, b in pairs]


def _step(
    model: Siamese, optimiser: torch.optim.Optimizer, split: Split, pairs: Sequence[Pair]
) -> float:
    vectors = model(split, [number for pair in pairs for number in pair])
    outputs = model.heads(vectors[::2], vectors[1::2])
    loss = joint_loss(outputs, torch.tensor(_same(split, pairs)).to(vectors))
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    for parameter in model.parameters():
        nn.utils.clip_grad_norm_(parameter, 5.0)
    optimiser.step()
    return loss.item()


def _validate(model: Siamese, split: Split, pairs: list[Pair]) -> float:
    model.eval()
    numbers = range(len(split.documents))
    with torch.no_grad():
        vectors = torch.cat([model(split, numbers[i : i + 80]) for i in numbers[::80]])
        first, second = vectors[torch.tensor(pairs).T]
        ratios = model.heads(first, second).log_ratio.cpu().numpy()
    return round(auc(np.array(_same(split, pairs)), ratios), 4)
