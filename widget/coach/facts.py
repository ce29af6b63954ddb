"""What a seat can be sure of, from its own view alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.engine.cards import ACE, NONE, QUEEN, beats, rank_of, suit_of
from widget.engine.rules import HouseRules
from widget.engine.trick import Position, Trick

if TYPE_CHECKING:
    from widget.engine.game_type import GameType
    from widget.engine.view import View


class Why:
    """A reason for a move. `kind` selects the wording, and the rest fills it in."""

    def __init__(
        self,
        kind: str,
        seat: int = NONE,
        suit: int = NONE,
        cards: list[int] | None = None,
        count: int = 0,
    ) -> None:
        self.kind = kind
        self.seat = seat
        self.suit = suit
        self.cards = cards or []
        self.count = count


class Facts:
    """The position in a view.

    `out` is every card that the seat cannot see: the other hands, and their discards. It, `hand`
    and `legal` are in order of strength, and suits and ranks are those that the cards play as.
    """

    def __init__(self, kind: GameType, view: View) -> None:
        self.view = view
        self.rules = HouseRules(kind, view["rules"])
        self.plays_as = self.rules.plays_as
        self.seat = view["seat"]
        self.side = self.rules.side_of(self.seat)
        self.partner = self.rules.partner_of(self.seat)
        self.trump = view["trump"]
        self.plays = view["plays"]
        self.hand = sorted(view["hand"], key=self.plays_as)
        self.tricks: list[Trick] = []
        self.trick = Trick(self.rules, self.trump, self.plays[0][0] if self.plays else self.seat)
        self.broken = False
        self.voids: list[list[int]] = [[] for _ in range(self.rules.players)]
        for seat, card in self.plays:
            self._see(seat, card)
        seen = set(self.hand + view["discards"] + [play[1] for play in self.plays])
        self.out = sorted([card for card in view["pack"] if card not in seen], key=self.plays_as)
        self.position = Position(self.hand, self.trick, not self.tricks, self.broken)
        self.legal = self.position.legal()
        self._runs: list[list[int]] = []
        places = range(len(self.trick.cards) + 1, self.rules.players)
        self.to_play = [self.trick.seat_at(place) for place in places]

    def _see(self, seat: int, card: int) -> None:
        if self.suit(card) != self.trick.led:
            for suit in range(4):
                if suit not in self.voids[seat] and self._shows_void(card, suit):
                    self.voids[seat].append(suit)
        self.trick.add(card)
        self.broken = self.broken or self.rules.kind.breaks(card, self.rules.flags)
        if self.trick.is_complete:
            self.tricks.append(self.trick)
            self.trick = Trick(self.rules, self.trump, self.trick.winner)

    def _shows_void(self, card: int, suit: int) -> bool:
        """Whether holding any card of `suit` would have made `card` illegal.

        A queen may have rules of her own, so a queen is tried as well as an ace.
        """
        return suit != self.suit(card) and not any(
            Position([card, suit * 16 + rank], self.trick, not self.tricks, self.broken).allows(
                card
            )
            for rank in (ACE, QUEEN)
        )

    def suit(self, card: int) -> int:
        return suit_of(self.plays_as(card))

    def rank(self, card: int) -> int:
        return rank_of(self.plays_as(card))

    def in_suit(self, cards: list[int], suit: int) -> list[int]:
        return [card for card in cards if self.suit(card) == suit]

    def may_hold(self, seat: int, card: int) -> bool:
        """Whether another seat could have the card."""
        if card not in self.out or self.suit(card) in self.voids[seat]:
            return False
        if card not in self.view["passed"]:
            return True
        return seat == (self.seat + self.view["pass_offset"]) % self.rules.players

    def higher(self, card: int) -> list[int]:
        """The higher cards of its suit that are still out."""
        rank = self.rank(card)
        return [c for c in self.in_suit(self.out, self.suit(card)) if self.rank(c) > rank]

    def lower(self, card: int) -> list[int]:
        rank = self.rank(card)
        return [c for c in self.in_suit(self.out, self.suit(card)) if self.rank(c) < rank]

    def goes_ahead(self, card: int) -> bool:
        """Whether the card would be the best in the trick so far."""
        return self.trick.is_won_by(card)

    def must_win(self, card: int) -> bool:
        own = self.plays_as(card)
        threats = [other for other in self.out if beats(self.plays_as(other), own, self.trump)]
        return self.goes_ahead(card) and not any(
            self.may_hold(seat, other) for seat in self.to_play for other in threats
        )

    def sweeper(self) -> int:
        """The side that has taken every trick so far, or NONE."""
        sides = {self.rules.side_of(trick.winner) for trick in self.tricks}
        return sides.pop() if len(sides) == 1 else NONE

    def worth(self, card: int) -> int:
        """The points that a card brings to whoever takes it."""
        return self.rules.kind.worth(card, self.rules.flags)

    def is_moot(self) -> bool:
        """Whether the choice of card cannot matter: the cards are equals, or no points are left."""
        live = self.out + self.trick.cards
        if self.rules.kind.is_settled(self.rules, live + self.hand, self.view["won"]):
            return True
        return self.suit(self.legal[0]) == self.suit(self.legal[-1]) and len(self.runs()) == 1

    def is_highest(self, card: int, cards: list[int]) -> bool:
        """Whether it is the highest of these legal cards or its equal, and another is lower."""
        runs = [run for run in self.runs() if any(other in cards for other in run)]
        return len(runs) > 1 and card in runs[-1]

    def runs(self) -> list[list[int]]:
        """The legal cards, in groups with nothing to choose between them."""
        if not self._runs:
            between = self.out + self.trick.cards
            last = NONE
            for card in sorted(self.legal + between, key=self.plays_as):
                if card in between:
                    last = NONE
                    continue
                alike = last != NONE and self.suit(card) == self.suit(last)
                if not (alike and self.worth(card) == self.worth(last)):
                    self._runs.append([])
                self._runs[-1].append(card)
                last = card
        return self._runs
