"""GLAD's 24 features (Hürlimann et al., 2015) and the random forest that reads them."""

import math
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from penname.arrays import Floats, Integers, unit
from penname.features.character_ngrams import count_ngrams
from penname.features.writing import Writing
from penname.language.tokens import split_sentences, tokenise
from penname.verification.contract import Case, Score

_PROFILE_SIZES = (100, 100, 100, 100, 500)


class Profile:
    """What GLAD measures in one text, line breaks included."""

    def __init__(self, text: str) -> None:
        self.text = text = re.sub(r"\r\n?", "\n", text)
        self.grams = [count_ngrams(text, order) for order in range(1, 6)]
        self.totals = [max(grams.total(), 1) for grams in self.grams]
        self.commonest = [
            {gram for gram, _ in grams.most_common(size)}
            for grams, size in zip(self.grams, _PROFILE_SIZES, strict=True)
        ]
        self.tokens = Counter(tokenise(text))
        lines, size = text.split("\n"), max(len(text), 1)
        sentences = max(len(split_sentences(" ".join(text.split()))), 1)
        upper, lower = sum(map(str.isupper, text)), sum(map(str.islower, text))
        blank = sum(not line.strip() for line in lines)
        self.compared_by_cosine = [
            np.array([text.count(mark) for mark in "!?;:,.-'"]) / size,
            np.array([sum(line.endswith(end) for line in lines) for end in ".,?!-; "]) / len(lines),
            np.array([sentences, self.tokens.total(), blank]) / len(lines),
        ]
        self.compared_by_difference = np.array(
            [upper / max(lower, 1) + upper / size, len(lines) + size / len(text.split("\n\n"))]
        )
        self.sentence_length = self.tokens.total() / sentences


def glad_features(known: Sequence[Profile], questioned: Profile) -> Floats:
    features: Floats = np.mean([_compare(profile, questioned) for profile in known], axis=0)
    return features


def _compare(a: Profile, b: Profile) -> list[float]:
    shared = sum(count * b.tokens[token] for token, count in a.tokens.items())
    norms = math.hypot(*a.tokens.values()) * math.hypot(*b.tokens.values())
    entropies = _entropy(a.tokens), _entropy(b.tokens)
    cosines = zip(a.compared_by_cosine, b.compared_by_cosine, strict=True)
    return [
        *(_dissimilarity(a, b, order) for order in range(5)),
        *(len(mine & theirs) for mine, theirs in zip(a.commonest, b.commonest, strict=True)),
        *(float(unit(mine) @ unit(theirs)) for mine, theirs in cosines),
        *np.abs(a.compared_by_difference - b.compared_by_difference),
        shared / max(norms, 1),
        *(a.sentence_length, b.sentence_length, abs(a.sentence_length - b.sentence_length)),
        *(*entropies, abs(entropies[0] - entropies[1]), _entropy(a.tokens + b.tokens)),
        (_packed(a.text) + _packed(b.text)) / _packed(a.text + b.text),
    ]


def _dissimilarity(a: Profile, b: Profile, order: int) -> float:
    grams = sorted(a.commonest[order] | b.commonest[order])
    mine, theirs = (np.array([p.grams[order][g] for g in grams]) / p.totals[order] for p in (a, b))
    return float(np.square(2 * (mine - theirs) / (mine + theirs)).sum())


def _entropy(counts: Counter[str]) -> float:
    shares = np.array(list(counts.values())) / max(counts.total(), 1)
    return float(-(shares * np.log2(shares)).sum())


def _packed(text: str) -> float:
    data = text.encode(errors="replace")
    return len(zlib.compress(data)) / max(len(data), 1)


@dataclass(frozen=True, eq=False)
class Forest:
    """All trees' nodes in one list. A leaf is its own child."""

    roots: Integers
    features: Integers
    thresholds: Floats
    children: Integers  # [nodes, 2]
    same_author_share: Floats

    def probability(self, features: Floats) -> float:
        nodes, values = self.roots, features.astype(np.float32)
        while True:
            sides = values[self.features[nodes]] > self.thresholds[nodes]
            below = self.children[nodes, sides.astype(int)]
            if (below == nodes).all():
                return float(self.same_author_share[nodes].mean())
            nodes = below


def profile_of(writing: Writing) -> Profile:
    return Profile(writing.text)


@dataclass(frozen=True)
class Glad:
    forest: Forest

    def __call__(self, case: Case) -> Score:
        known = [profile_of(text) for text in case.known.parts or [case.known]]
        probability = self.forest.probability(glad_features(known, profile_of(case.questioned)))
        return Score((math.log((probability + 0.01) / (1.01 - probability)),), native=probability)
