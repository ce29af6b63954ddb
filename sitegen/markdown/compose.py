"""Puts a page's prose together as a Document."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from markupsafe import Markup, escape

from sitegen.content.document import (
    Context,
    Document,
    Heading,
    Ids,
    Link,
    Note,
    Question,
    Reference,
    Section,
    Text,
)
from sitegen.content.model import AnchorLink, Page, Prose, Source
from sitegen.markdown import anchors, directives, links, parser
from sitegen.markdown.tokens import Token, is_plain
from sitegen.markdown.typography import typeset
from sitegen.markdown.writer import Writer
from widget.games import GAMES

Pieces = list[tuple[str, str]]


def compose(
    context: Context, draw: directives.Draw, aliases: Sequence[str] = ()
) -> tuple[Document, list[AnchorLink]]:
    """`aliases` are the anchors that other pages use for this one's headings and questions."""
    page, writer = context.page, Writer(context, draw)
    parts: list[Pieces] = [[]]
    passages: list[Pieces] = [[]]
    used = [0]
    headings: list[Heading] = []
    spots: list[tuple[Pieces, int]] = []  # where each heading's or question's alias would go
    flow = [(writer.read(prose), prose.line) for prose in (*page.intro, *page.body)]
    answers = [(writer.read(answer), answer.line) for _, answer in page.faq]
    for tokens, line in flow:
        for item in writer.blocks(tokens, line):
            if not isinstance(item, Heading):
                parts[-1].append(item)
                passages[-1].append(item)
                continue
            headings.append(item)
            passages.append([])
            if item.level == 2:
                parts.append([])
                used.append(len(context.directives))
            spots.append((parts[-1], len(parts[-1])))
            parts[-1] += [("", "")] if item.level == 2 else [("", ""), _heading(item)]
    used.append(len(context.directives))
    questions = [
        _question(writer, question, *answer)
        for (question, _), answer in zip(page.faq, answers, strict=True)
    ]
    spots += [(answer, 0) for _, _, answer in questions]
    if "example" in page.examples and ("example", "example") not in context.directives:
        parts[0].append(directives.render("::example", 1, writer, draw))
        passages[0].append(parts[0][-1])
    originals = {}
    if len(aliases) == len(spots):
        ids = [*(heading.id for heading in headings), *(name for name, _, _ in questions)]
        for name, alias, (pieces, index) in zip(ids, aliases, spots, strict=True):
            if alias and alias not in context.ids:
                context.ids.add(alias)
                originals[name] = alias
                pieces[index] = f'<span class="alias" id="{escape(alias)}"></span>', ""
    tops = [heading for heading in headings if heading.level == 2]
    document = Document(
        title=typeset(page.head.title, context.language),
        description=typeset(page.head.description, context.language),
        intro=_text(parts[0]),
        sections=tuple(
            Section(top, _text(pieces), tuple(name for name, _ in context.directives[start:end]))
            for top, pieces, start, end in zip(tops, parts[1:], used[1:-1], used[2:], strict=True)
        ),
        headings=tuple(headings),
        faq=tuple(Question(name, asked, _text(answer)) for name, asked, answer in questions),
        sources=tuple(_reference(writer, source) for source in page.sources),
        related=_related(writer, page.related),
        opening=_plain(passages[0]),
        passages=tuple(zip(headings, map(_plain, passages[1:]), strict=True)),
        aliases=originals,
    )
    if notes := [
        Note(name, back, _text(_pieces(writer, note.tokens, note.first_line)))
        for name, back, note in writer.footnotes.in_order()
    ]:
        document = replace(document, notes=tuple(notes), notes_id=context.ids.unique("footnotes"))
    return document, writer.anchor_links


def anchors_of(page: Page, taken: frozenset[str]) -> tuple[str, ...]:
    """The ids of a page's headings and questions, found without rendering it."""
    asked = tuple(question.text for question, _ in page.faq)
    return _anchors((*page.intro, *page.body), asked, page.head.title, page.head.lang, taken)


@lru_cache(maxsize=1024)
def _anchors(
    prose: tuple[Prose, ...], asked: tuple[str, ...], title: str, lang: str, taken: frozenset[str]
) -> tuple[str, ...]:
    typed = []
    for text, _ in prose:
        tokens = parser.blocks(text, {})
        for index, token in enumerate(tokens):
            if token.type == "heading_open" and not token.level:
                heading = tokens[index + 1].content
                typed += [] if token.tag == "h1" and heading == title else [heading]
    found, ids = [], Ids(taken)
    for heading, fixed in map(anchors.split, (*typed, *asked)):
        parts = (" " if "break" in t.type else t.content for t in parser.inline(heading, {}))
        found.append(ids.unique(fixed or anchors.slug("".join(parts), lang)))
    return tuple(found)


def _heading(heading: Heading) -> tuple[str, str]:
    level, name, text = heading
    return f'<h{level} id="{escape(name)}">{text.html}</h{level}>\n', text.plain + "\n"


def _pieces(writer: Writer, tokens: list[Token], line: int) -> Pieces:
    return [_heading(i) if isinstance(i, Heading) else i for i in writer.blocks(tokens, line)]


def _question(
    writer: Writer, question: Prose, answer: list[Token], line: int
) -> tuple[str, Text, Pieces]:
    typed, fixed = anchors.split(question.text)
    html, plain = writer.inline(typed, question.line)
    name = writer.anchor(plain, fixed, question.line)
    return name, Text(Markup(html), plain), [("", ""), *_pieces(writer, answer, line)]


def _text(pieces: Pieces) -> Text:
    return Text(Markup("".join([piece[0] for piece in pieces])), _plain(pieces))


def _plain(pieces: Pieces) -> str:
    return "".join([piece[1] for piece in pieces]).strip()


def _reference(writer: Writer, source: Source) -> Reference:
    site = writer.context.site

    def name(text: str) -> Markup:
        """A name keeps its own spelling, whatever the page's language would make of it."""
        if is_plain(text):
            return escape(text)
        language = site.languages.get(source.language, site.default)
        return Markup(writer.inline(text, 0, language, linked=False)[0])

    line, language = (0, site.default) if "note" in source.inherited else (source.line, None)
    note = Markup(writer.inline(source.note, line, language)[0])
    return Reference(source, name(source.title), name(source.publisher), note)


def _related(writer: Writer, paths: Iterable[Prose]) -> tuple[Link, ...]:
    found: dict[str, Link] = {}
    for path, line in paths:
        target = writer.target(links.from_root(path), line)
        if target and target.head:
            foreign = target.head.lang != writer.context.language.tag
            found[target.href] = Link(target.href, target.head, foreign)
        elif target:
            writer.context.fault(
                line, f'"{path}" is not a page; name one, as in /{GAMES[0]}/rules/', True
            )
    return tuple(found.values())
