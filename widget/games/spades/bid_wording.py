"""The bids of Spades in words: their names, what is asked for, and why one is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.games.spades.bidding import bid_fault, counts_spades, legal_bids, partner_bid, spades_in
from widget.games.spades.bids import BLIND_NIL, NIL, NO_BID
from widget.games.spades.deal import bid_of
from widget.text.catalog import _, ngettext, number

if TYPE_CHECKING:
    from widget.engine.rules import HouseRules
    from widget.engine.sheet import Impossible
    from widget.engine.view import View


def bid_name(bid: int) -> str:
    if bid == NO_BID:
        return "–"
    if bid == BLIND_NIL:
        # Translators: A nil bid before seeing your cards. A button, a checkbox, and {bid}.
        return _("Blind nil")
    # Translators: The bid to take no trick. A button, a label, and {bid} in "{name} bids {bid}."
    return _("Nil") if bid == NIL else number(bid)


def unbid_text() -> str:
    # Translators: Said of the first deal of Spades, under the rule that nobody bids in it. "Bids"
    # is a noun; 10 is points.
    return _("No bids: each trick scores 10.")


def _spades_held(rules: HouseRules, hand: list[int]) -> list[str]:
    if not counts_spades(rules):
        return []
    # Translators: In Spades, where a bid must match it: how many cards of that suit are in your
    # hand. {n} is 0 to 16.
    return [ngettext("You hold {n} spade.", "You hold {n} spades.", spades_in(rules, hand))]


def bid_prompt(rules: HouseRules, hand: list[int], other_bid: int) -> str:
    names = [bid_name(bid) for bid in legal_bids(rules, other_bid, spades_in(rules, hand))]
    if len(names) == 1:
        # Translators: Prompt when the rules leave one bid. "Bid" is a verb; {bid} is a number or
        # "Nil".
        asked = _("You must bid {bid}.", bid=names[0])
    elif counts_spades(rules):
        # Translators: Prompt when the rules leave two bids. "Bid" is a noun; {bid} is a number.
        asked = _("Your bid: nil or {bid}?", bid=names[-1])
    else:
        # Translators: Prompt above the buttons Nil and 1 to 13. "Bid" is a noun.
        asked = _("Your bid: how many tricks will you take?")
    return " ".join([*_spades_held(rules, hand), asked])


def bid_refusal(view: View, rules: HouseRules, move: str) -> str:
    other = partner_bid(rules, view["bids"], view["seat"])
    fault = bid_fault(rules, bid_of(move), other)
    held = _spades_held(rules, view["hand"]) if fault.code == rules["bidding"] else []
    return " ".join([bid_fault_text(fault), *held])


def bid_fault_text(error: Impossible) -> str:
    """Empty if the fault is not in a bid."""
    found, limit = error.number, error.limit
    return {
        # Translators: Error for an impossible bid (a noun). Nil is the bid to take no trick. {most}
        # is 13 or 17.
        "bid_range": _("A bid is nil or a number from 1 to {most}.", most=limit),
        # Translators: Error at the table or score pad. {number} is both partners' bids added up.
        "contract_high": _("A side can bid 13 at most, not {number}.", number=found),
        # Translators: Error at the table or score pad. {number} is the side's total bid, 1 to 3.
        "contract_low": _("A side without a nil must bid at least 4, not {number}.", number=found),
        # Translators: Error at the table or score pad: one partner's nil does not excuse the other.
        "nil_needs_minimum": _("A side must bid at least 4, even with a nil."),
        # Translators: Why a bid is refused. Whiz is the name of a kind of Spades. "Bid" is a verb,
        # and "spades" are the cards of that suit in your hand.
        "whiz": _("In Whiz you bid nil or your number of spades."),
        # Translators: Why a bid is refused. Mirror is the name of a kind of Spades. "Bid" is a
        # verb, and "spades" are the cards of that suit in your hand.
        "mirror": _("In Mirror you bid your number of spades, or nil with none."),
        # Translators: Why a bid is refused. Suicide is the name of a kind of Spades.
        "suicide": _("In Suicide one partner bids nil and the other at least 4."),
        # Translators: Score pad error, where each player bids the spades (the suit) in their hand.
        # {number} is all the bids added up; {total} is the spades in the pack, 13 to 16.
        "spades_total": _(
            "The bids add up to {number}, but the number of spades is {total}.",
            number=found,
            total=limit,
        ),
        # Translators: Score pad error: only one partner may bid it, when 100 points behind.
        "blind_nil": _("Blind nil is for one player of a side that is 100 or more behind."),
    }.get(error.code, "")
