"""A masked text, with everything that its writer should know about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from penname.aftercare.check import Check, independent_check
from penname.aftercare.remaining import Telltale, telltales
from penname.features.writing import Writing
from penname.inspection import Finding, identifying_content
from penname.masking.draft import Draft
from penname.masking.placement import words_changed
from penname.masking.recipe import Recipe, Request
from penname.masking.search import Job
from penname.text import Edit, apply_edits
from penname.version import VERSION

NO_GUARANTEE = (
    "Masking lowers the risk of being recognised and guarantees nothing. "
    "What you know, and how the text travels, can still give you away."
)
_MOST_TO_REREAD = 5
_TIDYING = {"hidden character", "look-alike letter", "odd space", "typography", "spacing"}


@dataclass(frozen=True)
class Rewording:
    original: str
    masked: str
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Masking:
    """`edits` turn the original into `text`. `changes` counts them by kind, commonest first."""

    text: str = field(repr=False)
    edits: tuple[Edit, ...] = field(repr=False)
    words: int
    words_changed: int
    changes: tuple[tuple[str, int], ...]
    stopped_because: str
    check: Check | None
    remaining: tuple[Telltale, ...] = field(repr=False)
    reread: tuple[Rewording, ...] = field(repr=False)
    identifying: tuple[Finding, ...] = field(repr=False)
    warnings: tuple[str, ...]
    signature: str


def conclude(job: Job, recipe: Recipe, request: Request, unseen: Sequence[Writing]) -> Masking:
    draft, edits = job.draft, job.draft.edits()
    passages = draft.passages()
    rewordings = [_rewording(draft, passage) for passage in passages]
    check = independent_check(
        [r.original for r in rewordings], [r.masked for r in rewordings], unseen
    )
    risks = [sum(draft.risks[number] for number in passage) for passage in passages]
    riskiest = sorted(zip(risks, rewordings, strict=True), key=lambda pair: -pair[0])
    changes = Counter(reason for reasons in draft.reasons for reason in reasons)
    changes.update(edit.reason for edit in edits if edit.reason in _TIDYING)
    identifying = identifying_content(draft.document, draft.prose, draft.sentences)
    return Masking(
        text=apply_edits(draft.document.text, edits),
        edits=tuple(edits),
        words=draft.prose.words,
        words_changed=sum(words_changed(r.original, r.masked) for r in rewordings),
        changes=tuple(changes.most_common()),
        stopped_because=job.stopped,
        check=check,
        remaining=telltales(job.objective, job.objective.total(draft.texts)),
        reread=tuple(r for _, r in riskiest if r.original != r.masked)[:_MOST_TO_REREAD],
        identifying=identifying,
        warnings=_warnings(draft, recipe, check, identifying),
        # The seed stays out: with it, an attacker could replay the search for each suspect.
        signature=f"penname:{VERSION}|recipe:{recipe.name}|strength:{request.strength}",
    )


def _rewording(draft: Draft, passage: range) -> Rewording:
    return Rewording(
        " ".join(draft.sentences[number].text for number in passage),
        " ".join(draft.texts[number] for number in passage),
        tuple(dict.fromkeys(reason for number in passage for reason in draft.reasons[number])),
    )


def _warnings(
    draft: Draft, recipe: Recipe, check: Check | None, identifying: Sequence[Finding]
) -> tuple[str, ...]:
    warnings = [recipe.notice, *draft.document.losses]
    warnings += [f"The phrase to keep, “{p}”, is not in the text." for p in draft.phrases_not_found]
    if not check:
        warnings.append(
            "The text is too short for the independent check. That does not make it safe."
        )
    if identifying:
        kinds = ", ".join(
            f"{kind} ({n})" for kind, n in Counter(f.kind for f in identifying).items()
        )
        warnings.append(f"Content that may identify you was left as it is: {kinds}.")
    return (*filter(None, warnings), NO_GUARANTEE)
