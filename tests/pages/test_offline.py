"""The service worker. The server really stops: emulated offline mode does not bind a worker."""

import contextlib
import json
import time

import pytest
from playwright.sync_api import expect

from tests.conftest import serving
from tests.pages.static_host import DROPPED, StaticHost

STORED = "async url => !!(await caches.match(url))"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
}"""
WATCH_FOR_UPDATE = """async () => {
    window.registration = await navigator.serviceWorker.ready;
    registration.onupdatefound = () => (window.found ??= registration.installing);
}"""
OUTCOME = """async () => {
    if (!window.found) await registration.update().catch(() => {});
    return ["activated", "redundant"].find((state) => state === window.found?.state);
}"""
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
COUNT_MESSAGES = """window.messages = 0;
const { postMessage: post } = ServiceWorker.prototype;
ServiceWorker.prototype.postMessage = function (message) {
    messages++;
    post.call(this, message);
};"""
RELEASE_1_SCRIPT = """
const { root, prefix } = document.currentScript.dataset;
navigator.serviceWorker.register(`${root}sw.js`);
navigator.serviceWorker.ready.then(({ active }) =>
  active.postMessage({ page: location.href, prefix, games: false }));
"""
RELEASE_1_NOTICE = """{% extends "404.html" %}
{% block title %}No signal{% endblock %}
{% block words %}<h1>No signal</h1>{% endblock %}"""
UPDATE_TRIES = 4


@pytest.fixture
def online():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def hosted(online):
    return lambda site: online.enter_context(StaticHost(site.host, "/cards/"))


@pytest.fixture
def reader(visit, hosted, sample):
    """A host of the sample site, and a visitor who has all its English pages."""
    host = hosted(sample)
    page = visit(f"{host.url}hearts/rules/", service_workers="allow")
    wait_until_stored(page, *pages_of(sample.out, host.url))
    return host, page


def wait_until(page, condition, wanted):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, f"never happened: {wanted}"
        page.wait_for_timeout(50)


def wait_until_stored(page, *urls):
    wait_until(page, lambda: all(page.evaluate(STORED, url) for url in urls), urls)


def pages_of(out, url, prefix=""):
    index = json.loads((out / prefix / "search.json").read_text("utf-8"))
    return [url + prefix + path[2:] for path in index if path]


def go_offline(page, online):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    online.close()


def listed(page):
    """The offline page's list. Each link on that page must lead to a page that is kept."""
    expect(page.locator(".kept")).to_be_visible()
    links = page.locator("a[href]:not(.skip)").evaluate_all("all => all.map(link => link.href)")
    assert [url for url in links if not page.evaluate(STORED, url)] == []
    return page.locator(".kept li").all_inner_texts()


def publish_again(host, sample):
    """The same pages, as another release."""
    worker = sample.text("sw.js").replace('"version": "', '"version": "next-', 1)
    host.answers["sw.js"] = 200, {"Content-Type": "text/javascript"}, worker


def test_after_an_article_its_language_s_pages_and_search_work_offline(visit, built_site, online):
    url = online.enter_context(serving(built_site)) + "/"
    page = visit(f"{url}de/spades/rules/", service_workers="allow")
    pages = pages_of(built_site, url, "de/")
    wait_until_stored(page, *pages)
    for unwanted in ("de/embed/spades/", "spades/rules/"):
        assert not page.evaluate(STORED, url + unwanted)
    go_offline(page, online)

    page.goto(f"{url}de/no-such-page/")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert len(listed(page)) == len(pages) - 2  # the games' pages have no table
    page.click(".kept a[href$='/hearts/how-to-play/']")
    page.locator("[data-try]").first.click()
    expect(page.locator("figure [data-close]").first).to_be_visible()
    page.click(".brand")
    page.click("[data-open-search]")
    page.fill("dialog input", "Pik")
    expect(page.locator("dialog a").first).to_be_visible()
    page.goto(f"{url}de/hearts/")
    expect(page.frame_locator("iframe").locator("h1")).to_be_visible()
    expect(page.frame_locator("iframe").locator("a:visible")).to_have_count(0)


def test_after_the_home_page_the_games_work_offline_too(visit, built_site, online):
    url = online.enter_context(serving(built_site))
    page = visit(url, service_workers="allow")
    frames = [
        f"{url}/embed/{game}/{kind}"
        for game in ("hearts", "spades")
        for kind in ("", "score-pad/", "rule-sheet/")
    ]
    wait_until_stored(page, *frames)
    session = page.context.new_cdp_session(page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []
    for chunk in built_site.glob("assets/table-*.js"):
        assert page.evaluate(STORED, f"{url}/assets/{chunk.name}")
    session.send("Network.clearBrowserCache")
    online.close()

    page.goto(f"{url}/spades/?level=hard&pace=instant")
    table = page.frame_locator("iframe")
    table.locator("[data-bid='3']").click()
    table.locator("[data-phase=play]").wait_for()
    page.goto(f"{url}/spades/rules/")
    expect(page.locator("figure").first).to_be_visible()
    page.goto(f"{url}/fr/hearts/strategy/")
    expect(page.locator("h1")).to_have_text("You are offline")
    assert len(listed(page)) == len(pages_of(built_site, url))


def test_untranslated_pages_and_their_games_are_kept_and_marked(visit, hosted, sample, online):
    host = hosted(sample)
    page = visit(f"{host.url}ja/", service_workers="allow")
    wait_until_stored(page, f"{host.url}hearts/scoring/", f"{host.url}embed/hearts/")
    go_offline(page, online)
    page.goto(f"{host.url}ja/no-such-page/")
    assert listed(page)[0] == "ようこそ"
    expect(page.locator(".kept a > [lang=en]:first-child")).to_have_text(
        ["Hearts", sample.awkward, "Scoring", "Embed"]
    )
    expect(page.locator(".kept .foreign")).to_have_count(4)


def test_saving_data_keeps_only_what_was_opened_until_the_site_is_installed(visit, hosted, sample):
    host = hosted(sample)
    page = visit("about:blank", service_workers="allow")
    page.add_init_script(SAVE_DATA)
    page.goto(f"{host.url}hearts/")
    wait_until_stored(
        page, *(host.url + path for path in ("hearts/", "embed/hearts/", "offline.html"))
    )
    host.is_down = True
    page.goto(host.url)
    assert listed(page) == ["Hearts"]
    expect(page.locator("button:visible, .button, .languages")).to_have_count(0)
    assert not {"search.json", "hearts/rules/", "embed/spades/"} & {*host.asked}

    host.is_down = False
    page.goto(f"{host.url}hearts/scoring/")
    wait_until_stored(page, page.url)
    page.evaluate(
        "navigator.serviceWorker.ready.then(() => dispatchEvent(new Event('appinstalled')))"
    )
    wait_until_stored(page, f"{host.url}hearts/rules/", f"{host.url}embed/spades/")


def test_the_next_visit_finishes_one_that_was_cut_short(visit, hosted, sample):
    host = hosted(sample)
    host.answers = dict.fromkeys(["hearts/rules/", "embed/spades/"], DROPPED)
    page = visit(host.url, service_workers="allow")
    wait_until_stored(page, f"{host.url}embed/hearts/")
    host.is_down = True
    page.goto(f"{host.url}hearts/rules/")
    assert listed(page) == ["Welcome", "Hearts", "Scoring", "Embed"]
    host.is_down, host.answers = False, {}
    page.goto(f"{host.url}hearts/scoring/")
    wait_until_stored(page, f"{host.url}hearts/rules/", f"{host.url}embed/spades/")


def test_nothing_is_downloaded_while_a_table_starts_unless_the_visitor_leaves(
    visit, hosted, sample
):
    host = hosted(sample)
    for pattern in ("brython.*.js", "brython-rest.*.js", "hearts-table.*.js"):
        script = next(sample.out.glob(f"assets/{pattern}"))
        host.answers[f"assets/{script.name}"] = 200, {"Content-Type": "text/javascript"}, ""
    page = visit("about:blank", service_workers="allow")
    page.add_init_script(COUNT_MESSAGES)
    page.goto(f"{host.url}hearts/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    expect(page.frame_locator("iframe").locator("[data-phase=loading]")).to_be_attached()
    assert page.evaluate("messages") == 0
    page.goto(f"{host.url}robots.txt")
    wait_until_stored(page, f"{host.url}hearts/rules/", f"{host.url}embed/spades/")


def test_an_edit_reaches_the_pages_kept_and_an_unchanged_site_is_not_fetched_again(
    visit, hosted, publish, online
):
    site = publish({"index": "Home.", "one": "Old.", "two": "Withdrawn."})
    host = hosted(site)
    page = visit(f"{host.url}one/", service_workers="allow")
    wait_until_stored(page, host.url, f"{host.url}one/", f"{host.url}two/")
    page.goto(host.url)
    wait_until_stored(page, f"{host.url}embed/spades/score-pad/")
    assert (host.asked.count("two/"), host.asked.count("offline.html")) == (1, 1)

    (site.folder / "content/en/two.md").unlink()
    publish({"one": "New.", "three": "Added."})
    assert page.evaluate(UPDATE) == "activated"
    page.reload()
    wait_until_stored(page, f"{host.url}three/")
    wait_until(page, lambda: not page.evaluate(STORED, f"{host.url}two/"), "two/ goes")
    go_offline(page, online)
    page.goto(f"{host.url}two/")
    assert listed(page) == ["index", "one", "three"]
    page.click(".kept a[href$='/one/']")
    expect(page.locator(".lede")).to_have_text("New.")


def test_an_address_that_moved_or_went_is_dropped_and_blocks_no_update(reader, sample, serve):
    host, page = reader
    host.answers = {
        "hearts/scoring/": (301, {"Location": serve(sample.out)}, ""),
        "hearts/": (302, {"Location": host.url}, ""),
        "embed/": (410, {}, ""),
        "search.json": (308, {"Location": serve(sample.out) + "/search.json"}, ""),
    }
    gone = list(host.answers)
    publish_again(host, sample)
    assert page.evaluate(UPDATE) == "activated"
    assert [path for path in gone if page.evaluate(STORED, host.url + path)] == []
    assert page.evaluate(STORED, host.url)


def test_a_visit_to_a_page_that_moved_follows_it_and_drops_the_copy(reader, sample, serve):
    host, page = reader
    elsewhere = f"{serve(sample.out)}/robots.txt"
    host.answers["hearts/scoring/"] = 301, {"Location": elsewhere}, ""
    other = page.context.new_page()
    other.goto(f"{host.url}hearts/scoring/")
    assert other.url == elsewhere
    wait_until(page, lambda: not page.evaluate(STORED, f"{host.url}hearts/scoring/"), "it goes")


def test_an_address_that_keeps_failing_only_puts_an_update_off_and_is_not_lost(
    reader, sample, online
):
    host, page = reader
    outdated = '<link rel="stylesheet" href="../assets/site.0123456789.css">'
    host.answers = {
        "hearts/scoring/": (503, {}, ""),
        "": DROPPED,
        "embed/": (200, {"Content-Type": "text/html"}, outdated),
    }
    publish_again(host, sample)
    assert page.evaluate(UPDATE) == "redundant"
    assert "activated" in (page.evaluate(UPDATE) for _ in range(UPDATE_TRIES - 1))
    assert any("next-" in name for name in page.evaluate("caches.keys()"))
    go_offline(page, online)
    for path, title in (("hearts/scoring/", "Scoring"), ("", "Welcome"), ("embed/", "Embed")):
        page.goto(host.url + path)
        expect(page.locator("h1")).to_have_text(title)
        expect(page.locator(".bar")).to_have_css("display", "flex")


def test_the_offline_page_works_on_a_host_that_takes_html_off_addresses(
    visit, hosted, sample, online
):
    host = hosted(sample)
    host.answers = {
        "offline.html": (308, {"Location": f"{host.url}offline"}, ""),
        "offline": (200, {"Content-Type": "text/html"}, sample.text("offline.html")),
    }
    page = visit(f"{host.url}hearts/rules/", service_workers="allow")
    wait_until_stored(page, f"{host.url}offline.html")
    go_offline(page, online)
    page.goto(f"{host.url}no-such-page/")
    expect(page.locator("h1")).to_have_text("You are offline")


def test_a_site_s_own_script_and_notice_from_release_1_keep_working(visit, hosted, publish, online):
    files = {
        "theme/static/page.js": RELEASE_1_SCRIPT,
        "theme/templates/offline.html": RELEASE_1_NOTICE,
    }
    host = hosted(publish({"index": "Home.", "one": "Text."}, files))
    page = visit(f"{host.url}one/", service_workers="allow")
    wait_until_stored(page, host.url)
    go_offline(page, online)
    page.goto(f"{host.url}no-such-page/")
    expect(page.locator("h1")).to_have_text("No signal")
    page.click(".button")
    expect(page.locator("h1")).to_have_text("index")


def test_a_page_never_opened_has_its_picture_and_the_site_s_script(visit, hosted, club, online):
    host = hosted(club)
    wide = {"width": 1200, "height": 800}
    page = visit(f"{host.url}euchre/league/", service_workers="allow", viewport=wide)
    wait_until_stored(page, f"{host.url}euchre/rules/", f"{host.url}count.js")
    go_offline(page, online)
    page.goto(f"{host.url}euchre/rules/")
    assert page.locator(".picture img").evaluate("img => img.decode().then(() => img.naturalWidth)")
    expect(page.locator("html")).to_have_attribute("data-counted", "club")


@pytest.mark.parametrize(("complete", "expected"), [(True, "New."), (False, "Old.")])
def test_a_release_replaces_the_last_whole_or_not_at_all(
    visit, publish, hosted, online, complete, expected
):
    colours = {"Old.": "rgb(1, 1, 1)", "New.": "rgb(2, 2, 2)"}

    def release(text):
        sheet = {"theme/static/custom.css": f"h1 {{ color: {colours[text]} }}"}
        return publish({"one": text, "two": text}, sheet)

    host = hosted(release("Old."))
    url = host.url.removesuffix("/")
    page = visit(f"{url}/one/", service_workers="allow")
    wait_until_stored(page, f"{url}/one/", f"{url}/offline.html")
    page.goto(f"{url}/two/")
    wait_until_stored(page, f"{url}/two/")
    page.evaluate("localStorage.setItem('game', 'in progress')")
    # The browser also looks for updates by itself, and must find none until this one is ready.
    host.answers["sw.js"] = 503, {}, ""
    page.evaluate(WATCH_FOR_UPDATE)
    site = release("New.")
    if not complete:
        next(site.out.glob("assets/site.*.css")).unlink()
    del host.answers["sw.js"]
    wait_until(page, lambda: page.evaluate(OUTCOME), "an update")
    assert page.evaluate(OUTCOME) == ("activated" if complete else "redundant")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    online.close()

    page.goto(f"{url}/one/")
    expect(page.locator(".lede")).to_have_text(expected)
    expect(page.locator("h1")).to_have_css("color", colours[expected])
    assert page.evaluate("localStorage.getItem('game')") == "in progress"


def test_a_picture_that_was_seen_is_there_offline(visit, club, online):
    url = online.enter_context(serving(club.host)) + "/cards/euchre/rules/"
    page = visit(url, service_workers="allow")
    wait_until_stored(page, url)
    page.reload()
    shown = "async img => { await img.decode(); return img.currentSrc; }"
    wait_until_stored(page, address := page.locator(".picture img").evaluate(shown))
    online.close()
    page.reload()
    assert page.locator(".picture img").evaluate(shown) == address
