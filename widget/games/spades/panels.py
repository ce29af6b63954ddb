"""What the table shows of Spades: bids, contracts and bags, and the buttons to bid and draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.html.card import table_face
from widget.client.panels import Panels, corner, side_figures
from widget.games.spades import highlights, sums
from widget.games.spades.bid_wording import bid_name
from widget.games.spades.bidding import tricks_in
from widget.games.spades.bids import BLIND_NIL, NIL, NO_BID, is_nil
from widget.games.spades.sheet import contract_of
from widget.games.spades.wording import WORDING, bags_text
from widget.markup.html import button, disabled, esc
from widget.text.catalog import _, number
from widget.text.counts import tricks_text
from widget.text.names import played_name

if TYPE_CHECKING:
    from widget.client.highlight import Highlight
    from widget.client.scene import Scene
    from widget.coach.coach import Coach
    from widget.engine.sheet import Sheet
    from widget.engine.trick import Trick
    from widget.engine.view import View
    from widget.host.counting import Counting
    from widget.host.messages import Result


def _bids(scene: Scene) -> str:
    legal, buttons = scene.view["legal"], []
    for bid in range(NIL, tricks_in(scene.rules) + 1):
        move = str(bid) if bid else "nil"
        style = "suggested" if move in scene.suggested else ""
        buttons.append(
            f'<button type="button" class="button {style}" data-bid="{move}" '
            f"{disabled(move not in legal)}>{esc(bid_name(bid))}</button>"
        )
    label = esc(_("Your bid: how many tricks will you take?"))
    return (
        f'<div class="bids" role="group" aria-label="{label}" data-arrows>{"".join(buttons)}</div>'
    )


def _choice(scene: Scene, labels: dict[str, str]) -> str:
    """One button a move. The last is the usual answer."""
    buttons: list[str] = []
    for move, label in labels.items():
        style = "suggested" if move in scene.suggested else ""
        usual = "data-home" if len(buttons) == len(labels) - 1 else ""
        buttons.append(button("move", label, style, move, usual))
    return f'<div class="buttons">{"".join(buttons)}</div>'


def _draw(scene: Scene) -> str:
    card = scene.view["offered"]
    name, shown = esc(played_name(card, scene.rules)), table_face(card, scene.rules)
    picture = f'<div class="card" role="img" aria-label="{name}">{shown}</div>'
    # Translators: A verb. Button beside "Keep" in Spades for two: put the card drawn aside.
    return picture + _choice(scene, {"discard": _("Discard"), "keep": _("Keep")})


def _standings(scene: Scene, sides: list[int]) -> str:
    """The scores and bags that share a corner, and how a partnership's contract stands."""
    view = scene.view
    shown = " ".join(
        [
            side_figures(scene, side, [bags_text(view["bags"][side])], "second" if place else "")
            for place, side in enumerate(sides)
        ]
    )
    contract, won = contract_of(scene.rules, view["bids"], view["won"], sides[0])
    if contract and scene.rules["partners"]:
        # Translators: Beside a side's score: tricks won so far, and its contract: "3 of 7".
        progress = _("Tricks: {won} of {bid}", won=won, bid=contract)
        shown += f' <span class="progress">{esc(progress)}</span>'
    return shown


class SpadesPanels(Panels):
    words = WORDING
    coach_module = "widget.games.spades.coach"
    counting_module = "widget.games.spades.counting"

    def coach(self) -> Coach:
        from widget.games.spades.coach import COACH

        return COACH

    def counting(self) -> Counting:
        from widget.games.spades.counting import COUNTING

        return COUNTING

    def figures(self, scene: Scene, seat: int) -> tuple[str, str]:
        view = scene.view
        bid, won = view["bids"][seat], view["won"][seat]
        if view["part"]["unbid"] and view["stage"] == "play":
            return super().figures(scene, seat)
        if bid == NO_BID:
            return "<b>–</b>", ""
        style = "failed" if is_nil(bid) and won else ""
        style += " blind" if bid == BLIND_NIL else ""
        made = "" if view["stage"] == "bid" else f"{number(won)}/"
        shown = f'<b class="ratio">{made}<bdi class="{style}">{esc(bid_name(bid))}</bdi></b>'
        # Translators: A noun. Read aloud at a seat, and on the score sheet. {bid} is a number,
        # "Nil", "Blind nil", or both partners' bids: "3 + 4".
        return shown, _("Bid: {bid}", bid=bid_name(bid)) + ", " + tricks_text(won)

    def corners(self, scene: Scene) -> str:
        sides = scene.who.sides
        if len(sides) == 4:
            groups = [sides[:2], sides[2:]]
        else:
            # Of three, each opponent's score is above their seat.
            groups = [[side] for side in (sides[1:] + sides[:1] if len(sides) == 3 else sides)]
        return "".join(
            [corner(scene, place, _standings(scene, group)) for place, group in enumerate(groups)]
        )

    def trick_highlights(self, scene: Scene, trick: Trick) -> list[Highlight]:
        return highlights.of_trick(scene.view, trick, scene.who)

    def deal_highlights(self, scene: Scene, sheet: Sheet) -> list[Highlight]:
        return highlights.of_deal(sheet, scene.who)

    def pass_label(self, view: View) -> str:
        # Translators: Button: give the chosen card or cards to your partner, after a nil.
        return _("Pass to your partner")

    def controls(self, scene: Scene) -> str:
        if scene.view["phase"] == "blind":
            return _choice(scene, {"blind": _("Blind nil"), "look": _("See my cards")})
        return _draw(scene) if scene.view["phase"] == "draw" else _bids(scene)

    def sums(self, scene: Scene, sheet: Sheet, winner: int) -> str:
        return (
            sums.side_by_side(scene, sheet)
            if scene.rules.sides == 2
            else sums.in_turn(scene, sheet)
        )

    def totals(self, scene: Scene, sheet: Sheet, winner: int) -> str:
        return sums.totals(scene, sheet, winner)

    def deal_notes(self, result: Result, seats: list[int]) -> list[str]:
        bids = [bid_name(result["bids"][seat]) for seat in seats if result["bids"][seat] != NO_BID]
        notes = [_("Bid: {bid}", bid=" + ".join(bids))] if bids else []
        return [*notes, tricks_text(sum([result["won"][seat] for seat in seats]))]

    def total_notes(self, bags: int) -> list[str]:
        return [bags_text(bags)]


PANELS = SpadesPanels()
