"""Six ways to name an author from a line-up, and their fusion. No search queries any of them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
import pyppmd
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.svm import LinearSVC

from penname.arrays import Floats, unit
from penname.features.excerpts import cut_into_excerpts

FUSED = "fused"
Attack = Callable[[Sequence[str]], Floats]  # [questioned texts, candidates]; higher is likelier
_PLAIN = str.maketrans("‘’“”–—−", "''\"\"---")
_WORD = re.compile(r"[A-Za-z]+")
_IMPOSTOR_ROUNDS = 60


def normalised(text: str) -> str:
    """An attacker cleans the text first, so gains from typography do not count."""
    return " ".join(re.sub("-{2,}", "-", text.translate(_PLAIN)).replace("…", "...").split())


def _cosine(candidates: Sequence[str], order: tuple[int, int]) -> Attack:
    counter = TfidfVectorizer(
        analyzer="char", ngram_range=order, lowercase=False, sublinear_tf=True
    )
    known = counter.fit_transform(candidates)
    return lambda texts: (counter.transform(texts) @ known.T).toarray()


def four_gram_cosine(candidates: Sequence[str]) -> Attack:
    return _cosine(candidates, (4, 4))


def cosine_delta(candidates: Sequence[str]) -> Attack:
    counter = CountVectorizer(token_pattern=r"\w+(?:'\w+)?", max_features=300).fit(candidates)

    def rates(texts: Sequence[str]) -> Floats:
        shares: Floats = counter.transform(texts).toarray() / [[len(t.split())] for t in texts]
        return shares

    known = rates(candidates)
    mean, spread = known.mean(axis=0), known.std(axis=0) + 1e-9
    return lambda texts: unit((rates(texts) - mean) / spread) @ unit((known - mean) / spread).T


def topic_masked(candidates: Sequence[str]) -> Attack:
    words = Counter(word for text in candidates for word in _WORD.findall(text.lower()))
    common = {word for word, _ in words.most_common(200)}

    def distorted(texts: Sequence[str]) -> list[str]:
        def star(match: re.Match[str]) -> str:
            return match[0] if match[0].lower() in common else "*" * len(match[0])

        return [_WORD.sub(star, text) for text in texts]

    attack = _cosine(distorted(candidates), (2, 4))
    return lambda texts: attack(distorted(texts))


def impostors(candidates: Sequence[str]) -> Attack:
    """The other candidates are the impostors: mean reciprocal rank over halves of the features."""
    counter = TfidfVectorizer(analyzer="char", ngram_range=(4, 4), norm="l1", max_features=10_000)
    known = counter.fit_transform(candidates).toarray().astype(np.float32)
    halves = np.random.default_rng(0).random((known.shape[1], _IMPOSTOR_ROUNDS)) < 0.5
    chosen = halves.astype(np.float32)

    def ranks(row: Floats) -> Floats:
        similarity = (np.minimum(known, row) @ chosen) / (np.maximum(known, row) @ chosen)
        reciprocal: Floats = 1 / (1 + np.argsort(np.argsort(-similarity, axis=0), axis=0))
        return np.asarray(reciprocal.mean(axis=1))

    return lambda texts: np.array(
        [ranks(row) for row in counter.transform(texts).toarray().astype(np.float32)]
    )


def svm(candidates: Sequence[str]) -> Attack:
    pieces = [(p, n) for n, text in enumerate(candidates) for p in cut_into_excerpts(text, 250)]
    counter = TfidfVectorizer(
        analyzer="char", ngram_range=(1, 3), lowercase=False, sublinear_tf=True
    )
    features = counter.fit_transform([piece for piece, _ in pieces])
    model = LinearSVC(class_weight="balanced", random_state=0).fit(features, [n for _, n in pieces])

    def attack(texts: Sequence[str]) -> Floats:
        scores = model.decision_function(counter.transform(texts))
        return np.asarray(scores) if scores.ndim == 2 else np.column_stack([-scores, scores])

    return attack


def ppmd(candidates: Sequence[str]) -> Attack:
    def size(text: str) -> int:
        return len(pyppmd.compress(text.encode(errors="replace"), max_order=5, mem_size=1 << 22))

    alone = [size(text) for text in candidates]
    return lambda texts: np.array(
        [
            [base - size(f"{c} {t}") for c, base in zip(candidates, alone, strict=True)]
            for t in texts
        ],
        float,
    )


SCORERS = (four_gram_cosine, cosine_delta, topic_masked, impostors, svm, ppmd)


class Attacker:
    def __init__(self, candidates: Sequence[str]) -> None:
        cleaned = [normalised(text) for text in candidates]
        self._attacks = {scorer.__name__: scorer(cleaned) for scorer in SCORERS}

    def __call__(self, texts: Sequence[str]) -> dict[str, Floats]:
        """Each scorer's standard scores over the candidates, and their mean."""
        cleaned = [normalised(text) for text in texts]
        scores = {name: _standard(attack(cleaned)) for name, attack in self._attacks.items()}
        return scores | {FUSED: _standard(np.mean(list(scores.values()), axis=0))}


def _standard(scores: Floats) -> Floats:
    centred = scores - scores.mean(axis=1, keepdims=True)
    standard: Floats = centred / (centred.std(axis=1, keepdims=True) + 1e-12)
    return standard
