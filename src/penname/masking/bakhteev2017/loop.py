"""The paper's search: change each sentence until its tokens differ enough, sharing out methods."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from penname.language.tokens import tokenise
from penname.masking.candidates import Rewriter, render
from penname.masking.draft import Draft
from penname.masking.search import Job


def jaccard(first: str, second: str) -> float:
    one, other = set(tokenise(first.lower())), set(tokenise(second.lower()))
    return len(one & other) / max(len(one | other), 1)


@dataclass(frozen=True)
class LeastUsedFirst:
    methods: Sequence[Rewriter]
    threshold: float

    def __call__(self, job: Job) -> str:
        draft = job.draft
        successes: Counter[Rewriter] = Counter()
        for number, before in enumerate(list(draft.texts)):
            job.progress(number / len(draft.texts))
            if draft.passage([number])[0] < number:
                continue  # joined to the sentence before, and done with it
            for method in sorted(self.methods, key=successes.__getitem__):
                now = " ".join(draft.texts[n] for n in draft.passage([number]))
                if jaccard(before, now) < self.threshold:
                    break
                successes[method] += _apply(method, draft, number, job)
        return "every sentence differs enough from its original, or has had every method"


def _apply(method: Rewriter, draft: Draft, number: int, job: Job) -> bool:
    original = draft.sentences[number]
    following = original.following
    if following:
        following = replace(following, text=draft.texts[following.number])
    sentence = replace(original, text=draft.texts[number], following=following)
    for candidate in method(sentence, job.rng):
        texts = {c.sentence: render(draft.texts[c.sentence], [c]) for c in candidate.changes}
        if texts[number] != sentence.text and draft.allows(texts):
            draft.reword(texts, candidate.reason, risk=0.5)
            return True
    return False
