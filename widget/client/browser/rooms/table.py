"""The table's entry point on a site that has rooms. In a room, the player's own game just waits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from widget.client.browser import page
from widget.client.browser import table as alone
from widget.client.browser.lazy import load
from widget.client.browser.page import glue
from widget.client.rooms.door import invite_text, keys, tool, ways_back
from widget.markup.html import button

if TYPE_CHECKING:
    from widget.client.browser.rooms.visit import Visit
    from widget.client.looks import Looks
    from widget.client.panels import Panels
    from widget.host.current import CurrentGame


class TableWithRooms(alone.Table):
    visit: Visit | None = None

    def act(self, action: str, value: str) -> None:
        self._settle()
        if action in ("invite", "enter"):
            if self.started:
                self.go_to("room=" + (value or "new"))
        elif not (self.visit and self.visit.act(action, value)):
            super().act(action, value)

    # Going in and out

    def follow_fragment(self) -> None:
        fragment = page.fragment()
        if fragment.startswith("room="):
            load("widget.client.browser.rooms.visit", lambda: None, lambda: None)
            glue.loadScript(window.trickbook.roomKit, self._fetch_rest, self._not_loaded)
        elif self.visit and not fragment:
            self.resume()
        else:
            super().follow_fragment()

    def _fetch_rest(self) -> None:
        def styled() -> None:
            load("widget.client.browser.rooms.visit", self._enter, self._not_loaded)

        window.roomKit.dress(styled, self._not_loaded)

    def _enter(self) -> None:
        from widget.client.browser.rooms.visit import enter

        kind, _sign, room = page.fragment().partition("=")
        if kind == "room" and not (self.visit and self.visit.room == room):
            page.close_panel()
            self.put_away()
            if not self.started:
                self._host(self.own_game(), self.settings.choices["level"])
                self.started = True
            enter(self, room)
            self._say_ready()

    def end_visit(self) -> None:
        if self.visit:
            self.visit.line.end()
            self.visit = None
            self.wear(self.looks)

    def open(self, current: CurrentGame, level: str = "", banner: str = "") -> None:
        self.end_visit()
        super().open(current, level, banner)

    # What a room does otherwise

    def own_tool(self) -> str:
        return self.visit.tool() if self.visit else tool("invite", invite_text())

    def menu_items(self) -> str:
        here = self.visit.room if self.visit else ""
        known = [key for key in keys(self.store, self.kind.name) if key.room != here]
        return button("invite", invite_text()) + ways_back(known, glue.date)

    def wear(self, looks: Looks) -> None:
        super().wear(looks)
        if self.visit:
            self.visit.play.name_seats()

    def draw(self) -> None:
        if self.visit and not self.visit.play.begun:
            page.draw("app", self.visit.lobby())
        else:
            super().draw()

    def pauses(self) -> tuple[int, int]:
        return (0, 0) if self.visit and self.visit.play.backlog.is_long() else super().pauses()

    def advance(self, by_player: bool = True) -> None:
        """A person may take long, so the table is drawn whenever nothing more has arrived."""
        super().advance(by_player or bool(self.visit and not self.visit.play.backlog.waiting))

    def save(self) -> bool:
        return bool(self.visit) or super().save()

    def catch_up(self) -> bool:
        return not self.visit and super().catch_up()

    def _close_deal(self) -> None:
        if not self.visit:
            super()._close_deal()

    def _await_others(self, pause: int) -> None:
        if self.visit:
            self.after(pause, self.visit.play.go_on)
        else:
            super()._await_others(pause)


def main(panels: Panels) -> None:
    alone.main(panels, TableWithRooms)
