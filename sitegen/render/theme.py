"""Templates, with what every page of a site shares worked out once."""

from __future__ import annotations

import re
from collections.abc import Callable, MutableMapping
from typing import Any, TypeVar, cast

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from sitegen import cache
from sitegen.content.files import THEME
from sitegen.content.model import IN_ENGLISH, Language, Site
from sitegen.content.text import lenient
from sitegen.render import assets

T = TypeVar("T")


class CompiledTemplates(jinja2.BytecodeCache):
    """Compiling the templates would take longer than the rest of a one-page rebuild."""

    def _name(self, bucket: Bucket) -> str:
        return "template-" + cache.digest(jinja2.__version__, bucket.key, bucket.checksum)

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := cache.load(self._name(bucket)):
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.store(self._name(bucket), bucket.bytecode_to_string())


def translators(language: Language) -> dict[str, Callable[..., str]]:
    """Gettext for templates. Words that the catalog lacks are marked as English.

    An attribute or an <option> cannot hold that mark: there, write `_("…")|plain`.
    """
    catalog = language.catalog

    def marked(key: str, words: str) -> str:
        if language.is_english or key in catalog.messages:
            return words
        return Markup(f"<span{IN_ENGLISH}>{escape(words)}</span>")

    def gettext(msgid: str, /, **values: object) -> str:
        return marked(msgid, catalog.gettext(msgid, **values))

    def pgettext(context: str, msgid: str, /, **values: object) -> str:
        return marked(f"{context}\x04{msgid}", catalog.pgettext(context, msgid, **values))

    def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
        return marked(one, catalog.ngettext(one, many, n, **values))

    return {"_": gettext, "gettext": gettext, "pgettext": pgettext, "ngettext": ngettext}


def plain(words: str) -> str:
    return words.striptags() if isinstance(words, Markup) else words


def _own_origin(site: Site) -> list[str]:
    """In a sandbox WebKit matches nothing to 'self'. A policy cannot name every kind of host."""
    return re.findall(r"^https?://[a-z0-9.-]+(?::\d+)?(?=/)", site.base_url, re.IGNORECASE)


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every page copies these, which is slow with the library's chain of mappings."""
        return {**self.globals, **(d or {})}


class Theme:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.assets = assets.hashed(site)
        self._kept: dict[tuple[object, ...], Any] = {}
        self._jinja = _Environment(
            loader=jinja2.FunctionLoader(self._load),
            bytecode_cache=CompiledTemplates(),
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.filters["plain"] = plain
        self._jinja.globals.update(
            site=site,
            assets={name: address for name, (address, _) in self.assets.items()},
            allowed="".join(f" {origin}" for origin in (*_own_origin(site), *site.options.allow)),
            felt=site.colours.get("felt", assets.FELT),
        )
        self._words = {tag: translators(language) for tag, language in site.languages.items()}

    def _load(self, name: str) -> tuple[str, str, None] | None:
        """`default/page.html` is always the packaged one, so that an override can extend it."""
        own = f"templates/{name}"
        if own in self.site.theme:
            return lenient(self.site.theme[own]), f"theme/{own}", None
        file = THEME / "templates" / name.removeprefix("default/")
        if ".." in file.parts[len(THEME.parts) :] or name.startswith("/"):
            return None
        return (lenient(file.read_bytes()), str(file), None) if file.is_file() else None

    def render(self, template: str, language: Language, /, **values: object) -> str:
        found = self._jinja.get_template(template)
        return found.render(self._words[language.tag], language=language, **values)

    def once(self, key: tuple[object, ...], make: Callable[[], T]) -> T:
        """`make()`, kept for the other pages that ask with the same key."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast(T, self._kept[key])


_latest: list[Theme] = []


def theme_of(site: Site) -> Theme:
    if not _latest or _latest[0].site is not site:
        _latest[:] = [Theme(site)]
    return _latest[0]
