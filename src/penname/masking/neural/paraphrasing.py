"""A search over whole-sentence paraphrases, in several styles."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from penname.formats.plain import plain_document
from penname.language.syntax import Sentence
from penname.masking.candidates import Candidate, change
from penname.masking.gates import Gate
from penname.masking.neural.styles import Style
from penname.masking.search import GreedySearch, Job
from penname.prose import prose_of
from penname.text import BlockKind

Paraphraser = Callable[[Sequence[str], Style, int], list[str]]
_BATCH, _SHORTEST, _LONGEST = 32, 5, 35
_RISK = 0.04
_SYNTAX = re.compile(r"[^\w .,;:!?'\"()-]")  # a model must not bring in markup or symbols
_ENDING = re.compile(r"""[.!?]["')]*$""")


@dataclass(frozen=True)
class Paraphrasing:
    paraphrase: Paraphraser
    styles: Sequence[Style]
    gates: Sequence[Gate]
    share: float
    tries: int = 1  # styles for each sentence

    def __call__(self, job: Job) -> str:
        usable = sorted(filter(_is_worth_trying, job.draft.sentences), key=lambda s: len(s.text))
        asked: dict[Style, list[Sentence]] = defaultdict(list)
        for sentence in usable:
            for style in job.rng.sample(self.styles, min(self.tries, len(self.styles))):
                asked[style].append(sentence)
        work = [
            (own[start : start + _BATCH], style)
            for style, own in asked.items()
            for start in range(0, len(own), _BATCH)
        ]
        found: dict[int, list[str]] = defaultdict(list)
        for number, (batch, style) in enumerate(work):
            job.progress(number / len(work))
            texts = self.paraphrase([s.text for s in batch], style, job.rng.getrandbits(31))
            for sentence, text in zip(batch, texts, strict=True):
                found[sentence.number] += filter(None, [_cleaned(text, sentence.text)])

        def paraphrases(sentence: Sentence, rng: Random) -> Iterator[Candidate]:
            for text in dict.fromkeys(found[sentence.number]):
                whole = change(sentence, 0, len(sentence.text), text)
                yield Candidate((whole,), "paraphrase", _RISK, restructures=True)

        return GreedySearch([paraphrases], gates=self.gates, share=self.share)(job)


def _is_worth_trying(sentence: Sentence) -> bool:
    prose = sentence.kind in {BlockKind.PARAGRAPH, BlockKind.LIST_ITEM}
    return prose and _SHORTEST <= len(sentence.text.split()) <= _LONGEST


def _cleaned(text: str, original: str) -> str | None:
    """None for what was cut short, grew or shrank too much, or turned a question into a claim."""
    text = prose_of(plain_document(text.strip())).text
    if text.startswith('"') and text.endswith('"') and '"' not in original:
        text = text.strip('"')
    fits = (
        0.7 <= len(text) / len(original) <= 1.4
        and text != original
        and "\n" not in text
        and set(_SYNTAX.findall(text)) <= set(original)
        and ("?" in text) == ("?" in original)
        and text.count('"') == original.count('"')
        and text.count("(") - text.count(")") == original.count("(") - original.count(")")
        and (_ENDING.search(text) or not _ENDING.search(original))
    )
    return text if fits else None
