"""How the bids stand, in what a seat can be sure of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.games.spades.bidding import counts_spades, partner_bid, spades_in, tricks_in
from widget.games.spades.bids import NIL, NO_BID, exchange_size, is_nil
from widget.games.spades.sheet import contract_of

if TYPE_CHECKING:
    from widget.coach.facts import Facts


def is_on_nil(facts: Facts, seat: int | None) -> bool:
    """Whether the seat bid nil and has taken no trick yet."""
    return seat is not None and is_nil(facts.view["bids"][seat]) and facts.view["won"][seat] == 0


def standing(facts: Facts, seat: int) -> tuple[int, int]:
    """The contract of the seat's side, and the tricks that count towards it."""
    rules, view = facts.rules, facts.view
    return contract_of(rules, view["bids"], view["won"], rules.side_of(seat))


def needs(facts: Facts, seat: int) -> int:
    contract, tricks = standing(facts, seat)
    return max(0, contract - tricks)


def has_spent_spades(facts: Facts, seat: int) -> bool:
    """Whether the seat's bid told how many spades it held, and it has played them all.

    A bid tells nothing if it may have been cut to fit the contract, or if cards were exchanged.
    """
    rules, bids = facts.rules, facts.view["bids"]
    bid, other = bids[seat], partner_bid(rules, bids, seat)
    if not counts_spades(rules) or bid == NO_BID or (bid == NIL and rules["bidding"] == "whiz"):
        return False
    if standing(facts, seat)[0] == tricks_in(rules):
        return False
    if exchange_size(bid, other, rules.number("nil_pass")):
        return False
    return spades_in(rules, [card for player, card in facts.plays if player == seat]) == bid
