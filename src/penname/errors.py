"""The errors that penname raises on purpose."""


class PennameError(Exception):
    """Something the user can put right. The message names the cause and the fix."""


class InputError(PennameError):
    """A file, text or setting that cannot be used."""


class ModelError(PennameError):
    """A model that is missing, damaged or of another kind."""


class MissingExtraError(PennameError):
    """An optional dependency is not installed."""

    def __init__(self, purpose: str, extra: str) -> None:
        super().__init__(purpose, extra)

    def __str__(self) -> str:
        purpose, extra = self.args
        return (
            f"{purpose} needs the '{extra}' extra. "
            f'In the penname folder, run: pip install ".[{extra}]"'
        )
