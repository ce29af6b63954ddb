"""Lighthouse's mobile scores for the site's pages. Needs Node.js, and a Chromium on PATH.

Exits with 1 if a score misses its target.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys

from benchmarks.hosting import built_site, static_host

LIGHTHOUSE = ("npx", "--yes", "lighthouse@12.8.2")
ARTICLES = ("", "spades/rules/", "hearts/scoring/", "ar/spades/rules/", "ja/spades/rules/")
GAME_PAGES = ("hearts/", "spades/")
CATEGORIES = ("performance", "accessibility", "best-practices", "seo")
ARTICLE_TARGETS = dict.fromkeys(CATEGORIES, 100)
GAME_TARGETS = {"performance": 95}


def scores(url: str) -> dict[str, int]:
    flags = "--headless --disable-background-networking --disable-component-update"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    report = subprocess.run([*LIGHTHOUSE, url, *options], check=True, stdout=subprocess.PIPE)
    categories = json.loads(report.stdout)["categories"]
    return {name: round(100 * (categories[name]["score"] or 0)) for name in CATEGORIES}


def measure(url: str, targets: dict[str, int], runs: int) -> bool:
    results = [scores(url) for _ in range(runs)]
    medians = {name: statistics.median_low(r[name] for r in results) for name in CATEGORIES}
    met = all(medians[name] >= target for name, target in targets.items())
    figures = "  ".join(f"{name} {score:3}" for name, score in medians.items())
    print(f"/{url.split('/', 3)[3]:20}{figures}{'' if met else '  MISSED'}", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", help='such as "spades/rules/"')
    parser.add_argument("--runs", type=int, default=3, help="the median of so many is shown")
    options = parser.parse_args()
    if not shutil.which("npx"):
        parser.error("npx is not on PATH; install Node.js")
    with built_site() as site:
        pages = options.pages or [p for p in ARTICLES + GAME_PAGES if (site / p).is_dir()]
        with static_host(site) as root:
            met = [
                measure(
                    root + p, GAME_TARGETS if p in GAME_PAGES else ARTICLE_TARGETS, options.runs
                )
                for p in pages
            ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
