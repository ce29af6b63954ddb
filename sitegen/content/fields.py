"""Typed values out of a YAML tree, noting every fault on the way."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any
from urllib.parse import urlsplit

from sitegen.content import invisible, tree
from sitegen.content.model import Fault, Prose
from sitegen.content.scripts import unwrap
from sitegen.content.tree import Node

SYNONYMS = {
    "question": "q",
    "answer": "a",
    "colors": "colours",
    "lang": "language",
    "link": "url",
    "summary": "description",
    "alias": "aliases",
    "updated": "modified",
    "order": "weight",
    "menu": "nav",
    "title": "name",
    "name": "label",
}


def guess(word: str, known: Collection[str], synonyms: dict[str, str] | None = None) -> str:
    """'did you mean …?', or "" if none of the known words is close."""
    import difflib

    meant = {other: name for other, name in (synonyms or {}).items() if name in known}
    meant |= {name: name for name in known}
    close = difflib.get_close_matches(word, meant, 1)
    return f'did you mean "{meant[close[0]]}"?' if close else ""


def advice(word: str, known: Collection[str], synonyms: dict[str, str] | None = None) -> str:
    """The remedy for a word that is not among those known."""
    choices = "use one of: " + ", ".join(known) if known else "delete it"
    return guess(word, known, synonyms) or choices


def key_name(typed: str) -> str:
    return typed.lower().replace("-", "_").replace(" ", "_")


def host_of(url: str) -> str:
    """Empty unless it is a web address."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return ""
    return parts.netloc if parts.scheme in ("http", "https") else ""


def origin_of(url: str) -> str:
    """Its scheme and host, as a security policy names them."""
    return f"{url.partition(':')[0]}://{urlsplit(url).netloc}"


class Fields:
    def __init__(self, name: str) -> None:
        self.name = name
        self.faults: list[Fault] = []

    def parse(self, text: str, first_line: int = 1) -> Node:
        root, faults = tree.parse(invisible.cleared(text, invisible.YAML), self.name, first_line)
        self.faults += faults
        return root

    def fault(self, line: int, message: str, tolerated: bool = False) -> None:
        self.faults.append(Fault(self.name, line, message, tolerated=tolerated))

    def warn(self, line: int, message: str) -> None:
        self.faults.append(Fault(self.name, line, message, warning=True))

    def entries(self, node: Node | None, what: str) -> dict[str, Node]:
        """A mapping whose keys are the writer's own."""
        if node is None or node.value is None:
            return {}
        if isinstance(node.value, dict):
            return node.value
        self.fault(node.line, f'{what} has no keys; write lines of the form "key: value"')
        return {}

    def keys(
        self, node: Node | None, what: str, known: Collection[str], needed: Collection[str] = ()
    ) -> dict[str, Node]:
        """A mapping with fixed keys, in any letter case. Empty values are left out."""
        found: dict[str, Node] = {}
        before = len(self.faults)
        for typed, value in self.entries(node, what).items():
            key = key_name(typed)
            if key not in known:
                self.fault(value.key_line, f'unknown key "{typed}"; {advice(key, known, SYNONYMS)}')
            elif key in found:
                self.faults.append(tree.twice(self.name, key, found[key], value))
            else:
                found[key] = value
        given = {key: value for key, value in found.items() if not _is_empty(value)}
        if node and (node.value is None or isinstance(node.value, dict)):
            told = " ".join(fault.message for fault in self.faults[before:])
            for key in needed:
                if key not in given and f'did you mean "{key}"' not in told:
                    line = found[key].key_line if key in found else node.line
                    self.fault(line, f'{what} has no "{key}"; add "{key}: …"')
        return given

    def data(self, node: Node | None, what: str) -> dict[str, Any]:
        return {key: value.data() for key, value in self.entries(node, what).items()}

    def items(self, node: Node | None) -> list[Node]:
        """A list; a single value counts as a list of one."""
        if node is None or node.value is None:
            return []
        found = node.value if isinstance(node.value, list) else [node]
        return [item for item in found if item.value is not None]

    def prose(self, node: Node | None) -> Prose:
        if node is None:
            return Prose("", 1)
        if isinstance(node.value, list | dict):
            cause = '": " or "{"' if isinstance(node.value, dict) else '"[" or "- "'
            self.fault(node.line, f"text is expected, but {cause} makes a list; {tree.QUOTE_IT}")
        return Prose(node.value if isinstance(node.value, str) else "", node.line)

    def text(self, node: Node | None) -> str:
        """On one line."""
        return unwrap(self.prose(node).text)

    def word(self, node: Node | None) -> str:
        """A name or an address, not a reader's text."""
        return invisible.word(self.text(node))

    def place(self, node: Node | None) -> Prose | None:
        """An address that is judged later, with its line."""
        return Prose(word, node.line) if node and (word := self.word(node)) else None

    def choice(self, node: Node | None, choices: Collection[str]) -> str:
        word = self.word(node).lower()
        if node and word and word not in choices:
            self.fault(node.line, f'"{word}" is not understood here; {advice(word, choices)}')
        return word

    def flag(self, node: Node | None) -> bool | None:
        word = self.choice(node, ("true", "false", "yes", "no"))
        return word in ("true", "yes") if word else None

    def number(self, node: Node | None) -> float | None:
        word = self.word(node).replace("−", "-")
        if re.fullmatch(r"[-+]?\d{1,15}(\.\d{1,15})?", word):
            return float(word)
        if node and word:
            self.fault(node.line, f'"{word}" is not a number; write one such as 10')
        return None

    def date(self, node: Node | None) -> str:
        """ISO 8601. A time is kept only with its zone, as sitemaps ask."""
        if not (node and (word := self.word(node))):
            return ""
        from datetime import datetime

        try:
            moment = datetime.fromisoformat(re.sub(r" (?=[-+Z])", "", word.upper()))
        except ValueError:
            self.fault(node.line, f'"{word}" is not a date; write it as 2026-03-14')
            return ""
        return moment.isoformat(timespec="seconds") if moment.tzinfo else moment.date().isoformat()

    def url(self, node: Node | None) -> str:
        url = self.word(node)
        if node and url and (" " in url or not host_of(url)):
            self.fault(node.line, f'"{url}" is not a web address; write it as https://…')
        return url


def _is_empty(node: Node) -> bool:
    return not (node.value.strip() if isinstance(node.value, str) else node.value)
