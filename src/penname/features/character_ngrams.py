"""Counts of any character n-grams, for methods whose vocabulary is open."""

from collections import Counter

import numpy as np

from penname.features.ngrams import MULTIPLIER, Hashes


def count_ngrams(text: str, order: int) -> Counter[str]:
    return Counter([text[i : i + order] for i in range(len(text) - order + 1)])


def hashed_ngrams(text: str, longest: int) -> list[Hashes]:
    """Item n holds a hash of the n-gram that starts at each place; item 0 is the empty one."""
    letters = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).astype(np.uint64)
    hashes = [np.ones(len(letters) + 1, np.uint64)]
    for order in range(longest):
        shorter = hashes[-1][:-1]
        hashes.append((shorter ^ (shorter >> np.uint64(29))) * MULTIPLIER + letters[order:])
    return hashes
