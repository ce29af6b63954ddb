"""The score sheet: what each deal scored and why, and the totals as they went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.html.panel import column_heading, panel, paragraph
from widget.client.scene import sheet_of
from widget.engine.cards import NONE
from widget.markup.html import esc, row
from widget.text import catalog
from widget.text.catalog import _, isolated, number, pgettext, signed
from widget.text.names import card_sign, suit_sign

if TYPE_CHECKING:
    from widget.client.scene import Scene
    from widget.engine.sheet import Line
    from widget.host.messages import Result

# Beside the table the sheet is drawn twice a deal, and wording a long game takes a while.
_drawn: dict[int, tuple[Result, list[object], tuple[str, str]]] = {}


def _small(texts: list[str]) -> str:
    return "".join([f"<small>{esc(text)}</small>" for text in texts])


def _cards(scene: Scene, result: Result, side: int) -> list[str]:
    """The side's cards that score: by suit those of one point, and the others by name."""
    kind, flags = scene.rules.kind, scene.rules.flags
    suits, named = [0] * 4, []
    for seat in scene.who.seats_of(side):
        for card in result["taken"][seat]:
            worth = kind.worth(card, flags)
            if worth == 1:
                suits[card >> 4] += 1
            elif worth:
                named.append(card)
    # The sign comes first, since 5♥ would be a card.
    counts = [isolated(f"{suit_sign(suit)}×{number(n)}") for suit, n in enumerate(suits) if n]
    return counts + [card_sign(card) for card in sorted(named)]


def _label(scene: Scene, line: Line, labels: dict[str, str]) -> str:
    """A game's lines repeat, and each is slow to word. The cards explain plain points."""
    key = f"{line.kind} {line.points} {line.count} {line.seat}"
    if key not in labels:
        label = scene.words.line_label(line)
        labels[key] = "" if label == _("Points taken") else label
    return labels[key]


def _reasons(
    scene: Scene, result: Result, side: int, lines: list[Line], labels: dict[str, str]
) -> str:
    """What another side did is told once, for that side."""
    rules, told = scene.rules, ""
    for line in lines:
        label = _label(scene, line, labels)
        if not label or (line.seat != NONE and rules.side_of(line.seat) != side):
            continue
        if line.seat != NONE and result["bids"] and rules.sides < rules.players:
            label += f" ({scene.who.name(line.seat)})"
        points = signed(line.points) if line.points else ""
        told += f"<dd><span>{esc(label)}</span> <b>{points}</b></dd>"
    return f"<dt>{esc(scene.who.side_name(side))}</dt>{told}" if told else ""


def _deal(scene: Scene, result: Result, count: int, labels: dict[str, str]) -> tuple[str, str]:
    """A deal's rows, and the row of the totals after it."""
    who, panels, sheet = scene.who, scene.panels, sheet_of(scene.rules, result)
    cells = reasons = totals = ""
    for side in who.sides:
        notes = _cards(scene, result, side) + panels.deal_notes(result, who.seats_of(side))
        cells += f"<td><b>{signed(sheet.change[side])}</b>{_small(notes)}</td>"
        reasons += _reasons(scene, result, side, sheet.lines[side], labels)
        bags = _small(panels.total_notes(sheet.bags[side]))
        totals += f"<td>{number(sheet.totals[side])}{bags}</td>"
    rows = f'<tr><th scope="row">{number(count)}</th>{cells}</tr>'
    if reasons:
        span = len(who.sides) + 1
        rows += f'<tr class="reasons"><td colspan="{span}"><dl>{reasons}</dl></td></tr>'
    heading = f'<th scope="row" aria-label="{esc(_("Total"))}">=</th>'
    return rows, f'<tr class="running">{heading}{totals}</tr>'


def _deals(scene: Scene, has_opening: bool) -> str:
    results, who, shown = scene.update["results"], scene.who, ""
    first = scene.update["number"] + (2 if scene.sheet else 1) - len(results)
    words: list[object] = [catalog.current.lookup, who.seat, *[who.name(one) for one in who.seats]]
    labels: dict[str, str] = {}
    for place, result in enumerate(results):
        known = _drawn.get(place)
        if not (known and known[0] is result and known[1] == words):
            known = _drawn[place] = (result, words, _deal(scene, result, first + place, labels))
        rows, totals = known[2]
        # The first totals are the deal's own points, and the last are at the foot.
        is_news = (place or has_opening) and place < len(results) - 1
        shown += f"<tbody>{rows}{totals if is_news else ''}</tbody>"
    return shown


def scores(scene: Scene) -> str:
    sides, results = scene.who.sides, scene.update["results"]
    # Translators: A noun. Heads the score sheet's column of deal numbers.
    headings = [pgettext("column", "Deal")] + [scene.who.side_name(side) for side in sides]
    head = "".join([column_heading(text) for text in headings])
    opening = results[0]["before"] if results else scene.view["scores"]
    body = _deals(scene, any(opening))
    if any(opening):
        before = row(_("Before"), [number(opening[side]) for side in sides], "running")
        body = f"<tbody>{before}</tbody>{body}"
    points = scene.sheet.totals if scene.sheet else scene.view["scores"]
    bags = scene.sheet.bags if scene.sheet else scene.view["bags"]
    notes = [_small(scene.panels.total_notes(bags[side])) for side in sides]
    totals = [f"<td>{number(points[side])}{notes[place]}</td>" for place, side in enumerate(sides)]
    foot = f'<tr class="total"><th scope="row">{esc(_("Total"))}</th>{"".join(totals)}</tr>'
    return (
        f'<div class="{"wide" if len(sides) > 3 else ""}">'
        f'<table class="score-sheet of-{len(sides)}"><thead><tr>{head}</tr></thead>{body}'
        f"<tfoot>{foot}</tfoot></table></div>{paragraph(scene.words.house.summary(scene.rules))}"
    )


def score_sheet(scene: Scene) -> str:
    return panel("scores", _("Scores"), scores(scene))
