"""A language's search index: its pages' text, cut at the headings, and what its words mean."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from sitegen import cache
from sitegen.cache import code
from sitegen.content.document import Document
from sitegen.content.model import Language, Site

INDEX = "search.json"
Asked = Mapping[str, Sequence[str]]
T = TypeVar("T")


class Part(NamedTuple):
    """What a result leads to. The browser reads these by position, then what `index` adds."""

    anchor: str
    heading: str
    text: str
    above: str = ""  # the heading that it stands under, or the page's description
    original: str = ""  # its anchor in the default language, if that differs
    is_question: int = 0


def record(document: Document) -> list[tuple[str | int, ...]]:
    """The first part is the page itself."""
    title, description = document.title.plain, document.description.plain

    def part(anchor: str, heading: str, text: str, above: str = "", is_question: int = 0) -> Part:
        return Part(anchor, heading, text, above, document.aliases.get(anchor, ""), is_question)

    opening = document.opening
    parts = [part("", title, opening or description, description if opening else "")]
    section = ""
    for heading, text in document.passages:
        above = section if heading.level > 2 else ""
        section = section if heading.level > 2 else heading.text.plain
        parts.append(part(heading.id, heading.text.plain, text, above))
    parts += (part(q.id, q.question.plain, q.answer.plain, is_question=1) for q in document.faq)
    parts += (part(note.id, title, note.text.plain) for note in document.notes)
    return [tuple(each) for each in parts]


def page_url(site: Site, language: Language, path: str) -> str:
    """Relative to the language's index."""
    return "./" + quote(site.address(path, language.tag)[len(language.prefix) :])


def index(site: Site, language: Language, records: Mapping[str, Any]) -> bytes:
    """`records` are by path. Pages are keyed by `page_url`.

    A site may have kept an earlier search.js, which takes every key for a page and reads three
    items of each part. So the lexicon comes as the fourth item of a page with no URL and no text.
    """
    games = _games(site, language)
    own = language.word_lists.asked
    borrowed = {} if language is site.default else _ideas(site.default)
    places = {place.partition("#")[0] for place in (*own, *borrowed)}
    pages: dict[str, list[object]] = {}
    texts: list[str] = []
    for path, parts in sorted(records.items()):
        url = page_url(site, language, path)
        folder = path.split("/")[1]
        game = folder if folder in games else ""
        # A * stands for any top folder.
        paths = dict.fromkeys([path, re.sub("^/[^/]+", "/*", path)])
        listed = [each for each in paths if each in places]
        pages[url] = []
        for part in map(Part._make, parts):
            asked, ideas = [], []
            if listed:
                asked, ideas = _about(own, listed, part), _about(borrowed, listed, part)
            pages[url].append((*part, game, asked, ideas))
            texts += (part.heading, part.text, part.above, *asked)
    english = next((each.glossary for each in site.languages.values() if each.is_english), ())
    text = " ".join(texts)

    def make() -> dict[str, Any]:
        from sitegen.render.search.lexicon import lexicon

        return lexicon(language, english, games, text)

    # An edit to the default language indexes every translation again, whose text is as it was.
    pages[""] = [("", "", "", _remember(make, language, repr((english, games)), text))]
    return json.dumps(pages, ensure_ascii=False, separators=(",", ":")).encode()


def _games(site: Site, language: Language) -> dict[str, str]:
    """The label of each top folder that has pages in it, so that a publisher's own games count."""
    heads = site.heads[language.tag]
    names = sorted({path.split("/")[1] for path in heads if path.count("/") > 2})
    return {name: heads[f"/{name}/"].label if f"/{name}/" in heads else "" for name in names}


def _about(asked: Asked, paths: list[str], part: Part) -> list[str]:
    ends = [f"#{anchor}" for anchor in (part.anchor, part.original) if anchor] or [""]
    return [text for each in paths for end in ends for text in asked.get(each + end, ())]


@lru_cache(maxsize=1)
def _ideas(default: Language) -> Asked:
    """The default language's ways to ask, as the meanings that all languages share."""

    def make() -> Asked:
        from sitegen.render.search.ideas import ideas

        return ideas(default)

    return _remember(make, default)


def _remember(make: Callable[[], T], language: Language, *inputs: str) -> T:
    lists = repr((language.tag, language.glossary, language.word_lists))
    return cache.remember("search", [code.version("sitegen/render/search"), lists, *inputs], make)
