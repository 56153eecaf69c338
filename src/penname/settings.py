"""Change the fields of a settings class by name, as `--set NAME=VALUE` does."""

import math
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any, TypeVar

from penname.errors import InputError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Settings = TypeVar("Settings", bound="DataclassInstance")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_WANTED = {bool: "true or false", int: "a whole number", float: "a number"}


def overridden(defaults: Settings, changes: Mapping[str, object]) -> Settings:
    names = [field.name for field in fields(defaults)]
    for name in changes:
        if name not in names:
            known = f"Choose from: {', '.join(names)}." if names else "This one has no settings."
            raise InputError(f"There is no setting '{name}'. {known}")
    return replace(defaults, **{n: _like(getattr(defaults, n), v, n) for n, v in changes.items()})


def _like(default: object, value: object, name: str) -> Any:
    if isinstance(default, tuple):
        items = value if isinstance(value, list | tuple) else str(value).split(",")
        return tuple(str(item).strip() for item in items if str(item).strip())
    try:
        if isinstance(default, bool):
            return _FLAGS[str(value).lower()]
        if isinstance(default, int | float):
            number = type(default)(str(value))
            if number < 0 or not math.isfinite(number):
                raise InputError(f"The setting '{name}' must be zero or more, not {value}.")
            return number
    except (KeyError, ValueError) as error:
        wanted = _WANTED[type(default)]
        raise InputError(f"The setting '{name}' takes {wanted}, not '{value}'.") from error
    return type(default)(value)  # type: ignore[call-arg]


def require_positive(settings: object, *names: str) -> None:
    for name in names:
        if getattr(settings, name) <= 0:
            raise InputError(f"The setting '{name}' must be above zero.")
