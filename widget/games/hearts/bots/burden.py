"""Which cards Medium is glad to lose, in the pass and when it cannot follow suit."""

from __future__ import annotations

from widget.engine.cards import (
    DIAMONDS,
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    NONE,
    QUEEN,
    QUEEN_OF_SPADES,
    SPADES,
)
from widget.games.hearts.bots.principles import (
    hearts_gathered,
    hearts_points,
    hearts_queen_is_out,
    hearts_sole_scorer,
    throws_game,
)
from widget.games.hearts.bots.table import (
    H_DONE,
    H_SCORING_SPADES,
    H_TAKEN,
    H_TURN,
    H_WINNER,
    H_WON,
    hearts_held,
    hearts_jack_matters,
    hearts_out,
    hearts_partner_wins,
    hearts_remove,
    hearts_side,
)
from widget.games.hearts.play import PASS_SIZE
from widget.search.bits import (
    count_of,
    index_of_best,
    low_rank,
    mask_cards,
    ranks_above,
    ranks_below,
)

# A card's burden.
BURDEN_CATCHER = 226
BURDEN_CATCHER_PER_GUARD = -30
BURDEN_PER_CARD_UNDER = 12
BURDEN_PER_LENGTH = -12
BURDEN_PER_CARD_UNDER_LOWEST = 8
BURDEN_QUEENS_GUARD = -100
BURDEN_HEART = -3
BURDEN_DEAD_SUIT = -104
BURDEN_HEART_TO_SPLIT = 17
BURDEN_STOPPER = -110
BURDEN_STOPPING_HEART = -191
BURDEN_PASSING_HEART = -8
BURDEN_FEEDING_MOON = 90
BURDEN_WELL_GUARDED = 20
# How much each sign says that the one side with points means to take them all.
WARY_PER_HEART = 13
WARY_QUEEN = 56
WARY_PER_TRICK_WON = 15
WARY_PER_TRICK_LOST = -9
WARY_ENOUGH = 38


def medium_suspect(table: list[int]) -> int:
    """A side that may be after the moon, or NONE. Medium grows wary before a principle would."""
    scorer = hearts_sole_scorer(table)
    if scorer == NONE:
        return NONE
    hearts = hearts_gathered(table)
    won = table[H_WON + scorer]
    signs = (
        hearts * WARY_PER_HEART
        + won * WARY_PER_TRICK_WON
        + (table[H_DONE] - won) * WARY_PER_TRICK_LOST
    )
    signs += WARY_QUEEN if table[H_TAKEN + scorer] > hearts else 0
    return scorer if signs >= WARY_ENOUGH else NONE


def medium_catches_queen(table: list[int], card: int) -> bool:
    return card > QUEEN_OF_SPADES and hearts_queen_is_out(table)


def medium_catches_jack(table: list[int], card: int) -> bool:
    return card >> 4 == DIAMONDS and (card & 15) >= JACK and hearts_jack_matters(table)


def medium_is_stopper(table: list[int], card: int) -> bool:
    """Whether it tops the hand's suit, with enough under it to outlast the higher cards."""
    held = hearts_held(table, card >> 4)
    out = hearts_out(table, card >> 4)
    higher = count_of(ranks_above(out, card & 15))
    return ranks_above(held, card & 15) == 0 and higher < min(count_of(held), count_of(out))


def medium_burden(table: list[int], card: int) -> int:
    """High, with few low cards to hide behind."""
    suit = card >> 4
    held = hearts_held(table, suit)
    out = hearts_out(table, suit)
    if hearts_points(table, card) > 1:
        return 300 + hearts_points(table, card)
    if medium_catches_queen(table, card):
        guards = count_of(ranks_below(held, card & 15))
        return BURDEN_CATCHER + BURDEN_CATCHER_PER_GUARD * guards + (card & 15)
    if medium_catches_jack(table, card):
        return -200 if card == JACK_OF_DIAMONDS else -20
    if out == 0:
        return BURDEN_DEAD_SUIT
    burden = BURDEN_PER_CARD_UNDER * count_of(ranks_below(out, card & 15))
    burden += BURDEN_PER_LENGTH * count_of(held)
    burden += BURDEN_PER_CARD_UNDER_LOWEST * count_of(ranks_below(out, low_rank(held)))
    if suit == SPADES and (held | out) & table[H_SCORING_SPADES] != 0:
        return burden + BURDEN_QUEENS_GUARD
    return burden + BURDEN_HEART if suit == HEARTS else burden


def medium_discard(table: list[int], card: int) -> int:
    """Against a moon, keep the cards that could stop it, and give a heart to anyone else."""
    points = hearts_points(table, card)
    if points > 0 and (hearts_partner_wins(table) or throws_game(table, card)):
        return -150 - 10 * points + (card & 15)
    burden = medium_burden(table, card)
    suspect = medium_suspect(table)
    if points > 1 and suspect == hearts_side(table, table[H_WINNER]):
        return BURDEN_FEEDING_MOON
    if points < 2 and suspect != NONE and medium_is_stopper(table, card):
        return burden + (BURDEN_STOPPING_HEART if points > 0 else BURDEN_STOPPER)
    scorer = hearts_sole_scorer(table)
    if points == 1 and scorer != NONE and scorer != hearts_side(table, table[H_WINNER]):
        return burden + BURDEN_HEART_TO_SPLIT
    return burden


def medium_pass_rating(table: list[int], card: int) -> int:
    if card >= QUEEN_OF_SPADES and count_of(ranks_below(hearts_held(table, SPADES), QUEEN)) >= 4:
        return BURDEN_WELL_GUARDED
    return medium_burden(table, card) + (BURDEN_PASSING_HEART if card >> 4 == HEARTS else 0)


def medium_pass(start: list[int]) -> list[int]:
    table = start[:]
    chosen = []
    for _card in range(PASS_SIZE):
        hand = mask_cards(table, table[H_TURN] * 4)
        worst = hand[index_of_best([medium_pass_rating(table, card) for card in hand])]
        hearts_remove(table, table[H_TURN], worst)
        chosen.append(worst)
    return chosen
