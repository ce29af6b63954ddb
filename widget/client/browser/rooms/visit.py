"""A table's stay in one room: getting in, the lobby, and what is said of the others."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from widget.client.browser import page
from widget.client.browser.page import glue
from widget.client.browser.rooms.line import Line
from widget.client.browser.rooms.play import Play
from widget.client.browser.table import ON_THE_GAME
from widget.client.rooms import lobby
from widget.client.rooms.company import Company, reconnecting_text
from widget.client.rooms.door import tool
from widget.client.rooms.endings import ending_text
from widget.client.rooms.keeping import Keeping
from widget.engine.cards import NONE
from widget.engine.rules import HouseRules
from widget.text.names import plain_name

if TYPE_CHECKING:
    from typing import Any

    from widget.client.browser.rooms.table import TableWithRooms
    from widget.client.rooms.protocol import Frame

FINAL = ("full", "expired", "mistyped", "outdated", "malformed")
LONGEST_ROOM_NAME = 40


def enter(table: TableWithRooms, room: str) -> None:
    """`room` is its name, or "new"."""
    if window.origin == "null":
        # A sandboxed frame could not keep the key to a seat, and any page can make one.
        link = f"{page.own_address()}{window.location.search}#room={room}"
        table.resume()
        page.show_panel(lobby.sandboxed_panel(window.trickbook.name, link))
        return
    table.end_visit()
    table.ticket += 1
    table.visit = Visit(table, room.lower()[:LONGEST_ROOM_NAME])
    table.draw()


class Visit:
    def __init__(self, table: TableWithRooms, room: str) -> None:
        self.table = table
        self.room = room
        self.rules, self.level = table.scene.rules, table.host.level
        self.keeping = Keeping(table.store, table.kind)
        known = self.keeping.token(room)
        self.token = known or str(window.roomKit.token())
        # Whoever has been in the room waits for it. Anyone else is told of the first failure.
        self.persists, self.cut_off = bool(known), False
        self.company: Company | None = None
        self.invitation = lobby.Invitation("")
        self.line = Line(self._hello, self._hear, self._lost)
        self.play = Play(table, self.line.send)

    # The server

    def _hello(self) -> dict[str, object]:
        hello: dict[str, object] = {"game": self.table.kind.name, "token": self.token}
        if self.room != "new":
            return {**hello, "do": "join", "room": self.room}
        table = {"rules": self.rules.changes(), "level": self.level}
        return {**hello, **table, "do": "open", "name": self.keeping.own_name()}

    def _hear(self, frame: Any) -> None:
        if frame["kind"] == "qr":
            self.invitation.qr_size, self.invitation.qr_path = int(frame["size"]), frame["path"]
            self._draw()
        elif frame["kind"] == "room" and (self.company or self._arrive(frame)):
            self._hear_room(frame)

    def _arrive(self, frame: Frame) -> bool:
        try:
            self.rules = HouseRules(self.table.kind, frame["rules"])
        except ValueError:
            self._lost("outdated")
            return False
        self.room, self.persists = frame["room"], True
        self.invitation.link = f"{page.own_address()}#room={self.room}"
        glue.setFragment(f"#room={self.room}")
        return True

    def _hear_room(self, frame: Frame) -> None:
        company = self.company = self.company or Company(frame)
        before, company.frame, company.cut_off = company.frame, frame, False
        if frame["whole"] or frame["chairs"] != before["chairs"]:
            self.keeping.keep_key(self.token, company, page.now())
        for seat in company.people():
            if frame["chairs"][seat] != before["chairs"][seat]:
                glue.announce(company.news_of(seat))
        if frame["whole"] and not (frame["round"] or self.invitation.qr_path):
            self.line.send({"do": "qr", "link": self.invitation.link})
        self.keeping.file(frame, page.now())
        is_only_a_move = frame["update"] and not frame["whole"]
        if not (self.play.hear(company) or is_only_a_move):
            self._draw()

    def _lost(self, why: str) -> None:
        if why in FINAL or not self.persists:
            if why == "expired":
                self.keeping.drop_key(self.room)
            page.close_panel()
            self.table.resume()
            self.table.notify(ending_text(why))
            return
        # Once there is a company, the table and the lobby ask it.
        shown = self.company or self
        if not shown.cut_off:
            glue.announce(reconnecting_text())
        shown.cut_off = True
        self._draw()

    # Drawing

    def tool(self) -> str:
        return tool("room", lobby.room_text())

    def lobby(self) -> str:
        table, words = self.table, self.table.panels.words
        if not self.company:
            return lobby.connecting(self.cut_off, table.notices)
        about, name = f"{words.name()} · {words.house.summary(self.rules)}", self.keeping.own_name()
        return lobby.lobby(self.company, self.rules, about, self.invitation, name, table.notices)

    def _draw(self) -> None:
        self.table.draw()
        if window.document.querySelector("dialog[open] [data-key=room]"):
            self._show_panel()

    def _show_panel(self) -> None:
        assert self.company
        page.show_panel(lobby.room_panel(self.company, self.rules, self.invitation))

    # The player

    def act(self, action: str, value: str) -> bool:
        """False if the action is the table's to deal with."""
        company = self.company
        if action in ON_THE_GAME:
            return not self.play.begun or bool(self.play.unanswered)
        if not company:
            return False
        if action in ("sit", "seat") or (action == "set:own-name" and company.frame["you"] != NONE):
            name = plain_name(window.document.getElementById("own-name").value)
            self.keeping.keep_name(name)
            self.line.send(
                {"do": "sit", "seat": int(value) if action == "seat" else NONE, "name": name}
            )
        elif action == "start":
            self.line.send({"do": "start", "round": 0})
        elif (action, value) == ("new", "rematch"):
            self.play.ask({"do": "start"})
        elif action == "hand-over":
            self.line.send({"do": "hand-over", "seat": int(value)})
        elif action == "room":
            self.invitation.copied = None
            self._show_panel()
        elif action == "copy-invite":
            glue.copy("link", self._copied)
        else:
            return action == "set:own-name"
        return True

    def _copied(self, copied: bool) -> None:
        self.invitation.copied = copied
        self._draw()
