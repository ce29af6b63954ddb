"""One person's end of a game: turns taps into messages, and updates into a scene and news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.scene import Scene
from widget.engine.codes import CARDS, format_cards
from widget.engine.trick import Position
from widget.text.catalog import _, ngettext
from widget.text.events import play_text
from widget.text.names import card_sign

if TYPE_CHECKING:
    from collections.abc import Callable

    from widget.client.panels import Panels
    from widget.engine.view import View
    from widget.host.messages import Event, Message, Update


class Client:
    """`join` is the way to a host: it takes a listener for updates, and returns a sender.

    `speak` hears what a screen reader should say, and `changed` the events of each later update.
    """

    scene: Scene

    def __init__(
        self,
        panels: Panels,
        join: Callable[[Callable[[Update], None]], Callable[[Message], None]],
        speak: Callable[[str], None],
        changed: Callable[[list[Event]], None],
    ) -> None:
        self.panels = panels
        self.speak = speak
        self.changed = changed
        self.seated = False
        self.send = join(self._receive)

    # What the player does

    def play(self, move: str) -> None:
        scene = self.scene
        self.send({"seat": scene.who.seat, "revision": scene.update["revision"], "move": move})

    def ask(self, ask: str) -> None:
        scene = self.scene
        self.send({"seat": scene.who.seat, "revision": scene.update["revision"], "ask": ask})

    def tap(self, code: str, sure: bool = False) -> str:
        """The move that tapping a card makes, if any. Otherwise it selects, or says why not.

        If `sure`, as when the card was dragged to the table, it needs no confirming.
        """
        scene, view, card = self.scene, self.scene.view, CARDS[code]
        if not scene.my_turn:
            self._refuse(_("Wait for your turn."))
        elif view["phase"] == "play":
            if code in view["legal"]:
                return code if sure or self._confirm(card) else ""
            trick, first = scene.trick(scene.tricks_done), scene.tricks_done == 0
            position = Position(view["hand"], trick, first, view["broken"])
            self._refuse(scene.words.refusal(position, card))
        elif not view["to_pass"]:
            self._refuse(scene.words.too_early(view))
        elif card in scene.selected or len(scene.selected) < view["to_pass"]:
            chosen = [other for other in scene.selected if other != card]
            scene.selected = chosen if card in scene.selected else [*chosen, card]
            if scene.tone == "refusal":
                scene.say("")
        else:
            self._refuse(_("Tap a raised card to put it back first."))
        return ""

    def _confirm(self, card: int) -> bool:
        """For a player who wants it, the first tap only raises the card."""
        scene = self.scene
        if "confirm" not in scene.looks.on or scene.selected == [card]:
            return True
        scene.selected = [card]
        # Translators: After a first tap has raised a card. {card} is like Q♠.
        scene.say(_("Tap {card} again to play it.", card=card_sign(card)))
        self.speak(scene.note)
        return False

    def forced_card(self) -> str:
        """The only legal card, if the player has asked for such cards to be played for them."""
        scene, legal = self.scene, self.scene.view["legal"]
        wanted = "play_forced" in scene.looks.on and scene.update["role"] != "guide"
        # It would otherwise undo the undo.
        undone = [event for event in scene.update["events"] if event["kind"] == "undo"]
        forced = scene.phase == "play" and len(legal) == 1
        return legal[0] if wanted and forced and not undone else ""

    def press(self, move: str) -> str:
        """A button's move, if it is open. Otherwise it says why not."""
        scene = self.scene
        if move in scene.view["legal"]:
            return move
        self._refuse(scene.words.move_refusal(scene.view, scene.rules, move))
        return ""

    def pass_move(self) -> str:
        """The pass of the selected cards, if there are enough."""
        missing = self.scene.view["to_pass"] - len(self.scene.selected)
        if missing:
            # Translators: Shown on trying to pass too few cards. {n} is how many are missing.
            self._refuse(ngettext("Choose {n} more card.", "Choose {n} more cards.", missing))
        return "" if missing else format_cards(sorted(self.scene.selected))

    def _refuse(self, reason: str) -> None:
        self.scene.say(reason, "refusal")
        self.speak(reason)

    # What the host says

    def _receive(self, update: Update) -> None:
        if not self.seated:
            self.scene, self.seated = Scene(self.panels, update), True
            return
        before = self.scene.view
        if update["number"] == self.scene.update["number"]:
            self.scene.show(update)
        else:
            last, self.scene = self.scene, Scene(self.panels, update)
            self.scene.looks, self.scene.company = last.looks, last.company
        for event in update["events"]:
            self._hear(event, before)
        if self.scene.tutor:
            self.scene.tutor.moved()
        self.changed(update["events"])

    def _hear(self, event: Event, before: View) -> None:
        scene = self.scene
        scene.shown = None
        if event["seat"] == scene.who.seat:
            scene.selected, scene.suggested = [], []
            scene.say("")
        elif scene.tone == "refusal" and scene.my_turn:
            scene.say("")
        news = ""
        if event["kind"] == "undo":
            news = _("Your last move was taken back.")
        elif event["kind"] == "move" and event["phase"] == "play":
            news = self._hear_card(event, before)
        elif event["kind"] == "move":
            spoken = scene.words.move_spoken(scene.view, event["seat"], event["phase"], scene.who)
            if spoken:
                self.speak(spoken)
            news = scene.words.move_note(before, scene.view)
        if news:
            scene.say(news)
            self.speak(news)

    def _hear_card(self, event: Event, before: View) -> str:
        scene, view = self.scene, self.scene.view
        self.speak(play_text(event["seat"], CARDS[event["move"]], scene.who))
        trick = scene.trick((len(view["plays"]) - 1) // scene.rules.players)
        scene.shown = trick if trick.is_complete else None
        broke = view["broken"] and not before["broken"]
        return " ".join(scene.words.card_news(view, trick, broke, scene.who))
