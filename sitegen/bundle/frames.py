"""The pages in which the table, the score pad and the rule sheet run."""

from __future__ import annotations

import json
import re
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import rcssmin

from sitegen.bundle import scripts, styles
from sitegen.bundle.compiler import Compiler
from sitegen.bundle.scripts import Assets
from sitegen.content.model import Language, Site
from widget.games.lookup import module_of
from widget.markup.stand_in import stand_ins

STATIC = "widget/client/static"
# In a sandboxed frame WebKit matches nothing to 'self', and a build may be served at any address.
# So this names the schemes, and early.js adds a policy with the frame's own origin.
OWN = "'self' https: http:"
POLICY = "; ".join(
    [
        "default-src 'none'",
        f"script-src {OWN} 'unsafe-eval'",
        f"worker-src {OWN} blob:",  # a sandboxed frame can start a worker only from a blob
        f"style-src {OWN}",
        "style-src-attr 'unsafe-inline'",
        f"font-src {OWN}",
        f"img-src {OWN} data:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)


class Kind(NamedTuple):
    name: str  # of its style sheet
    entry: str  # the module whose `main` starts it
    drawing: str  # the module that draws its `title` and `body`
    part: str  # the module of a game whose like-named constant those three are given
    folder: str  # under embed/<game>/
    plays: bool  # needs the cards and the bots
    sheets: tuple[str, ...]  # in widget/client/static; of two equal rules, the later holds
    fallback: str = ""  # the part of a game that lacks `part`
    connects: str = ""  # the one origin that it may open a socket to

    def for_game(self, game: str) -> Kind:
        lacks = self.fallback and not find_spec(module_of(game, self.part))
        return self._replace(part=self.fallback) if lacks else self


TABLE = Kind(
    name="table",
    entry="widget.client.browser.table",
    drawing="widget.client.html.frame",
    part="panels",
    folder="",
    plays=True,
    sheets=(
        *("base", "cards", "felt", "table", "hand", "lesson", "result", "banner"),
        *("panels", "settings", "review", "record", "looks", "sizes", "roomy"),
    ),
)
PAD = Kind(
    name="pad",
    entry="widget.client.browser.pad",
    drawing="widget.pad.frame",
    part="pad",
    folder="score-pad/",
    plays=False,
    sheets=("base", "pad"),
)
RULE_SHEET = Kind(
    name="rule-sheet",
    entry="widget.client.browser.rule_sheet",
    drawing="widget.client.html.rule_sheet",
    part="rule_sheet",
    folder="rule-sheet/",
    plays=False,
    sheets=("base", "settings", "rule-sheet"),
    fallback="wording",
)


class Parts(NamedTuple):
    """What a game's frame of one kind has in every language. Paths are from the site's root."""

    style: str
    early: str
    deferred: tuple[str, ...]
    later: dict[str, str]  # the scripts that a table fetches for itself, by name
    sprite: str


class Frame(NamedTuple):
    kind: Kind
    game: str
    language: Language
    title: str  # plain text
    body: str  # HTML

    @property
    def folder(self) -> str:
        return f"{self.language.prefix}embed/{self.game}/{self.kind.folder}"


def _sprite(path: Path) -> str:
    text = re.sub(r"(?s)<!--.*?-->|<\?.*?\?>", "", path.read_text(encoding="utf-8"))
    return re.sub(r"\s+", " ", text).strip()


def _adding_sprite(path: Path) -> str:
    """As a script, which is all that a sandboxed frame can fetch."""
    markup = _sprite(path).replace("<svg ", f'<svg id="{path.stem}" ', 1)
    return f'document.body.insertAdjacentHTML("beforeend",{json.dumps(markup)});\n'


def _later(assets: Assets, game: str, root: Path, static: Path) -> dict[str, str]:
    handling = _adding_sprite(static / "portraits.svg") + scripts.minified(static / "handling.js")
    return {
        "bots": scripts.add_bots(assets, game, root),
        "handling": assets.add("handling.js", handling),
        "courts": assets.add("courts.js", _adding_sprite(static / "courts.svg")),
    }


def add_parts(
    assets: Assets, kind: Kind, game: str, site: Site, root: Path, compiler: Compiler
) -> Parts:
    static = root / STATIC
    sheets = [(static / f"{name}.css").read_text(encoding="utf-8") for name in kind.sheets]
    style = "\n".join(styles.by_scheme(styles.recolour(sheet, site.colours)) for sheet in sheets)
    style += styles.own_rules(site)
    part = kind.part and module_of(game, kind.part)
    return Parts(
        style=assets.add(f"{kind.name}.css", rcssmin.cssmin(style)),
        early=assets.add("early.js", scripts.minified(static / "early.js")),
        deferred=(
            assets.add("glue.js", scripts.minified(static / "glue.js")),
            *scripts.add_runtime(assets),
            scripts.add_entry(assets, kind.entry, root, compiler, part, gradual=kind.plays),
        ),
        later=_later(assets, game, root, static) if kind.plays else {},
        sprite=_sprite(static / "cards.svg") if kind.plays else "",
    )


def add_messages(assets: Assets, language: Language, more: dict[str, str]) -> str:
    """The script that sets `window.trickbook`. What differs by page is on its tag."""
    table = language.table
    settings = {"lang": language.tag, "plurals": table.plurals, "messages": table.messages | more}
    text = json.dumps(settings, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return assets.add(
        f"messages-{language.tag.lower()}.js",
        f"window.trickbook=Object.assign(JSON.parse({json.dumps(text, ensure_ascii=False)}),"
        "document.currentScript.dataset);\n"
        "trickbook.bots&&=new URL(trickbook.bots,location.href).href;\n",
    )


def _credit(frame: Frame, site: Site, home: str) -> str:
    """It shows on other sites, some of which strip the link that the embed code has."""
    text = frame.language.catalog.gettext("{game} by {site}", game=frame.title, site=site.name)
    link = f'<a href="{escape(home)}" target="_blank" rel="noopener">{escape(text)}</a>'
    return f'<footer class="credit">{link}</footer>'


def page(frame: Frame, site: Site, parts: Parts, messages: str) -> bytes:
    language = frame.language
    root = "../" * frame.folder.count("/")
    home, rules = (root + address for address in site.frame_links(frame.game, language.tag))
    variants, names = site.explained(frame.game, language.tag)
    settings = {
        "name": site.name,
        "root": root,
        "home": home,
        "explained": f"{root}{variants}#{' '.join(names)}" if names and frame.kind != PAD else "",
        **{name: root + path for name, path in parts.later.items()},
    }
    if frame.kind.name == RULE_SHEET.name:
        settings["table"] = root + site.table_address(frame.game, language.tag)
    data = "".join(f' data-{name}="{escape(value)}"' for name, value in settings.items())
    policy = POLICY + f"; connect-src {frame.kind.connects}" * bool(frame.kind.connects)
    # Translators: shown in place of the card table or the score pad.
    no_script = language.catalog.gettext("This needs JavaScript, which is switched off.")
    lines = [
        "<!doctype html>",
        f'<html lang="{escape(language.tag)}" dir="{language.direction}" data-game="{frame.game}">',
        "<head>",
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="robots" content="noindex">',
        f"<title{language.table_marks}>{escape(frame.title)}</title>",
        '<link rel="icon" href="data:,">',
        # Chromium does not look past a script for files to fetch in a page that has a policy.
        f'<link rel="preload" as="style" href="{root}{parts.style}">',
        *(
            f'<link rel="preload" as="script" fetchpriority="low" href="{root}{escape(path)}">'
            for path in (messages, *parts.deferred)
        ),
        f'<script src="{root}{parts.early}"></script>',
        f'<link rel="stylesheet" href="{root}{parts.style}">',
        f'<script defer src="{root}{escape(messages)}"{data}></script>',
        *(f'<script defer src="{root}{path}"></script>' for path in parts.deferred),
        "</head>",
        f"<body{language.table_marks}>",
        stand_ins(no_script, rules),
        parts.sprite + frame.body,
        _credit(frame, site, home) if frame.kind.plays else "",
        "</body>",
        "</html>\n",
    ]
    return "\n".join(lines).encode()
