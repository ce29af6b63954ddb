"""Both tables in every language at 360 px: nothing clipped, overlapping or left in English."""

import re

import pytest
from babel.messages.pofile import read_po

from tests.conftest import ROOT
from tests.layout.inspection import INSPECT, LANGUAGES
from tests.widget.client.browser.driver import find_game
from widget.engine.game import Game
from widget.games.rules import Rules


def english_only(tag):
    """A pattern for the English messages that this language words differently."""
    if tag == LANGUAGES[0]:
        return re.compile("(?!)")
    with (ROOT / f"locales/{tag}/LC_MESSAGES/table.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]

    def forms(text):
        return [text] if isinstance(text, str) else list(text)

    assert all(all(forms(message.string)) for message in messages)
    own = {form for message in messages for form in forms(message.string)}
    english = {form for message in messages for form in forms(message.id)} - own
    worded = [text for text in english if re.search(r"[a-z]{3}", re.sub(r"{\w+}", "", text))]
    return re.compile("|".join(re.sub(r"\\{\w+\\}", r"\\S+", re.escape(text)) for text in worded))


def late_in_a_deal(deal):
    return len(deal.hands[0]) == 1 and len(deal.trick.cards) == 3


def bidding():
    game = Game(Rules("spades"), 1, 1, [-148, 412], [9, 2])
    for bid in ("nil", "4", "3"):
        game.deal.play(bid)
    return game


SCENES = {
    "hearts": [
        Game(Rules("hearts"), 1, 2, [88, 13, 64, 99]),
        find_game("hearts", late_in_a_deal, scores=[58, 13, 64, 49]),
    ],
    "spades": [
        bidding(),
        find_game("spades", late_in_a_deal, None, [-148, 312], [9, 2], ["4", "nil", "6", "3"]),
    ],
}
PANELS = {"hearts": "tricks", "spades": "record"}
SAMPLE = ("en", "ar", "ja", "ru")
EVERY = [pytest.param(t, marks=() if t in SAMPLE else pytest.mark.languages) for t in LANGUAGES]


@pytest.mark.parametrize("tag", EVERY)
def test_both_tables_fit_a_phone_and_speak_the_language(table, tag):
    page, english, faults = table.page, english_only(tag), set()
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(reduced_motion="reduce")

    def inspect(game, state):
        """`state` is a phase, or the name of a panel."""
        where, shown = f"{game} {state}", f"[data-phase={state}], dialog[open] [data-key={state}]"
        found = page.evaluate(f"shown => document.querySelector(shown) && {INSPECT}()", shown)
        assert found, f"{where} is not shown"
        faults.update(f"{where}: {fault}" for fault in found["faults"])
        left = [text for text in found["texts"] if english.fullmatch(text)]
        faults.update(f"{where}: in English: {text}" for text in left)

    for early, late in SCENES.values():
        table.save(early, 2)
        table.save(late, 1)
    for name in SCENES:
        table.open(name, "", lang="" if tag == LANGUAGES[0] else f"{tag.lower()}/")
        assert page.get_attribute("html", "lang") == tag
        inspect(name, table.phase())
        table.act("menu", "games", "resume")
        assert table.phase() == "play"
        inspect(name, "play")
        inspect(name, table.move())
        table.act("menu")
        inspect(name, "menu")
        table.act("settings", "unfold")
        page.evaluate("panel.scrollTop = 0")  # or the title lies over what has scrolled
        inspect(name, "settings")
        table.act("close", "menu", PANELS[name])
        page.wait_for_selector(f"dialog [data-key={PANELS[name]}]")
        inspect(name, PANELS[name])
        table.act("close", "scores")
        inspect(name, "scores")
    assert not faults, "\n".join(sorted(faults))


def test_a_date_on_the_score_pad_has_the_digits_of_its_scores(page, site_url):
    def as_egyptian(route):
        """Chromium then writes Arabic digits, as some browsers do for plain Arabic."""
        text = route.fetch().text()
        route.fulfill(body=text.replace(r"\"ar\"", r"\"ar-EG\""), content_type="text/javascript")

    page.route("**/messages-ar.*.js", as_egyptian)
    page.goto(f"{site_url}/ar/embed/hearts/score-pad/")
    page.locator("#pad:not([inert]) [name=taken0]").focus()
    assert page.evaluate("trickbook.lang") == "ar-EG"
    page.keyboard.type("0\n20\n4\n2\n")
    for action in ("new", "earlier"):
        page.press(f"[data-action={action}]", "Enter")
    assert re.search("[0-9]{4}", page.text_content("#earlier p b"))
