"""What a deal scores and when a game is won, in integer Python."""

from widget.engine.cards import NONE
from widget.games.spades.bids import BLIND_NIL, NO_BID, is_nil, tricks_bid
from widget.games.spades.flags import BAG_PENALTY, BOSTON, NIL_TRICKS_HELP, TEN_FOR_200

TRICK_POINTS = 10
NIL_POINTS = 100
BIG_CONTRACT = 10
BIG_CONTRACT_POINTS = 200
BAG_LIMIT = 10
BAG_POINTS = -100

# The places in the list that `side_score` fills with its working.
PART_CONTRACT = 0
PART_CONTRACT_POINTS = 1
PART_OVERTRICKS = 2
PART_NIL_BAGS = 3
PART_PENALTY = 4
PART_BAGS = 5
PART_COUNT = 6


def nil_score(bid: int, tricks: int) -> int:
    if not is_nil(bid):
        return 0
    stake = 2 * NIL_POINTS if bid == BLIND_NIL else NIL_POINTS
    return stake if tricks == 0 else -stake


def tricks_count(bid: int, flags: int) -> bool:
    """Whether the tricks of a player who made this bid go towards the side's contract."""
    return not is_nil(bid) or (flags & NIL_TRICKS_HELP) != 0


def useful_tricks(bid: int, won: int, flags: int) -> int:
    return won if tricks_count(bid, flags) else 0


def contract_stake(contract: int, flags: int) -> int:
    """What a contract scores if it is made, and loses if not."""
    big = contract >= BIG_CONTRACT and (flags & TEN_FOR_200) != 0
    return BIG_CONTRACT_POINTS if big else TRICK_POINTS * contract


def side_score(
    bid: int, won: int, partner_bid: int, partner_won: int, bags: int, flags: int, parts: list[int]
) -> int:
    """A side's points for a deal, with the working left in `parts`.

    A player without a partner gives NO_BID and 0 for one. In a deal with no bids, the tricks
    taken are the contract, at their plain price.
    """
    contract = won + partner_won if bid == NO_BID else tricks_bid(bid) + tricks_bid(partner_bid)
    stake = contract_stake(contract, 0 if bid == NO_BID else flags)
    tricks = useful_tricks(bid, won, flags) + useful_tricks(partner_bid, partner_won, flags)
    nil_bags = won + partner_won - tricks
    made = tricks >= contract
    contract_points = stake if made else -stake
    overtricks = tricks - contract if made else 0
    bags += overtricks + nil_bags
    penalty = 0
    while (flags & BAG_PENALTY) != 0 and bags >= BAG_LIMIT:
        bags -= BAG_LIMIT
        penalty += BAG_POINTS
    parts[PART_CONTRACT] = contract
    parts[PART_CONTRACT_POINTS] = contract_points
    parts[PART_OVERTRICKS] = overtricks
    parts[PART_NIL_BAGS] = nil_bags
    parts[PART_PENALTY] = penalty
    parts[PART_BAGS] = bags
    nils = nil_score(bid, won) + nil_score(partner_bid, partner_won)
    return contract_points + overtricks + nil_bags + penalty + nils


def is_boston(won: int, tricks: int, flags: int) -> bool:
    """Whether a side that took `won` of the deal's `tricks` wins the game at once."""
    return won == tricks and (flags & BOSTON) != 0


def spades_winner(totals: list[int], target: int, lose_at: int) -> int:
    """The side that has won the game, or NONE. A `lose_at` of 0 means that there is no floor."""
    best = 0
    tied = False
    floored = False
    for side in range(len(totals)):
        floored = floored or (lose_at != 0 and totals[side] <= lose_at)
        if totals[side] > totals[best]:
            best = side
            tied = False
        elif side != best and totals[side] == totals[best]:
            tied = True
    return best if (totals[best] >= target or floored) and not tied else NONE
