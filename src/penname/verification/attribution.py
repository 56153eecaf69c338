"""Rank candidate authors, with "none of them" as one more."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from penname.arrays import Floats
from penname.errors import InputError
from penname.features.crowd import SMALLEST_REFERENCE, Crowd
from penname.text import Document
from penname.verification.cases import Material, material_of
from penname.verification.examination import DISGUISE, Examination
from penname.verification.references import reference_from
from penname.verification.result import Attribution, Candidate
from penname.verification.verifier import Verifier

_SURE_ENOUGH = 2 / 3


def attribute_among(
    questioned: Document,
    candidates: Mapping[str, Sequence[Document]],
    verifier: Verifier,
    reference: Crowd | None,
) -> Attribution:
    """Each candidate is first verified alone, which says whether any of them wrote the text.
    Then they are compared with one another, which cancels the genre that they share."""
    if not candidates:
        raise InputError("There are no candidates. Give each one a sub-folder with their texts.")
    materials = {name: material_of(questioned, own, reference) for name, own in candidates.items()}
    alone = {name: Examination(material, verifier) for name, material in materials.items()}
    ratios = np.array([examination.log10_lr for examination in alone.values()])
    judged = np.array([bool(examination.cases) for examination in alone.values()])
    none = 1 / (1 + float((10**ratios).sum()))
    odds = 10 ** (ratios if reference else _among_themselves(materials, verifier, ratios))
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


def _among_themselves(
    materials: Mapping[str, Material], verifier: Verifier, otherwise: Floats
) -> Floats:
    texts = {name: [text.text for text in m.known] for name, m in materials.items()}
    with suppress(InputError):  # too little text to be a reference
        everyone = reference_from(verifier.style, texts, "the candidates")
        rivals = {name: everyone.without_authors([name]) for name in materials}
        if verifier.referenced and min(r.size for r in rivals.values()) >= SMALLEST_REFERENCE:
            against = [replace(m, reference=rivals[name]) for name, m in materials.items()]
            return np.array([Examination(m, verifier, False).log10_lr for m in against])
    return otherwise


def _decide(best: Candidate, none: float, all_judged: bool) -> tuple[str, str | None, str]:
    if none >= _SURE_ENOUGH and all_judged:
        return "none", None, f"Probably none of them wrote it ({none:.0%})."
    if best.probability >= _SURE_ENOUGH:
        return "attributed", best.name, f"Probably {best.name} wrote it ({best.probability:.0%})."
    return "inconclusive", None, "The evidence does not single out a candidate, or rule all out."
