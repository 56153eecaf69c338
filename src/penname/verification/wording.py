"""A likelihood ratio in words."""

import math

# ENFSI's verbal scale: the upper end of each band of ratios.
_BANDS = (
    (2, "no"),
    (10, "weak"),
    (100, "moderate"),
    (1000, "moderately strong"),
    (10_000, "strong"),
    (1_000_000, "very strong"),
    (math.inf, "extremely strong"),
)
DECISIVE = 1.0  # log10 of the smallest ratio that gets a verdict


def verdict_of(log10_lr: float) -> str:
    if abs(log10_lr) < DECISIVE:
        return "inconclusive"
    return "same" if log10_lr > 0 else "different"


def strength_of(log10_lr: float) -> str:
    band = next(name for top, name in _BANDS if 10 ** abs(log10_lr) < top)
    if band == "no":
        return "no support for either side"
    return f"{band} support for {'the same author' if log10_lr > 0 else 'different authors'}"


def sentence_of(log10_lr: float) -> str:
    ratio = 10 ** abs(log10_lr)
    if ratio < 2:
        return "The style is about as likely from one author as from two: no support for either."
    favoured, other = ("one author", "two") if log10_lr > 0 else ("two authors", "one")
    # Rounded down, so that the figure never reaches a band that the ratio does not.
    step = 10 ** max(len(str(int(ratio))) - 2, 0)
    return (
        f"The style is about {int(ratio) // step * step:,} times likelier from {favoured} than "
        f"from {other}: {strength_of(log10_lr)}."
    )
