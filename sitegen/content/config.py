"""content/site.yaml."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from sitegen.content import options
from sitegen.content.fields import Fields, advice, origin_of
from sitegen.content.model import Fault, Options, SiteError
from sitegen.content.tags import TAG, language_tag
from sitegen.content.text import decode
from sitegen.content.tree import Node

NAME = "content/site.yaml"
NEEDED = ("name", "base_url", "languages")
COLOUR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
LOCAL = re.compile(r"http://(localhost|127\.0\.0\.1)[:/]")
LIGHT = ("accent", "paper", "surface", "line", "ink", "muted", "red", "felt", "gold")
COLOURS = (*LIGHT, *(f"dark-{name}" for name in LIGHT))


class Config(NamedTuple):
    name: str
    base_url: str
    languages: dict[str, int]  # each tag, and its line
    colours: dict[str, str]
    options: Options
    faults: list[Fault]


def base_url(typed: str) -> str:
    """The address with one closing slash. Raises ValueError if it cannot be a site's."""
    try:
        parts = urlsplit(typed.strip())
        host = parts.netloc.encode("idna").decode().lower()
        sound = parts.port != 0 and re.fullmatch(r"[\w.:\[\]-]+", host)
    except ValueError:
        sound = None
    if sound and parts.scheme in ("http", "https") and not (parts.query or parts.fragment):
        folders = [quote(folder, safe="%~@") for folder in parts.path.split("/") if folder]
        if not {".", ".."} & set(folders):
            return "/".join([f"{parts.scheme}://{host}", *folders, ""])
    raise ValueError(f'"{typed}" is not the address of a site; write it as https://example.org/')


def rooms_url(typed: str) -> str:
    """Likewise. A security policy cannot name an IPv6 address, or a host with "_" in it."""
    with contextlib.suppress(ValueError):
        url = base_url(typed)
        if options.ORIGIN.fullmatch(origin_of(url)):
            return url
    remedy = "write it as https://rooms.example.org/"
    raise ValueError(f'"{typed}" is not the address of a room server; {remedy}')


def parse(data: bytes, name: str = NAME) -> Config:
    """Stops only if the languages are in doubt: with them, the pages' faults can be found too."""
    fields = Fields(name)
    known = (*NEEDED, "colours", *options.KEYS)
    keys = fields.keys(fields.parse(decode(data, name)), "the site", known, NEEDED)
    url = _address(fields, keys.get("base_url"), base_url)
    title, colours = fields.text(keys.get("name")), _colours(fields, keys.get("colours"))
    before = len(fields.faults)
    languages = _languages(fields, keys.get("languages"))
    if not languages or len(fields.faults) > before:
        raise SiteError(*sorted(fields.faults))
    rooms = _address(fields, keys.get("rooms_url"), rooms_url)
    if url.startswith("https:") and rooms.startswith("http:") and not LOCAL.match(rooms):
        message = "browsers keep an https: site from reaching an http: server; use https: here too"
        fields.faults.append(Fault(name, keys["rooms_url"].line, message, warning=True))
    chosen = replace(options.read(fields, keys, list(languages)), rooms_url=rooms)
    return Config(title, url, languages, colours, chosen, fields.faults)


def _address(fields: Fields, node: Node | None, read: Callable[[str], str]) -> str:
    typed = fields.word(node)
    try:
        return typed and read(typed)
    except ValueError as error:
        fields.fault(node.line if node else 1, str(error))
        return ""


def _languages(fields: Fields, node: Node | None) -> dict[str, int]:
    found: dict[str, int] = {}
    for item in fields.items(node):
        for typed in fields.word(item).replace(",", " ").split():
            tag = language_tag(typed)
            if not TAG.fullmatch(tag.lower()):
                fields.fault(item.line, f'"{typed}" is not a language tag; write one like pt-BR')
            elif tag in found:
                fields.fault(item.line, f'the language "{tag}" is listed twice; keep one')
            found[tag] = item.line
    if node and not found:
        fields.fault(node.line, 'no language is listed; write "languages: [en]"')
    return found


def _colours(fields: Fields, node: Node | None) -> dict[str, str]:
    found = {}
    for typed, item in fields.entries(node, '"colours"').items():
        name, value = typed.lower().replace("_", "-"), fields.word(item).lower()
        if name not in COLOURS:
            fields.fault(item.key_line, f'unknown colour "{typed}"; {advice(name, COLOURS)}')
        elif not COLOUR.fullmatch(value):
            fields.fault(item.line, f'"{name}" needs a colour; write it in quotes, as "#17573f"')
        else:
            found[name] = value
    return found
