"""Cut prose into pieces of about equal length, at sentence ends."""

from penname.language.tokens import split_sentences

EXCERPT_WORDS = 250


def cut_into_excerpts(prose: str, words: int) -> list[str]:
    """Every sentence lands in exactly one excerpt; a short text stays whole."""
    sentences = [piece for s in split_sentences(prose) for piece in _no_longer_than(s, words)]
    lengths = [sentence.count(" ") + 1 for sentence in sentences]
    count = max(round(sum(lengths) / words), 1)
    excerpts: list[list[str]] = [[] for _ in range(count)]
    total, seen = sum(lengths), 0
    for sentence, length in zip(sentences, lengths, strict=True):
        excerpts[int((seen + length / 2) * count / total)].append(sentence)
        seen += length
    return [" ".join(excerpt) for excerpt in excerpts if excerpt]


def _no_longer_than(sentence: str, words: int) -> list[str]:
    pieces = sentence.split(" ")
    return [" ".join(pieces[start : start + words]) for start in range(0, len(pieces), words)]
