"""Characters that cannot be seen, and characters that pass for others."""

import unicodedata
from collections.abc import Iterator

import regex

_COLOUR_CODE = r"\x1b\[[0-9;]{0,20}m"  # a terminal shows none of it
_INVISIBLE = regex.compile(
    _COLOUR_CODE + r"|[\p{Default_Ignorable_Code_Point}\p{Cc}\ufff9-\ufffb--\s]", regex.V1
)
_NEEDS_JOINERS = (
    r"[\p{Arabic}\p{Syriac}\p{Devanagari}\p{Bengali}\p{Gurmukhi}\p{Gujarati}\p{Oriya}\p{Tamil}"
    r"\p{Telugu}\p{Kannada}\p{Malayalam}\p{Sinhala}\p{Myanmar}\p{Khmer}\p{Mongolian}]"
)
# Only the three subdivision flags that exist: any other tag sequence could carry a message.
_FLAG_TAGS = "|".join(
    "".join(chr(0xE0000 + ord(letter)) for letter in code) for code in ("gbeng", "gbsct", "gbwls")
)
_PICTURE = r"\p{Extended_Pictographic}\ufe0f?\p{Emoji_Modifier}?"
_LEGITIMATE = regex.compile(
    rf"\U0001F3F4(?:{_FLAG_TAGS})\U000E007F|{_PICTURE}(?:\u200d{_PICTURE})*|[0-9#*]\ufe0f\u20e3"
    rf"|(?<={_NEEDS_JOINERS}\p{{M}}?)[\u200c\u200d](?={_NEEDS_JOINERS})"
)
ODD_SPACE = regex.compile(r"[\p{Zs}--[ ]]", regex.V1)

_LOOK_ALIKES = dict(
    zip(
        "асеорхуіјѕһԁԛԝАВСЕНІЈКМОРЅТХУοναιρυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
        "aceopxyijshdqwABCEHIJKMOPSTXYovaipuABEZHIKMNOPTYX",
        strict=True,
    )
)
_WORD = regex.compile(r"[\p{L}\p{Cf}]+")
_LATIN = regex.compile(r"\p{Latin}")
_RESTYLED = regex.compile(r"[\uff21-\uff3a\uff41-\uff5a\U0001D400-\U0001D6A3\ufb00-\ufb06]")
_SYMBOL = regex.compile(r"[ανρ][A-Z]+s?|(?:[A-Z]+|[a-z])[ανρ]")  # "TNFα", "hν"
_FOREIGN = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)


def hidden_characters(text: str) -> list[int]:
    """Offsets of invisible characters that no emoji or script needs."""
    found = [i for match in _INVISIBLE.finditer(text) for i in range(*match.span())]
    if not found:
        return found
    needed = {i for match in _LEGITIMATE.finditer(text) for i in range(*match.span())}
    return [offset for offset in found if offset not in needed]


def look_alikes(text: str) -> Iterator[tuple[int, str]]:
    """Offsets of letters posing as Latin ones, with what they pose as."""
    if text.isascii():
        return
    for match in _RESTYLED.finditer(text):
        yield match.start(), unicodedata.normalize("NFKC", match.group())
    for word in _WORD.finditer(text):
        foreign = [] if word.group().isascii() else list(_FOREIGN.finditer(word.group()))
        if foreign and all(m.group() in _LOOK_ALIKES for m in foreign) and _poses(text, word):
            for letter in foreign:
                yield word.start() + letter.start(), _LOOK_ALIKES[letter.group()]


def _poses(text: str, word: "regex.Match[str]") -> bool:
    if _LATIN.search(word.group()):
        return not _SYMBOL.fullmatch(word.group())
    # A lone Cyrillic "а" amid English stands for the article; a real word is left alone.
    around = text[max(word.start() - 12, 0) : word.start()] + text[word.end() : word.end() + 12]
    return word.group() in {"а", "А", "І"} and not _FOREIGN.search(around)
