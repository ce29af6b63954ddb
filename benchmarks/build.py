"""Time a cold build, a rebuild after one edit and one after none, beside Hugo if it is on PATH.

    python -m benchmarks.build [--pages 17 170] [--runs 3]

Pages are generated, about 900 words each, in every language of content/site.yaml. A cold build
writes an empty folder with the game, catalogs and search words cached, as on any but the first.
Exits with 1 if a ratio to Hugo misses its target.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from sitegen.content import config
from sitegen.content.files import packaged

VOCABULARY = "ace bag bid card deal duck follow hand heart lead nil pass ruff seat spade void"
HUGO_PAGE = """<!doctype html><html lang="{{ .Lang }}"><head><title>{{ .Title }}</title>
{{ range .AllTranslations }}<link rel="alternate" hreflang="{{ .Lang }}" href="{{ .Permalink }}">
{{ end }}</head><body>
{{ range .Translations }}<a href="{{ .RelPermalink }}">{{ .Lang }}</a>{{ end }}
<h1>{{ .Title }}</h1><p>{{ .Description }}</p>{{ .TableOfContents }}{{ .Content }}</body></html>"""

# By the pages in each language.
TARGETS = {17: {"cold": 1.4, "one edit": 0.5}, 170: {"cold": 1.2, "one edit": 0.12}}


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float  # of the largest process


def article(title: str, chance: random.Random) -> str:
    def words(count: int) -> str:
        return " ".join(chance.choices(VOCABULARY.split(), k=count))

    text = f"---\ntitle: {title}\ndescription: {words(20)}\n---\n"
    for number in range(8):
        text += f"\n## {number} {words(3)}\n\n{words(45)} *{words(3)}* {words(40)}.\n\n"
        text += "".join(f"- {words(11)}\n" for _ in range(2))
    return text


def generate(root: Path, languages: list[str], pages: int) -> None:
    """One content folder serves both generators."""
    chance = random.Random(0)
    files = {
        f"content/{lang}/{name}.md": article(name, chance)
        for lang in languages
        for name in ("_index", *(f"spades/article-{number}" for number in range(1, pages)))
    }
    url = "https://example.org/"
    files["content/site.yaml"] = json.dumps({"name": "B", "base_url": url, "languages": languages})
    files["layouts/all.html"] = HUGO_PAGE
    files["hugo.json"] = json.dumps(
        {
            "baseURL": url,
            "publishDir": "hugo-public",
            "disableKinds": ["rss", "taxonomy", "term"],
            "languages": {lang: {"contentDir": f"content/{lang}"} for lang in languages},
        }
    )
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def cost(*command: str) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command[0]} failed")
    kilobytes = used.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(time.perf_counter() - start, used.ru_utime + used.ru_stime, kilobytes / 1024)


def measure(languages: list[str], pages: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as folder:
        generate(Path(folder), languages, pages)
        costs = {"Hugo": cost("hugo", "--quiet", "-s", folder)} if shutil.which("hugo") else {}
        build = sys.executable, "-m", "sitegen", "build", "--site", folder
        costs["cold"] = cost(*build)
        with Path(folder, "content", languages[-1], "_index.md").open("a") as page:
            page.write("\nOne more line.\n")
        return costs | {"one edit": cost(*build), "no edit": cost(*build)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="+", default=[17, 170], help="in each language")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    languages = list(config.parse((packaged("content") / "site.yaml").read_bytes()).languages)
    # An installed package has its bytecode; the first build here writes that of a checkout.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    measure(languages, 1)
    print("| pages | build | seconds | × Hugo | target | CPU seconds | MB, largest process |")
    print("| --- " * 7 + "|")
    is_short = False
    for pages in options.pages:
        runs = [measure(languages, pages) for _ in range(options.runs)]
        medians = {
            name: Cost(*map(statistics.median, zip(*(run[name] for run in runs), strict=True)))
            for name in runs[0]
        }
        for name, (seconds, cpu, megabytes) in medians.items():
            ratio = seconds / medians["Hugo"].seconds if "Hugo" in medians else None
            target = TARGETS.get(pages, {}).get(name)
            missed = bool(ratio and target and ratio > target)
            is_short |= missed
            against = f"{f'{ratio:.2f}' if ratio else ''} | {target or ''}{' MISSED' * missed}"
            cells = f"{seconds:.2f} | {against} | {cpu:.2f} | {megabytes:.0f}"
            print(f"| {pages * len(languages)} | {name} | {cells} |")
    return int(is_short)


if __name__ == "__main__":
    sys.exit(main())
