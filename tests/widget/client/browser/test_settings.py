"""Choosing house rules at the table, in Chromium."""

import pytest
from playwright.sync_api import expect

START = "dialog .start button"
UNCOVERED = """node => {
    const {x, y, width, height} = node.getBoundingClientRect();
    const isOnTop = (y) => document.elementFromPoint(x + width / 2, y) === node;
    return isOnTop(y + 2) && isOnTop(y + height - 2);
}"""


@pytest.mark.parametrize(("width", "height"), [(320, 440), (560, 280)])
def test_a_refusal_and_the_button_that_starts_the_game_are_in_view(table, width, height):
    page = table.open("spades", "").page
    page.set_viewport_size({"width": width, "height": height})
    table.act("menu", "settings")
    page.click("[data-value=three_players]")
    assert page.locator(START).evaluate(UNCOVERED)
    table.act("unfold")
    page.fill("[name=target]", "7")
    page.click(START)
    assert table.text("[data-key=target] .why") == "Enter a whole number from 100 to 1000."
    expect(page.locator("[name=target]")).to_be_focused()
    for part in ("[name=target]", "[data-key=target] .why", START):
        assert page.locator(part).evaluate(UNCOVERED), part
    page.fill("[name=target]", "200")
    page.click(START, force=True)
    table.phase()
    assert table.saved_game().rules.changes() == {"players": 3, "target": 200}


def test_a_choice_comes_back_with_its_obstacle_gone_and_the_panel_keeps_its_place(table):
    page = table.open("spades", "blind_nil=true").page
    table.act("menu", "settings")
    partners, blind = page.locator("[name=partners]"), page.locator("[name=blind_nil]")
    partners.focus()
    place = partners.bounding_box()
    partners.press("Space")
    assert (blind.is_disabled(), blind.is_checked()) == (True, False)
    expect(partners).to_be_focused()
    assert partners.bounding_box() == place
    partners.press("Space")
    assert (blind.is_disabled(), blind.is_checked()) == (False, True)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="About this rule: Blind nil").click()
    expect(opened.value.locator(":target")).to_have_id("blind_nil")


def test_a_named_game_replaces_a_refused_number(table):
    page = table.open("hearts", "").page
    table.act("menu", "settings", "unfold")
    page.fill("[name=target]", "7")
    page.press("[data-value=omnibus]", "Enter")
    expect(page.locator("[name=target]")).to_have_value("100")
    assert page.locator(".faulty").count() == 0


def test_unfolding_the_house_rules_brings_the_first_of_them_into_view(table):
    page = table.open("spades", "").page
    page.set_viewport_size({"width": 320, "height": 440})
    table.act("menu", "settings", "unfold")
    expect(page.locator("[data-action=unfold]")).to_be_in_viewport()
    expect(page.locator(".rule").first).to_be_in_viewport()
