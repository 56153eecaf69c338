"""Turn a missing optional dependency into its install command."""

from importlib.util import find_spec

from penname.errors import MissingExtraError

_MODULES = {
    "train": ("torch", "sklearn", "gensim"),
    "neural": ("torch", "transformers", "ctranslate2", "huggingface_hub"),
    "evaluate": ("sklearn", "pyppmd", "matplotlib"),
    "kenlm": ("kenlm",),
    "peers": ("lambdag",),
}


def require_extra(extra: str, purpose: str) -> None:
    try:
        installed = all(find_spec(module) for module in _MODULES[extra])
    except (ImportError, ValueError):
        installed = False
    if not installed:
        raise MissingExtraError(purpose, extra)
