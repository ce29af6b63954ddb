"""The hashed scripts: Brython, each entry's code with its lazy chunks, and the bots."""

from __future__ import annotations

import json
from pathlib import Path

import rjsmin

from sitegen.bundle import runtime
from sitegen.bundle.compiler import Compiler
from sitegen.bundle.modules import plan
from sitegen.content.addresses import ASSETS, asset_address
from widget.toolchain import script

SLICE_MS = 6


class Assets(dict[str, bytes]):
    def add(self, name: str, text: str) -> str:
        """Store it under a name that changes with it; gives its path from the site's root."""
        path = asset_address(name, text)
        self[path] = text.encode()
        return path


def minified(*paths: Path) -> str:
    return "".join(rjsmin.jsmin(path.read_text(encoding="utf-8")) + "\n;" for path in paths)


def add_runtime(assets: Assets) -> tuple[str, str]:
    """As two scripts, since one would hold up a phone's page for over 100 ms."""
    own = minified(*(runtime.HERE / name for name in runtime.OWN_SCRIPTS))
    first, rest = runtime.for_running().split(runtime.HALFWAY)
    return (
        assets.add("brython.js", first),
        assets.add("brython-rest.js", runtime.HALFWAY + rest + own),
    )


def add_entry(
    assets: Assets,
    entry: str,
    root: Path,
    compiler: Compiler,
    part: str = "",
    gradual: bool = False,
) -> str:
    """The script that defines the start-up modules and calls the entry's `main`.

    `main` is given the constant of `part`, a game's module. Each game has a whole script of its
    own, which starts sooner than a shared one and a second beside it.
    If `gradual`, it leaves the page time between modules, and may finish after the page's load.
    """
    startup, chunks = plan(entry, root, part)
    stem, (package, _, constant) = entry.rpartition(".")[2], part.rpartition(".")
    lazy: dict[str, list[str]] = {}
    for users, modules in chunks.items():
        label = users[0].rpartition(".")[2] if len(users) == 1 else "shared"
        path = assets.add(f"{stem}-{label}.js", "".join(map(compiler.definition, modules)))
        for user in users:
            lazy.setdefault(user, []).append(path.removeprefix(ASSETS))
    options = {"given": [part, constant.upper()] if part else None, "slice": SLICE_MS * gradual}
    start = f"__BRYTHON__.start(...{json.dumps([entry, lazy, options], sort_keys=True)});\n"
    name = f"{package.rpartition('.')[2]}-{stem}.js" if part else f"{stem}.js"
    return assets.add(name, "".join(map(compiler.definition, startup)) + start)


def add_bots(assets: Assets, game: str, root: Path) -> str:
    return assets.add(f"bots-{game}.js", rjsmin.jsmin(script.source(game, root)))
