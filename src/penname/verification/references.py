"""A user's reference texts, cut to the length of the population's."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from penname.errors import InputError
from penname.features.crowd import CROWD_WORDS, SMALLEST_REFERENCE, Crowd
from penname.features.excerpts import cut_into_excerpts
from penname.features.model import StyleModel
from penname.features.writing import Writing
from penname.verification.cases import SHORTEST

MOST_REFERENCE_TEXTS = 400


def reference_from(style: StyleModel, texts: Mapping[str, Sequence[str]], name: str) -> Crowd:
    """`texts` holds each author's prose. Authors take turns, so that none fills the reference."""
    queues = [[(piece, author) for piece in _pieces(own)] for author, own in texts.items()]
    chosen = [item for turn in zip_longest(*queues) for item in turn if item][:MOST_REFERENCE_TEXTS]
    if len(chosen) < SMALLEST_REFERENCE:
        raise InputError(
            f"{name}: is too little for a reference. It needs {SMALLEST_REFERENCE} texts of at "
            f"least {SHORTEST} words, or {SMALLEST_REFERENCE * CROWD_WORDS:,} words in all."
        )
    return style.reference_of([Writing(piece) for piece, _ in chosen], [a for _, a in chosen])


def _pieces(texts: Sequence[str]) -> Iterator[str]:
    """An author's texts take turns too, and the very short ones are put together."""
    short = " ".join(text for text in texts if text.count(" ") < SHORTEST)
    long = [text for text in [*dict.fromkeys(texts), short] if text.count(" ") >= SHORTEST - 1]
    for turn in zip_longest(*(cut_into_excerpts(text, CROWD_WORDS) for text in long)):
        yield from filter(None, turn)
