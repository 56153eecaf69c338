"""The named verification methods, each a few lines over shared parts."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from penname.errors import InputError, ModelError
from penname.features import model as style_model
from penname.models.bundle import MANIFEST, SHIPPED, Bundle, load_bundle, read_manifest
from penname.verification.calibration import Calibrator
from penname.verification.contract import Scorer
from penname.verification.glad import Forest, Glad
from penname.verification.pan_baselines import PanCompression, PanCosine
from penname.verification.style_methods import StyleMethods
from penname.verification.sun2023.model import Network
from penname.verification.verifier import Fusion, Verifier

# Each names the parts of StyleMethods whose values its calibrator weighs.
STYLE_METHODS = {
    "default": ("learnt",),
    "thorough": ("learnt", "lambdag", "impostors"),
    "lambdag": ("lambdag",),
    "impostors": ("impostors",),
    "burrows-delta": ("burrows_delta",),
    "cosine-delta": ("cosine_delta",),
}
# Each of these has a model folder of its own, by kind.
STANDALONE: dict[str, Callable[[Bundle], Scorer]] = {
    "sun2023": Network,
    "pan-cosine": PanCosine.stored_in,
    "pan-compression": lambda bundle: PanCompression(bundle.arrays["coefficients"]),
    "glad": lambda bundle: Glad(Forest(**bundle.under("forest"))),
}
# A method's kind, its folder, and the settings that differ from the stored ones.
VARIANTS = {
    "sun2023-wide": ("sun2023", "sun2023-wide", {}),
    "sun2023-detector": ("sun2023", "sun2023", {"detector": True}),
}
METHODS = (*STYLE_METHODS, *STANDALONE, *VARIANTS)


@cache
def load_verifier(method: str | None = None, model: Path | None = None) -> Verifier:
    """With a `model` folder and no method, the folder's kind decides."""
    if method is None:
        kind = read_manifest(model).kind if model else style_model.KIND
        method = kind if kind in STANDALONE else "default"
    if method not in METHODS:
        raise InputError(f"There is no method '{method}'. Choose from: {', '.join(METHODS)}.")
    try:
        if method in STYLE_METHODS:
            return _style_verifier(method, model or style_model.SHIPPED_STYLE)
        return _standalone_verifier(method, model)
    except (KeyError, TypeError) as error:
        raise ModelError(f"{model}: lacks part of a '{method}' model. Retrain it.") from error


def _style_verifier(method: str, folder: Path) -> Verifier:
    style, bundle = style_model.load_style_bundle(folder)
    parts = StyleMethods(style)
    alone = Calibrator(**bundle.under(f"calibrator.{method}.alone"))
    stored = bundle.under(f"calibrator.{method}.referenced")
    referenced = Calibrator(**stored) if stored else None
    score = Fusion([getattr(parts, name) for name in STYLE_METHODS[method]])
    explain = parts.lambdag_heat if method == "lambdag" else None
    checker = None if method == "default" else _style_verifier("default", folder)
    return Verifier(method, score, style, alone, referenced, explain, _identity(folder), checker)


def _standalone_verifier(method: str, model: Path | None) -> Verifier:
    kind, shipped, changes = VARIANTS.get(method, (method, method, {}))
    folder = model or SHIPPED / shipped
    bundle = load_bundle(folder, kind)
    bundle.manifest.settings.update(changes)
    score = STANDALONE[kind](bundle)
    explain = score.attention if isinstance(score, Network) else None
    calibrator = Calibrator(**bundle.under("calibrator"))
    usual = _style_verifier("default", style_model.SHIPPED_STYLE)
    return Verifier(method, score, usual.style, calibrator, None, explain, _identity(folder), usual)


def _identity(folder: Path) -> str:
    return f"{zlib.crc32((folder / MANIFEST).read_text('utf-8').encode()):08x}"
