"""The Markdown that penname reads: CommonMark with tables, strike-through and front matter."""

import re

from markdown_it import MarkdownIt

from penname.text import Span

# Lists take two levels each, and markdown-it skips whatever lies deeper than its limit.
BLOCK_NESTING = 100
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*(?:\r\n?|\n)[\w-]+ ?[:=].{0,20000}?[\r\n](?:\1|\.\.\.)[ \t]*(?![^\r\n])",
    re.S,
)
_NO_PROSE = re.compile(r"\s*<(?:script|style|pre|textarea)\b", re.I)


class Parser(MarkdownIt):
    """Takes link targets as they are written. Nothing here follows or displays them."""

    def __init__(self, nesting: int = 20) -> None:
        super().__init__("commonmark", {"maxNesting": nesting})
        self.enable(["table", "strikethrough"])

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link


def front_matter(text: str) -> Span:
    """The settings that open a file for a site generator; an empty span if there are none."""
    match = _FRONT_MATTER.match(text)
    return Span(0, match.end() if match else 0)


def holds_prose(html_block: str) -> bool:
    return not _NO_PROSE.match(html_block)
