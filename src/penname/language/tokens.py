"""A fast tokeniser for the models that need no tags."""

import re

TOKEN = re.compile(r"[^\W_]+(?=n't\b)|n't\b|(?<=\w)'(?:s|m|d|ll|re|ve)\b|[^\W_]+|\S", re.I)
_SENTENCE_END = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["')\]])) (?=["'(\[]?[A-Z0-9])|\n""")
_ABBREVIATION = re.compile(r"\b(?:Mrs?|Ms|Dr|St|Prof|Gen|Sen|Rep|No|vs|e\.g|i\.e|[A-Z])\.$")


def tokenise(text: str) -> list[str]:
    """Words, clitics ("n't", "'s") and single marks."""
    return TOKEN.findall(text)


def split_sentences(prose: str) -> list[str]:
    """Sentences by rule, for corpora too large to parse."""
    sentences, start = [], 0
    for gap in _SENTENCE_END.finditer(prose):
        tail = prose[max(gap.start() - 6, 0) : gap.start()]
        if gap.group() == "\n" or not _ABBREVIATION.search(tail):
            sentences.append(prose[start : gap.start()])
            start = gap.end()
    return [sentence for sentence in [*sentences, prose[start:]] if sentence.strip()]
