"""Cut RTF into braces, control words and decoded text."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass

from striprtf.striprtf import charset_map

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?|(?P<brace>[{}])"
    rb"|(?P<text>(?:[^\\{}\r\n]++|\\'[0-9a-fA-F]{2}|\\[\\{}])++)|\\(?P<symbol>.)",
    re.S,
)
_ESCAPE = re.compile(rb"\\'(..)|\\(.)")
_WORDS_FOR_SYMBOLS = {b"\n": "par", b"\r": "par"}


@dataclass(frozen=True, slots=True)
class Control:
    """A control word, a control symbol or a brace."""

    word: str
    number: int | None = None


def rtf_tokens(data: bytes) -> Iterator[Control | str]:
    encodings = _Encodings()
    position = fallback = 0  # characters to skip: they repeat a \u for older readers
    while match := _TOKEN.search(data, position):
        position = match.end()
        if match["text"]:
            raw = _ESCAPE.sub(lambda m: m[2] or bytes([int(m[1], 16)]), match["text"])
            is_utf_8 = not match["text"].isascii() and _is_utf_8(raw[fallback:])
            yield raw[fallback:].decode("utf-8" if is_utf_8 else encodings.current, "replace")
            fallback = max(fallback - len(raw), 0)
            continue
        name = match["word"] or match["brace"] or match["symbol"]
        number = int(match["number"]) if match["number"] else None
        control = Control(_WORDS_FOR_SYMBOLS.get(name) or name.decode("latin-1"), number)
        fallback = 0
        if control.word == "u":
            yield chr((number or 0) % 0x10000)
            fallback = encodings.fallback
        elif control.word == "bin":
            position += max(number or 0, 0)
        else:
            encodings.follow(control)
            yield control


def _is_utf_8(raw: bytes) -> bool:
    """RTF escapes all but ASCII. Programs that do not tend to write UTF-8."""
    return "\ufffd" not in raw.decode(errors="replace")


def paired(text: str) -> str:
    """Join the halves in which RTF writes an emoji."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class _Encodings:
    """Each font can have a code page of its own, and each group its own font."""

    def __init__(self) -> None:
        self._default = "cp1252"
        self._of_font: dict[int, str] = {}
        self._outer: list[tuple[int, int]] = []
        self._font, self.fallback = 0, 1

    @property
    def current(self) -> str:
        return self._of_font.get(self._font, self._default)

    def follow(self, control: Control) -> None:
        word, number = control.word, control.number or 0
        if word == "{":
            self._outer.append((self._font, self.fallback))
        elif word == "}" and self._outer:
            self._font, self.fallback = self._outer.pop()
        elif word == "f":
            self._font = number
        elif word == "uc":
            self.fallback = max(number, 0)
        elif word == "ansicpg":
            self._default = _known(f"cp{number}", self._default)
        elif word == "fcharset" and number in charset_map:
            self._of_font[self._font] = _known(charset_map[number], self._default)


def _known(encoding: str, otherwise: str) -> str:
    try:
        return codecs.lookup(encoding).name
    except LookupError:
        return otherwise
