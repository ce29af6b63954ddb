"""Where each page is published, given the slugs, and which earlier addresses lead to it."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterator
from urllib.parse import unquote

from sitegen.cache import digest
from sitegen.content.model import FRAMES, Fault, Head, Site

ASSETS = "assets/"
MAX_NAME = 200
TAKEN = (
    *("assets", "404.html", "offline.html", "search.json", "manifest.webmanifest", "sw.js"),
    *("embed.js", "favicon.ico", "robots.txt", "sitemap.xml", "_headers", "_redirects"),
)


def fits_url(part: str) -> bool:
    plain = part.replace("-", "a").replace("_", "a")
    lettered = plain.isalnum() or all(unicodedata.category(char)[0] in "LMN" for char in plain)
    return lettered and 0 < len(part.encode()) <= MAX_NAME


def url_part(text: str) -> str:
    """The nearest name that fits an address."""
    return "-".join("".join(c if fits_url(c) else " " for c in text.lower()).split())


def asset_address(name: str, content: str | bytes) -> str:
    """It changes with the content, so a browser may keep the file for ever."""
    stem, _, suffix = name.rpartition(".")
    return f"{ASSETS}{stem}.{digest(content)[:10]}.{suffix}"


def is_reserved(path: str, prefixes: Collection[str]) -> bool:
    """`prefixes` are the languages' folders, for a path in the default language."""
    first = path.split("/")[1].lower()
    return path in FRAMES or first in TAKEN or first in prefixes


def assign(site: Site) -> list[Fault]:
    """Fills in `site.slugged` and `site.aliases`."""
    faults: list[Fault] = []
    folders = [language.prefix[:-1] for language in site.languages.values() if language.prefix]
    for tag, heads in site.heads.items():
        prefixes = folders if tag == site.default.tag else ()
        taken: dict[str, Head] = dict(heads)
        if any(head.slug for head in heads.values()):
            taken = {}
            faults += _slugs(site, heads, prefixes, taken)
        faults += _aliases(site, tag, prefixes, taken)
    return faults


def _slugs(
    site: Site, heads: dict[str, Head], prefixes: Collection[str], taken: dict[str, Head]
) -> Iterator[Fault]:
    """A folder's slug is in the address of every page below it."""
    slugs = {}
    for path, head in heads.items():
        if head.slug:
            typed, line = head.slug
            slug = re.sub("[ \u200c]+", "-", unquote(typed).strip("/").lower())
            if path == "/":
                yield Fault(head.source, line, "the home page has no slug; delete it", True)
            elif fits_url(slug):
                slugs[path] = slug
            else:
                remedy = f'write only its last part, as "{url_part(slug.rpartition("/")[2])}"'
                yield Fault(head.source, line, f'"{typed}" cannot be in an address; {remedy}')
    # A page that keeps its own address goes first, so that a clash is the slug's fault.
    for path, head in sorted(heads.items(), key=lambda entry: entry[0] in slugs):
        above, address = "/", "/"
        for step in filter(None, path.split("/")):
            above += f"{step}/"
            address += f"{slugs.get(above, step)}/"
        line, first = head.slug.line if head.slug else 1, taken.setdefault(address, head)
        if first is not head:
            message = f"{first.source} has the address {address} too; choose another slug"
            yield Fault(head.source, line, message)
        elif path in slugs and is_reserved(address, prefixes):
            message = f"the site needs the address {address} for itself; choose another slug"
            yield Fault(head.source, line, message)
        elif address != path:
            site.slugged[head.lang, path] = address


def _aliases(
    site: Site, tag: str, prefixes: Collection[str], taken: dict[str, Head]
) -> Iterator[Fault]:
    """An original's aliases serve all its translations; a translation's serve only itself."""
    originals = site.heads[site.default.tag] if tag != site.default.tag else {}
    heads = site.heads[tag].values()
    givers = [(head, head) for head in heads if head.aliases]
    givers += [(h, o) for h in heads if (o := originals.get(h.path)) and o.aliases]
    for head, giver in givers:
        for typed, line in giver.aliases:
            address = earlier_address(typed, head.path, site.languages[tag].prefix)
            other = taken.setdefault(address.lower(), head) if address else head
            problem = ""
            if not address:
                problem = f'"{typed}" is not a path of this site; write it as /old/name/'
            elif is_reserved(address, prefixes):
                problem = f"the site needs the address {address} for itself; delete the alias"
            elif other is not head:
                problem = f"the address {address} belongs to {other.source}; delete the alias"
            elif address.lower() != site.slugged.get((tag, head.path), head.path):
                site.aliases[tag, address] = head.path
            if problem and giver is head:
                yield Fault(head.source, line, problem, tolerated=True)


def earlier_address(typed: str, path: str, prefix: str = "") -> str:
    """An alias from the language's root, or "". A bare name lies beside the page, as in Hugo."""
    typed = unicodedata.normalize("NFC", unquote(typed))
    if re.search(r'[\x00-\x1f:?#*\\<>"|]', typed) or typed.startswith("//"):
        return ""
    beside = typed.startswith(".") or "/" not in typed.rstrip("/")
    start = posixpath.dirname(path.rstrip("/")) if beside else ""
    address = posixpath.normpath(posixpath.join(start or "/", typed))
    if prefix and f"{address.lower()}/".startswith(f"/{prefix}"):
        address = address[len(prefix) :]
    address = re.sub(r"/index\.html$", "", address).rstrip("/")
    if any(part[0] == "." or len(part.encode()) > MAX_NAME for part in address.split("/")[1:]):
        return ""
    return address if address.endswith((".html", ".htm")) else f"{address}/"
