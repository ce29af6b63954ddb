"""The 404 page and the offline page of each language."""

from __future__ import annotations

from functools import cached_property
from urllib.parse import urlsplit

from sitegen.content.document import Context
from sitegen.content.model import Head, Language, Page, Site
from sitegen.render import masthead, navigation, offline
from sitegen.render.theme import theme_of
from widget.games import GAMES

NOT_FOUND, OFFLINE = "404.html", "offline.html"


class Anywhere(Context):
    """A page that is shown at addresses not its own, where relative links would miss."""

    @cached_property
    def root(self) -> str:
        return urlsplit(self.site.base_url).path


def anywhere(site: Site, language: Language) -> Context:
    return Anywhere(
        site, Page(Head(language.tag, "/", "", "", "", f"content/{language.tag}/")), language
    )


def not_found_prefixes(site: Site) -> list[str]:
    """Of the languages with a 404 page in their folder. The owner's at the root stands for ours."""
    return [
        language.prefix
        for tag, language in site.languages.items()
        if language.prefix
        and (
            language.prefix + NOT_FOUND in site.static
            or (site.heads[tag] and NOT_FOUND not in site.static)
        )
    ]


def files(site: Site, language: Language) -> dict[str, bytes]:
    context, prefix = anywhere(site, language), language.prefix
    prefixes = not_found_prefixes(site)
    found = {prefix + OFFLINE: _notice(context, OFFLINE, kept=_kept(context))}
    if not prefix:
        found[NOT_FOUND] = _notice(context, NOT_FOUND, folders=[name[:-1] for name in prefixes])
    elif prefix in prefixes:
        found[prefix + NOT_FOUND] = _notice(context, NOT_FOUND)
    return found


def _notice(context: Context, template: str, **values: object) -> bytes:
    site, language = context.site, context.language
    start = site.home(language.tag)
    page = theme_of(site).render(
        template,
        language,
        **masthead.surround(context),
        **{"folders": (), "kept": (), **values},
        kind="lost",
        root=context.root,
        switcher=navigation.switcher(context, "/"),
        start=start and navigation.entry(start, context),
    )
    return page.encode()


def _kept(context: Context) -> list[tuple[navigation.Entry, str]]:
    """The pages that may be kept, in reading order, each with the table that it needs, if any."""
    heads = {head.path: head for head in offline.pages(context.site, context.language.tag)}
    order = (*GAMES, *navigation.READING_ORDER)

    def rank(path: str) -> list[tuple[float, int, str]]:
        if path == "/":
            return []
        parent, _, name = path[:-1].rpartition("/")
        weight = heads[path].weight if path in heads else None
        return [*rank(f"{parent}/"), navigation.rank(name, weight, order)]

    def table(head: Head) -> str:
        return context.href(f"/embed{head.path}", head.lang) if head.path[1:-1] in GAMES else ""

    listed = (heads[path] for path in sorted(heads, key=rank))
    return [(navigation.entry(head, context), table(head)) for head in listed]
