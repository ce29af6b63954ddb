"""Spades in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from widget.engine.cards import DIAMONDS, NONE, SPADES, TWO_OF_DIAMONDS
from widget.games.spades.bid_wording import (
    bid_fault_text,
    bid_name,
    bid_prompt,
    bid_refusal,
    unbid_text,
)
from widget.games.spades.bidding import partner_bid
from widget.games.spades.bids import NO_BID, is_nil
from widget.games.spades.house import SpadesHouse
from widget.games.spades.play import KEEP_SPADES
from widget.games.spades.rules import GAME
from widget.text.catalog import _, ngettext, pgettext
from widget.text.counts import tricks_text
from widget.text.names import card_sign
from widget.text.wording import Wording

if TYPE_CHECKING:
    from widget.engine.rules import HouseRules
    from widget.engine.sheet import Impossible, Line, Sheet
    from widget.engine.trick import Position, Trick
    from widget.engine.view import View
    from widget.text.names import Viewpoint


def bags_text(count: int) -> str:
    # Translators: Beside a score in Spades: the extra tricks that count towards a penalty.
    return ngettext("{n} bag", "{n} bags", count)


def bid_text(seat: int, bid: int, who: Viewpoint) -> str:
    if seat == who.seat:
        # Translators: Read aloud, and a step in the review. {bid} is 1 to 13, "Nil" or "Blind nil".
        return _("Your bid: {bid}.", bid=bid_name(bid))
    # Translators: Read aloud, and a step in the review. {name} is a seat, such as West, and never
    # "You". {bid} is 1 to 13, "Nil" or "Blind nil".
    return _("{name} bids {bid}.", name=who.name(seat), bid=bid_name(bid))


def breaks_nil(view: View, trick: Trick) -> bool:
    """Of the trick that the last card was played to."""
    seat = trick.winner
    return trick.is_complete and is_nil(view["bids"][seat]) and view["won"][seat] == 1


def nil_failed_text(seat: int, who: Viewpoint) -> str:
    name = who.name(seat)
    if seat != who.seat:
        # Translators: {name}, a seat such as West and never "You", bid nil but has won a trick.
        return _("{name} has failed nil.", name=name)
    # Translators: You bid nil, to take no trick, and have just won one.
    return _("Your nil has failed.")


def remarks(kinds: list[str]) -> list[str]:
    """What needs explaining in a sum with these kinds of line."""
    # Translators: Said after a deal of Spades. A Boston is the players' name for one side's taking
    # all the tricks.
    boston = [_("A Boston: taking every trick wins the game.")] if "boston" in kinds else []
    return boston + ([unbid_text()] if "unbid" in kinds else [])


def deuce_notes(rules: HouseRules, cards: list[int]) -> list[str]:
    """A reminder, if one of the cards is a spade that does not look it."""
    if TWO_OF_DIAMONDS not in cards or rules.plays_as(TWO_OF_DIAMONDS) >> 4 != SPADES:
        return []
    # Translators: Under a house rule of Spades, {card} (always 2♦) belongs to the suit ♠.
    return [_("{card} counts as a spade.", card=card_sign(TWO_OF_DIAMONDS))]


def _exchange_prompt(view: View, rules: HouseRules) -> str:
    count, own = view["to_pass"], view["bids"][view["seat"]]
    if not view["received"]:
        # Translators: Prompt in Spades. {bid} is your bid, "Nil" or "Blind nil", as a heading. To
        # pass is to give. {n} is 1 or 2.
        return ngettext(
            "{bid}: you must take no trick, so pass your partner {n} high card.",
            "{bid}: you must take no trick, so pass your partner {n} high cards.",
            count,
            bid=bid_name(own),
        )
    if is_nil(own):
        # Translators: Prompt in Spades, after your partner has given you cards. {n} is 1 or 2.
        return ngettext(
            "You both bid nil, so you swap: pass back {n} card.",
            "You both bid nil, so you swap: pass back {n} cards.",
            count,
        )
    # Translators: Prompt in Spades, after your partner has given you cards. {bid} is your
    # partner's bid, "Nil" or "Blind nil", as a heading. {n} is 1 or 2.
    return ngettext(
        "{bid}: your partner must take no trick, so pass back {n} low card.",
        "{bid}: your partner must take no trick, so pass back {n} low cards.",
        count,
        bid=bid_name(partner_bid(rules, view["bids"], view["seat"])),
    )


class SpadesWording(Wording):
    kind = GAME
    house = SpadesHouse()

    def name(self) -> str:
        # Translators: The game, not the suit. A title, and {game} in "Score pad: {game}".
        return pgettext("game", "Spades")

    def prompt(self, view: View, trick: Trick) -> str:
        if view["phase"] == "draw":
            # Translators: Prompt as two players draw their hands. To discard is to put aside.
            return _("Keep this card, or discard it and take the next?")
        if view["phase"] == "blind":
            # Translators: Prompt in Spades while your cards are still face down. "Bid" is a verb.
            return _("Bid blind nil, or look at your cards?")
        if view["phase"] == "bid":
            other = partner_bid(trick.rules, view["bids"], view["seat"])
            return bid_prompt(trick.rules, view["hand"], other)
        if view["phase"] == "exchange":
            return _exchange_prompt(view, trick.rules)
        words = [super().prompt(view, trick)]
        if view["part"]["unbid"] and not any(view["won"]):
            return unbid_text() + " " + words[0]
        if trick.led in (DIAMONDS, SPADES):
            # The prompt seems wrong if the deuce is all that looks like, or is, the suit led.
            held = [card for card in view["hand"] if card >> 4 == trick.led]
            if not [card for card in held if card != TWO_OF_DIAMONDS]:
                words += deuce_notes(trick.rules, view["hand"])
        return " ".join(words)

    def refusal(self, position: Position, card: int = NONE) -> str:
        rules, refused = position.trick.rules, position.hand if card == NONE else [card]
        if position.duty == KEEP_SPADES:
            # Translators: Why a card is refused: no trick may start with that suit until one is
            # played.
            rule, odd = _("You cannot lead a spade until spades are broken."), refused
        else:
            rule, odd = super().refusal(position), refused if position.led == DIAMONDS else []
        if position.led == SPADES:
            legal = position.legal()
            odd = position.trick.cards[:1] + (legal if len(legal) == 1 else [])
        return " ".join([rule, *deuce_notes(rules, odd)])

    def too_early(self, view: View) -> str:
        if view["part"]["unbid"]:
            return _("Keep this card, or discard it and take the next?")
        # Translators: Shown on tapping a card too early in Spades: everyone must bid first.
        return _("Card play starts after the bids.")

    def move_refusal(self, view: View, rules: HouseRules, move: str) -> str:
        if view["phase"] != "bid" or not view["legal"] or not (move == "nil" or move.isdigit()):
            return super().move_refusal(view, rules, move)
        return bid_refusal(view, rules, move)

    def broken(self) -> str:
        # Translators: The suit: from now on a trick may start with a spade.
        return _("Spades are broken.")

    def card_news(self, view: View, trick: Trick, broke: bool, who: Viewpoint) -> list[str]:
        news = deuce_notes(trick.rules, trick.cards[-1:])
        news += super().card_news(view, trick, broke, who)
        if breaks_nil(view, trick):
            news.append(nil_failed_text(trick.winner, who))
        return news

    def move_spoken(self, view: View, seat: int, phase: str, who: Viewpoint) -> str:
        bid = view["bids"][seat]
        return bid_text(seat, bid, who) if phase in ("blind", "bid") and bid != NO_BID else ""

    def move_note(self, before: View, view: View) -> str:
        if view["discards"] == before["discards"]:
            return super().move_note(before, view)
        kept = next(card for card in view["hand"] if card not in before["hand"])
        card, other = card_sign(kept), card_sign(view["discards"][-1])
        # Translators: After a draw in Spades for two. {card} went into your hand and {other} was
        # put aside; each is like Q♠.
        return _("You kept {card} and discarded {other}.", card=card, other=other)

    def deal_news(self, sheet: Sheet, who: Viewpoint) -> list[str]:
        return remarks([line.kind for side in sheet.lines for line in side]) + [
            # Translators: Above the scores, when a side reaches ten bags. {name} is "We", "They",
            # "You" or a seat; {points} is negative, such as −100.
            _("{name}: bag penalty, {points}.", name=who.side_name(side), points=line.points)
            for side in who.sides
            for line in sheet.lines[side]
            if line.kind == "bag_penalty"
        ]

    def line_label(self, line: Line) -> str:
        count = line.count
        return {
            # Translators: Row of a Spades sum: the side won the {bid} tricks that it bid, such as
            # 7.
            "made": _("Contract of {bid} made", bid=count),
            # Translators: Row of a Spades sum: the side won fewer than the {bid} tricks it bid.
            "set": _("Contract of {bid} missed", bid=count),
            # Translators: Row of a Spades sum: tricks won beyond the contract, at a point each.
            "overtricks": ngettext("{n} overtrick", "{n} overtricks", count),
            # Translators: Row of a Spades sum: a player bid nil and took no trick.
            "nil": _("Nil made"),
            # Translators: Row of a Spades sum: a player bid nil but took a trick.
            "nil_failed": _("Nil failed"),
            # Translators: Row of a Spades sum: a player bid blind nil and took no trick.
            "blind_nil": _("Blind nil made"),
            # Translators: Row of a Spades sum: a player bid blind nil but took a trick.
            "blind_nil_failed": _("Blind nil failed"),
            # Translators: Row of a Spades sum: tricks taken by a nil bidder, counted as bags.
            "nil_bags": ngettext("{n} bag from a nil", "{n} bags from a nil", count),
            # Translators: The 100 points lost for ten bags. A row of a Spades sum, and a checkbox.
            "bag_penalty": _("Bag penalty"),
            "unbid": tricks_text(count),
            # Translators: Row of a Spades sum: the players' name for taking all the tricks.
            "boston": _("Boston"),
        }[line.kind]

    def impossible(self, error: Impossible) -> str:
        return bid_fault_text(error) or super().impossible(error)

    def feats(self, count: int) -> str:
        # Translators: In the record: how many times you have bid nil and taken no trick.
        return _("Nils made: {count}", count=count)


WORDING = SpadesWording()
