"""Every hyper-parameter. The defaults are the paper's, or ADHOMINEM's where it is silent."""

from dataclasses import dataclass

from penname.errors import InputError
from penname.settings import require_positive

KIND = "sun2023"
DOCUMENT_WORDS = 500
HEADS = ("bfs", "dml", "ual")


@dataclass(frozen=True)
class NetworkSettings:
    vocabulary: int = 5000
    alphabet: int = 300
    token_characters: int = 15
    windows: bool = False  # ADHOMINEM's sliding windows in place of sentences
    unit_tokens: int = 30
    window_hop: int = 26
    most_units: int = 210
    character_dimensions: int = 10
    filters: int = 30
    filter_width: int = 4
    hidden: int = 50
    embedding: int = 60
    svd: int = 10  # 0 leaves the stylometric layer out
    min_document_share: float = 0.1
    discriminant: int = 0  # beyond the paper: keep this many SVD directions that tell authors apart
    bayes_dimensions: int = 40
    bayes_relu: bool = True
    adaptation_hidden: int = 120
    head: str = "bfs"
    detector: bool = False  # answer 0.5 where the out-of-distribution detector fires
    end_to_end: bool = True  # otherwise only the metric loss reaches the encoder
    epochs: int = 35
    patience: int = 4  # stop when so many epochs raise the validation AUC by less than `least_gain`
    least_gain: float = 0.005
    batch_pairs: int = 40
    learning_rate: float = 6e-4
    final_learning_rate: float = 2e-4
    decay_epochs: int = 30
    dense_dropout: float = 0.2
    recurrent_dropout: float = 0.1
    documents_per_author: int = 6
    validation_share: float = 0.1
    calibration_trials: int = 800

    def __post_init__(self) -> None:
        sizes = (
            "vocabulary",
            "alphabet",
            "token_characters",
            "unit_tokens",
            "window_hop",
            "most_units",
        )
        require_positive(self, *sizes, "hidden", "embedding", "filters", "filter_width", "epochs")
        require_positive(
            self, "bayes_dimensions", "batch_pairs", "patience", "documents_per_author"
        )
        if self.head not in HEADS:
            raise InputError(f"There is no head '{self.head}'. Choose from: {', '.join(HEADS)}.")
        if self.discriminant > self.svd:
            raise InputError("The setting 'discriminant' cannot be above 'svd'.")

    @property
    def joined_dimensions(self) -> int:
        return self.embedding + (self.discriminant or self.svd)
