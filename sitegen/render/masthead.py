"""What surrounds every page: the head's scripts, the logo, the menu and the footer."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from markupsafe import Markup

from sitegen.content import pictures
from sitegen.content.document import Context
from sitegen.content.fields import host_of
from sitegen.content.model import Copy, Fault, Head, MenuItem, Site
from sitegen.markdown import images, links
from sitegen.render import navigation
from sitegen.render.navigation import LIST_LENGTH, Entry
from sitegen.render.theme import theme_of
from widget.games import GAMES

MENU_LENGTH = 5
LOGO_HEIGHT = 96  # three times what is shown


def surround(context: Context) -> dict[str, Markup]:
    """The parts that all pages of one section and language share."""
    site, language = context.site, context.language
    theme, path = theme_of(site), context.page.head.path
    top = theme.once(("menu", language.tag, context.root), lambda: _menu(context))
    pages = [item.head for item in top if item.head.path]
    for head in pages:
        context.shows(head)
    above = (head.path for head in pages if head.path != "/" and path.startswith(head.path))
    here = max(above, key=len, default=navigation.section_of(path))

    def make() -> dict[str, Markup]:
        start = site.home(language.tag)
        games = [item for item in top if item.head.path[1:-1] in GAMES and not site.options.nav]
        values = {
            "root": context.root,
            "home": context.href(start.path, start.lang) if start else context.root,
            "logos": logos(site)[0],
            "scripts": [
                (src if host_of(src) else context.root + src.lstrip("/"), attributes)
                for (src, _), attributes in site.options.scripts
            ],
            "menu": top[:MENU_LENGTH],
            "always": games or top[:2],
            "pages": top,
            "section": here,
            "current": "page" if path == here else "true",
        }
        parts = ("head", "menu", "footer")
        return {name: Markup(theme.render(f"{name}.html", language, **values)) for name in parts}

    return theme.once(("surround", language.tag, here, path == here, context.root), make)


def logos(site: Site) -> tuple[dict[str, Copy], list[Fault]]:
    found, faults = {}, []
    for key, (typed, line) in site.options.logos.items():
        try:
            picture = pictures.find(typed, None, site)
            width = max(LOGO_HEIGHT * picture.width // picture.height, 1)
            found[key] = images.copies(picture, (width,))[0]
        except pictures.PictureError as error:
            faults.append(Fault(site.options.source, line, str(error), tolerated=True))
    return found, faults


def faults(context: Context) -> Iterator[Fault]:
    """Of site.yaml's menu and scripts."""
    site, source = context.site, context.site.options.source
    for item in site.options.nav or ():
        try:
            _entry(item, context)
        except links.BrokenLinkError as error:
            yield Fault(source, item.link.line, str(error), tolerated=True)
    if site.options.nav is None and (count := len(navigation.children("/", context))) > LIST_LENGTH:
        message = f'the menu shows {LIST_LENGTH} of {count} top pages; choose them with "nav"'
        yield Fault(source, 1, message, warning=True)
    for (src, line), _ in site.options.scripts:
        if not host_of(src) and src.lstrip("/") not in site.static:
            message = f'there is no script "{src}"; name a file in static/, or an https:// address'
            yield Fault(source, line, message)


def _menu(context: Context) -> list[Entry]:
    if context.site.options.nav is None:
        return navigation.children("/", context)[:LIST_LENGTH]
    found = []
    for item in context.site.options.nav:
        with contextlib.suppress(links.BrokenLinkError):  # `faults` reports it, once
            found.append(_entry(item, context))
    return found


def _entry(item: MenuItem, context: Context) -> Entry:
    site, tag, typed = context.site, context.language.tag, item.link.text
    target = links.resolve(links.from_root(typed.lstrip(".")), context)
    if target.head:
        label = item.labels.get(target.head.lang, target.head.label)
        entry = navigation.entry(target.head._replace(label=label), context)
        return entry._replace(href=target.href)
    lang = next((t for t in (tag, site.default.tag, *item.labels) if t in item.labels), "")
    if not lang:
        raise links.BrokenLinkError(f'"{typed}" is no page, so it has no title; give it a "label"')
    label, language = item.labels[lang], site.languages.get(lang, site.default)
    return Entry(target.href, Head(lang, "", label, "", label, ""), language, "", lang != tag)
