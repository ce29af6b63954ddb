"""The table's entry point: turns the player's actions into moves, or into code loaded for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from widget.client.browser import page
from widget.client.browser.flow import Flow
from widget.client.browser.lazy import load
from widget.client.browser.on_demand import load_with_coach, run_on_demand
from widget.client.browser.page import glue
from widget.client.height import good_height, least_height
from widget.engine.codes import CARDS

if TYPE_CHECKING:
    from widget.client.panels import Panels

ON_THE_GAME = ("card", "drop", "move", "pass", "undo", "next", "finish", "hint")
SINGLES = ("guide", "daily", "deal", "replay")


class Table(Flow):
    # The rest of a tap whose card has already lifted: its move, or "" for a redraw.
    owed: str | None = None
    told_width = 0

    def act(self, action: str, value: str) -> None:
        self._settle()
        if action == "fragment":
            self.follow_fragment()
        elif action == "resized":
            self.tell_height()
            if "ready" in self.told:
                self._furnish()
        elif action == "full-screen":
            page.close_panel()
            glue.fullScreen()
        elif not self.started:
            return
        elif action == "tab-away":
            self.put_away()
        elif action == "tab-back":
            self.catch_up()
        elif action in ON_THE_GAME and self.catch_up():
            return  # It was meant for a position that is gone.
        elif action == "card":
            self._tap(value)
        elif action == "drop":
            self._try(self.client.tap(value, True) if CARDS[value] in self.scene.hand() else "")
        elif action == "move":
            self._try(self.client.press(value))
        elif action == "pass":
            self._try(self.client.pass_move())
        elif action in ("undo", "next", "finish"):
            self.client.ask(action)
            self._furnish()  # in case a part of it could not be fetched before
        elif action == "lesson" and self.scene.tutor:
            self.scene.tutor.turn_page()
            self.draw()
        elif action == "dismiss":
            del self.notices[int(value)]
            self.bots.start()
            self.draw()
        elif action in ("new", "leave"):
            self._leave(action == "new")
        elif action == "close":
            page.close_panel()
        elif not run_on_demand(self, action, value) and self.on_action:
            self.on_action(action, value)

    def _leave(self, for_new_game: bool) -> None:
        current = self.host.current
        if current.role == "guide" and current.is_over:
            self.note_here(current.slot, "")
        page.close_panel()
        self.new_game() if for_new_game else self.resume()

    def _try(self, move: str) -> None:
        if move:
            self.client.play(move)
        else:
            self.draw()

    def _tap(self, code: str) -> None:
        """A slow phone takes a while over a whole move, so the card answers first."""
        scene, card = self.scene, CARDS[code]
        hand = scene.hand()
        if card not in hand:
            return
        scene.cursor = hand.index(card)
        move = self.client.tap(code)
        if self.settings.choices["pace"] == "instant" or (scene.tone == "refusal" and not move):
            self._try(move)
            return
        if move:
            self.ticket += 1
        self.owed = move
        raised = bool(move) or card in scene.selected
        glue.lift(code, raised, "wait" if move else scene.phase, self._settle)

    def _settle(self) -> None:
        move, self.owed = self.owed, None
        if move is not None:
            self._try(move)

    def _not_loaded(self) -> None:
        self.load_failed()
        self.resume()
        self._say_ready()

    def go_to(self, fragment: str) -> None:
        glue.setFragment("#" + fragment)
        self.follow_fragment()

    def follow_fragment(self) -> None:
        """Open the single deal that the URL names, or else the player's own game."""
        fragment = page.fragment()

        def single() -> None:
            from widget.client.browser.single import open_single

            page.close_panel()
            open_single(self, fragment)
            self._say_ready()

        def handed_over() -> None:
            from widget.client.browser.handover import arrive

            page.close_panel()
            following = arrive(self, fragment.partition("=")[2])
            if following.partition("=")[0] in SINGLES:
                self.go_to(following)
            else:
                self.resume()
                self._say_ready()

        def exact() -> None:
            from widget.client.browser.exact import open_exact

            open_exact(self)
            self._say_ready()

        def first_draw() -> None:
            html = self.html()
            glue.soon(lambda: first_show(html))

        def first_show(html: str) -> None:
            """The cards are shown before anything is saved or told."""
            if not self.is_drawn:  # or else `html` is out of date
                self.show(html)
            self.after(0, self.go_on)
            glue.later(self._say_ready, 0)

        if fragment.partition("=")[0] in SINGLES:
            load_with_coach(self, "widget.client.browser.single", single, self._not_loaded)
        elif fragment.startswith("game="):
            load("widget.client.browser.handover", handed_over, self._not_loaded)
        elif fragment == "rules=exact":
            load("widget.client.browser.exact", exact, self._not_loaded)
        elif not self.started:
            # In separate tasks, since the frame may share its host page's thread.
            self.open_own()
            glue.soon(first_draw)
        elif not fragment and self.host.current.role != "game":
            self.act("leave", "")

    def _say_ready(self) -> None:
        if "ready" not in self.told:
            self.told.append("ready")
            page.post("ready")
            self.tell_height()
            glue.later(self.bots.start, 0)
            glue.later(self._furnish, 0)

    def _furnish(self) -> None:
        def arrived() -> None:
            from widget.client.browser.presence import Presence

            self.presence = self.presence or Presence(self, self.act)
            self.presence.fetch()

        load("widget.client.browser.presence", arrived, lambda: None)

    def tell_height(self) -> None:
        width = int(window.innerWidth)
        if width != self.told_width:
            self.told_width = width
            page.post("height", height=good_height(width), least=least_height(width))


def main(panels: Panels, kind: type[Table] = Table) -> None:
    page.install_language()
    table = kind(panels)
    page.set_theme(table.settings.choices["theme"])
    page.listen(table.act)
    glue.watch(table.act)
    glue.soon(table.follow_fragment)
