"""The time from opening a game's page to the first decision, on a slow phone and connection.

The phone and the connection are Lighthouse's: a CPU 4 times slower, 150 ms and 1.6 Mbit/s.
"""

from __future__ import annotations

import argparse
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from benchmarks.chromium import chromium_path
from benchmarks.hosting import Link, built_site, static_host
from benchmarks.table import METERS, MY_TURN, SLOWDOWN
from widget.games import GAMES

ROUND_TRIP, BYTES_A_SECOND = 0.15, 200_000
QUIET_SECONDS = 3
READY = "meters.ready + performance.timeOrigin - top.performance.timeOrigin"


class Visit(NamedTuple):
    seconds: float
    kilobytes: float  # fetched by then


def visit(context: BrowserContext, url: str, link: Link) -> Visit:
    """The visitor then stays until the site has stored what it keeps for use offline."""
    with context.new_page() as page:
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        before = link.sent
        page.goto(url, wait_until="commit")
        table = page.frame_locator("iframe.table").locator(MY_TURN)
        table.wait_for(state="attached")
        sent = link.sent - before
        ready = table.evaluate(f"() => {READY}")
        page.wait_for_timeout(1000 * QUIET_SECONDS)
        while time.monotonic() < link.free_at + QUIET_SECONDS:
            page.wait_for_timeout(200)
        return Visit(ready / 1000, sent / 1000)


def two_visits(browser: Browser, url: str, link: Link) -> tuple[Visit, Visit]:
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        context.add_init_script(METERS)
        return visit(context, url, link), visit(context, url, link)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--built", type=Path, help="a built site (default: build one)")
    parser.add_argument("--runs", type=int, default=3, help="the median of so many is shown")
    options = parser.parse_args()
    link = Link(ROUND_TRIP, BYTES_A_SECOND)
    with (
        built_site(options.built) as site,
        static_host(site, link) as root,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for game in GAMES:
            url = f"{root}{game}/?seed=1&level=hard&pace=instant"
            runs = [two_visits(browser, url, link) for _ in range(options.runs)]
            for name, visits in zip(("first", "second"), zip(*runs, strict=True), strict=True):
                seconds, kilobytes = map(statistics.median, zip(*visits, strict=True))
                print(f"{game:7}{name:7}visit {seconds:5.1f} s {kilobytes:5.0f} kB", flush=True)


if __name__ == "__main__":
    main()
