"""What each `::directive` in a page becomes."""

from __future__ import annotations

from collections.abc import Callable
from urllib.parse import quote

from sitegen.content.document import Context
from sitegen.markdown.typography import typeset
from sitegen.render import embed, navigation
from sitegen.render.theme import theme_of
from widget.games import GAMES
from widget.games.lookup import wording_of
from widget.markup.addresses import exact_address


def _render(template: str, context: Context, **values: object) -> str:
    theme = theme_of(context.site)
    return theme.render(f"directives/{template}.html", context.language, **values)


def _frame(template: str, game: str, context: Context, below: str = "") -> str:
    return _render(
        template,
        context,
        href=context.href(embed.frame_path(game) + below),
        title=embed.frame_title(game, context.language),
        allow=embed.ALLOW,
        game=game,
    )


def table(game: str, context: Context) -> str:
    return _frame("table", game, context)


def guide(game: str, context: Context) -> str:
    return _frame("guide", game, context)


def score_pad(game: str, context: Context) -> str:
    return _frame("score-pad", game, context, "score-pad/")


def house_rules(game: str, context: Context) -> str:
    return _frame("house-rules", game, context, "rule-sheet/")


def play(argument: str, context: Context) -> str:
    from sitegen.examples.idle import named_in

    rules = named_in(argument).rules
    table = context.root + quote(context.site.table_address(rules.game, context.language.tag))
    summary = wording_of(rules.game).house.summary(rules)
    return _render("play", context, href=table + exact_address(rules), rules=summary)


def snippet(game: str, context: Context) -> str:
    tag = context.language.tag
    builder = context.site.find(context.site.path_of("/embed/", tag), tag)
    return _render(
        "embed",
        context,
        code=embed.snippet(context.site, game, context.language),
        builder=builder and navigation.entry(builder, context),
        game=game,
    )


def embed_builder(_: str, context: Context) -> str:
    from sitegen.render import builder

    return _render("embed-builder", context, **builder.values(context))


def glossary(_: str, context: Context) -> str:
    language, default = context.language, context.site.default
    # The keys are English, whatever the site's default language is.
    originals = {t.key: t.key if default.is_english else t.term for t in default.glossary}
    rows = [
        (term, originals.get(term.key, ""), typeset(term.meaning, language).html)
        for term in language.glossary
    ]
    return _render("glossary", context, rows=rows) if rows else ""


def pages(folder: str, context: Context) -> str:
    """A folder's pages, or with no folder those below this page."""
    here = context.page.head.path
    parent = f"/{folder}/" if folder in GAMES else folder or here
    entries = navigation.children(parent, context)
    return _render("pages", context, entries=[e for e in entries if e.head.path != here])


def allowed(_: str, context: Context) -> str:
    hosts = dict.fromkeys(origin.partition("://")[2] for origin in context.site.options.allow)
    return _render("allowed", context, hosts=", ".join(hosts)) if hosts else ""


def callout(kind: str, context: Context) -> str:
    """Its title."""
    return _render("callout", context, kind=kind).strip()


DIRECTIVES: dict[str, Callable[[str, Context], str]] = {
    "table": table,
    "guide": guide,
    "score-pad": score_pad,
    "house-rules": house_rules,
    "play": play,
    "embed": snippet,
    "embed-builder": embed_builder,
    "glossary": glossary,
    "pages": pages,
    "allowed": allowed,
    "callout": callout,
}
