"""Where the inline syntax of Markdown lies. markdown-it keeps no offsets, so watch its rules."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline, emphasis, strikethrough
from markdown_it.token import Token
from markdown_it.utils import EnvType

from penname.formats.markdown.syntax import Parser
from penname.text import Span

_Rule = Callable[[StateInline, bool], bool]
_ANY_SYNTAX = re.compile(r"[\\`*_~\[<&]")
_FOOTNOTE_OR_TASK = re.compile(r"^\[\^[\w-]{1,40}\]:|\[\^[\w-]{1,40}\]|\A\[[ xX]\](?= )", re.M)


class InlineSyntax(StateInline):
    """The markup and verbatim spans of one block's content."""

    def __init__(self, content: str, references: EnvType) -> None:
        super().__init__(content, _parser(), references, [])
        self.markup: list[Span] = []
        self.verbatim: list[Span] = []
        self.marks: list[tuple[Token, Span]] = []  # may turn out to be emphasis
        if _ANY_SYNTAX.search(content):
            self.md.inline.tokenize(self)
            rules_inline.link_pairs(self)
            strikethrough.postProcess(self)
            emphasis.postProcess(self)
            self.markup += [span for token, span in self.marks if not token.content]

    def enclose(self, whole: Span, visible: Span) -> None:
        self.markup += [Span(whole.start, visible.start), Span(visible.end, whole.end)]
        if visible.start < visible.end:
            self.verbatim.append(visible)


def _hide(state: InlineSyntax, span: Span) -> None:
    state.markup.append(span)


def _escape(state: InlineSyntax, span: Span) -> None:
    if not state.tokens[-1].content.startswith("\\") or state.src.startswith("\\\\", span.start):
        state.markup.append(Span(span.start, span.start + 1))


def _code(state: InlineSyntax, span: Span) -> None:
    source = state.src[span.start : span.end]
    if source.strip("`"):  # otherwise these are backticks that nothing closes
        margin = (len(source) - len(state.tokens[-1].content)) // 2
        state.enclose(span, Span(span.start + margin, span.end - margin))


def _autolink(state: InlineSyntax, span: Span) -> None:
    state.enclose(span, Span(span.start + 1, span.end - 1))


def _link(state: InlineSyntax, span: Span) -> None:
    label_end = state.md.helpers.parseLinkLabel(state, span.start, True)
    state.enclose(span, Span(span.start + 1, label_end))


def _marks(state: InlineSyntax, span: Span) -> None:
    end = span.end
    for token in reversed(state.tokens):
        if end <= span.start:
            break
        state.marks.append((token, Span(end - len(token.content), end)))
        end -= len(token.content)


def _footnote_or_task(state: StateInline, silent: bool) -> bool:
    match = _FOOTNOTE_OR_TASK.match(state.src, state.pos, state.posMax)
    if match:
        state.pos = match.end()
    return match is not None


def _watched(rule: _Rule, record: Callable[[InlineSyntax, Span], None]) -> _Rule:
    def watched(state: StateInline, silent: bool) -> bool:
        start = state.pos
        matched = rule(state, silent)
        if matched and not silent and isinstance(state, InlineSyntax):  # not an image's own parse
            record(state, Span(start, state.pos))
        return matched

    return watched


@cache
def _parser() -> MarkdownIt:
    parser = Parser()
    for name, rule, record in (
        ("escape", rules_inline.escape, _escape),
        ("backticks", rules_inline.backtick, _code),
        ("strikethrough", strikethrough.tokenize, _marks),
        ("emphasis", emphasis.tokenize, _marks),
        ("link", rules_inline.link, _link),
        ("image", rules_inline.image, _hide),
        ("autolink", rules_inline.autolink, _autolink),
        ("html_inline", rules_inline.html_inline, _hide),
        ("entity", rules_inline.entity, _hide),
    ):
        parser.inline.ruler.at(name, _watched(rule, record))
    parser.inline.ruler.push("footnote_or_task", _watched(_footnote_or_task, _hide))
    parser.inline.ruler.disable("newline")  # hides nothing, and is slow on a long paragraph
    return parser
