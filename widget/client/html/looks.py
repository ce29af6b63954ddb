"""The panel in which the player makes the table their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.client.arrangement import arranged
from widget.client.html.card import BACK, table_face
from widget.client.html.menu import looks_title
from widget.client.html.panel import panel
from widget.client.html.seat import portrait
from widget.client.html.segments import radio_group, segments
from widget.client.looks import CHOICES
from widget.engine.codes import parse_cards
from widget.markup.html import checkbox, esc, select
from widget.text.catalog import _, pgettext
from widget.text.names import LONGEST_NAME, place_name

if TYPE_CHECKING:
    from widget.client.scene import Scene

SAMPLE = "7C KC 9D QS 5H"


def _sample(scene: Scene) -> str:
    cards = arranged(parse_cards(SAMPLE), scene.rules, scene.looks.choices["sort"])
    faces = [table_face(card, scene.rules) for card in cards] + [BACK]
    shown = "".join([f'<div class="card">{face}</div>' for face in faces])
    return f'<div class="sample" aria-hidden="true">{shown}</div>'


def _swatches(name: str, label: str, chosen: str) -> str:
    colours = {
        # Translators: The table's cloth in the site's own colour, which is usually green.
        "standard": pgettext("colour", "Standard"),
        # Translators: This and the next three name a colour of the card backs or the cloth.
        "red": pgettext("colour", "Red"),
        "blue": pgettext("colour", "Blue"),
        "gold": pgettext("colour", "Gold"),
        "grey": pgettext("colour", "Grey"),
    }
    radios = [
        f'<label data-{name}="{value}"><input type="radio" name="{name}" value="{value}" '
        f'aria-label="{esc(colours[value])}" {"checked" if value == chosen else ""}>'
        f'<span class="{name}"></span></label>'
        for value in CHOICES[name]
    ]
    return radio_group(label, radios, "swatches")


def _cards(scene: Scene) -> str:
    chosen = scene.looks.choices
    sizes = [
        # Translators: This and the next two are choices for "Card size".
        ("small", pgettext("size", "Small")),
        ("normal", pgettext("size", "Normal")),
        ("large", pgettext("size", "Large")),
    ]
    orders = [
        # Translators: Choice for "Sort order": suit by suit, the lowest card of each on the left.
        ("rising", _("By suit, low to high")),
        # Translators: Choice for "Sort order": suit by suit, the highest card of each on the left.
        ("falling", _("By suit, high to low")),
        # Translators: Choice for "Sort order": the twos together, then the threes, and so on.
        ("rank", _("By rank")),
    ]
    return (
        # Translators: Label over four pictures of the reverse side of the cards.
        _swatches("back", _("Card backs"), chosen["back"])
        # Translators: Label over four colours for the felt that covers the card table.
        + _swatches("cloth", _("Cloth"), chosen["cloth"])
        + segments("size", _("Card size"), sizes, chosen["size"])
        # Translators: How the cards in your hand are arranged.
        + select("sort", _("Sort order"), orders, chosen["sort"])
    )


def _switches(on: list[str]) -> str:
    labels = {
        # Translators: Checkbox: each suit has a colour of its own.
        "four_colours": _("Four-colour deck"),
        "sound": _("Sound"),
        # Translators: Checkbox: when the rules allow only one card, the table plays it.
        "play_forced": _("Play my only legal card for me"),
        # Translators: Checkbox: the first tap raises a card, and the second plays it.
        "confirm": _("Tap twice to play a card"),
    }
    return "".join([checkbox(name, label, name in on) for name, label in labels.items()])


def _names(scene: Scene) -> str:
    fields = []
    for seat in scene.who.seats[1:]:
        place = scene.who.place(seat)
        usual, given = esc(place_name(place)), esc(scene.looks.names.get(place, ""))
        fields.append(
            f'<label class="field naming">{portrait(place)}<span>{usual}</span>'
            f'<input name="{place}" value="{given}" placeholder="{usual}" dir="auto" '
            f'maxlength="{LONGEST_NAME}" autocomplete="off" spellcheck="false"></label>'
        )
    # Translators: Heading over the fields in which the computer players can be given names.
    return f"<h3>{esc(_('Names'))}</h3>{''.join(fields)}"


def looks_panel(scene: Scene) -> str:
    inside = _sample(scene) + _cards(scene) + _switches(scene.looks.on)
    inside += "" if scene.company else _names(scene)
    return panel("looks", looks_title(), inside)
