"""The whole pad as HTML. The build draws an empty one, which waits for the code to arrive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.engine.cards import NONE
from widget.markup.html import button, disabled, esc
from widget.markup.options import rule_field
from widget.pad import words
from widget.pad.desk import Desk
from widget.pad.entry import entry_form, name_field
from widget.pad.game_list import game_list
from widget.pad.history import history
from widget.text.catalog import _, number

if TYPE_CHECKING:
    from collections.abc import Sequence

    from widget.pad.model import Pad
    from widget.pad.scoring import PadScoring


def title(scoring: PadScoring) -> str:
    # Translators: Title of the page that keeps score for real cards. {game} is the game's name.
    return _("Score pad: {game}", game=scoring.words.name())


def body(scoring: PadScoring) -> str:
    return (
        f'<main><h1 class="unseen">{esc(title(scoring))}</h1>'
        f'<div id="pad" inert>{content(Desk(scoring))}</div>'
        '<div id="log" class="unseen" role="log"></div></main>'
    )


def content(desk: Desk) -> str:
    html = f'<div id="felt">{_bar(desk)}{_board(desk.pad)}</div>'
    html += "".join([f'<p class="notice">{esc(text)}</p>' for text in desk.warnings])
    if desk.notice:
        html += f'<p class="notice" id="done">{esc(desk.notice)}</p>'
    writing = desk.pad.winner == NONE or desk.correcting is not None
    if writing:
        html += entry_form(desk)
    else:
        html += f'<div id="again" class="buttons">{button("new", _("New game"), "primary")}</div>'
    tools = _toggle("settings", _("Names and rules"), desk.panel == "settings")
    if desk.earlier:
        # Translators: Button on the score pad: opens the list of games that were kept on it before.
        tools += _toggle("earlier", _("Earlier games"), desk.panel == "earlier")
    if writing and desk.pad.entries:
        tools = button("new", _("New game")) + tools
    html += history(desk) + f'<div id="tools" class="buttons">{tools}</div>'
    if desk.panel == "earlier" and desk.earlier:
        html += game_list(desk)
    return html + (_settings(desk) if desk.panel == "settings" else "")


def _toggle(action: str, label: str, is_open: bool) -> str:
    return button(action, label, "toggle", "", f'aria-expanded="{str(is_open).lower()}"')


def _bar(desk: Desk) -> str:
    """Undo is above all that it changes, so that it stays under the finger for the next step."""
    rules, house = desk.pad.rules, desk.scoring.words.house
    stated = {"target": rules["target"], **rules.in_force()}
    summary = " · ".join([house.change(name, value) for name, value in stated.items()])
    undo = button("undo", _("Undo"), "", "", disabled(not desk.can_undo))
    return f'<div id="bar"><p id="rules">{esc(summary)}</p>{undo}</div>'


def _board(pad: Pad) -> str:
    rules, played, tiles = pad.rules, pad.counted, ""
    for side, total in enumerate(pad.totals(played)):
        bags = pad.scoring.total_note(pad.bags(played)[side])
        tiles += (
            f'<li class="{"won" if side == pad.winner else ""}">'
            f"<span>{esc(words.side_name(pad, side))}</span> <b>{number(total)}</b> "
            f"<small>{esc(bags)}</small></li>"
        )
    return (
        f'<div id="board" tabindex="-1"><ul class="of{rules.sides}">{tiles}</ul>'
        f'<p id="winner">{esc(words.winner_text(pad))}</p>'
        f'<p id="ending">{esc(words.ending_text(pad))}</p></div>'
    )


def _settings(desk: Desk) -> str:
    pad = desk.pad
    names = [name_field(pad, row) for row in range(pad.rules.players)] if pad.entries else []
    html = f'<div class="names">{"".join(names)}</div>{_rules(desk, pad.scoring.rule_names)}'
    more = pad.scoring.more_rules(pad.rules)
    if more:
        html += _toggle("rules", _("House rules"), desk.all_rules)
        html += _rules(desk, more) if desk.all_rules else ""
    return f'<section id="settings">{html}</section>'


def _rules(desk: Desk, names: Sequence[str]) -> str:
    """A refusal stands under the rule that was changed."""
    html = ""
    for name in names:
        html += rule_field(desk.scoring.words.house, desk.pad.rules, name)
        if desk.rule_error and name == desk.refused:
            html += f'<p id="rule-error" class="error">{esc(desk.rule_error)}</p>'
    return html
