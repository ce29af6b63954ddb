"""The theme's files: the site's own where it has them, or else the packaged ones."""

from __future__ import annotations

from sitegen.cache import remember
from sitegen.content import invisible
from sitegen.content.addresses import asset_address
from sitegen.content.files import THEME
from sitegen.content.model import Site
from sitegen.content.text import lenient
from sitegen.render import icons

SHEETS = ("text.css", "layout.css", "parts.css", "examples.css", "print.css")
# Scripts that are published as one.
JOINED = {
    "page.js": ("page.js", "language.js", "frames.js", "offline.js"),
    "search.js": (
        *("search-words.js", "search-guess.js", "search-question.js"),
        *("search-index.js", "search-rank.js", "search.js"),
    ),
}
HASHED = (
    *("page.js", "search.js", "builder.js", "examples.js"),
    *("moved.js", "lost.js", "kept.js", "hero.svg"),
)
FELT = "#17573f"
PAPER = "#fbf8f1"


def source(site: Site, name: str) -> bytes:
    return site.theme[name] if name in site.theme else (THEME / name).read_bytes()


def static(site: Site, name: str) -> bytes:
    return source(site, f"static/{name}")


def minified(name: str, code: str) -> bytes:
    def make() -> bytes:
        from rcssmin import cssmin
        from rjsmin import jsmin

        return str((cssmin if name.endswith(".css") else jsmin)(code)).encode()

    return remember("minified", (name, code), make)


def colour_rules(colours: dict[str, str]) -> str:
    """A colour chosen for light paper may be unreadable on dark, so each scheme has its own."""
    if not colours:
        return ""
    light = "".join(f"--{k}:{v};" for k, v in colours.items() if not k.startswith("dark-"))
    dark = "".join(f"--{k[5:]}:{v};" for k, v in colours.items() if k.startswith("dark-"))
    # The packaged dark colours are set on html:root, which outranks the first of these.
    return (
        f"@media screen{{:root{{{light}}}}}"
        f"@media screen and (prefers-color-scheme:dark){{html:root{{{dark}}}}}"
    )


def stylesheet(site: Site) -> bytes:
    sheets = [lenient(static(site, name)) for name in SHEETS]
    sheets += [colour_rules(site.colours), lenient(site.theme.get("static/custom.css", b""))]
    return minified("site.css", invisible.cleared("\n".join(sheets), invisible.CODE))


def _joined(site: Site, script: str) -> bytes:
    """A site's own script stands for all the parts, but for those that the site has too."""
    is_own = f"static/{script}" in site.theme
    names = [name for name in JOINED[script] if not is_own or f"static/{name}" in site.theme]
    return "\n;".join(lenient(static(site, name)) for name in names).encode()


def hashed(site: Site) -> dict[str, tuple[str, bytes]]:
    """Each asset's plain name -> its address, which changes with its content, and that content."""
    contents = {"site.css": stylesheet(site), icons.SVG: icons.icons(site)[0][icons.SVG]}
    for name in HASHED:
        data = _joined(site, name) if name in JOINED else static(site, name)
        contents[name] = minified(name, lenient(data)) if name.endswith(".js") else data
    return {name: (asset_address(name, data), data) for name, data in contents.items()}
