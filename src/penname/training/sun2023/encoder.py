"""ADHOMINEM's encoder: characters to words, words to sentences, sentences to a document."""

import torch
from torch import Tensor, nn

from penname.arrays import Integers
from penname.verification.sun2023.inputs import PAD, Batch, Packing
from penname.verification.sun2023.settings import NetworkSettings


def uniform(bound: float, *shape: int) -> nn.Parameter:
    return nn.Parameter(torch.empty(shape).uniform_(-bound, bound))


class SharedDropout(nn.Module):
    """One mask for the whole batch: both texts of a pair, and every time step, share it."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def mask(self, size: int, like: Tensor) -> Tensor:
        return nn.functional.dropout(like.new_ones(size), self.rate, self.training)

    def forward(self, values: Tensor) -> Tensor:
        return values * self.mask(values.shape[-1], values)


class AttentiveLstm(nn.Module):
    """A BiLSTM and attention over its states. The gates are input, forget, output, cell."""

    def __init__(self, inputs: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.entry = uniform(0.05, 2, inputs, 4 * hidden)
        self.recurrence = uniform(0.05, 2, hidden, 4 * hidden)
        self.bias = nn.Parameter(torch.tensor([[[0, 2.5, 1, 0]]] * 2).repeat_interleave(hidden, 2))
        self.attention = uniform(0.03, 2 * hidden, 2 * hidden)
        self.attention_bias = nn.Parameter(torch.zeros(2 * hidden))
        self.query = uniform(0.03, 2 * hidden)
        self.dropout = SharedDropout(dropout)

    def forward(self, table: Tensor, rows: Integers, packing: Packing) -> Tensor:
        """Item i is `table[rows[i]]`. Returns [sequences, 2 * hidden]."""
        states = self._states(table, rows, packing)  # [items, 2 * hidden]
        attention = self.attention * self.dropout.mask(states.shape[1], states)[:, None]
        weights = (torch.addmm(self.attention_bias, states, attention).tanh() @ self.query).exp()
        owners = torch.as_tensor(packing.owners, device=states.device)
        sequences = packing.step_sizes[0]
        totals = weights.new_zeros(sequences).index_add(0, owners, weights)
        sums = states.new_zeros(sequences, states.shape[1])
        return sums.index_add(0, owners, states * weights[:, None]) / totals[:, None]

    def _states(self, table: Tensor, rows: Integers, packing: Packing) -> Tensor:
        size, dropped = self.recurrence.shape[1], self.dropout(table)
        recurrence = self.recurrence * self.dropout.mask(size, table)[:, None]
        directions = []
        for way in range(2):
            entries = torch.addmm(self.bias[way], dropped, self.entry[way])
            order = torch.as_tensor(rows[packing.items[way]], device=table.device)
            hidden = cell = table.new_zeros(packing.step_sizes[0], size)
            states = []
            for entry in entries.index_select(0, order).split(packing.step_sizes):
                gates = torch.addmm(entry, hidden[: len(entry)], recurrence[way])
                enter, keep, emit, fresh = gates.sigmoid().chunk(4, dim=1)
                # tanh(x) = 2 sigmoid(2x) - 1, so one pass over the gates serves all four.
                cell = torch.addcmul(keep * cell[: len(entry)], enter, 2 * fresh - 1)
                hidden = emit * cell.tanh()
                states.append(hidden)
            slots = torch.as_tensor(packing.slots[way], device=table.device)
            directions.append(torch.cat(states).index_select(0, slots))
        return torch.cat(directions, dim=1)


class Encoder(nn.Module):
    def __init__(self, settings: NetworkSettings, word_vectors: Tensor, alphabet: int) -> None:
        super().__init__()
        width, dropout = settings.filter_width, settings.recurrent_dropout
        self.words = nn.Parameter(word_vectors)
        self.characters = uniform(0.03, alphabet, settings.character_dimensions)
        self.filters = uniform(0.1, width, settings.character_dimensions, settings.filters)
        self.filter_bias = nn.Parameter(torch.zeros(settings.filters))
        inputs = word_vectors.shape[1] + settings.filters
        self.over_words = AttentiveLstm(inputs, settings.hidden, dropout)
        self.over_units = AttentiveLstm(2 * settings.hidden, settings.hidden, dropout)
        self.dense = uniform(0.4, 2 * settings.hidden, settings.embedding)
        self.dense_bias = nn.Parameter(torch.zeros(settings.embedding))
        self.dropout = SharedDropout(settings.dense_dropout)

    def forward(self, batch: Batch) -> Tensor:  # [documents, embedding]
        words = self.words.index_select(0, torch.as_tensor(batch.words, device=self.words.device))
        tokens = torch.cat([words, self._spelled(batch.spellings)], dim=1)
        units = self.over_words(tokens, batch.tokens, batch.in_units)
        documents = self.over_units(units, torch.arange(len(units)).numpy(), batch.in_documents)
        return torch.addmm(self.dense_bias, self.dropout(documents), self.dense).tanh()

    def _spelled(self, spellings: Integers) -> Tensor:
        width = len(self.filters)
        letters = torch.as_tensor(spellings, device=self.words.device)
        windows = nn.functional.pad(letters, (width - 1, width - 1)).unfold(1, width, 1)
        # The convolution as a sum of looked-up rows: [width * alphabet, filters].
        visible = torch.arange(len(self.characters), device=letters.device) != PAD
        table = (self.dropout(self.characters * visible[:, None]) @ self.filters).flatten(0, 1)
        rows = windows + len(self.characters) * torch.arange(width, device=letters.device)
        with torch.no_grad():  # only the window that wins the pooling needs a gradient
            sums = nn.functional.embedding_bag(rows.flatten(0, 1), table, mode="sum")
            best = sums.view(len(letters), -1, table.shape[1]).max(dim=1).indices
        winners = rows.gather(1, best[:, :, None].expand(-1, -1, width))  # [tokens, filters, width]
        pooled = table.gather(0, winners.transpose(1, 2).flatten(0, 1))
        spelled: Tensor = (
            pooled.view(len(letters), width, -1).sum(dim=1) + self.filter_bias
        ).tanh()
        return spelled
