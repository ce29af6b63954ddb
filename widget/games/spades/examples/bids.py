"""The bids that an example gives, read and held against the rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from widget.engine.rules import HouseRules
from widget.engine.sheet import Impossible
from widget.examples.notation import Mistake, english
from widget.examples.play import READER, Play
from widget.games.spades.bid_wording import bid_fault_text
from widget.games.spades.bidding import (
    check_bids,
    check_spades_bid,
    counts_spades,
    legal_bids,
    partner_bid,
    spades_in,
    tricks_in,
)
from widget.games.spades.bids import BLIND_NIL, NIL, NO_BID, exchange_size


def read_bid(rules: HouseRules, key: str, text: str) -> int:
    word, most = text.strip().lower(), tricks_in(rules)
    if word == "blind nil":
        if not rules["blind_nil"]:
            remedy = 'it needs partners, free bidding and "rules: blind_nil=true"'
            raise Mistake(key, f"there is no blind nil under these rules; {remedy}")
        return BLIND_NIL
    if word == "nil":
        return NIL
    if not re.fullmatch(r"\d{1,2}", word) or not 1 <= int(word) <= most:
        raise Mistake(key, f'"{word}" is not a bid; use nil, blind nil or 1 to {most}')
    return int(word)


@contextmanager
def _as_mistake() -> Iterator[None]:
    try:
        yield
    except Impossible as error:
        raise Mistake("bids", f"{english(bid_fault_text, error)}; change the bids") from None


def check_side(rules: HouseRules, bids: list[int]) -> None:
    """The bids of a side, or of one of its partners."""
    if bids.count(BLIND_NIL) > 1:
        raise Mistake("bids", "both partners bid blind nil; only one of them may")
    with _as_mistake():
        check_bids(rules, bids)


def check_table(play: Play) -> None:
    rules = play.rules
    for side in play.who.sides:
        if known := [play.bids[seat] for seat in play.who.seats_of(side) if seat in play.bids]:
            check_side(rules, known)
    bids = [play.bids.get(seat, NO_BID) for seat in range(rules.players)]
    with _as_mistake():
        check_spades_bid(rules, bids)
        if play.hand and READER in play.bids and counts_spades(rules):
            _check_reader(play, bids[READER], partner_bid(rules, bids, READER))


def _check_reader(play: Play, bid: int, other_bid: int) -> None:
    """Any card that has been played or exchanged since the bid may have been a spade."""
    rules = play.rules
    held, played = spades_in(rules, play.hand), tricks_in(rules) - len(play.hand)
    swapped = exchange_size(
        bid, NIL if other_bid == NO_BID else other_bid, rules.number("nil_pass")
    )
    dealt = range(max(held - swapped, 0), held + swapped + played + 1)
    if not any(bid in legal_bids(rules, other_bid, spades) for spades in dealt):
        raise Impossible(str(rules["bidding"]), bid)
