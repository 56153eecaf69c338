"""Mail addresses, phone numbers and the tracking parameters of links."""

import re
from collections.abc import Iterator

from penname.inspection.findings import Finding, FindingKind, Locator
from penname.text import Span

LINK = re.compile(r"""\b(?:https?://|www\.)[^\s<>"\])]+""", re.I)
MAIL_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_GAP = r"(?:[ .\xa0‑–-]|\r?\n)"
_INTERNATIONAL = rf"\+\d{{1,3}}{_GAP}?(?:\(\d{{1,4}}\){_GAP}?)?\d{{1,12}}(?:{_GAP}\d{{2,8}}){{0,4}}"
_NORTH_AMERICAN = rf"(?:1{_GAP})?(?:\(\d{{3}}\){_GAP}?|\d{{3}}{_GAP})\d{{3}}{_GAP}\d{{4}}"
_NATIONAL = rf"(?:\(0\d{{1,4}}\){_GAP}?\d{{2,8}}|0\d{{1,11}})(?:{_GAP}\d{{2,8}}){{0,4}}"
_PHONE = re.compile(
    rf"(?<![\w.,/$£€=+-])(?:{_INTERNATIONAL}|{_NORTH_AMERICAN}|{_NATIONAL})(?![\w-]|[.,:]\d)"
)
_ANNOUNCED_PHONE = re.compile(
    r"\b(?:call|phone|tel|telephone|mobile|cell|fax|ext|extension)\b[a-z .:]{0,12}"
    r"(\d{3}[ .-]?\d{4}(?:\d{3})?)(?![\w-]|[ .]\d)",
    re.I,
)
_PARAMETER = re.compile(r"[?&#](?:amp;)?(([\w.-]{1,40})=[^&#]*)")
# A model-written list.
_TRACKER = re.compile(
    r"(?:utm|pk|mtm|mc|hsa|vero|oly|ref)_\w+|_hs\w+|_g[al]|\w{1,4}clid|[gw]braid|igshi?d?|si|ref"
    r"|mkt_tok|trk|trackingid|li_fat_id|ouid|usp|ved|ei|s_cid|cmpid|smid|ocid|spm|mibextid|rcm"
    r"|share_id|sessionid|sid|token|uid|user_?id|e?mail|unlocked_article_code",
    re.I,
)
_SHARED_POST = re.compile(r"https?://(?:\w+\.)?(?:twitter|x)\.com/")


def contact_findings(locator: Locator) -> Iterator[Finding]:
    """Searches the whole text: a link's target and a signature are sent too."""
    text = locator.document.text
    for match in MAIL_ADDRESS.finditer(text):
        advice = "An address names you or someone who knows you. Remove it."
        yield locator.finding(FindingKind.MAIL_ADDRESS, Span(*match.span()), advice)
    phones = {match.end(1): match.start(1) for match in _ANNOUNCED_PHONE.finditer(text)}
    phones |= {m.end(): m.start() for m in _PHONE.finditer(text) if _is_phone_length(m.group())}
    for end, start in phones.items():
        advice = "A number leads to you or to someone who knows you. Remove it."
        yield locator.finding(FindingKind.PHONE_NUMBER, Span(start, end), advice)
    for span in _tracking_parameters(text):
        advice = "It can record who was sent or shared this link. Delete it from the address."
        yield locator.finding(FindingKind.TRACKING_PARAMETER, span, advice)


def _is_phone_length(number: str) -> bool:
    return 9 <= sum(map(str.isdigit, number)) <= 15  # a date has eight digits at most


def _tracking_parameters(text: str) -> Iterator[Span]:
    for link in LINK.finditer(text):
        end = link.start() + len(link.group().rstrip(".,;:!?'’”*"))
        for parameter in _PARAMETER.finditer(text, link.start(), end):
            name = parameter[2]
            if _TRACKER.fullmatch(name) or (name in {"s", "t"} and _SHARED_POST.match(link[0])):
                yield Span(*parameter.span(1))
