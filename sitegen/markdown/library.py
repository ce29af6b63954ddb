"""CommonMark with tables, footnotes, no HTML but <br>, and emphasis in scripts without spaces."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers
from markdown_it.parser_inline import ParserInline
from markdown_it.ruler import Ruler
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Scanned
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import footnote_def

from sitegen.content.pictures import PLAIN_NAME
from sitegen.content.scripts import joins_words
from sitegen.markdown.tokens import MAX_NESTING, SPECIAL

STARTS = {
    "fence": "`~",
    "blockquote": ">",
    "hr": "*-_",
    "list_block": "*-+0123456789",
    "reference": "[",
    "footnote_def": "[",
    "heading": "#",
}
HTML = re.compile(r"(<br ?/?>\n?)|<!--(?s:.*?)(?:-->|$)", re.IGNORECASE)
FOOTNOTE = re.compile(r"\[\^([^\]\s]+)\](?!\()")
PICTURE_NAME = re.compile(PLAIN_NAME, re.IGNORECASE)


class _InlineState(StateInline):
    def scanDelims(self, start: int, canSplitWord: bool) -> Scanned:
        """CommonMark wants a space after `**…。**`, which Japanese, Thai or Korean never has."""
        scanned = super().scanDelims(start, canSplitWord)
        end = start + scanned.length
        before, after = self.src[start - 1 : start] or " ", self.src[end : end + 1] or " "
        if canSplitWord and (joins_words(before) or joins_words(after)):
            return Scanned(not after.isspace(), not before.isspace(), scanned.length)
        return scanned


class _InlineParser(ParserInline):
    def parse(self, src: str, md: MarkdownIt, env: Any, tokens: list[Token]) -> list[Token]:
        state = _InlineState(src, md, env, tokens)
        self.tokenize(state)
        for rule in self.ruler2.getRules(""):
            rule(state)
        return state.tokens


def _text(state: StateInline, silent: bool) -> bool:
    """The library's rule, which looks at one character at a time, by a single search."""
    found = SPECIAL.search(state.src, state.pos, state.posMax)
    end = found.start() if found else state.posMax
    if end == state.pos:
        return False
    if not silent:
        state.pending += state.src[state.pos : end]
    state.pos = end
    return True


def _html(state: StateInline, silent: bool) -> bool:
    """Reading a page takes its comments out; one that passed for code there ends here."""
    found = HTML.match(state.src, state.pos, state.posMax)
    if found and found[1] and not silent:
        state.push("hardbreak", "br", 0).markup = found[1]
    state.pos = found.end() if found else state.pos
    return bool(found)


def _footnote(state: StateInline, silent: bool) -> bool:
    found = FOOTNOTE.match(state.src, state.pos, state.posMax)
    # Silent means within a link's brackets, where a token of brackets would undo the link.
    if not found or silent or state.linkLevel:
        return False
    state.push("footnote", "", 0).info = found[1]
    state.pos = found.end()
    return True


def _destination(text: str, start: int, end: int) -> Any:
    """A picture's name may be written as it is, with its spaces."""
    result = helpers.parseLinkDestination(text, start, end)
    found = PICTURE_NAME.match(text, start, end)
    if found and (not result.ok or result.pos < found.end()):
        result.ok, result.pos, result.str = True, found.end(), found[0]
    return result


class _BlockRuler(Ruler[Any]):
    """Tries only the rules that a line's first character allows."""

    def __init__(self, rules: Ruler[Any]) -> None:
        super().__init__()
        self.rules = rules
        self.chains: dict[str, list[Any]] = {}

    def get_active_rules(self) -> list[str]:
        return self.rules.get_active_rules()

    def getRules(self, chainName: str = "") -> list[Any]:
        if chainName not in self.chains:
            self.chains[chainName] = [_by_first_character(self.rules.getRules(chainName))]
        return self.chains[chainName]


def _by_first_character(rules: list[Any]) -> Callable[[StateBlock, int, int, bool], bool]:
    @cache
    def possible(first: str) -> list[Any]:
        return [rule for rule in rules if first in STARTS.get(rule.__name__, first)]

    def rule(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        at = state.bMarks[line] + state.tShift[line]
        for candidate in possible(state.src[at : at + 1]):
            if candidate(state, line, end, silent):
                return True
        return False

    return rule


def _block_state(src: str, md: MarkdownIt, env: Any, tokens: list[Token]) -> StateBlock:
    """The library's table of lines, made a line at a time instead of a character at a time."""
    state = StateBlock("", md, env, tokens)
    lines = src.split("\n")
    if not lines[-1].strip(" \t"):
        lines.pop()
    state.src, state.lineMax = src, len(lines)
    state.bMarks, state.eMarks, state.tShift, state.sCount = [], [], [], []
    start = 0
    for line in lines:
        indent = len(line) - len(line.lstrip(" \t"))
        state.bMarks.append(start)
        state.eMarks.append(start + len(line))
        state.tShift.append(indent)
        state.sCount.append(len(line[:indent].expandtabs(4)))
        start += len(line) + 1
    state.bMarks.append(len(src))
    state.eMarks.append(len(src))
    state.tShift.append(0)
    state.sCount.append(0)
    state.bsCount = [0] * len(state.bMarks)
    return state


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Every address is judged in `links`, which can say what is wrong with it."""
        return True


@cache
def _markdown() -> MarkdownIt:
    md = _Markdown("commonmark", {"html": False, "maxNesting": MAX_NESTING})
    md.inline = _InlineParser()
    md.inline.ruler.at("text", _text)
    md.inline.ruler.before("link", "footnote", _footnote)
    md.inline.ruler.after("autolink", "html", _html)
    md.block.ruler.before("reference", "footnote_def", footnote_def, {"alt": ["paragraph"]})
    md.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _destination})  # type: ignore[assignment]
    md.enable(["table", "strikethrough"])
    md.disable(["html_block", "html_inline", "linkify"])
    md.block.ruler = _BlockRuler(md.block.ruler)
    return md


def blocks(text: str, env: dict[str, Any]) -> list[Token]:
    md = _markdown()
    state = _block_state(text, md, env, [])
    md.block.tokenize(state, state.line, state.lineMax)
    return state.tokens


def inline(text: str, env: dict[str, Any]) -> list[Token]:
    md = _markdown()
    return md.inline.parse(text, md, env, [])
