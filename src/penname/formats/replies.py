"""Tell a writer's own lines from the mail they answer and from their signature."""

import re

from penname.text import BlockKind

_ATTRIBUTION = re.compile(r"On .{6,400} wrote:")
_ADDRESS_OR_TIME = re.compile(r"\w@\w|\d:\d\d")
_FORWARDED = re.compile(
    r"-{2,40} ?(?:Original Message|Forwarded message) ?-{2,40}|Begin forwarded message:", re.I
)
_SENT_FROM = re.compile(r"(?:Sent from my [\w ]{3,30}|Get Outlook for \w+)\.?")
_SIGNATURE_LINES = 12
# Two hyphens may also divide a text, so little may follow them. With a space, they are a standard.
_SIGNATURE_WORDS = {"--": 60, "-- ": 250}


def borrowed_lines(lines: list[str], *, is_mail: bool = False) -> dict[int, BlockKind]:
    """The numbers of the lines that are not the writer's prose, with what they are."""
    stripped = [line.strip() for line in lines]
    filled = [number for number, line in enumerate(stripped) if line]
    kinds: dict[int, BlockKind] = {}
    for position, number in enumerate(filled):
        ahead = [stripped[n] for n in filled[position : position + 4]]
        if position and _opens_earlier_message(ahead, is_mail):
            kinds.update(dict.fromkeys(filled[position:], BlockKind.QUOTED))
            break
        if ahead[0].startswith(">"):
            kinds[number] = BlockKind.QUOTED
        elif _SENT_FROM.fullmatch(ahead[0]):
            kinds[number] = BlockKind.SIGNATURE
        elif length := _attribution_lines(ahead):
            kinds.update(dict.fromkeys(filled[position : position + length], BlockKind.QUOTED))
    own = [number for number in filled if number not in kinds]
    kinds.update(dict.fromkeys(_signature(lines, own), BlockKind.SIGNATURE))
    return kinds


def _opens_earlier_message(ahead: list[str], is_mail: bool) -> bool:
    # Outside a mail, "From:" with "Date:" is as likely to head the writer's own memo.
    dated = ("Sent:", "Date:") if is_mail else ("Sent:",)
    return bool(_FORWARDED.fullmatch(ahead[0])) or (
        ahead[0].startswith("From:") and any(line.startswith(dated) for line in ahead[1:])
    )


def _attribution_lines(ahead: list[str]) -> int:
    """How many lines "On Monday, X wrote:" takes. Mail programs wrap it."""
    if not ahead[0].startswith("On "):
        return 0
    for length in (1, 2):
        line = " ".join(ahead[:length])
        if _ATTRIBUTION.fullmatch(line) and re.search(r"\d", ahead[0]):
            quotes = "".join(ahead[length : length + 1]).startswith(">")
            return length if quotes or _ADDRESS_OR_TIME.search(line) else 0
        if ahead[0].endswith((".", "!", "?")):
            break
    return 0


def _signature(lines: list[str], own: list[int]) -> list[int]:
    last = own[1:][-_SIGNATURE_LINES:]
    for position, number in enumerate(last):
        if allowed := _SIGNATURE_WORDS.get(lines[number]):
            rest = last[position:]
            if sum(len(lines[n].split()) for n in rest) <= allowed:
                return rest
    return []
