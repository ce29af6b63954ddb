"""A page cut into the parts that are translated one by one."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from sitegen.cache import digest
from sitegen.content import placeholders
from sitegen.content.model import Page, Prose
from sitegen.markdown import anchors, directives, parser

COUNTED = {
    "paragraph_open": "paragraphs",
    "heading_open": "headings",
    "list_item_open": "list items",
    "table_open": "tables",
    "tr_open": "table rows",
    "blockquote_open": "quotations",
    "fence": "code blocks",
    "code_block": "code blocks",
    "footnote_reference_open": "footnotes",
}


@dataclass
class Part:
    kind: str  # "title", "intro", "section", "question", "sources" or "captions"
    name: str  # as a message calls it
    line: int
    typed: list[str] = field(default_factory=list)
    texts: list[Prose] = field(default_factory=list)  # the words alone
    links: list[str] = field(default_factory=list)
    directives: list[str] = field(default_factory=list)
    blocks: Counter[str] = field(default_factory=Counter)

    @cached_property
    def text(self) -> str:
        return "\n".join(text for text, _ in self.texts)

    @cached_property
    def fingerprint(self) -> str:
        """Wrapping the lines differently does not change it."""
        return digest(self.kind, *" ".join(self.typed).split())[:6]

    def count(self, what: str, number: int) -> None:
        if number:
            self.blocks[what] += number

    def count_marks(self, typed: str) -> None:
        for pair in placeholders.PAIRS:
            self.count(f"{{{pair}}} marks", typed.count(f"{{{pair}}}"))

    def add(self, typed: str, line: int, env: dict[str, Any]) -> None:
        self.typed.append(typed)
        rows = anchors.split(typed)[0].split("\n")
        for row in rows:
            if row.startswith("::"):
                self.directives.append("::" + " ".join(directives.split(row)).strip())
        tokens = parser.inline("\n".join(row for row in rows if not row.startswith("::")), env)
        links = (unquote(str(token.attrs["href"])) for token in tokens if token.type == "link_open")
        self.links += (re.sub(r"(?<=.)/(?=$|[#?])", "", link) for link in links)
        self.count("pictures", sum(token.type == "image" for token in tokens))
        self.count_marks(typed)
        words = ("\n" if token.type.endswith("break") else token.content for token in tokens)
        self.texts.append(Prose("".join(words), line))


def outline(page: Page) -> list[Part]:
    head = page.head
    env: dict[str, Any] = {}
    words = [head.title, head.description]
    title = Part("title", "the title and description", head.line, [*words, head.label])
    title.texts = [Prose(text, head.line) for text in words]
    title.count_marks(" ".join(words))
    first = next((prose.line for prose in (*page.intro, *page.body)), head.line)
    parts = [title, Part("intro", "the introduction", first)]
    for prose in (*page.intro, *page.body):
        _read(prose, parts, env, title=head.title)
    for question, answer in page.faq:
        parts.append(Part("question", f'the question "{question.text}"', question.line))
        parts[-1].add(*question, env)
        _read(answer, parts, env)
    notes = [source.note for source in page.sources if source.note]
    parts.append(Part("sources", "the notes on the sources", head.line, notes))
    if captions := [example.caption.text for example in page.examples.values() if example.caption]:
        parts.append(Part("captions", "the captions", head.line, captions))
    return parts


def _read(prose: Prose, parts: list[Part], env: dict[str, Any], title: str | None = None) -> None:
    """Adds to the last part. With the page's `title`, a second-level heading starts a new one."""
    tokens, line = parser.blocks(prose.text, env), prose.line
    for index, token in enumerate(tokens):
        line = prose.line + token.map[0] if token.map else line
        if (
            title is not None
            and token.nesting > 0
            and token.tag in ("h1", "h2")
            and not token.level
        ):
            heading = anchors.split(tokens[index + 1].content)[0]
            if token.tag == "h2" or heading != title:
                parts.append(Part("section", f'the section "{heading}"', line))
        elif token.type in COUNTED and not token.hidden:
            parts[-1].blocks[COUNTED[token.type]] += 1
            label = token.meta.get("label")
            parts[-1].typed.append(f"[^{label}]:" if label else token.content)
        elif token.type == "inline":
            parts[-1].add(token.content, line, env)


def fingerprints(original: list[Part]) -> str:
    return " ".join(part.fingerprint for part in original)


def changes(original: list[Part], recorded: str) -> list[str]:
    """What is different in the original since a translation recorded its fingerprints."""
    known = recorded.split()
    found = [part.name for part in original if part.fingerprint not in known]
    if len(known) > len(original):
        found.append("a part was removed")
    elif not found and known != fingerprints(original).split():
        found.append("the order of the parts")
    return found
