"""What the table of a site with `rooms_url` has besides. Most is fetched on entering a room."""

from __future__ import annotations

import itertools
import json
from pathlib import Path

import rcssmin

from sitegen.bundle import frames, page_words, scripts
from sitegen.bundle.modules import plan
from sitegen.content.fields import origin_of
from sitegen.content.model import Language

ENTRY = "widget.client.browser.rooms.table"


class Rooms:
    """The name of each file that a player alone can do without starts "table-visit", for sw.js."""

    def __init__(self, url: str, assets: scripts.Assets, root: Path) -> None:
        self.assets = assets
        self.socket = f"ws{url.removeprefix('http')}socket"
        self.table = frames.TABLE._replace(
            entry=ENTRY,
            drawing="widget.client.rooms.frame",
            sheets=(*frames.TABLE.sheets, "door"),
            connects=origin_of(self.socket),
        )
        startup, chunks = plan(ENTRY, root)
        self.at_the_door = page_words.strings_in(startup, "rooms")
        self.inside = page_words.strings_in(itertools.chain(*chunks.values()), "rooms")
        self.script = scripts.minified(root / frames.STATIC / "rooms.js")
        sheet = (root / frames.STATIC / "rooms.css").read_text(encoding="utf-8")
        self.style = assets.add("table-visit.css", rcssmin.cssmin(sheet))

    def first_words(self, language: Language) -> dict[str, str]:
        return page_words.translated(self.at_the_door, language)

    def later(self, language: Language) -> dict[str, str]:
        """As in `Parts`."""
        words = json.dumps(page_words.translated(self.inside, language), sort_keys=True)
        own = f"Object.assign(trickbook.messages,{words});"
        own += f"trickbook.roomServer={json.dumps(self.socket)};\n"
        kit = self.assets.add(f"table-visit-{language.tag.lower()}.js", own + self.script)
        return {"room-kit": kit, "room-style": self.style}
