"""A Markdown or YAML file to a Page."""

from __future__ import annotations

import re
from dataclasses import replace

from sitegen.content import comments, hugo, invisible, limits, matter, placeholders
from sitegen.content.fields import Fields
from sitegen.content.files import PageFile
from sitegen.content.model import (
    Example,
    Fault,
    Head,
    Page,
    Prose,
    Review,
    SiteError,
    Source,
)
from sitegen.content.text import decode, garbled
from sitegen.content.tree import Node
from widget.games import GAMES

KEYS = (
    *("title", "description", "label", "intro", "sections", "faq"),
    *("example", "examples", "sources", "related", "reviewed", "translated_from", "translated_by"),
    *("slug", "aliases", "date", "modified", "author", "draft", "noindex", "image", "weight"),
    "extra",
)
SOURCE_KEYS = ("url", "title", "publisher", "note", "language")
FENCED = re.compile(r"(?ms)^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)")
FIXED = re.compile(r"(?m)^ {0,3}#{2,6}[ \t].*\{#(\w+)\}[ \t#]*$")


def parse(file: PageFile, as_typed: bool = False) -> tuple[Page, list[Fault]]:
    """As much of the page as can be read, so that its other faults show in the same run.

    `as_typed` keeps the comments and invisible characters of its Markdown.
    """
    fields = Fields(file.name)
    try:
        if file.unreadable:
            raise SiteError(file.unreadable)
        text = decode(file.data, file.name)
        found = matter.find(text, file.name, file.is_markdown)
        root = found.parse(fields)
    except SiteError as error:
        return Page(Head(file.lang, file.path, "", "", "", file.name), damaged=True), [
            *error.faults
        ]
    hugo.adapt(root, fields, KEYS, title_from(file.path) or placeholders.NAME, found.is_toml)
    keys = fields.keys(root, "the page", KEYS, ("title", "description"))
    page = Page(
        _head(fields, keys, file),
        intro=tuple(map(fields.prose, fields.items(keys.get("intro")))),
        body=(*_sections(fields, keys.get("sections")), *([found.body] * file.is_markdown)),
        faq=tuple(_question(fields, item) for item in fields.items(keys.get("faq"))),
        examples=_examples(fields, keys, file.path),
        sources=tuple(_source(fields, item) for item in fields.items(keys.get("sources"))),
        related=tuple(_related(fields, item) for item in fields.items(keys.get("related"))),
        reviewed=_review(fields, keys.get("reviewed")),
        translated_from=fields.word(keys.get("translated_from")),
        by_person=fields.choice(keys.get("translated_by"), ("person", "machine")) == "person",
        author=", ".join(_words(fields, name) for name in fields.items(keys.get("author"))),
        image=fields.place(keys.get("image")),
        extra=fields.data(keys.get("extra"), '"extra"'),
        damaged=any(fault.stops for fault in fields.faults),
    )
    if beyond := next(limits.faults(page), None):
        return Page(page.head, damaged=True), [*fields.faults, beyond]
    if not as_typed:
        page = _cleared(page, fields, text)
    if fixed := _fixed_anchors(page):
        page = replace(page, head=page.head._replace(fixed_anchors=fixed))
    return page, [*fields.faults, *placeholders.faults(page), *garbled(text, file.name)]


def title_from(path: str) -> str:
    """For a page that has none yet: "Going alone", or "" for the home page."""
    return path.split("/")[-2].replace("-", " ").capitalize()


def inherit_head(head: Head, original: Head) -> Head:
    """A translation's, with what is not language taken from its original. A slug is language."""
    return head._replace(
        date=head.date or original.date,
        modified=head.modified or original.modified,
        draft=head.draft or original.draft,
        noindex=original.noindex if head.noindex is None else head.noindex,
        weight=original.weight if head.weight is None else head.weight,
    )


def inherit(page: Page, original: Page) -> Page:
    """The translation, with whatever is not language taken from its original.

    Line 0 leaves a fault in inherited text to be reported once, in the file that holds it.
    """
    known = {source.url: source for source in original.sources}
    sources = [_filled(source, known.get(source.url, source)) for source in page.sources]
    examples = {
        name: replace(example, caption=Prose(example.caption.text, 0))
        if example.caption
        else example
        for name, example in original.examples.items()
    }
    for name, own in page.examples.items():
        only_caption = name in examples and not own.data
        examples[name] = replace(examples[name], caption=own.caption) if only_caption else own
    return replace(
        page,
        examples=examples,
        sources=tuple(sources or (_filled(Source(s.url), s) for s in original.sources)),
        related=page.related or tuple(Prose(path, 0) for path, _ in original.related),
        author=page.author or original.author,
        image=page.image or (original.image and Prose(original.image.text, 0)),
        extra=original.extra | page.extra,
        damaged=page.damaged or original.damaged,
    )


def _words(fields: Fields, node: Node | None) -> str:
    """Plain text for readers."""
    text = invisible.cleared(fields.text(node), invisible.SIGNS)
    return comments.without([Prose(text, node.line if node else 1)], fields)[0].text.strip()


def _head(fields: Fields, keys: dict[str, Node], file: PageFile) -> Head:
    title = _words(fields, keys.get("title"))
    return Head(
        file.lang,
        file.path,
        title,
        _words(fields, keys.get("description")),
        _words(fields, keys.get("label")) or title,
        file.name,
        keys["title"].key_line if title else 1,
        slug=fields.place(keys.get("slug")),
        aliases=tuple(filter(None, map(fields.place, fields.items(keys.get("aliases"))))),
        date=fields.date(keys.get("date")),
        modified=fields.date(keys.get("modified")),
        draft=bool(fields.flag(keys.get("draft"))),
        noindex=fields.flag(keys.get("noindex")),
        weight=fields.number(keys.get("weight")),
        description_line=keys["description"].key_line if "description" in keys else 1,
    )


def _fixed_anchors(page: Page) -> tuple[str, ...]:
    """Read from the text as it is, since every build needs them before it renders any page."""
    texts = [prose.text for prose in (*page.intro, *page.body)]
    texts += [f"## {question.text}" for question, _ in page.faq]
    return tuple(
        name for text in texts if "{#" in text for name in FIXED.findall(FENCED.sub("", text))
    )


def _cleared(page: Page, fields: Fields, text: str) -> Page:
    """Without comments, and without the invisible characters that would hide its markup."""
    if not text.isascii() and invisible.ANY.search(text):
        page = placeholders.reworded(
            page, lambda prose: Prose(invisible.cleared(prose.text, invisible.MARKDOWN), prose.line)
        )
    if any("<!" in prose.text for prose in page.prose()):
        flow, count = comments.without((*page.intro, *page.body), fields), len(page.intro)
        page = replace(page, intro=flow[:count], body=flow[count:])
        page = placeholders.reworded(page, lambda prose: comments.without([prose], fields)[0])
    return page


def _filled(source: Source, original: Source) -> Source:
    lacking = {key: getattr(original, key) for key in SOURCE_KEYS if not getattr(source, key)}
    return replace(source, **lacking, inherited=frozenset(key for key in lacking if lacking[key]))


def _sections(fields: Fields, node: Node | None) -> list[Prose]:
    found = []
    for item in fields.items(node):
        keys = fields.keys(item, "the section", ("heading", "paragraphs"), ("heading",))
        if heading := fields.text(keys.get("heading")):
            found.append(Prose(f"## {heading}", keys["heading"].line))
        found += map(fields.prose, fields.items(keys.get("paragraphs")))
    return found


def _question(fields: Fields, node: Node) -> tuple[Prose, Prose]:
    keys = fields.keys(node, "the question", ("q", "a"), ("q", "a"))
    return Prose(fields.text(keys.get("q")), node.line), fields.prose(keys.get("a"))


def _examples(fields: Fields, keys: dict[str, Node], path: str) -> dict[str, Example]:
    folder = path.split("/")[1]
    nodes = dict(fields.entries(keys.get("examples"), '"examples"'))
    if "example" in keys:
        if "example" in nodes:
            fields.fault(keys["example"].key_line, '"examples" has an "example" too; rename it')
        nodes["example"] = keys["example"]
    found = {}
    for name, node in nodes.items():
        if not re.fullmatch(r"[\w-]+", name):
            fields.fault(node.key_line, f'"{name}" cannot name an example; use letters and hyphens')
        entries = dict(fields.entries(node, f'the example "{name}"'))
        said = entries.pop("caption", None)
        caption = Prose(fields.text(said), said.line) if said and said.value else None
        data = {key: value.plain() for key, value in entries.items()}
        lines = {key: value.key_line for key, value in entries.items()}
        game = folder if folder in GAMES else None
        found[name] = Example(name, data, fields.name, node.key_line, lines, game, caption)
    return found


def _source(fields: Fields, node: Node) -> Source:
    if isinstance(node.value, str):
        return Source(fields.url(node))
    keys = fields.keys(node, "the source", SOURCE_KEYS, ("url",))
    title, publisher, note = (fields.text(keys.get(key)) for key in SOURCE_KEYS[1:4])
    language = fields.word(keys.get("language"))
    source = Source(fields.url(keys.get("url")), title, publisher, note, language)
    if not re.fullmatch(r"([A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*)?", source.language):
        fields.fault(
            keys["language"].line, f'"{source.language}" is not a language tag; write "en"'
        )
    line = keys.get("note", node).line
    return replace(source, language=source.language.replace("_", "-"), line=line)


def _related(fields: Fields, node: Node) -> Prose:
    if isinstance(node.value, dict):
        keys = fields.keys(node, "the related link", ("path", "title", "english"), ("path",))
        return Prose(fields.word(keys.get("path")), node.line)
    return Prose(fields.word(node), node.line)


def _review(fields: Fields, node: Node | None) -> Review | None:
    if node is None:
        return None
    keys = fields.keys(node, '"reviewed"', ("by", "date"), ("by",))
    return Review(_words(fields, keys.get("by")), fields.date(keys.get("date"))[:10])
