"""When not to answer: each caution warns, and most weaken the ratio."""

from collections.abc import Iterator
from dataclasses import dataclass

from penname.features.writing import Writing
from penname.verification.cases import LONGEST_KNOWN, LONGEST_QUESTIONED, SHORTEST, Material
from penname.verification.contract import Case
from penname.verification.fit import Fit
from penname.verification.verifier import Verifier
from penname.verification.wording import DECISIVE

_THIN = 250  # words
_NO_VERDICT = DECISIVE - 0.05
# Under 3% of calibration cases from familiar genres pass either of the first two.
_UNFAMILIAR, _DISTANT, _ALIEN = -1.2, 3.75, -0.7
_UNRELATED_GENRES, _ONE_SUBJECT = 0.0, 0.82
_POOR_MATCH = 0.2
_DISAGREEMENT = -0.7
_BRING_A_REFERENCE = "Give texts by other writers of the same kind with --reference."
_KNOWN_TEXTS_CHECKED = 6


@dataclass(frozen=True)
class Caution:
    message: str
    keeps: float = 1  # this share of the log ratio
    highest: float = float("inf")

    def weaken(self, log10_lr: float) -> float:
        return min(self.keeps * log10_lr, self.highest)


REMOTE_REFERENCE = Caution(
    "The reference texts differ so much from these in genre or period that they would mislead, "
    "so the shipped population was used instead. Use texts by other writers of the same kind."
)


def too_short(material: Material) -> str | None:
    asked, known = material.questioned.words, material.known_words
    if min(asked, known) >= SHORTEST:
        return None
    side, words = (
        ("questioned text has", asked) if asked < SHORTEST else ("known texts have", known)
    )
    own = " that the other side does not repeat" if material.shared_words else ""
    return (
        f"Too short to judge: the {side} {words} word{'' if words == 1 else 's'}{own}. "
        f"Each side needs at least {SHORTEST} words, and 500 are much better."
    )


def about_material(material: Material) -> Iterator[Caution]:
    asked, known = material.questioned.words, material.known_words
    if shared := material.shared_words:
        message = (
            f"{shared:,} words of the questioned text also stand word for word in a known text "
            "(a quotation, a signature or a copy). They were left out of the score."
        )
        # What is left of a near copy is still close to its source, whoever copied it.
        yield Caution(message, highest=_NO_VERDICT) if shared > asked else Caution(message)
    if material.reference_overlaps:
        yield Caution(
            "The reference texts repeat the texts of this case, so the shipped population was "
            "used instead. A reference holds other people's writing."
        )
    if SHORTEST <= min(asked, known) < _THIN:
        yield Caution(f"One side is short (under {_THIN} words), so the evidence is thin.")
    if asked > 1.2 * LONGEST_QUESTIONED or known > 1.2 * LONGEST_KNOWN:
        yield Caution(
            f"Calibration reaches {LONGEST_QUESTIONED:,} questioned and {LONGEST_KNOWN:,} known "
            "words. Longer text was read in samples of that size, and claims no more than one."
        )


def about_fit(fit: Fit) -> Iterator[Caution]:
    matched = fit.reference_match is not None and fit.reference_match >= _POOR_MATCH
    if fit.reference_match is not None and not matched:
        yield Caution(
            "The reference texts differ from these in genre or period, so the answer was "
            "weakened. Use texts by other writers of the same kind.",
            keeps=0.7,
        )
    if not matched and (fit.strangeness > _UNFAMILIAR or fit.distance > _DISTANT):
        alien = fit.strangeness > _ALIEN
        outcome = "no verdict of same is given" if alien else "the answer was weakened"
        yield Caution(
            "The genre, period or subject is far from the reference texts. Two writers of such "
            f"texts look alike, so {outcome}. {_BRING_A_REFERENCE}",
            keeps=0.8,
            highest=_NO_VERDICT if alien else float("inf"),
        )
    elif not matched and fit.kinship > _ONE_SUBJECT:
        yield Caution(  # the calibrator has allowed for this already
            "The texts share a marked genre, period or subject, in which two writers look alike, "
            f"so their likeness counts for less. {_BRING_A_REFERENCE}"
        )
    if fit.kinship < _UNRELATED_GENRES:
        yield Caution(
            "The questioned and known texts differ in genre or subject, which can make one "
            "writer look like two. The answer was weakened.",
            keeps=0.8,
        )


def about_known_texts(material: Material, verifier: Verifier) -> Iterator[Caution]:
    """Each of the longest known texts is weighed against the rest."""
    texts = sorted(material.known, key=lambda text: -text.words)[:_KNOWN_TEXTS_CHECKED]
    texts = [text for text in texts if text.words >= _THIN]
    if len(texts) < 2:
        return
    odd = [
        material.known_names[material.known.index(text)]
        for text in (texts[:1] if len(texts) == 2 else texts)
        if verifier.weigh([_against_rest(text, texts)]).log10_lr <= _DISAGREEMENT
    ]
    if odd:
        yield Caution(
            f"The known texts disagree with one another ({', '.join(odd)} against the rest), so "
            "the answer was weakened. Check that one person wrote them all, in one genre.",
            keeps=0.6,
        )


def _against_rest(text: Writing, texts: list[Writing]) -> Case:
    return Material(tuple(t for t in texts if t is not text), (), text, 0, None).cases()[0]
