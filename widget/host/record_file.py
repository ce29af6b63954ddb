"""The player's record as a file, to take to another browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.host.current import MAX_DEAL_NUMBER
from widget.host.record import read_entries
from widget.host.storage import VERSION, check_version, field, items

if TYPE_CHECKING:
    from widget.engine.game_type import GameType
    from widget.host.record import Record
    from widget.host.rows import DayRow, GameRow, LossRow, RoomRow
    from widget.host.stored import RecordEntry

# A file with figures, which version 1 would pass over in silence.
WITH_FIGURES = 2
CARDS_AT_MOST = 54


def _can_score(points: int, deals: int, kind: GameType) -> bool:
    return 0 < deals < MAX_DEAL_NUMBER and abs(points) <= deals * kind.largest_score


def _is_possible(entry: RecordEntry, kind: GameType) -> bool:
    return (
        _can_score(entry["score"], entry["deals"], kind)
        and 0 <= entry["feats"] <= entry["deals"]
        and (entry["over"] or not entry["won"])
    )


def _are_possible(
    games: list[GameRow], days: list[DayRow], losses: list[LossRow], kind: GameType
) -> bool:
    most = kind.largest_score
    for game in games:
        counts = [0, *game.counts.values()]
        if not _can_score(game.points, game.deals, kind):
            return False
        if min(counts) < 0 or max(counts) > game.deals * CARDS_AT_MOST:
            return False
    scores = [abs(score or 0) for day in days for score in (day.score, day.par)]
    # A loss is a sum over the deal's decisions, each of which can swing it from best to worst.
    worst = 100 * 2 * most * CARDS_AT_MOST
    return max([0, *scores]) <= most and all(abs(row.hundredths) <= worst for row in losses)


def _room_is_possible(row: RoomRow, kind: GameType) -> bool:
    return _can_score(row.points, row.deals, kind) and (row.over or not row.won)


def exported(record: Record) -> str:
    data = {"version": VERSION, "record": record.kind.name, "games": record.entries()}
    for name, ledger in record.figures.ledgers.items():
        lines = [row.line() for row in ledger.rows()]
        if lines:
            data[name], data["version"] = lines, WITH_FIGURES
    return record.store.backend.dumps(data)


def take_in(record: Record, text: str) -> int:
    """Add an exported file's games and figures, and say how many games were new or further on.

    ValueError, and no change, if it is not such a file.
    """
    data = record.store.backend.loads(text)
    check_version(data, WITH_FIGURES)
    if field(data, "record", str) != record.kind.name:
        raise ValueError("the record of another game")
    entries = read_entries(data)
    ledgers = record.figures.ledgers
    rows = {
        name: ledger.parsed(items(data, name, str)) if name in data else []
        for name, ledger in ledgers.items()
    }
    possible = all(_is_possible(entry, record.kind) for entry in entries.values())
    possible = possible and all(_room_is_possible(row, record.kind) for row in rows["rooms"])
    if not (possible and _are_possible(rows["counts"], rows["days"], rows["losses"], record.kind)):
        raise ValueError("a game that cannot have been played")
    for name, ledger in ledgers.items():
        ledger.merge(rows[name])
    return record.merge(entries)
