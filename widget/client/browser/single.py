"""Single deals beside the player's own game. Each has an address, and is saved as it goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.browser.daily import compare, open_daily
from widget.client.browser.flow import new_name
from widget.client.browser.page import glue, now
from widget.client.tutor import Tutor
from widget.coach.guide import Progress
from widget.coach.link import BadLink, decode
from widget.coach.scores import friends_score
from widget.engine.game import Game
from widget.engine.rules import HouseRules
from widget.host.current import CurrentGame
from widget.text.catalog import _

if TYPE_CHECKING:
    from widget.client.browser.flow import Flow


def open_single(flow: Flow, fragment: str) -> None:
    name, _sign, value = fragment.partition("=")
    flow.put_away()
    openers = {"guide": _guide, "daily": open_daily, "deal": _shared, "replay": _replay}
    try:
        openers[name](flow, value)
    except BadLink as error:
        flow.notify(str(error))
        flow.resume()
    else:
        flow.saved.tidy()
        flow.advance()


def _guide(flow: Flow, _value: str) -> None:
    """Once it has been finished and left, it starts again."""
    guide, slot = flow.panels.coach().guide, "#guide"
    current = flow.last_here(slot)
    if current is None:
        current = flow.saved.latest(slot)
        if current is None or current.is_over:
            current = CurrentGame(
                Game(HouseRules(flow.kind), guide.seed), new_name(), slot, "guide"
            )
    flow.note_here(slot, current.name)
    # Translators: Above the table: names the guided deal (a noun) that teaches the game.
    flow.open(current, "medium", _("Your first deal"))
    # Kept for as long as the tab. Whoever comes back another day is told the rules again.
    key = f"{flow.kind.name}:lessons:{current.name}"
    progress = Progress(glue.frameValue(key))
    tutor = Tutor(guide, progress, now, glue.announce, lambda text: glue.setFrameValue(key, text))
    flow.on_rest = lambda: tutor.teach(flow.scene)


def _shared(flow: Flow, token: str) -> None:
    shared, slot = decode(flow.panels.coach(), token), "#" + token
    current = flow.saved.latest(slot)
    if current is None:
        current = CurrentGame(shared.game, new_name(), slot, "shared")
        current.marks.seen = flow.saved.has_finished(shared.game)
    # Translators: Above the table: names a deal (a noun) that a friend sent as a link.
    flow.open(current, shared.marks.level, _("Shared deal"))
    if shared.moves:
        flow.scene.theirs = {**shared.game.record(), "moves": shared.moves}
    if shared.score is not None:
        line = friends_score(shared.score, shared.marks)
        flow.on_rest = lambda: compare(flow, line)


def _replay(flow: Flow, token: str) -> None:
    shared, slot = decode(flow.panels.coach(), token), "#replay=" + token
    current = flow.saved.latest(slot)
    if current is None:
        shared.game.deal.replay(shared.moves)
        current = CurrentGame(shared.game, new_name(), slot, "replay")
        current.marks = shared.marks
        current.marks.seen = True
    # Translators: Names a deal that the player is trying again from the review.
    flow.open(current, current.last_level or current.marks.level, _("Replay"))
