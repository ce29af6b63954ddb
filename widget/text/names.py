"""What cards, seats, sides and levels are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.engine.cards import BIG_JOKER, JACK, LITTLE_JOKER
from widget.engine.codes import CODES
from widget.text.catalog import _, current, isolated, listed, number, pgettext

if TYPE_CHECKING:
    from widget.engine.rules import HouseRules

# Where each seat is, clockwise from the player, by the number of players.
PLACES = {
    2: ["s", "n"],
    3: ["s", "w", "e"],
    4: ["s", "w", "n", "e"],
    5: ["s", "w", "nw", "ne", "e"],
}
OPPONENTS = ["w", "nw", "n", "ne", "e"]
LONGEST_NAME = 12
# Of the optional messages in which a language names single cards, by their codes.
CARD_CONTEXT = "card"
# Opens a name that the player has given, which keeps its own direction in any sentence.
GIVEN = "\u2068"
# These would reorder the sentence around a name.
DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

# What the player calls the others, by place. Like the language, it holds for the whole page.
given_names: dict[str, str] = {}


def rename(names: dict[str, str]) -> None:
    given_names.clear()
    given_names.update(names)


def as_given(name: str) -> str:
    return GIVEN + name + "\u2069"


def level_name(level: str) -> str:
    if level == "easy":
        return pgettext("level", "Easy")
    return pgettext("level", "Medium") if level == "medium" else pgettext("level", "Hard")


def with_friends_text() -> str:
    # Translators: Stands where the level would, for games played online with other people.
    return _("With friends")


def suit_sign(suit: int) -> str:
    """The sign, with the selector that keeps it from turning into an emoji."""
    return "♣♦♥♠"[suit] + "\ufe0e"


def suit_name(suit: int) -> str:
    return [
        # Translators: The suit ♣, in the form it takes in a card's name: "queen of clubs".
        pgettext("suit", "clubs"),
        # Translators: The suit ♦, in the form it takes in a card's name: "jack of diamonds".
        pgettext("suit", "diamonds"),
        # Translators: The suit ♥, in the form it takes in a card's name: "7 of hearts".
        pgettext("suit", "hearts"),
        # Translators: The suit ♠, in the form it takes in a card's name: "queen of spades".
        pgettext("suit", "spades"),
    ][suit]


def rank_letter(rank: int) -> str:
    """The index in a card's corner. Both jokers have a star."""
    if rank < JACK:
        return str(rank + 2)
    return [
        # Translators: The letter printed on the jack: V in French, B in German.
        pgettext("rank letter", "J"),
        # Translators: The letter printed on the queen: D in French and German.
        pgettext("rank letter", "Q"),
        # Translators: The letter printed on the king: R in French, K in German.
        pgettext("rank letter", "K"),
        # Translators: The letter printed on the ace: A in French and German.
        pgettext("rank letter", "A"),
        "☆",
        "★",
    ][rank - JACK]


def rank_name(rank: int) -> str:
    if rank < JACK:
        return number(rank + 2)
    return [
        # Translators: The card, as {rank} in "{rank} of {suit}": "jack of diamonds".
        pgettext("rank", "jack"),
        # Translators: The card, as {rank} in "{rank} of {suit}": "queen of spades".
        pgettext("rank", "queen"),
        # Translators: The card, as {rank} in "{rank} of {suit}": "king of clubs".
        pgettext("rank", "king"),
        # Translators: The card, as {rank} in "{rank} of {suit}": "ace of hearts".
        pgettext("rank", "ace"),
    ][rank - JACK]


def card_name(card: int) -> str:
    """The card as it is spoken: "queen of spades"."""
    if card == BIG_JOKER:
        # Translators: The highest trump, in a game with jokers. Also fills {card} in sentences.
        return _("big joker")
    if card == LITTLE_JOKER:
        # Translators: The second highest trump, in a game with jokers. Also fills {card}.
        return _("little joker")
    own = current.lookup(CARD_CONTEXT + "\x04" + CODES[card])
    if own:
        return own
    # Translators: A card's name, for screen readers: "queen of spades", "7 of hearts".
    return _("{rank} of {suit}", rank=rank_name(card & 15), suit=suit_name(card >> 4))


def is_promoted(card: int, rules: HouseRules | None) -> bool:
    """Whether the rules make a high trump of a card that does not look like one."""
    return rules is not None and card < LITTLE_JOKER and rules.plays_as(card) > card


def played_name(card: int, rules: HouseRules) -> str:
    """The card as it is spoken at a table with these rules."""
    if not is_promoted(card, rules):
        return card_name(card)
    # Translators: Read aloud for a two that a house rule puts above the ace of trumps. {card} is
    # like "2 of diamonds".
    return _("{card}, high trump", card=card_name(card))


def card_sign(card: int) -> str:
    """The card as it is written in a sentence: Q♠."""
    if card >= LITTLE_JOKER:
        return card_name(card)
    return isolated(rank_letter(card & 15) + suit_sign(card >> 4))


def card_signs(cards: list[int]) -> str:
    return listed([card_sign(card) for card in cards])


def place_name(place: str) -> str:
    """A seat by the compass, as in PLACES."""
    if place == "s":
        # Translators: The player at the bottom, in the rulebook's score tables. Also fills {name}.
        return pgettext("seat", "South")
    if place == "w":
        # Translators: Names the player on the left, as a label and as {name} in sentences.
        return pgettext("seat", "West")
    if place == "n":
        # Translators: Names the player opposite, as a label and as {name} in sentences.
        return pgettext("seat", "North")
    if place == "e":
        # Translators: Names the player on the right, as a label and as {name} in sentences.
        return pgettext("seat", "East")
    return pgettext("seat", "Northwest") if place == "nw" else pgettext("seat", "Northeast")


def plain_name(typed: str) -> str:
    """A name that a player has typed, as one short line."""
    kept = [sign for sign in " ".join(typed.split()) if sign >= " " and sign not in DIRECTION_MARKS]
    return "".join(kept[:LONGEST_NAME]).strip()


def seat_name(seat: int, players: int) -> str:
    """The seat so many places to the left of "You"."""
    return place_name(PLACES[players][seat]) if seat else pgettext("seat", "You")


class Viewpoint:
    """The table as one seat sees it. `seats` and `sides` start with its own."""

    def __init__(self, rules: HouseRules, seat: int = 0) -> None:
        self.rules = rules
        self.seat = seat
        self.side = rules.side_of(seat)
        self.seats = [(seat + step) % rules.players for step in range(rules.players)]
        self.sides = [(self.side + step) % rules.sides for step in range(rules.sides)]

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat in self.seats if self.rules.side_of(seat) == side]

    def steps_to(self, seat: int) -> int:
        """How many places to the left it is."""
        return (seat - self.seat) % self.rules.players

    def place(self, seat: int) -> str:
        return PLACES[self.rules.players][self.steps_to(seat)]

    def name(self, seat: int) -> str:
        given = given_names.get(self.place(seat)) if given_names else ""
        if given:
            return as_given(given)
        return seat_name(self.steps_to(seat), self.rules.players)

    def side_name(self, side: int) -> str:
        if self.rules.sides == self.rules.players:
            return self.name(side)
        # Translators: The two partnerships, as a score sheet heads its columns.
        return pgettext("side", "We") if side == self.side else pgettext("side", "They")
