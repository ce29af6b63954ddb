"""The deal of the day at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from widget.client.browser.flow import new_name
from widget.client.browser.formats import IntlFormats
from widget.client.browser.page import glue, now
from widget.coach.daily import daily_game
from widget.coach.filing import file_day
from widget.coach.link import damaged
from widget.coach.scores import own_score
from widget.host.current import PLAYER, CurrentGame
from widget.host.record import Record
from widget.host.rows import day_name
from widget.text.catalog import _

if TYPE_CHECKING:
    from typing import Any

    from widget.client.browser.flow import Flow


def _day(text: str) -> Any:
    """The date written as 2027-01-31, or today's."""
    if not text:
        return window.Date.new()
    day = window.Date.new(text + "T12:00")
    if window.isNaN(day) or _written(day) != text:
        raise damaged()
    return day


def _written(day: Any) -> str:
    return day_name(day.getFullYear(), day.getMonth() + 1, day.getDate())


def open_daily(flow: Flow, date: str) -> None:
    """Everyone meets Hard, so that par is scored under the same conditions."""
    day, record = _day(date), Record(flow.store, flow.kind)
    game = daily_game(flow.kind, day.getFullYear(), day.getMonth() + 1, day.getDate())
    slot, name = f"#daily={game.seed}", _written(day)
    # With its date in the address, it is still the same deal after midnight.
    glue.setFragment("#daily=" + name)
    current = flow.saved.latest(slot)
    if current is None:
        current = CurrentGame(game, new_name(), slot, "daily")
        current.marks.seen = bool(record.figures.days.find(name)) or flow.saved.has_finished(game)
    # Translators: Menu button and title: the cards that everyone gets today. Not a bargain.
    banner = _("Deal of the day") + " · " + IntlFormats().date(day.getTime())
    flow.open(current, "hard", banner)
    flow.on_rest = Par(flow, record, name).show


def compare(flow: Flow, line: str) -> None:
    """Once the deal is over, show the player's score above a line about another's."""
    scene = flow.scene
    if scene.sheet:
        points = scene.sheet.change[scene.who.side]
        scene.comparison = [own_score(points, flow.host.current.marks), line]
        glue.announce(line)


class Par:
    """Hard plays the player's seat. It plays on if the player leaves, for the calendar."""

    def __init__(self, flow: Flow, record: Record, day: str) -> None:
        self.flow = flow
        self.record = record
        self.day = day
        self.current = flow.host.current
        self.deal = self.current.game.excerpt(0).deal
        self.points: int | None = None
        self.started = False

    def show(self) -> None:
        scene = self.flow.scene
        if not scene.sheet:
            return
        self.current = self.flow.host.current
        row = self.record.figures.days.find(self.day)
        points = row.par if row and row.par is not None else self.points
        if points is not None:
            # Translators: After the deal of the day. Par, as in golf, is the score to match: what
            # the level "Hard" scored with your cards. {points} may be negative.
            line = _("Par, scored by Hard in your seat: {points}", points=points)
            compare(self.flow, line)
            return
        scene.comparison = [_("Working out par…")]
        if not self.started:
            self.started = True
            self._play("")

    def _play(self, move: str) -> None:
        flow, deal = self.flow, self.deal
        if move:
            deal.play(move)
        if not deal.sheet:
            flow.bots.choose(deal.view(deal.turn), "hard", self.current.game.bot_seed, self._play)
            return
        self.points = deal.sheet.change[deal.rules.side_of(PLAYER)]
        # Without a worker Medium has stood in, and its score is no par to keep.
        if flow.bots.place != "page":
            file_day(self.record, self.current, now(), self.points)
        if flow.host.current.name == self.current.name:
            self.show()
            flow.draw()
