"""What one seat's table shows: the host's last update, and what the player has done about it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.arrangement import arranged
from widget.client.looks import Looks
from widget.engine.cards import NONE
from widget.engine.rules import HouseRules
from widget.engine.sheet import Line, Sheet
from widget.engine.trick import trick_in
from widget.text.names import Viewpoint

if TYPE_CHECKING:
    from widget.client.panels import Panels
    from widget.client.rooms.company import Company
    from widget.client.tutor import Tutor
    from widget.engine.trick import Trick
    from widget.engine.view import DealRecord
    from widget.host.messages import Result, Update


def sheet_of(rules: HouseRules, result: Result) -> Sheet:
    lines = [
        [Line(line["kind"], line["points"], line["count"], line["seat"]) for line in side]
        for side in result["lines"]
    ]
    return Sheet(rules, result["before"], lines, result["bags"])


class Scene:
    """It lasts for one deal."""

    def __init__(self, panels: Panels, update: Update) -> None:
        view = update["view"]
        self.panels = panels
        self.words = panels.words
        self.rules = HouseRules(panels.words.kind, view["rules"])
        self.who = Viewpoint(self.rules, view["seat"])
        self.looks = Looks()
        self.loading = False
        # A finished trick, while it stays on the table.
        self.shown: Trick | None = None
        self.selected: list[int] = []
        self.suggested: list[str] = []
        # The revision for which the bots are looking for a hint.
        self.hint_sought = NONE
        # The card that holds the hand's one tab stop.
        self.cursor = 0
        # The line below the status, and its tone: "", "refusal" or "coach".
        self.note = ""
        self.tone = ""
        # For a single deal: its name, a friend's play of it, and lines to compare the result with.
        self.banner = ""
        self.theirs: DealRecord | None = None
        self.comparison: list[str] = []
        self.tutor: Tutor | None = None
        # The other people, if there are any.
        self.company: Company | None = None
        self.show(update)

    def hand(self) -> list[int]:
        """From left to right."""
        return arranged(self.view["hand"], self.rules, self.looks.choices["sort"])

    def show(self, update: Update) -> None:
        self.update = update
        self.view = update["view"]
        self.tricks_done = len(self.view["plays"]) // self.rules.players
        self.sheet = sheet_of(self.rules, update["results"][-1]) if update["record"] else None

    def trick(self, count: int) -> Trick:
        """The one that comes after `count` others."""
        return trick_in(self.rules, self.view, count)

    @property
    def my_turn(self) -> bool:
        return bool(self.view["legal"]) and not self.loading

    @property
    def phase(self) -> str:
        """The value of the `data-phase` hook."""
        if self.loading:
            return "loading"
        if self.shown:
            return "wait"
        if self.sheet:
            won = self.update["role"] == "game" and self.update["over"]
            return "game-over" if won else "deal-over"
        return self.view["stage"] if self.my_turn else "wait"

    def say(self, note: str, tone: str = "") -> None:
        self.note = note
        self.tone = tone
        if self.tutor:
            self.tutor.note_changed()
