"""Every parameter of the paper, with its values as the defaults."""

from dataclasses import dataclass
from pathlib import Path

from penname.models.bundle import SHIPPED
from penname.settings import require_positive


@dataclass(frozen=True)
class PaperSettings:
    jaccard: float = 0.75
    neighbours: int = 5  # k
    samples: int = 100  # s
    join_shortest: int = 30
    join_longest: int = 150
    conjunctions: tuple[str, ...] = ("and", "but", "because", "since", "so", "therefore")
    # The paper names the first four; the rest are model-written.
    phrases: tuple[str, ...] = (
        *("it is important to note that", "anyway", "in fact", "also"),
        *("actually", "besides", "in general", "indeed", "moreover", "of course"),
    )
    methods: tuple[str, ...] = ("split", "join", "phrase", "synonyms", "autoencoder")
    locks: bool = False  # beyond the paper: hold names, numbers, negation and quotations
    vectors: Path = SHIPPED / "vectors"
    language_model: Path = SHIPPED / "sonnets"
    autoencoder: Path = SHIPPED / "autoencoder"

    def __post_init__(self) -> None:
        require_positive(self, "neighbours", "samples")
