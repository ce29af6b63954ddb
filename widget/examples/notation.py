"""What a game's examples are given by the build, and how they object to it."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Protocol, TypeVar

from widget.engine.rules import HouseRules
from widget.text import catalog

T = TypeVar("T")


class Mistake(Exception):
    """`message` reads "what is wrong; what to do"; `key` gives it a line."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
        self.message = message


def english(wording: Callable[[T], str], subject: T) -> str:
    """The engine's own sentence, fit for a fault's message whichever language is installed."""
    language = catalog.current
    catalog.current = catalog.Catalog()
    try:
        sentence = re.sub("[\u2066\u2069\ufe0e]", "", wording(subject)).rstrip(".")
    finally:
        catalog.current = language
    return sentence[0].lower() + sentence[1:]


class Words(Protocol):
    """The pages' catalog, which has the sentences that only the rulebook says."""

    def gettext(self, msgid: str, /, **values: object) -> str: ...
    def ngettext(self, one: str, many: str, n: int, /, **values: object) -> str: ...


class Keys(Protocol):
    """An example's keys. A reader raises `Mistake`; given `text`, it reads that part of the key."""

    @property
    def rules(self) -> HouseRules: ...
    def has(self, *keys: str) -> bool: ...
    def claim(self, key: str, claimed: str, found: str, why: str = "") -> None: ...
    def text(self, key: str) -> str: ...
    def flag(self, key: str) -> bool: ...
    def seat(self, key: str, text: str | None = None) -> int: ...
    def number(self, key: str, text: str | None = None) -> int: ...
    def numbers(self, key: str) -> list[int]: ...
    def scores(self, key: str) -> list[int]: ...
    def tricks(self, key: str, text: str) -> int: ...
    def by_seat(self, key: str, read: Callable[[str, str], T]) -> dict[int, T]: ...
