"""What no sound player gets wrong. Medium keeps to it; Hard needs a clear reason not to."""

from __future__ import annotations

from widget.engine.cards import HEARTS, JACK_OF_DIAMONDS, NONE, SPADES
from widget.games.hearts.bots.table import (
    H_FLAGS,
    H_JACK,
    H_LED,
    H_LIVE,
    H_PLACE,
    H_POT,
    H_POT_HEARTS,
    H_SCORER,
    H_SCORES,
    H_SCORING_SPADES,
    H_SIDES,
    H_TAKEN,
    H_TARGET,
    H_TURN,
    H_WINNER,
    JACK_IN_TRICK,
    POINTS_SPLIT,
    hearts_behind,
    hearts_choices,
    hearts_jack_matters,
    hearts_out,
    hearts_partner_wins,
    hearts_seats,
    hearts_side,
    hearts_wins,
)
from widget.games.hearts.score import ACE_POINTS, ALL_HEARTS, card_points, jack_score, reset_score
from widget.search.bits import count_of, ranks_above

# How many hearts a side that has every point so far must have, for a moon to be feared.
ALARM_HEARTS = 7
ALARM_WITH_QUEEN = 4


def hearts_points(table: list[int], card: int) -> int:
    return card_points(card, table[H_FLAGS])


def hearts_queen_is_out(table: list[int]) -> bool:
    """Whether another seat has the queen, or any other spade that scores."""
    return (hearts_out(table, SPADES) & table[H_SCORING_SPADES]) != 0


def hearts_sole_scorer(table: list[int]) -> int:
    """The other side that has every point so far, or NONE."""
    scorer = table[H_SCORER]
    is_own = scorer == hearts_side(table, table[H_TURN])
    return NONE if scorer == POINTS_SPLIT or is_own else scorer


def hearts_gathered(table: list[int]) -> int:
    """How many hearts are in finished tricks."""
    return ALL_HEARTS - count_of(table[H_LIVE + HEARTS]) - table[H_POT_HEARTS]


def moon_threat(table: list[int]) -> int:
    """The sole scorer, if it has enough points to fear."""
    scorer = hearts_sole_scorer(table)
    if scorer == NONE:
        return NONE
    hearts = hearts_gathered(table)
    has_queen = table[H_TAKEN + scorer] > hearts
    return scorer if hearts >= (ALARM_WITH_QUEEN if has_queen else ALARM_HEARTS) else NONE


def hearts_holds(table: list[int], card: int) -> bool:
    """Whether the card is sure to take the trick."""
    higher = ranks_above(hearts_out(table, card >> 4), card & 15)
    return hearts_wins(table, card) and (higher == 0 or hearts_behind(table) == 0)


def stops_moon(table: list[int], card: int, shooter: int) -> bool:
    """Whether the card takes a heart from the shooter, or hands one to somebody else."""
    pot = table[H_POT] + hearts_points(table, card)
    if shooter == NONE or pot == 0 or pot >= ACE_POINTS:
        return False
    if (hearts_behind(table) & hearts_seats(table, shooter)) != 0:
        return table[H_PLACE] > 0 and hearts_holds(table, card)
    if hearts_side(table, table[H_WINNER]) == shooter:
        return hearts_wins(table, card)
    return table[H_POT] == 0


def wins_jack_cheaply(table: list[int], card: int) -> bool:
    pot = table[H_POT] + hearts_points(table, card)
    if not hearts_jack_matters(table) or table[H_PLACE] == 0 or pot >= ACE_POINTS:
        return False
    if card == JACK_OF_DIAMONDS:
        return hearts_holds(table, card)
    return table[H_JACK] == JACK_IN_TRICK and hearts_wins(table, card)


def hearts_merit(table: list[int], card: int) -> int:
    """Above 0 for a card that a principle calls for, below 0 for one that it forbids."""
    if table[H_PLACE] == 0:
        return -1 if hearts_out(table, card >> 4) == 0 and hearts_queen_is_out(table) else 0
    if stops_moon(table, card, moon_threat(table)):
        return 3
    if wins_jack_cheaply(table, card):
        return 2
    if hearts_partner_wins(table):
        return 0
    if hearts_points(table, card) > 1 and table[H_LED] == SPADES and not hearts_wins(table, card):
        feeds_moon = moon_threat(table) == hearts_side(table, table[H_WINNER])
        return 0 if feeds_moon else 1
    return -1 if table[H_POT] >= ACE_POINTS and hearts_wins(table, card) else 0


def hearts_standing(table: list[int], side: int) -> int:
    """The side's total with what it has taken so far."""
    jack = jack_score(side, table[H_JACK], table[H_FLAGS])
    return table[H_SCORES + side] + table[H_TAKEN + side] + jack


def hearts_goes_out(table: list[int], side: int, points: int) -> bool:
    """Whether so many points more would take the side to the target, and end the game."""
    total = hearts_standing(table, side) + points
    return total + reset_score(total, table[H_TARGET], table[H_FLAGS]) >= table[H_TARGET]


def hearts_lead(table: list[int], taker: int, points: int) -> int:
    """How far the seat on turn is below all its rivals, once `taker` has so many points more."""
    own = hearts_side(table, table[H_TURN])
    lowest = 9999
    for side in range(table[H_SIDES]):
        if side != own:
            lowest = min(lowest, hearts_standing(table, side) + (points if side == taker else 0))
    return lowest - hearts_standing(table, own)


def throws_game(table: list[int], card: int) -> bool:
    """Whether the card's points would end the game while another side is lowest."""
    points = hearts_points(table, card)
    if points == 0 or hearts_wins(table, card):
        return False
    taker = hearts_side(table, table[H_WINNER])
    if hearts_goes_out(table, taker, table[H_POT]):
        return False
    pot = table[H_POT] + points
    return hearts_goes_out(table, taker, pot) and hearts_lead(table, taker, pot) < 0


def hearts_sane_cards(table: list[int]) -> list[int]:
    """The options, less a scoring spade that throws the game."""
    cards = hearts_choices(table)
    sane = [
        card for card in cards if hearts_points(table, card) < 2 or not throws_game(table, card)
    ]
    return sane if len(sane) > 0 else cards


def hearts_principled_cards(table: list[int]) -> list[int]:
    """Those that best keep the principles."""
    cards = hearts_sane_cards(table)
    best = -1
    for card in cards:
        best = max(best, hearts_merit(table, card))
    return [card for card in cards if hearts_merit(table, card) == best]
