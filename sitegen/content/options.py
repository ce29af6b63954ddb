"""The optional keys of site.yaml: the menu, the logo, and what pages may load."""

from __future__ import annotations

import re

from sitegen.content.fields import Fields, advice, host_of, key_name, origin_of
from sitegen.content.model import MenuItem, Options, Prose
from sitegen.content.tags import is_language, language_tag
from sitegen.content.tree import Node

LOGOS = ("logo", "dark_logo")
KEYS = ("author", "extra", "nav", *LOGOS, "allow", "scripts", "rooms_url")
ITEM_KEYS = ("path", "url", "label")
ORIGIN = re.compile(r"(https?|wss?)://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?")
ATTRIBUTE = re.compile(r"data-[a-z0-9_-]+|async|type|id|integrity|crossorigin|referrerpolicy")


def read(fields: Fields, keys: dict[str, Node], languages: list[str]) -> Options:
    allow = tuple(filter(None, (_origin(fields, item) for item in fields.items(keys.get("allow")))))
    nav = (_menu_item(fields, item, languages) for item in fields.items(keys.get("nav")))
    if "dark_logo" in keys and "logo" not in keys:
        fields.fault(keys["dark_logo"].key_line, 'there is a dark logo only; add "logo" too')
    return Options(
        source=fields.name,
        author=", ".join(map(fields.text, fields.items(keys.get("author")))),
        extra=fields.data(keys.get("extra"), '"extra"'),
        nav=tuple(filter(None, nav)) if "nav" in keys else None,
        logos={key: logo for key in LOGOS if (logo := fields.place(keys.get(key)))},
        allow=allow,
        scripts=tuple(_script(fields, item, allow) for item in fields.items(keys.get("scripts"))),
    )


def is_allowed(url: str, allow: tuple[str, ...]) -> bool:
    origin = origin_of(url).lower()
    patterns = (re.escape(entry).replace(r"\*", ".+") for entry in allow)
    return any(re.fullmatch(pattern, origin) for pattern in patterns)


def _origin(fields: Fields, node: Node) -> str:
    """Nothing but an origin gets into the pages' security policy."""
    typed = fields.word(node)
    origin = (typed if "://" in typed else f"https://{typed}").lower().removesuffix("/")
    if ORIGIN.fullmatch(origin) and ("." in origin or "://" in typed):
        return origin
    fields.fault(node.line, f'"{typed}" is not an origin; write it as https://stats.example.org')
    return ""


def _menu_item(fields: Fields, node: Node, languages: list[str]) -> MenuItem | None:
    link: Node | None = node
    label = None
    if isinstance(node.value, dict):
        first = next(iter(node.value), "")
        if len(node.value) == 1 and key_name(first) not in ITEM_KEYS:  # "- Forum: https://…"
            link, label = node.value[first], Node(first, node.line, node.line)
        else:
            keys = fields.keys(node, "the menu entry", ITEM_KEYS)
            link, label = keys.get("path") or keys.get("url"), keys.get("label")
            if "path" in keys and "url" in keys:
                link = None
    place = fields.place(link) if link and isinstance(link.value, str) else None
    if place is None:
        fields.fault(node.line, 'a menu entry needs one address; write it as "- /about/"')
        return None
    if label is None or not isinstance(label.value, dict):
        return MenuItem(place, {languages[0]: fields.text(label)} if label else {})
    for typed, item in label.value.items():
        if not is_language(typed) and language_tag(typed) not in languages:
            fields.fault(item.key_line, f'"{typed}" is no language; {advice(typed, languages)}')
    labels = {language_tag(typed): fields.text(item) for typed, item in label.value.items()}
    return MenuItem(place, {tag: text for tag, text in labels.items() if text})


def _script(fields: Fields, node: Node, allow: tuple[str, ...]) -> tuple[Prose, dict[str, str]]:
    typed = node.value if isinstance(node.value, dict) else {"src": node}
    attributes = {key.lower(): fields.text(value) for key, value in typed.items()}
    source = fields.word(typed.get("src"))
    for name in set(attributes) - {"src", "defer"}:
        if not ATTRIBUTE.fullmatch(name):
            fields.fault(node.line, f'a script cannot have "{name}"; give it src and data-… keys')
    if host_of(source) and not is_allowed(source, allow):
        remedy = f'add {origin_of(source)} to "allow"'
        fields.fault(node.line, f"pages may not load this script; {remedy}")
    kept = {k: v for k, v in attributes.items() if ATTRIBUTE.fullmatch(k)}
    if "async" in kept and fields.flag(typed.get("async")) is False:
        del kept["async"]
    elif "async" in kept:
        kept["async"] = ""
    return Prose(source, node.line), kept
