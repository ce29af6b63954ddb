"""The flow of a game on screen: moves, the pauses between them, saving and announcing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.browser import page
from widget.client.browser.bots import Bots
from widget.client.browser.lazy import load
from widget.client.browser.page import glue
from widget.client.client import Client
from widget.client.highlight import highlights
from widget.client.html.table import table
from widget.client.looks import stored_looks
from widget.client.scene import Scene
from widget.client.settings import Query, Settings
from widget.client.status import spoken_status, status
from widget.engine.game import Game
from widget.host.current import PLAYER, CurrentGame
from widget.host.host import Host
from widget.host.saved import SavedGames
from widget.host.storage import Store
from widget.text.catalog import _
from widget.text.names import rename
from widget.text.storage import not_loaded_text, problem_text

if TYPE_CHECKING:
    from collections.abc import Callable

    from widget.client.browser.presence import Presence
    from widget.client.looks import Looks
    from widget.client.panels import Panels
    from widget.host.messages import Event

# Milliseconds before a bot's card, and for a finished trick to stay.
PAUSES = {"normal": (420, 1200), "fast": (140, 600), "instant": (0, 0)}
# The last move gets this long to reach the screen before a bot takes the processor.
PAINT_PAUSE = 100


def new_name() -> str:
    return str(glue.random())


class Flow:
    host: Host
    client: Client

    def __init__(self, panels: Panels) -> None:
        self.panels = panels
        self.kind = panels.words.kind
        self.notices: list[str] = []
        self.told: list[str] = []
        self.started = self.is_drawn = False
        # Anything scheduled under an older ticket is stale, and does nothing when it fires.
        self.ticket = 0
        self.query = Query(self.kind, page.from_json(glue.query()))
        self.store = Store(page.LocalStorage(), lambda problem: self.notify(problem_text(problem)))
        self.settings = Settings(self.store, self.query)
        self.wear(stored_looks(self.store))
        self.presence: Presence | None = None
        self.saved = SavedGames(self.store, self.kind, page.now)
        self.bots = Bots(self._bot_trouble)
        # Set by a single deal: called when it is the player's turn, or the deal is over.
        self.on_rest: Callable[[], None] | None = None
        # Set by an open panel: hears the actions that the table does not know.
        self.on_action: Callable[[str, str], None] | None = None

    @property
    def scene(self) -> Scene:
        return self.client.scene

    def wear(self, looks: Looks) -> None:
        self.looks = looks
        rename(looks.names)
        page.set_looks(looks)

    # Opening games

    def open(self, current: CurrentGame, level: str = "", banner: str = "") -> None:
        """Put a game on the table; `advance` then sets it going."""
        self._host(current, level or self.settings.choices["level"])
        self.scene.banner = banner
        self.on_rest = None
        self.started = True
        if current.role == "game":
            glue.setFragment("")

    def _host(self, current: CurrentGame, level: str) -> None:
        host = self.host = Host(current, [PLAYER], level)
        self.client = Client(
            self.panels, lambda listener: host.join(PLAYER, listener), glue.announce, self.changed
        )
        self.scene.looks = self.looks

    def put_away(self) -> None:
        """Save what is on the table, before another game is looked for."""
        if self.started:
            self.saved.save(self.host.current)

    def last_here(self, slot: str) -> CurrentGame | None:
        """The game that this very frame last had in the slot."""
        name = glue.frameValue(f"{self.kind.name}:{slot}")
        return self.saved.load(name) if name else None

    def note_here(self, slot: str, name: str) -> None:
        glue.setFrameValue(f"{self.kind.name}:{slot}", name)

    def open_own(self) -> None:
        self.put_away()
        self.open(self.own_game())

    def own_game(self) -> CurrentGame:
        """The player's game that was left here, or else a new one."""
        query = self.query
        current = self.last_here(query.slot) or self.saved.latest(query.slot)
        if current is None:
            seed = glue.random() if query.seed is None else query.seed
            rules = self.settings.rules if query.seed is None else query.rules
            current = CurrentGame(Game(rules, seed), new_name(), query.slot)
        self.note_here(query.slot, current.name)
        return current

    def resume(self) -> None:
        self.open_own()
        self.advance()

    def take_up(self, current: CurrentGame) -> None:
        """Make this the table's own game. A seed in the URL no longer describes it."""
        self.put_away()
        self.settings.drop_seed()
        glue.dropSeed()
        current.slot = self.query.slot
        self.note_here(current.slot, current.name)
        self.open(current)
        self.saved.save(current, True)
        self.saved.tidy()
        self.advance()

    def new_game(self) -> None:
        self.take_up(CurrentGame(Game(self.settings.rules, glue.random()), new_name(), ""))

    # One game for all tables

    def save(self) -> bool:
        """False if the table has had to catch up instead."""
        return self.saved.save(self.host.current) or not self.catch_up()

    def catch_up(self) -> bool:
        """Show the game as another table has left it, if one has played on."""
        current, scene = self.host.current, self.scene
        latest = self.saved.load(current.name) if self.saved.is_behind(current) else None
        if latest is None:
            return False
        page.close_panel()
        self._host(latest, latest.last_level or self.host.level)
        self.scene.banner, self.scene.theirs = scene.banner, scene.theirs
        # Translators: The table now shows moves that were made in another tab of the browser.
        self.scene.say(_("This game went on in another tab."))
        glue.announce(self.scene.note)
        self.advance()
        return True

    # Showing

    def pauses(self) -> tuple[int, int]:
        return PAUSES[self.settings.choices["pace"]]

    def own_tool(self) -> str:
        return ""

    def menu_items(self) -> str:
        return ""

    def draw(self) -> None:
        self.show(self.html())

    def html(self) -> str:
        beside = self.presence.accompany(self.scene) if self.presence else ""
        return table(self.scene, self.notices, beside, self.own_tool())

    def show(self, html: str) -> None:
        self.is_drawn = True
        if self.settings.choices["pace"] == "instant":
            page.draw("app", html)
        else:
            glue.patchMoving("app", html)

    def notify(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)
            glue.announce(text)
            if self.started:
                self.draw()

    def _bot_trouble(self, trouble: str) -> None:
        if trouble == "offline":
            self.load_failed()
        elif trouble not in self.told:
            self.told.append(trouble)
            self.notify(_("Hard cannot run in this browser, so the game goes on with Medium."))
        if trouble == "medium":
            self.host.set_level("medium")

    def load_failed(self) -> None:
        self.notify(not_loaded_text())

    # Playing

    def after(self, pause: int, work: Callable[[], None]) -> None:
        ticket = self.ticket
        glue.later(lambda: work() if ticket == self.ticket else None, pause)

    def changed(self, events: list[Event]) -> None:
        if not events:
            return
        if self.scene.sheet:
            self._close_deal()
        self.advance(events[-1]["seat"] == self.scene.who.seat)

    def _close_deal(self) -> None:
        current = self.host.current
        if not self.save() or current.role not in ("game", "daily"):
            return
        self.saved.note(current)
        load("widget.client.browser.record", lambda: glue.later(self._file, 0), lambda: None)
        if current.role == "game":
            game = current.game
            page.post("deal-over", deal=game.number + 1, scores=game.totals)
            if current.is_over:
                page.post("game-over", scores=game.totals, winner=game.winner)

    def _file(self) -> None:
        from widget.client.browser.record import file_deals

        file_deals(self, lambda: None, lambda: None)

    def advance(self, by_player: bool = True) -> None:
        """Go on, and draw. At instant pace the bots' moves are not drawn."""
        self.go_on()
        if by_player or self.settings.choices["pace"] != "instant" or self.scene.phase != "wait":
            self.draw()

    def go_on(self) -> None:
        """Set going whatever happens next."""
        self.ticket += 1
        scene = self.scene
        card_pause, trick_pause = self.pauses()
        if scene.shown:
            glue.announce(status(scene))
            # A beginner needs longer to see why that card won, and a highlight its moment.
            slower = 2 if scene.update["role"] == "guide" or highlights(scene) else 1
            self.after(trick_pause * slower, self._clear_trick)
        elif scene.my_turn or scene.sheet:
            self._rest()
        else:
            self._await_others(card_pause // {"pass": 4, "draw": 2}.get(scene.view["phase"], 1))

    def _await_others(self, pause: int) -> None:
        due = page.now() + pause
        self.after(min(pause, PAINT_PAUSE), lambda: self._ask_bot(due))

    def _clear_trick(self) -> None:
        self.scene.shown = None
        self.advance(False)

    def _ask_bot(self, due: int) -> None:
        """The bot thinks during its pause, not after it."""
        request, ticket = self.host.bot_request(), self.ticket
        assert request

        def answered(move: str) -> None:
            if ticket == self.ticket:
                self.after(max(0, due - page.now()), lambda: self.host.play_for_bot(move))

        self.bots.ask(request, answered)

    def _rest(self) -> None:
        if not self.save():
            return
        glue.announce(spoken_status(self.scene))
        if self.on_rest:
            self.on_rest()
        forced = self.client.forced_card()
        if forced:
            self.after(self.pauses()[0], lambda: self.client.play(forced))
