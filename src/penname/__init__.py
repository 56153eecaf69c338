"""Verify who wrote a text, or mask who wrote yours.

Only the names listed here are public. They load on first use, so that start-up is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from penname.errors import InputError, MissingExtraError, ModelError, PennameError
from penname.version import VERSION as __version__  # noqa: N811

if TYPE_CHECKING:
    from penname.aftercare.result import Masking
    from penname.api import attribute, inspect, mask, verify
    from penname.inspection import Inspection
    from penname.verification.result import Attribution, Verification

__all__ = [
    "Attribution",
    "InputError",
    "Inspection",
    "Masking",
    "MissingExtraError",
    "ModelError",
    "PennameError",
    "Verification",
    "__version__",
    "attribute",
    "inspect",
    "mask",
    "verify",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'penname' has no attribute '{name}'")
        return getattr(import_module("penname.api"), name)


def __dir__() -> list[str]:
    return __all__
