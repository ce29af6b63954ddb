"""One document as one HTML page."""

from __future__ import annotations

import re
from collections.abc import Callable

from markupsafe import Markup

from sitegen.content.document import Context, Document
from sitegen.render import masthead, navigation, seo, sources
from sitegen.render.theme import theme_of
from widget.games import GAMES
from widget.games.lookup import doors_of

# Counted in headings, not words, so that a page and its translations agree.
HEADINGS_FOR_CONTENTS = 4
# The home page's hero takes an intro of a few plain sentences; any other goes below it.
HERO_LETTERS = 400
BLOCKS = re.compile("<(?:ul|ol|div|table|figure|iframe|pre|code|blockquote|h3)")
TABLE = re.compile(r'<iframe class="frame table".*?</iframe>', re.DOTALL)


def html(document: Document, context: Context) -> str:
    site, page, theme = context.site, context.page, theme_of(context.site)
    path = page.head.path
    intro, table = str(document.intro.html), ""
    if path != "/" and (found := TABLE.search(intro)):
        table, intro = found[0], intro.replace(found[0], "", 1)
    kind = "home" if path == "/" else "game" if table else "article"

    sections, closing = list(document.sections), []
    if sections and "embed" in sections[-1].directives:
        closing.append(sections.pop())
    alternates = theme.once(("alternates", path), lambda: seo.alternates(site, path))
    above = navigation.ancestors(context)
    start = site.find(navigation.section_of(path), page.head.lang)
    original, preview, indexed = context.original, seo.preview(context), seo.is_indexed(page.head)
    return theme.render(
        "home.html" if kind == "home" else "page.html",
        context.language,
        **masthead.surround(context),
        kind=kind,
        root=context.root,
        page=page,
        document=document,
        full_title=seo.full_title(site, document.title.plain),
        url=seo.url(site, page.head),
        image=seo.share_image(page.game),
        preview=preview,
        noindex=not indexed,
        author=page.author or (site.options.author if kind == "article" else ""),
        dates=_dates(context),
        alternates=alternates if indexed else "",
        linked_data=seo.linked_data(document, context, above, kind, preview.url),
        oembed=path[1:-1] in GAMES,
        switcher=navigation.switcher(context, path),
        above=above,
        section=start and navigation.entry(start, context),
        chapters=navigation.chapters(context),
        doors=_doors(context) if kind == "home" else {},
        door_buttons=_door_buttons,
        original=original and navigation.entry(original, context),
        table=Markup(table),
        intro=Markup(intro.strip()),
        short_intro=not BLOCKS.search(intro) and len(document.intro.plain) <= HERO_LETTERS,
        contents=len(document.sections) + bool(document.faq) >= HEADINGS_FOR_CONTENTS,
        sections=sections,
        closing=closing,
        sources=[sources.citation(source, context) for source in document.sources],
        related=[navigation.entry(link.head, context) for link in document.related],
    )


def _dates(context: Context) -> dict[str, str]:
    """The page's dates as its language writes them; the second only if it is another day."""
    head = context.page.head
    days = {"date": head.date[:10], "modified": head.modified[:10]}
    if not any(days.values()):
        return days
    from datetime import date

    from babel.dates import format_date

    from sitegen.content.catalog import locale_of

    locale = locale_of(context.language.tag)
    days["modified"] = "" if days["modified"] == days["date"] else days["modified"]
    return {
        key: format_date(date.fromisoformat(day), "long", locale) if day and locale else day
        for key, day in days.items()
    }


def _doors(context: Context) -> dict[str, navigation.Entry]:
    """The pages that the home page's buttons open, of those that the site has."""
    paths = [path for game in GAMES for path in (f"/{game}/", f"/{game}/rules/")]
    site, tag = context.site, context.language.tag
    heads = {path: site.find(site.path_of(path, tag), tag) for path in paths}
    return {path: navigation.entry(head, context) for path, head in heads.items() if head}


def _door_buttons(gettext: Callable[[str], str]) -> list[tuple[str, str, str]]:
    """Each one's path, style and words: first to every table, then to all the rules."""
    labels = {game: doors_of(game, gettext) for game in GAMES}
    tables = [(f"/{game}/", "", play) for game, (play, _) in labels.items()]
    return tables + [(f"/{game}/rules/", " quiet", rules) for game, (_, rules) in labels.items()]
