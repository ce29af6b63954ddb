"""What search engines and link previews read."""

from __future__ import annotations

import json
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape

from sitegen.content import pictures
from sitegen.content.columns import columns
from sitegen.content.document import Context, Document
from sitegen.content.files import THEME
from sitegen.content.model import Copy, Head, Site
from sitegen.markdown import images
from sitegen.render.navigation import Entry

SITEMAP_LIMIT = 50_000  # addresses in one file, by the protocol
SITEMAP_SCHEMA = "http://www.sitemaps.org/schemas/sitemap/0.9"
# About what a search result shows. Engines cut by pixels, for which columns stand in.
TITLE_COLUMNS = 60
DESCRIPTION_COLUMNS = 160

SHARE_IMAGES = sorted(path.name for path in (THEME / "static").glob("share*.png"))


def url(site: Site, head: Head) -> str:
    """In its own script, as HTML allows and a printed page needs."""
    return site.url(head.path, head.lang)


def ascii_url(site: Site, head: Head) -> str:
    """For sitemaps, and for code that is pasted elsewhere."""
    return site.base_url + quote(site.address(head.path, head.lang))


def is_indexed(head: Head) -> bool:
    return not (head.noindex or head.draft)


def full_title(site: Site, title: str) -> str:
    """For <title>: with the site's name, unless it is there already or would be cut."""
    full = f"{title} · {site.name}"
    return title if site.name in title or columns(full) > TITLE_COLUMNS else full


def share_image(game: str | None) -> str:
    """Pictures of cards with no text, so one serves every script."""
    own = f"share-{game}.png"
    return own if own in SHARE_IMAGES else "share.png"


class Preview(NamedTuple):
    """The picture that goes with a link to a page."""

    url: str
    width: int = 1200
    height: int = 630
    is_own: bool = False


def preview(context: Context) -> Preview:
    site, page = context.site, context.page
    if page.image:
        try:
            picture = pictures.find(page.image.text, page.head, site)
            if picture.kind == "svg":
                raise pictures.PictureError("link previews cannot show SVG; use a JPEG or PNG")
            # JPEG, since not every program that shows previews reads WebP.
            context.picture(copy := Copy(picture, min(images.widest(picture), 1200), "jpg"))
            return Preview(site.base_url + copy.address, copy.width, copy.height, is_own=True)
        except pictures.PictureError as error:
            context.fault(page.image.line, str(error), tolerated=True)
    return Preview(f"{site.base_url}images/{share_image(page.game)}")


def alternates(site: Site, path: str) -> Markup:
    """The same links on every translation. The default language, if it has the page, is first."""
    translations = [head for head in site.translations(path) if is_indexed(head)]
    urls = {code: url(site, head) for head in translations for code in _codes(site, head.lang)}
    if translations:
        urls["x-default"] = url(site, translations[0])
    link = '<link rel="alternate" hreflang="{}" href="{}">'
    return Markup("\n".join(link.format(code, escape(href)) for code, href in urls.items()))


def _codes(site: Site, tag: str) -> list[str]:
    """The site's only form of a language stands for all of it, so "pt-BR" serves Portugal too."""
    own, bare = site.languages[tag].hreflang, site.languages[tag].bare_hreflang
    forms = (other for other in site.languages.values() if other.hreflang.split("-")[0] == bare)
    return [own, bare] if bare and len(list(forms)) == 1 else [own]


def script_json(value: object) -> Markup:
    """JSON in which no text can end the <script> that holds it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026"))


def linked_data(
    document: Document, context: Context, above: list[Entry], kind: str, image: str
) -> Markup:
    site, head = context.site, context.page.head
    address, title = url(site, head), document.title.plain
    publisher = {"@type": "Organization", "name": site.name, "url": site.base_url}
    subject: dict[str, object] = {
        "url": address,
        "name": title,
        "description": document.description.plain,
        "inLanguage": head.lang,
        "image": image,
        "publisher": publisher,
    }
    if kind == "home":
        subject |= {"@type": "WebSite", "name": site.name}
    elif kind == "game":
        subject |= {
            "@type": ["VideoGame", "WebApplication"],
            "applicationCategory": "GameApplication",
            "operatingSystem": "Any",
            "playMode": "https://schema.org/SinglePlayer",
            "isAccessibleForFree": True,
            "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
        }
    else:
        subject |= {"@type": "Article", "headline": title, "author": publisher}
    if author := context.page.author or site.options.author:
        subject["author"] = (
            publisher if author == site.name else {"@type": "Person", "name": author}
        )
    dates = {"datePublished": head.date, "dateModified": head.modified or head.date}
    subject |= {key: date for key, date in dates.items() if date}
    if document.sources:
        subject["citation"] = [item.source.url for item in document.sources]
    graph = [subject]
    if above:
        trail = [(item.label.plain, url(site, item.head)) for item in above] + [(title, address)]
        steps = [
            {"@type": "ListItem", "position": position, "name": name, "item": item}
            for position, (name, item) in enumerate(trail, 1)
        ]
        graph.append({"@type": "BreadcrumbList", "itemListElement": steps})
    if document.faq:
        questions = [
            {
                "@type": "Question",
                "name": item.question.plain,
                "acceptedAnswer": {"@type": "Answer", "text": item.answer.plain},
            }
            for item in document.faq
        ]
        graph.append({"@type": "FAQPage", "inLanguage": head.lang, "mainEntity": questions})
    return script_json({"@context": "https://schema.org", "@graph": graph})


def sitemaps(site: Site) -> dict[str, bytes]:
    """Addresses and dates only: each page lists its own translations."""
    listed = (head for heads in site.heads.values() for head in heads.values() if is_indexed(head))
    urls = [(ascii_url(site, head), head.modified or head.date) for head in listed]
    if len(urls) <= SITEMAP_LIMIT:
        return {"sitemap.xml": _listing("urlset", "url", urls)}
    parts = {
        f"sitemap-{number}.xml": _listing("urlset", "url", urls[at : at + SITEMAP_LIMIT])
        for number, at in enumerate(range(0, len(urls), SITEMAP_LIMIT), 1)
    }
    index = _listing("sitemapindex", "sitemap", [(site.base_url + name, "") for name in parts])
    return parts | {"sitemap.xml": index}


def _listing(outer: str, inner: str, urls: list[tuple[str, str]]) -> bytes:
    rows = "".join(
        f"<{inner}><loc>{escape(address)}</loc>{date and f'<lastmod>{date}</lastmod>'}</{inner}>\n"
        for address, date in urls
    )
    opening = f'<?xml version="1.0" encoding="UTF-8"?>\n<{outer} xmlns="{SITEMAP_SCHEMA}">\n'
    return f"{opening}{rows}</{outer}>\n".encode()


def robots(site: Site) -> bytes:
    return f"User-agent: *\nAllow: /\n\nSitemap: {site.base_url}sitemap.xml\n".encode()
