"""Take the body out of a saved mail."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.message import EmailMessage

from penname.formats.decoding import decode_declared, wide_encoding
from penname.formats.leftovers import Leftovers, TraceKind
from penname.formats.readers.archive import encrypted

_TELLING_HEADER = re.compile(
    r"from|sender|to|b?cc|reply-to|subject|date|message-id|in-reply-to|received|return-path"
    r"|organization|user-agent|x-mailer|x-originating-ip|content-language",
    re.I,
)
_ENCRYPTED = frozenset(
    {"multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"}
)


@dataclass(frozen=True)
class Body:
    text: str = field(repr=False)
    is_html: bool


def read_mail(data: bytes, name: str, leftovers: Leftovers) -> Body:
    resaved = wide_encoding(data)  # by an editor, so the charset that it declares is out of date
    data = data.decode(resaved).encode() if resaved else data.removeprefix(b"\xef\xbb\xbf")
    message = message_from_bytes(_tidied(data), policy=policy.default)
    if message.get_content_type() in _ENCRYPTED:
        raise encrypted(name)
    for header in dict.fromkeys(filter(_TELLING_HEADER.fullmatch, message.keys())):
        leftovers.lose("The mail's subject, sender and other headers were left out.")
        for value in message.get_all(header, []):
            leftovers.note_property(header, str(value), "mail header")
    parts = list(_shown(message))
    for part in message.walk():
        if part.get_filename() or part.get_content_maintype() not in {"text", "multipart"}:
            label = part.get_filename() or part.get_content_type()
            if not any(part is shown for shown in parts):
                leftovers.note(TraceKind.ATTACHMENT, label, "mail attachment")
    plain = [part for part in parts if part.get_content_subtype() == "plain"]
    if plain and len(plain) < len(parts):
        leftovers.lose("Parts of the mail that are in HTML alone were left out.")
    text = "\n\n".join(_text(part, name, bool(resaved)) for part in plain or parts)
    if text.lstrip().startswith("-----BEGIN PGP MESSAGE"):
        raise encrypted(name)
    return Body(text, is_html=not plain)


def _tidied(data: bytes) -> bytes:
    """Drop trailing spaces where they would hide a header's value or a soft line break."""
    lines = []
    for line in data.lstrip().splitlines():
        bare = line.rstrip()
        is_syntax = not bare or bare.endswith(b"=") or bare[:8].lower() == b"content-"
        lines.append(bare if is_syntax else line)
    return b"\n".join([*lines, b""])


def _shown(part: EmailMessage) -> Iterator[EmailMessage]:
    """The parts that make up the body. Some programs cut it in two around an attachment."""
    if part.is_attachment():
        return
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        inner = [list(_shown(p)) for p in part.iter_parts() if isinstance(p, EmailMessage)]
        if part.get_content_subtype() == "alternative":  # the plainest comes first
            inner = [choice for choice in inner if any(_payload(p).strip() for p in choice)][:1]
        yield from (shown for choice in inner for shown in choice)
    elif part.get_content_type() in {"text/plain", "text/html"} and not part.get_filename():
        yield part


def _payload(part: EmailMessage) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _text(part: EmailMessage, name: str, resaved: bool) -> str:
    text = decode_declared(_payload(part), name, None if resaved else part.get_content_charset())
    text = text.replace("\r\n", "\n")
    if str(part.get_param("format")).lower() != "flowed":
        return text
    return _unflowed(text, str(part.get_param("delsp")).lower() == "yes")


def _unflowed(text: str, spaces_were_added: bool) -> str:
    """Join the lines that the sender's program wrapped: each ends in a space (RFC 3676)."""
    pieces: list[str] = []
    flowing: str | None = None  # the quotation marks of the line that runs on
    for line in text.split("\n"):
        words = line.lstrip(">")
        marks, words = line[: len(line) - len(words)], words.removeprefix(" ")
        if flowing != marks or words == "-- ":
            pieces.append(f"\n{marks} " if marks else "\n")
        flowing = marks if words.endswith(" ") and words != "-- " else None
        pieces.append(words[:-1] if spaces_were_added and flowing is not None else words)
    return "".join(pieces)[1:]
