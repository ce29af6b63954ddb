"""How quickly the table starts and answers in Chromium, and how much a whole game downloads.

Exits with 1 if a figure misses its target.
"""

from __future__ import annotations

import argparse
import contextlib
import gzip
import http.server
import statistics
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.chromium import chromium_path
from benchmarks.hosting import built_site
from sitegen.bundle import runtime
from widget.games import GAMES

STARTS = 9
TAPS = 12
SLOWDOWN = 4
MY_TURN = "[data-phase]:not([data-phase=loading], [data-phase=wait])"
LEGAL_CARD = "button[data-card]:not([aria-disabled=true])"
EMPTY_PAGE = """<!doctype html><script src="stock-brython.js"></script><body>
<script type="text/python">from browser import document
document.body.setAttribute("data-phase", "play")</script>"""
METERS = f"""
window.meters = {{ready: 0, shift: 0, taps: []}};
new MutationObserver(() => {{
  meters.ready ||= document.querySelector("{MY_TURN}") ? performance.now() : 0;
}}).observe(document, {{childList: true, attributes: true, subtree: true}});
new PerformanceObserver((found) => {{
  for (const shift of found.getEntries()) meters.shift += shift.value;
}}).observe({{type: "layout-shift", buffered: true}});
addEventListener("click", ({{target, timeStamp}}) => {{
  if (!target.closest("[data-card]")) return;
  // A message sent from an animation frame arrives when that frame has been painted.
  const {{port1, port2}} = new MessageChannel();
  port1.onmessage = () => meters.taps.push(performance.now() - timeStamp);
  requestAnimationFrame(() => port2.postMessage(0));
}}, true);
"""


class Figure(NamedTuple):
    name: str
    value: float
    target: float
    detail: str = ""


@contextlib.contextmanager
def serving(site: Path, sent: dict[str, bytes]) -> Iterator[str]:
    """The site, with an empty Brython page beside it. `sent` collects what was asked for."""
    extra = {"/empty.html": EMPTY_PAGE.encode(), "/stock-brython.js": runtime.original().encode()}

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            path += "index.html" if path.endswith("/") else ""
            file = site / path.lstrip("/")
            if path not in extra and not file.is_file():
                self.send_error(404)
                return
            sent[path] = extra.get(path) or file.read_bytes()
            self.send_response(200)
            self.send_header("Content-Type", f"{self.guess_type(path)}; charset=utf-8")
            self.end_headers()
            self.wfile.write(sent[path])

        def log_message(self, *_: object) -> None:
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextlib.contextmanager
def visit(browser: Browser, url: str) -> Iterator[Page]:
    """A first visit from a phone, up to the first decision."""
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        page = context.new_page()
        page.add_init_script(METERS)
        page.on("pageerror", lambda error: print(error.stack, file=sys.stderr))
        page.goto(url)
        page.locator(MY_TURN).wait_for(state="attached")
        yield page


def move(page: Page) -> bool:
    """Make the next decision by touch; False once the game is over."""
    phase = page.locator(MY_TURN).get_attribute("data-phase")
    if phase == "pass":
        for place in (0, 4, 8):
            page.locator(LEGAL_CARD).nth(place).tap(position={"x": 10, "y": 14})
        page.tap("[data-action=pass]")
    elif phase == "play":
        page.locator(LEGAL_CARD).last.tap(position={"x": 10, "y": 14})
    elif phase == "bid":
        page.tap("[data-bid='3']")
    elif phase == "deal-over":
        page.tap("[data-action=next]")
    return phase != "game-over"


def start_up(browser: Browser, url: str, empty: str) -> list[Figure]:
    def ready(address: str) -> float:
        with visit(browser, address) as page:
            return float(page.evaluate("meters.ready"))

    pairs = [(ready(url), ready(empty)) for _ in range(STARTS)]
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratio = statistics.median(a / b for a, b in pairs)
    with visit(browser, url) as page:
        page.wait_for_timeout(500)
        shift = page.evaluate("meters.shift")
    return [
        Figure("start-up / empty Brython page", ratio, 1.3, f"{ours:.0f} ms / {theirs:.0f} ms"),
        Figure("layout shift while loading", shift, 0),
    ]


def download(browser: Browser, url: str, sent: dict[str, bytes]) -> Figure:
    sent.clear()
    with visit(browser, url) as page:
        while move(page):
            pass
    size = sum(len(gzip.compress(data, 6)) for data in sent.values())
    return Figure("a whole game on Hard, kB gzipped", size / 1000, 330, f"{len(sent)} files")


def tap_to_paint(browser: Browser, url: str) -> Figure:
    with visit(browser, url) as page:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        while len(taps := page.evaluate("meters.taps")) < TAPS:
            move(page)
    name = f"tap to paint at {SLOWDOWN}x slower, median ms"
    return Figure(name, statistics.median(taps), 100, f"slowest of {len(taps)}: {max(taps):.0f}")


def measure(site: Path, games: list[str]) -> Iterator[tuple[str, Figure]]:
    sent: dict[str, bytes] = {}
    with serving(site, sent) as origin, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for game in games:
            url = f"{origin}/embed/{game}/?seed=1&level=hard"
            for figure in start_up(browser, f"{url}&pace=instant", f"{origin}/empty.html"):
                yield game, figure
            yield game, tap_to_paint(browser, url)
            yield game, download(browser, f"{url}&pace=instant", sent)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--built", type=Path, help="a built site (default: build one)")
    parser.add_argument("--game", choices=GAMES, help="default: both")
    options = parser.parse_args()
    missed = False
    with built_site(options.built) as site:
        for game, figure in measure(site, [options.game] if options.game else list(GAMES)):
            verdict = "ok" if figure.value <= figure.target else "MISSED"
            missed |= verdict != "ok"
            print(
                f"{game:7}{figure.name:40}{figure.value:8.4g}  at most {figure.target:<5}"
                f"{verdict:8}{figure.detail}",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
