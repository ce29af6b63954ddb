"""Turns the text of an example's keys into cards, seats, numbers and rules."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from sitegen.content.fields import guess
from sitegen.content.invisible import MARKS
from widget.engine.codes import CARDS, format_cards
from widget.examples.examples import Examples
from widget.examples.notation import Mistake
from widget.games import GAMES
from widget.games.lookup import examples_of, game_type
from widget.games.rules import Rules
from widget.text.names import PLACES

if TYPE_CHECKING:
    from widget.engine.rules import Value

T = TypeVar("T")

LONGEST = 300
COMMON_KEYS = (
    *("game", "rules", "cards", "hand", "mark", "trick", "winner", "state", "legal", "illegal"),
    *("then", "play", "try"),
)
_OWN_KEYS = (key for each in map(examples_of, GAMES) for key in each.play_keys + each.score_keys)
KEYS = tuple(dict.fromkeys([*COMMON_KEYS, *_OWN_KEYS]))
# What word processors and phone keyboards make of the notation's signs.
PLAIN = str.maketrans("♣♦♥♠♧♢♡♤−–", "CDHSCDHS--", "\ufe0e\ufe0f" + MARKS)


def _suggest(word: str, known: Iterable[str]) -> str:
    names = list(known)
    return guess(word.lower(), names) or f"use {', '.join(names)}"


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


class Fields:
    """An example's keys. A mistake that leaves the rest readable is kept in `mistakes`."""

    def __init__(self, data: Mapping[str, object], folder: str | None) -> None:
        self.data = data
        self.folder = folder
        self.mistakes: list[Mistake] = []

    def has(self, *keys: str) -> bool:
        return any(key in self.data for key in keys)

    def allow(self, kind: str, *keys: str) -> None:
        for key in self.data:
            if key not in KEYS:
                self.fault(key, f'unknown key "{key}"; {_suggest(str(key), KEYS)}')
            elif key not in ("game", "rules", *keys):
                self.fault(key, f'"{key}" does not belong in {kind}; use {", ".join(keys)}')

    def fault(self, key: str, message: str) -> None:
        self.mistakes.append(Mistake(key, message))

    def claim(self, key: str, claimed: str, found: str, why: str = "") -> None:
        if claimed != found:
            remedy = f'write "{key}: {found}" or change the example'
            self.fault(key, f'"{key}: {claimed}" is wrong{why and ": "}{why}; {remedy}')

    def text(self, key: str) -> str:
        if key not in self.data:
            raise Mistake("", f'"{key}" is missing; add it')
        value = self.data[key]
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = ", ".join(value)
        if value is not None and not isinstance(value, str):
            raise Mistake(key, f'"{key}" holds more than a line of text; write it on one line')
        if not value or not value.strip(", \t\n"):
            raise Mistake(key, f'"{key}" is empty; give it a value or remove it')
        if len(value) > LONGEST:
            raise Mistake(key, f'"{key}" is over {LONGEST} characters long; shorten it')
        return " ".join(unicodedata.normalize("NFKC", value).translate(PLAIN).split())

    def choice(self, key: str, choices: Iterable[str]) -> str:
        word = self.text(key).lower()
        if word not in choices:
            raise Mistake(key, f'"{key}" cannot be "{word}"; {_suggest(word, choices)}')
        return word

    def flag(self, key: str) -> bool:
        return self.has(key) and self.choice(key, ("true", "false", "yes", "no")) in ("true", "yes")

    @cached_property
    def game(self) -> str:
        game = self.choice("game", GAMES) if self.has("game") else self.folder
        if game is None:
            raise Mistake("", f'its game is not known; add "game: {GAMES[0]}", or another name')
        return game

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.game, self.named_rules)

    @cached_property
    def named_rules(self) -> dict[str, Value]:
        game = self.game
        text = re.sub(r" ?= ?", "=", self.text("rules").lower()) if self.has("rules") else ""
        changes, options = {}, game_type(game).options
        for name, _, value in (word.partition("=") for word in _words(text.replace("&", ","))):
            option = options.get(name)
            if option is None:
                remedy = _suggest(name, options)
                raise Mistake("rules", f'"{name}" is not a rule of {game}; {remedy}')
            if name in changes:
                raise Mistake("rules", f'"{name}" is given twice; keep one')
            try:
                changes[name] = option.parse(value)
            except ValueError as error:
                raise Mistake("rules", f'{name} cannot be "{value}"; {error}') from None
        return changes

    @property
    def examples(self) -> Examples:
        return examples_of(self.rules.game)

    @property
    def players(self) -> int:
        return self.rules.players

    def typed_cards(self, key: str, text: str | None = None) -> Iterator[tuple[str, int]]:
        for word in _words(self.text(key) if text is None else text):
            card = CARDS.get(word.upper().replace("10", "T"))
            if card is None:
                raise Mistake(key, f'"{word}" is not a card; write rank and suit, as in QS or 10H')
            yield word, card

    def cards(self, key: str, text: str | None = None) -> list[int]:
        cards: list[int] = []
        in_play = self.rules.pack()
        for word, card in self.typed_cards(key, text):
            if card not in in_play:
                remedy = 'use another card, or change "rules", such as jokers or players'
                raise Mistake(key, f"{word} is not in the pack under these rules; {remedy}")
            if card in cards:
                raise Mistake(key, f"{word} is given twice; a pack has one of each card")
            cards.append(card)
        return cards

    def cards_among(self, key: str, held: list[int]) -> list[int]:
        """The key's cards, if it is given, all of which must be among `held`."""
        cards = self.cards(key) if self.has(key) else []
        if strays := [card for card in cards if card not in held]:
            remedy = f"choose from {format_cards(held)}"
            raise Mistake(key, f"{format_cards(strays)} is not among the cards shown; {remedy}")
        return cards

    @cached_property
    def seats(self) -> list[str]:
        return [place.upper() for place in PLACES[self.players]]

    def seat(self, key: str, text: str | None = None) -> int:
        word = self.text(key) if text is None else text
        if word.upper() not in self.seats:
            raise Mistake(key, f'"{word}" is not a seat at this table; use {" ".join(self.seats)}')
        return self.seats.index(word.upper())

    def by_seat(self, key: str, read: Callable[[str, str], T]) -> dict[int, T]:
        """`W 4D, N KD`, in the order written; nothing if the key is absent."""
        found: dict[int, T] = {}
        entries = self.text(key).split(",") if self.has(key) else []
        for entry in filter(None, map(str.strip, entries)):
            name, _, rest = entry.partition(" ")
            if not rest:
                raise Mistake(key, f'"{entry}" is not a seat and a value; write as in "W 4D, N KD"')
            seat = self.seat(key, name)
            if seat in found:
                raise Mistake(key, f"{self.seats[seat]} is given twice; name each seat once")
            found[seat] = read(key, rest)
        return found

    def number(self, key: str, text: str | None = None) -> int:
        word = self.text(key) if text is None else text.strip()
        if not re.fullmatch(r"[-+]?\d{1,5}", word):
            raise Mistake(key, f'"{word}" is not a score or a count; write a whole number')
        return int(word)

    def numbers(self, key: str) -> list[int]:
        """One for each seat."""
        return self._numbers(key, self.seats)

    def scores(self, key: str) -> list[int]:
        """One for each side."""
        sides = self.rules.sides
        return self._numbers(key, ["+".join(self.seats[side::sides]) for side in range(sides)])

    def _numbers(self, key: str, owners: list[str]) -> list[int]:
        numbers = [self.number(key, word) for word in _words(self.text(key))]
        if len(numbers) != len(owners):
            remedy = f"give one for each of {' '.join(owners)}"
            raise Mistake(key, f'"{key}" has {len(numbers)} numbers; {remedy}')
        return numbers

    def tricks(self, key: str, text: str) -> int:
        count = self.number(key, text)
        most = self.rules.kind.hand_size(self.rules)
        if not 0 <= count <= most:
            raise Mistake(key, f"nobody can take {count} tricks; use 0 to {most}")
        return count
