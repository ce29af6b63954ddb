"""A deal's score as a worked sum, for the table, the score pad and the rulebook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.engine.cards import NONE

if TYPE_CHECKING:
    from widget.engine.rules import HouseRules


class Impossible(ValueError):
    """Figures that no deal can produce.

    `code` selects the wording, `number` is the culprit, and `limit` any bound that it names.
    """

    def __init__(self, code: str, number: int = 0, limit: int = 0) -> None:
        super().__init__(f"{code}: {number}")
        self.code = code
        self.number = number
        self.limit = limit


class Line:
    """One line of a sum. The game words it by its `kind`, with its `count` and `seat`."""

    def __init__(self, kind: str, points: int, count: int = 0, seat: int = NONE) -> None:
        self.kind = kind
        self.points = points
        self.count = count
        self.seat = seat


class Sheet:
    """Each list has an entry for each side."""

    def __init__(
        self, rules: HouseRules, before: list[int], lines: list[list[Line]], bags: list[int]
    ) -> None:
        self.before = before
        self.lines = lines
        self.bags = bags
        self.change = [sum([line.points for line in side]) for side in lines]
        self.totals = [before[side] + self.change[side] for side in range(rules.sides)]
        self.winner = rules.kind.winner(rules, self.totals)
        for side, own in enumerate(lines):
            if [line for line in own if line.kind in rules.kind.outright]:
                self.winner = side
