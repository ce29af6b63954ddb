"""Examples that the engine checks and the build draws. docs/examples.md has the notation."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import TYPE_CHECKING

from sitegen.content.model import Example, Fault, SiteError
from sitegen.examples import diagrams, free
from sitegen.examples.idle import idle_rules
from sitegen.examples.markup import figure, prose, with_caption, with_shapes
from sitegen.examples.notation import Fields
from sitegen.examples.plays import Row, read_play, read_row
from widget.examples.examples import Score
from widget.examples.notation import Mistake
from widget.examples.play import Play
from widget.games import GAMES
from widget.games.lookup import examples_of

if TYPE_CHECKING:
    from sitegen.content.document import Context

    Shown = Row | Play | Score | free.Sketch


def check(example: Example) -> list[Fault]:
    try:
        shown = _read(example)
    except SiteError as error:
        return list(error.faults)
    idle = [] if isinstance(shown, free.Sketch) else idle_rules(Fields(example.data, example.game))
    faults = [example.fault(f'example "{example.id}": {message}', "rules") for message in idle]
    return [fault._replace(warning=True) for fault in faults]


def render(example: Example, context: Context, caption: str = "") -> str:
    """The example as a figure. The language's table catalog must be installed.

    `caption` is the author's, as HTML.
    """
    shown, words = _read(example), context.language.catalog
    if isinstance(shown, free.Sketch):
        html = free.draw(shown, words)
    elif isinstance(shown, Row):
        html = diagrams.row(shown, words)
    elif isinstance(shown, Play):
        html = diagrams.play(shown, words)
    else:
        html = figure(shown.rules, *shown.draw(words, prose))
    return with_caption(with_shapes(html, context.ids), caption)


def _read(example: Example) -> Shown:
    shown, mistakes = _reading(json.dumps(example.data), example.game)
    if mistakes or shown is None:
        start = f'example "{example.id}": '
        raise SiteError(*(example.fault(start + m.message, m.key) for m in mistakes))
    return shown


@lru_cache(maxsize=1024)
def _reading(data: str, game: str | None) -> tuple[Shown | None, list[Mistake]]:
    """It holds no words, so one serves a page and all its translations. `data` is JSON."""
    typed = json.loads(data)
    fields = Fields(typed, game)
    try:
        if free.is_free(fields):
            fields = free.FreeFields(typed, None)
        return _read_kind(fields), fields.mistakes
    except Mistake as mistake:
        return None, [*fields.mistakes, mistake]


def _read_kind(fields: Fields) -> Shown:
    if isinstance(fields, free.FreeFields):
        return free.read(fields)
    if fields.has("cards"):
        return read_row(fields)
    if fields.has("hand") and not fields.has("trick", "state", "legal", "illegal", "play", "try"):
        return read_row(fields)
    if fields.has("hand", "trick"):
        return read_play(fields)
    scores = [keys for game in GAMES if (keys := examples_of(game).score_keys)]
    if any(fields.has(*keys) for keys in scores):
        if own := fields.examples.score_keys:
            fields.allow(f"a score of {fields.rules.game}", *own)
        return fields.examples.score(fields)
    *some, last = ["cards", "hand", "trick"] + [keys[0] for keys in scores]
    fields.allow("an example", *some, last)
    raise Mistake("", f"there is nothing to show; give it {', '.join(some)} or {last}")
