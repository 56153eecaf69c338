"""One comparison, from its material to an answer that has been weakened where it should be."""

import hashlib
import math
from dataclasses import dataclass, replace
from functools import cached_property

from penname.arrays import probability_of
from penname.text import Document
from penname.verification import cautions
from penname.verification.cases import Material
from penname.verification.cautions import Caution
from penname.verification.contract import Case, Heat
from penname.verification.evidence import heat_of, telling_habits
from penname.verification.fit import is_remote
from penname.verification.result import ErrorRate, Exhibit, Verification
from penname.verification.style_methods import StyleMethods
from penname.verification.verifier import Verifier, Weighing
from penname.verification.wording import sentence_of, strength_of, verdict_of
from penname.version import VERSION

DISGUISE = "A writer who disguises their style, or masks the text, can also produce this answer."


@dataclass(frozen=True)
class Examination:
    """Each part is worked out when it is first asked for."""

    material: Material
    verifier: Verifier

    @cached_property
    def cases(self) -> list[Case]:
        if cautions.too_short(self.material):
            return []
        cases = self.material.cases()
        if is_remote(self.verifier.style, cases[0]):
            return [replace(case, reference=None) for case in cases]
        return cases

    @cached_property
    def weighing(self) -> Weighing | None:
        return self.verifier.weigh(self.cases) if self.cases else None

    @cached_property
    def cautions(self) -> list[Caution]:
        found = list(cautions.about_material(self.material))
        if not self.weighing:
            return [Caution(cautions.too_short(self.material) or ""), *found]
        if self.material.reference and not self.cases[0].reference:
            found.append(cautions.REMOTE_REFERENCE)
        found += cautions.about_fit(self.weighing.fit)
        found += cautions.about_known_texts(self.material, self.verifier.checker or self.verifier)
        if self.weighing.abstains:
            found.append(Caution("The method's own detector declined to answer.", keeps=0))
        return found

    @cached_property
    def log10_lr(self) -> float:
        ratio = self.weighing.log10_lr if self.weighing else 0.0
        for caution in self.cautions:
            ratio = caution.weaken(ratio)
        return round(ratio, 4) + 0.0

    @property
    def probability(self) -> float:
        return round(probability_of(math.log(10) * self.log10_lr), 6)

    @property
    def pan_value(self) -> float:
        """A published method's own probability, so that its figures compare with its paper's."""
        native = self.weighing.native if self.weighing else None
        return self.probability if native is None else round(native, 6)

    def similar_trials(self) -> tuple[list[float], list[float]]:
        """What same-author and different-author calibration cases of these lengths got."""
        if not self.weighing:
            return [], []
        lengths = self.cases[0].questioned.words, self.cases[0].known.words
        same, different = self.weighing.calibrator.similar_trials(*lengths)
        return same.tolist(), different.tolist()

    def heat(self) -> Heat:
        """Over the questioned text of the first case."""
        if self.verifier.explain:
            return self.verifier.explain(self.cases[0])
        return heat_of(StyleMethods(self.verifier.style), self.cases[0])

    def result(self) -> Verification:
        ratio, methods = self.log10_lr, StyleMethods(self.verifier.style)
        warnings = [caution.message for caution in self.cautions]
        return Verification(
            verdict=verdict_of(ratio),
            log10_lr=ratio,
            probability=self.probability,
            strength=strength_of(ratio),
            summary=cautions.too_short(self.material) or sentence_of(ratio),
            warnings=(*warnings, DISGUISE) if ratio < -math.log10(2) else tuple(warnings),
            error_rate=self._error_rate(),
            questioned_words=self.material.questioned.words,
            known_words=self.material.known_words,
            signature=self.signature,
            exhibits=tuple(_exhibit(n, d) for n, d in enumerate(self.material.exhibits)),
            habits=telling_habits(methods, self.cases[0]) if self.cases else (),
        )

    @property
    def signature(self) -> str:
        reference, verifier = self.cases[0].reference if self.cases else None, self.verifier
        crowd = f"{reference.size} texts" if reference else "shipped"
        return (
            f"penname:{VERSION}|method:{verifier.name}|model:{verifier.model_id}|reference:{crowd}"
        )

    def _error_rate(self) -> ErrorRate | None:
        if abs(self.log10_lr) < math.log10(2):
            return None
        same, different = self.similar_trials()
        if self.log10_lr > 0:
            return ErrorRate(sum(ratio >= self.log10_lr for ratio in different), len(different))
        return ErrorRate(sum(ratio <= self.log10_lr for ratio in same), len(same))


def _exhibit(number: int, document: Document) -> Exhibit:
    digest = document.sha256 or hashlib.sha256(document.text.encode(errors="replace")).hexdigest()
    return Exhibit("known" if number else "questioned", document.name, digest)
