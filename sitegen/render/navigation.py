"""Where a reader can go from a page: breadcrumbs, chapters and other languages."""

from __future__ import annotations

import math
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape

from sitegen.content.document import Context, Text
from sitegen.content.model import Head, Language, Site
from sitegen.markdown.links import foreign_note
from sitegen.markdown.typography import typeset
from sitegen.render.theme import theme_of
from widget.games import GAMES

LIST_LENGTH = 12
CURRENT = ' aria-current="true"'
# The order in which a learner needs them; other pages follow, by address.
READING_ORDER = ("how-to-play", "rules", "scoring", "strategy", "variants")


class Entry(NamedTuple):
    """A page as a list shows it. `note` is set when it is not in the reader's language."""

    href: str
    head: Head
    language: Language
    note: str
    is_foreign: bool = False  # the words are, though what they lead to is not a page of ours

    @property
    def label(self) -> Text:
        return typeset(self.head.label, self.language)

    @property
    def title(self) -> Text:
        return typeset(self.head.title, self.language)

    @property
    def description(self) -> Text:
        return typeset(self.head.description, self.language)

    @property
    def marks(self) -> Markup:
        """The attributes that text from a page in another language needs."""
        return Markup(self.language.marks if self.note or self.is_foreign else "")


def entry(head: Head, context: Context) -> Entry:
    note = "" if head.lang == context.language.tag else foreign_note(context, head.lang)
    return Entry(context.href(head.path, head.lang), head, context.site.languages[head.lang], note)


def section_of(path: str) -> str:
    return "/" if path == "/" else f"/{path.split('/')[1]}/"


def rank(name: str, weight: float | None, order: tuple[str, ...]) -> tuple[float, int, str]:
    """Sorts the pages of one folder: by weight, then as `order` lists them, then by name."""
    place = order.index(name) if name in order else len(order)
    return math.inf if weight is None else weight, place, name


def children(parent: str, context: Context) -> list[Entry]:
    """The pages one level below a path, by weight and then in reading order."""
    site, tag = context.site, context.language.tag
    heads = site.heads[site.default.tag] | site.heads[tag]
    order = GAMES if parent == "/" else READING_ORDER
    depth = parent.count("/") + 1
    paths = [path for path in heads if path.startswith(parent) and path.count("/") == depth]
    paths.sort(key=lambda path: rank(path.split("/")[-2], heads[path].weight, order))
    return [entry(heads[path], context) for path in paths]


def ancestors(context: Context) -> list[Entry]:
    """The pages above this one that exist, from the home page down."""
    path = context.page.head.path

    def make() -> list[Entry]:
        above = (path[: at + 1] for at, char in enumerate(path[:-1]) if char == "/")
        heads = (context.site.find(parent, context.language.tag) for parent in above)
        return [entry(head, context) for head in heads if head]

    key = ("ancestors", context.language.tag, path[:-1].rpartition("/")[0], context.root)
    return theme_of(context.site).once(key, make)


def chapters(context: Context) -> list[Entry]:
    """This page's section, unless it is too short or too long to be worth a list."""
    section = section_of(context.page.head.path)

    def make() -> list[Entry]:
        found = children(section, context)
        return found if section != "/" and 1 < len(found) <= LIST_LENGTH else []

    key = ("chapters", context.language.tag, section, context.root)
    return theme_of(context.site).once(key, make)


def switcher(context: Context, path: str) -> str:
    """A list item for each language that has the page, under its own name; "" if only one has."""
    site, root, own = context.site, context.root, context.language.tag
    theme = theme_of(site)

    def make() -> dict[str, tuple[str, str]]:
        links = theme.once(("language links",), lambda: _language_links(site))
        tags = (head.lang for head in site.translations(path))
        return {tag: (quote(site.address(path, tag)), links[tag]) for tag in tags}

    items = [
        f'<li><a href="{root}{address}"{CURRENT if tag == own else ""}{rest}'
        for tag, (address, rest) in theme.once(("switcher", path), make).items()
    ]
    return Markup("".join(items)) if len(items) > 1 else ""


def _language_links(site: Site) -> dict[str, str]:
    """Each link carries the words with which the page may offer its language."""
    links = {}
    for tag, language in site.languages.items():
        catalog = language.catalog
        # Translators: shown on pages in OTHER languages. Name your own language in place of
        # English; the French is "Lire cette page en français".
        offer = catalog.pgettext("name your own language", "Read this page in English")
        close = catalog.gettext("Close")
        if not language.is_english:
            offer = language.name if "English" in offer else offer
            close = close if "Close" in catalog.messages else "×"
        links[tag] = (
            f' lang="{tag}" hreflang="{language.hreflang}" data-dir="{language.direction}"'
            f' data-offer="{escape(offer)}" data-close="{escape(close)}">'
            f"{escape(language.name)}</a></li>"
        )
    return links
