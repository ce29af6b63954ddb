"""Reads the commonest Markdown as the library does, several times faster and without loading it.

Each function returns None for a text with anything else in it, or anything in doubt.
"""

from __future__ import annotations

import re

from sitegen.markdown.tokens import SIGNS, SPECIAL, Token

# A line that can open no other block, nor underline one as a heading or a table's first row.
LINE = r"(?:[^\s\d#*+\-:<=>\[_`|~]|::|\*\*?[^\W_]|\d++[^\n.)]).*+(?<!\s)"
BLOCK = re.compile(
    rf"(?:(?P<marks>#{{1,6}}) (?P<heading>\S.*+)(?<![\s#])"
    rf"|(?P<paragraph>{LINE}(?:\n{LINE})*+)"
    rf"|(?P<items>- {LINE}(?:\n- {LINE})*+)(?!\n+- )"
    r")(?:\n\n++|\n?\Z)"
)
WORDS = f"[^{SIGNS}]"
# The signs of emphasis stand between a space and a letter, where they can only open or close.
SPAN = re.compile(
    rf"\*(?<![^ \n]\*)(?P<strong>\*?)(?P<stressed>[^\W_]{WORDS}*+)(?<=[^\W_])\*(?P=strong)"
    r"(?![^ \n.,:;?)])"
    rf"|\[(?P<label>(?!\^){WORDS}++)\]\((?P<path>/(?!/)[a-z0-9/#-]*+)\)"
    r"|\n(?<=\S\n)(?=\S)"
)


def blocks(text: str) -> list[Token] | None:
    """Headings, paragraphs and lists of one-line items, with blank lines between."""
    tokens: list[Token] = []
    at = line = len(text) - len(text.lstrip("\n"))
    while at < len(text):
        found = BLOCK.match(text, at)
        if not found:
            return None
        at = found.end()
        following = line + text.count("\n", found.start(), at - 1) + 1
        marks, heading, paragraph, items = found.groups()
        if heading:
            tokens += _leaf("heading", f"h{len(marks)}", heading, [line, line + 1])
        elif paragraph:
            tokens += _leaf("paragraph", "p", paragraph, [line, line + paragraph.count("\n") + 1])
        else:
            tokens += _list(items[2:].split("\n- "), line, following)
        line = following
    return tokens


def _leaf(kind: str, tag: str, text: str, lines: list[int], level: int = 0) -> list[Token]:
    return [
        Token(f"{kind}_open", tag, 1, level, lines, "", level > 0),
        Token("inline", "", 0, level + 1, lines, text),
        Token(f"{kind}_close", tag, -1, level, None, "", level > 0),
    ]


def _list(items: list[str], first: int, following: int) -> list[Token]:
    """The blank lines after a list count as its last item's."""
    tokens = [Token("bullet_list_open", "ul", 1, 0, [first, following])]
    for line, item in enumerate(items, first):
        end = line + 1 if line + 1 < first + len(items) else following
        tokens.append(Token("list_item_open", "li", 1, 1, [line, end]))
        tokens += _leaf("paragraph", "p", item, [line, line + 1], 2)
        tokens.append(Token("list_item_close", "li", -1, 1))
    tokens.append(Token("bullet_list_close", "ul", -1))
    return tokens


def inline(text: str) -> list[Token] | None:
    """Words, line breaks, emphasis and links to the site's pages, none within another."""
    tokens: list[Token] = []
    at = 0
    while True:
        special = SPECIAL.search(text, at)
        if words := text[at : special.start() if special else None]:
            tokens.append(Token("text", content=words))
        if not special:
            return tokens
        found = SPAN.match(text, special.start())
        if not found:
            return None
        tokens += _span(found)
        at = found.end()


def _span(found: re.Match[str]) -> list[Token]:
    strong, stressed, label, path = found.groups()
    if not (stressed or label):
        return [Token("softbreak", "br")]
    kind, tag = ("link", "a") if label else ("strong", "strong") if strong else ("em", "em")
    opening = Token(f"{kind}_open", tag, 1)
    if label:
        opening.attrs = {"href": path}
    return [
        opening,
        Token("text", "", 0, 1, None, stressed or label),
        Token(f"{kind}_close", tag, -1),
    ]
