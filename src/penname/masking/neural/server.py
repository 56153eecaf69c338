"""Paraphrases from the user's own OpenAI-compatible server."""

import http.client
import ipaddress
import json
from collections.abc import Sequence
from contextlib import closing, suppress
from urllib.parse import urlsplit

from penname.errors import InputError, ModelError
from penname.masking.neural.settings import NeuralSettings
from penname.masking.neural.styles import Style

_SECONDS, _MOST_BYTES = 300, 1_000_000


def is_loopback(host: str) -> bool:
    """No name but localhost counts, because looking one up could lead anywhere."""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


class ServerParaphraser:
    """`http.client` follows no redirect and uses no proxy, so a draft goes nowhere else."""

    def __init__(self, settings: NeuralSettings) -> None:
        self._settings = settings
        try:
            parts = urlsplit(settings.server)
            self._host, self._port = parts.hostname or "", parts.port
        except ValueError as error:
            raise InputError(f"{settings.server}: is not an address ({error}).") from error
        if parts.scheme not in {"http", "https"} or not self._host:
            raise InputError(
                f"{settings.server}: is not an address like http://127.0.0.1:11434/v1."
            )
        if not (is_loopback(self._host) or settings.allow_remote):
            raise InputError(
                f"{settings.server}: is not on this machine, and your draft would be sent to it. "
                "If you mean that, add --set allow_remote=true."
            )
        self._secure = parts.scheme == "https"
        self._path = f"{parts.path.rstrip('/') or '/v1'}/chat/completions"

    def __call__(self, sentences: Sequence[str], style: Style, seed: int) -> list[str]:
        return [self._complete(style.messages(sentence), seed) for sentence in sentences]

    def _complete(self, messages: list[dict[str, str]], seed: int) -> str:
        request = {
            "model": self._settings.model,
            "messages": messages,
            "temperature": self._settings.temperature,
            "max_tokens": 20 + len(messages[-1]["content"]) // 2,
            "seed": seed,
        }
        kind = http.client.HTTPSConnection if self._secure else http.client.HTTPConnection
        try:
            with closing(kind(self._host, self._port, timeout=_SECONDS)) as connection:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", self._path, json.dumps(request), headers)
                response = connection.getresponse()
                body = response.read(_MOST_BYTES)
        except (OSError, http.client.HTTPException) as error:
            raise ModelError(
                f"{self._settings.server}: does not answer ({error}). Start the server first."
            ) from error
        try:
            content = json.loads(body)["choices"][0]["message"]["content"] or ""
            return str(content).strip().partition("\n")[0]
        except (ValueError, LookupError, TypeError) as error:
            raise ModelError(
                f"{self._settings.server}: gave no completion (status {response.status}). "
                "Check the address, and name one of its models with --set model=NAME."
            ) from error
