"""Rank candidate authors, with "none of them" as one more."""

from collections.abc import Mapping, Sequence

import numpy as np

from penname.errors import InputError
from penname.features.crowd import Crowd
from penname.text import Document
from penname.verification.cases import material_of
from penname.verification.closed_set import closed_set_shares
from penname.verification.examination import DISGUISE, Examination
from penname.verification.result import Attribution, Candidate
from penname.verification.verifier import Verifier

_SURE_ENOUGH = 2 / 3
_PRIOR_ODDS = 2  # that the writer is among the candidates


def attribute_among(
    questioned: Document,
    candidates: Mapping[str, Sequence[Document]],
    verifier: Verifier,
    reference: Crowd | None,
) -> Attribution:
    """Each candidate is first verified alone, which says whether any of them wrote the text.
    Then they are compared with one another, which says who."""
    if not candidates:
        raise InputError("There are no candidates. Give each one a sub-folder with their texts.")
    materials = {name: material_of(questioned, own, reference) for name, own in candidates.items()}
    alone = {name: Examination(material, verifier) for name, material in materials.items()}
    ratios = np.array([examination.log10_lr for examination in alone.values()])
    judged = np.array([bool(examination.cases) for examination in alone.values()])
    none = 1 / (1 + _PRIOR_ODDS * float((10**ratios).mean()))
    asked = min((material.questioned for material in materials.values()), key=lambda w: w.words)
    known = [material.known for material in materials.values()]
    odds = closed_set_shares(verifier.style, asked, known) if judged.all() else None
    odds = 10**ratios if odds is None else odds
    shares = (1 - none) * odds / odds.sum()
    general = set.intersection(*({c.message for c in e.cautions} for e in alone.values()))
    ranked = [
        Candidate(
            name,
            examination.log10_lr,
            round(float(share), 4),
            tuple(c.message for c in examination.cautions if c.message not in general),
        )
        for (name, examination), share in zip(alone.items(), shares, strict=True)
    ]
    ranked.sort(key=lambda candidate: -candidate.probability)
    verdict, author, summary = _decide(ranked[0], none, bool(judged.all()))
    warnings = (*sorted(general), *([DISGUISE] if verdict == "none" else []))
    signature = next(iter(alone.values())).signature
    return Attribution(verdict, author, summary, tuple(ranked), round(none, 4), warnings, signature)


def _decide(best: Candidate, none: float, all_judged: bool) -> tuple[str, str | None, str]:
    if none >= _SURE_ENOUGH and all_judged:
        return "none", None, f"Probably none of them wrote it ({none:.0%})."
    if best.probability >= _SURE_ENOUGH:
        return "attributed", best.name, f"Probably {best.name} wrote it ({best.probability:.0%})."
    return "inconclusive", None, "The evidence does not single out a candidate, or rule all out."
