"""Where a frame cannot run, it says why and leads to the rules."""

import pytest
from playwright.sync_api import expect

from tests.pages.test_embedding import phase

OLD = "CSS.supports = () => false"


@pytest.mark.parametrize(
    "lacks", [OLD, "delete Object.hasOwn", "delete HTMLElement.prototype.inert"]
)
@pytest.mark.parametrize("frame", ["hearts/", "spades/score-pad/"])
def test_an_old_browser_gets_a_message_and_no_table(browser, site_url, lacks, frame):
    with browser.new_context() as context:
        context.add_init_script(lacks)
        page = context.new_page()
        page.goto(f"{site_url}/embed/{frame}")
        expect(page.locator(".stand-in:visible")).to_contain_text("This browser is too old")
        expect(page.locator("main")).to_be_hidden()
        assert page.evaluate("localStorage.length") == 0


def test_the_rules_open_even_in_a_sandbox(visit, host, snippet):
    page = visit("about:blank", service_workers="allow")
    page.add_init_script(OLD)
    page.goto(host(snippet("hearts").replace("<iframe", '<iframe sandbox="allow-scripts"')))
    frame = page.frame_locator("iframe")
    frame.get_by_role("link", name="Read the rules").click()
    expect(frame.locator("h1")).to_contain_text("Hearts card game rules")


@pytest.mark.parametrize(
    "lost", ["brython.*.js", "brython-rest.*.js", "hearts-table.*.js", "table.*.css"]
)
def test_a_file_that_does_not_arrive_is_told_of(browser, site_url, lost):
    with browser.new_context(service_workers="block") as context:
        context.route(f"**/{lost}", lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{site_url}/de/hearts/")
        frame = page.frame_locator("iframe")
        expect(frame.locator("#not-loaded")).to_be_visible()
        expect(frame.locator("main")).to_be_hidden()
        frame.locator("#not-loaded a").click()
        expect(page).to_have_url(f"{site_url}/de/hearts/rules/")


def test_without_scripts_there_is_a_message_and_no_table(visit, site_url):
    page = visit(f"{site_url}/embed/spades/", java_script_enabled=False)
    expect(page.get_by_role("link", name="Read the rules")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()


def test_a_frame_refuses_another_origin_s_script_and_plays_on(page, site_url, serve, tmp_path):
    (tmp_path / "other.js").write_text("")
    page.goto(f"{site_url}/embed/hearts/")
    phase(page, "pass")
    loads = """src => new Promise(done => document.head.append(Object.assign(
        document.createElement("script"),
        { src, defer: true, onload: () => done(true), onerror: () => done(false) }
    )))"""
    assert page.evaluate(loads, f"{site_url}/embed.js")
    assert not page.evaluate(loads, f"{serve(tmp_path)}/other.js")
    expect(page.locator("main")).to_be_visible()


def test_the_link_follows_the_site_s_pages_from_build_to_build(publish):
    pages = {
        "index": "../../",
        "hearts/index": "../../hearts/",
        "hearts/rules": "../../hearts/rules/",
    }
    for name, address in pages.items():
        frame = publish({name: "Text."}).page("embed/hearts/")
        assert {link["href"] for link in frame.all("a", target="_top")} == {address}
