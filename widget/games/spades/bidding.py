"""The bids open to a player, and what is wrong with any other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.engine.cards import SPADES
from widget.engine.sheet import Impossible
from widget.games.spades.bids import (
    BLIND_NIL,
    BLIND_NIL_DEFICIT,
    NIL,
    NO_BID,
    is_nil,
    open_bids,
    tricks_bid,
)

if TYPE_CHECKING:
    from widget.engine.rules import HouseRules


def tricks_in(rules: HouseRules) -> int:
    return rules.kind.hand_size(rules)


def bids_itself(rules: HouseRules, number: int) -> bool:
    """Whether a game's deal `number`, counted from 0, has no bids."""
    return number == 0 and bool(rules["first_hand_bids_itself"])


def partner_bid(rules: HouseRules, bids: list[int], seat: int) -> int:
    partner = rules.partner_of(seat)
    return NO_BID if partner is None else bids[partner]


def spades_in(rules: HouseRules, hand: list[int]) -> int:
    """Jokers and a high 2♦ are spades too."""
    return len([card for card in hand if rules.plays_as(card) >> 4 == SPADES])


def counts_spades(rules: HouseRules) -> bool:
    """Whether a bid other than nil is the bidder's number of spades."""
    return rules["bidding"] in ("whiz", "mirror")


def legal_bids(rules: HouseRules, other_bid: int, spades: int) -> list[int]:
    """Nil and the numbers that are open after the partner's bid, to a hand with so many spades."""
    tricks = tricks_in(rules)
    bits = open_bids(other_bid, spades, tricks, rules.flags)
    return [bid for bid in range(tricks + 1) if (bits >> bid) & 1]


def may_bid_blind(rules: HouseRules, scores: list[int], side: int, other_bid: int) -> bool:
    if not rules["blind_nil"] or other_bid == BLIND_NIL:
        return False
    behind = scores[1 - side] - scores[side] >= BLIND_NIL_DEFICIT
    return behind and NIL in legal_bids(rules, other_bid, 0)


def bid_fault(rules: HouseRules, bid: int, other_bid: int) -> Impossible:
    """What is wrong with a bid that is not among the `legal_bids`."""
    contract = tricks_bid(bid) + tricks_bid(other_bid)
    if bid > tricks_in(rules):
        return Impossible("bid_range", bid, tricks_in(rules))
    if contract > tricks_in(rules):
        return Impossible("contract_high", contract)
    if rules["bidding"] != "free":
        return Impossible(str(rules["bidding"]), bid)
    if is_nil(bid) or is_nil(other_bid):
        return Impossible("nil_needs_minimum", contract)
    return Impossible("contract_low", contract)


def check_bids(rules: HouseRules, bids: list[int]) -> None:
    """Refuse the bids of one side, made in either order, if no hands would allow them."""
    for bid in bids:
        if not BLIND_NIL <= bid <= tricks_in(rules):
            raise Impossible("bid_range", bid, tricks_in(rules))
    first, last = bids if len(bids) == 2 else (NO_BID, bids[0])
    for bid, other_bid in ((last, first), (first, NO_BID))[: len(bids)]:
        if tricks_bid(bid) not in legal_bids(rules, other_bid, tricks_bid(bid)):
            raise bid_fault(rules, bid, other_bid)


def check_spades_bid(rules: HouseRules, bids: list[int]) -> None:
    """Where bids count spades, refuse a whole table's if they do not fit those in the pack."""
    if not counts_spades(rules) or NO_BID in bids:
        return
    total, spades = sum(bids), spades_in(rules, rules.pack())
    # Spades go uncounted among two players' discards, behind a nil in Whiz, and over a side's cap.
    is_capped = tricks_in(rules) in [sum(bids[side :: rules.sides]) for side in range(rules.sides)]
    may_be_short = (
        rules.players == 2
        or (rules["bidding"] == "whiz" and NIL in bids)
        or (bool(rules["partners"]) and is_capped)
    )
    if total > spades or (total < spades and not may_be_short):
        raise Impossible("spades_total", total, spades)
