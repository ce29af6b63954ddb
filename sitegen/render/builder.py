"""What the embed builder offers. The house rules and their words are the table's own."""

from __future__ import annotations

from markupsafe import Markup

from sitegen.content.document import Context
from sitegen.content.model import Site
from sitegen.render import embed, seo
from sitegen.render.rule_states import rule_states
from sitegen.render.theme import theme_of
from widget.client.height import least_height
from widget.games import GAMES
from widget.games.lookup import wording_of
from widget.games.rules import Rules
from widget.host.marks import LEVELS
from widget.markup.chooser import every_rule_text, named_games, rule_groups
from widget.text.house import out_of_range
from widget.text.names import level_name

SMALLEST = {"width": 320, "height": least_height(320)}


def values(context: Context) -> dict[str, object]:
    site, language, theme = context.site, context.language, theme_of(context.site)
    return {
        "root": context.root,
        "games": {game: embed.game_name(game, language) for game in GAMES},
        "levels": {level: level_name(level) for level in LEVELS},
        "named": {game: Markup(named_games(wording_of(game).house, Rules(game))) for game in GAMES},
        "every_rule": every_rule_text(),
        "rules": {game: _rules(game, context) for game in GAMES},
        "smallest": SMALLEST,
        "height": embed.HEIGHT,
        "out_of_range": out_of_range("{low}", "{high}"),
        "allow": embed.ALLOW,
        "href": context.href(embed.frame_path(GAMES[0])),
        "title": embed.frame_title(GAMES[0], language),
        "code": embed.snippet(site, GAMES[0], language),
        "choices": theme.once(("builder", language.tag), lambda: _choices(site)),
    }


def _rules(game: str, context: Context) -> Markup:
    address, names = context.site.explained(game, context.language.tag)
    links = {name: f"{context.root}{address}#{name}" for name in names}
    return Markup(rule_groups(wording_of(game).house, Rules(game), links))


def _frames(site: Site) -> dict[str, dict[str, str]]:
    return {
        f"{tag} {game}": {
            "address": site.address(embed.frame_path(game), tag),
            "title": embed.frame_title(game, language),
            "code": embed.snippet(site, game, language),
        }
        for tag, language in site.languages.items()
        for game in GAMES
    }


def _choices(site: Site) -> Markup:
    return seo.script_json(
        {
            "frames": theme_of(site).once(("builder",), lambda: _frames(site)),
            "script": embed.script_tag(site),
            "usualHeight": embed.HEIGHT,
            "houses": {game: rule_states(game) for game in GAMES},
        }
    )
