"""How the score bears on Medium: on what it plays for, and on its bid when the game may end."""

from widget.engine.cards import NONE
from widget.games.spades.bids import NIL, NO_BID, is_nil, tricks_bid
from widget.games.spades.bots.aims import SP_BAGS_ARE_FREE, SP_CONTRACT_WINS, SP_MUST_STOP, sp_owed
from widget.games.spades.bots.bidding import (
    SP_USUAL_SPARE,
    sp_allowed_bid,
    sp_bid_value,
    sp_may_try_nil,
    sp_usual_bid,
)
from widget.games.spades.bots.goal import sp_judge, sp_winner
from widget.games.spades.bots.table import (
    SP_BAGS,
    SP_BIDS,
    SP_FLAGS,
    SP_NEED,
    SP_NILS,
    SP_NOBODY,
    SP_PLAYERS,
    SP_SCORES,
    SP_SIDES,
    SP_TARGET,
    SP_TRICKS,
    SP_TRICKS_LEFT,
    SP_UNBID,
    SP_WON,
    sp_on_nil,
    sp_partner,
    sp_record_bid,
    sp_side,
)
from widget.games.spades.bots.worth import SP_UNIT, sp_nil_risk, sp_tricks
from widget.games.spades.flags import TEN_FOR_200
from widget.games.spades.score import BAG_LIMIT
from widget.search.bits import add_new, index_of_best
from widget.search.race import FOUND_WORTH
from widget.search.statistics import logistic

# Nearer to the target than this, the game's end bears on a bid.
SP_ENDGAME = 150
# In sixteenths of a trick: how far a side may stray from its estimate, and what a bid leaves out.
SP_STRAY = 48
SP_UNSAID = 8
SP_OTHERS_NIL_FAILS = 25  # in a hundred
# The usual bid stands unless another is worth this many points more.
SP_USUAL_BONUS = 12


def sp_worker(table: list[int], side: int) -> int:
    """The side's seat that takes its tricks: one without a nil, if it has one."""
    partner = sp_partner(table, side)
    return partner if partner != SP_NOBODY and is_nil(table[SP_BIDS + side]) else side


def sp_at_par(start: list[int]) -> list[int]:
    """The deal's end, if every contract that can be made is just made and every nil left stands."""
    table = start[:]
    for side in range(table[SP_SIDES]):
        table[SP_WON + sp_worker(table, side)] += sp_owed(table, side)
    return table


def sp_stakes(start: list[int], seat: int) -> int:
    """The bits of SP_STAKES."""
    if start[SP_UNBID] != 0:
        return 0
    side = sp_side(start, seat)
    table = sp_at_par(start)
    winner = sp_winner(table)
    if winner != side:
        return 0 if winner == NONE else SP_MUST_STOP
    need = start[SP_NEED + side]
    most_bags = start[SP_BAGS + side] + min(start[SP_TRICKS_LEFT] - need, 3 - min(need, 0))
    return SP_CONTRACT_WINS | (SP_BAGS_ARE_FREE if most_bags < BAG_LIMIT else 0)


def sp_with_bid(start: list[int], seat: int, bid: int) -> list[int]:
    """The table once all have bid, with later seats sharing the tricks that are left."""
    table = start[:]
    sp_record_bid(table, seat, bid)
    left = table[SP_TRICKS] - SP_USUAL_SPARE - (sp_tricks(start, seat) >> 4)
    later = []
    for other in range(table[SP_PLAYERS]):
        left -= tricks_bid(start[SP_BIDS + other])
        if table[SP_BIDS + other] == NO_BID:
            later.append(other)
    for other in later:
        sp_record_bid(table, other, max((2 * left + len(later)) // (2 * len(later)), 1))
    return table


def sp_worth_with_nils(table: list[int], seat: int, first: int, risk: float) -> float:
    """The mean worth, over the ways in which the nils from seat `first` on may turn out."""
    if table[SP_NILS] >> first == 0:
        return sp_judge(table, sp_side(table, seat))[FOUND_WORTH]
    worth = sp_worth_with_nils(table, seat, first + 1, risk)
    if sp_on_nil(table, first):
        table[SP_WON + first] += 1
        failed = sp_worth_with_nils(table, seat, first + 1, risk)
        table[SP_WON + first] -= 1
        worth += (failed - worth) * (risk if first == seat else SP_OTHERS_NIL_FAILS / 100)
    return worth


def sp_bid_worth(start: list[int], seat: int, bid: int) -> float:
    """The mean worth, over the numbers of tricks that the side may take."""
    table = sp_at_par(sp_with_bid(start, seat, bid))
    side = sp_side(table, seat)
    own = sp_tricks(start, seat)
    unclaimed = table[SP_TRICKS] * SP_UNIT - own
    mean = own >> 1 if bid == NIL else own
    for other in range(table[SP_PLAYERS]):
        if other != seat:
            theirs = tricks_bid(table[SP_BIDS + other]) * SP_UNIT + SP_UNSAID
            unclaimed -= theirs
            mean += theirs if sp_side(table, other) == side else 0
    mean += unclaimed // 3
    risk = logistic(sp_nil_risk(start, seat) / SP_UNIT)
    worker = sp_worker(table, side)
    total = 0.0
    weights = 1e-9
    for tricks in range(table[SP_TRICKS] + 1):
        stray = (tricks * SP_UNIT - max(mean, 0)) / SP_STRAY
        near = 1 - stray * stray
        if near > 0:
            table[SP_WON + worker] = 0 if sp_on_nil(table, worker) else tricks
            if table[SP_SIDES] == 2 and not sp_on_nil(table, sp_worker(table, 1 - side)):
                table[SP_WON + sp_worker(table, 1 - side)] = table[SP_TRICKS] - tricks
            total += near * near * near * sp_worth_with_nils(table, seat, 0, risk)
            weights += near * near * near
    return total / weights


def sp_sound_bids(table: list[int], seat: int) -> list[int]:
    """The bids worth a thought, the usual one first.

    If it bids last, and one trick more than usual turns a lost game, the losing numbers go.
    """
    usual = sp_bid_value(table, seat, sp_tricks(table, seat)) // SP_UNIT
    bids = [sp_usual_bid(table, seat)]
    for bid in range(usual - 2, usual + 3):
        add_new(bids, sp_allowed_bid(table, seat, bid))
    if sp_may_try_nil(table, seat) and sp_nil_risk(table, seat) < 3 * SP_UNIT:
        add_new(bids, NIL)
    heard = [other for other in range(table[SP_PLAYERS]) if table[SP_BIDS + other] != NO_BID]
    more = sp_allowed_bid(table, seat, sp_allowed_bid(table, seat, usual) + 1)
    if len(heard) < table[SP_PLAYERS] - 1 or sp_loses_at_par(table, seat, more):
        return bids
    add_new(bids, more)
    return [bid for bid in bids if bid == NIL or not sp_loses_at_par(table, seat, bid)]


def sp_loses_at_par(table: list[int], seat: int, bid: int) -> bool:
    winner = sp_winner(sp_at_par(sp_with_bid(table, seat, bid)))
    return winner not in (NONE, sp_side(table, seat))


def sp_medium_bid(table: list[int], seat: int) -> int:
    bids = sp_sound_bids(table, seat)
    highest = max(table[SP_SCORES : SP_SCORES + table[SP_SIDES]])
    if highest < table[SP_TARGET] - SP_ENDGAME and (table[SP_FLAGS] & TEN_FOR_200) == 0:
        return bids[0]
    worths = [sp_bid_worth(table, seat, bid) for bid in bids]
    worths[0] += SP_USUAL_BONUS
    return bids[index_of_best(worths)]
