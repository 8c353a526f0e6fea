"""The `medium` player's arithmetic: what each card may take, and what that is worth.

Start at `best_choice`. A card's chance of taking a trick is estimated from the unseen
cards that beat it, and is then corrected by a curve that was fitted in play. Cards are
the plain numbers of `look_alikes.py`. To duck is to try to lose a trick.

`python -m training.tune` fits those curves. It compiles this module with numba, so the
code here keeps to numbers, lists, tuples and loops.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.cards import TIGRESS_AS_PIRATE
from game.computer.look_alikes import (
    BLACK,
    CATEGORY,
    ESCAPE,
    KING,
    KRAKEN,
    LOOT,
    MERMAID,
    NUMBER_CARDS,
    PIRATE,
    PLAIN,
    RANKS,
    WHALE,
)
from game.computer.position import Position

Chances = tuple[float, float]
"""The chance that a card takes a trick if its owner ducks, and if its owner tries."""


class Curve(NamedTuple):
    """Weights that turn a card's rough log odds of going unbeaten into better ones."""

    slope: float
    shift: float
    by_hand_size: float
    by_suit_length: float
    by_rivals_need: float
    by_rivals_misses: float


Curves = tuple[Curve, Curve, Curve]
"""A curve for a plain number, one for a black number, and one for a special card."""


class Tuning(NamedTuple):
    trying: Curves
    """These give the chance of taking a later trick, when the owner wants to."""
    ducking: Curves
    """These give the share of that chance that is left if the owner wants to lose."""
    in_this_trick: Curves
    """These give the chance that a card which is winning now stays ahead."""
    choice: float
    """How much likelier a rival is to have a winning card, for each card they hold."""
    void: float
    """How fast the chance that a rival lacks a suit falls with each card they hold."""
    captures: float
    """The bonus to expect from a card that can bring one, in `_POINTS_PER_UNIT`."""
    exact: float
    """What a made bid is worth beyond its points, in `_POINTS_PER_UNIT`."""


TUNED = Tuning(
    trying=(
        Curve(2.14, -0.74, -0.17, -0.01, -1.46, -0.12),
        Curve(2.31, -0.62, 1.25, 1.19, -0.62, -0.01),
        Curve(1.81, 1.11, 0.95, 0.83, 0.63, 0.73),
    ),
    ducking=(
        Curve(-0.37, 1.04, -0.76, -1.51, -0.14, 0.54),
        Curve(0.81, 1.89, 0.33, -0.43, 0.06, 0.15),
        Curve(-0.48, 2.27, -0.37, -0.6, 0.01, 0.24),
    ),
    in_this_trick=(
        Curve(2.3, 1.31, 0.0, 0.57, -0.3, 0.1),
        Curve(2.36, 0.15, -0.2, -0.26, -0.54, -0.24),
        Curve(0.63, 0.31, -0.37, 0.26, -0.1, 0.01),
    ),
    choice=0.08,
    void=0.24,
    captures=0.64,
    exact=0.5,
)

_POINTS_PER_UNIT = 20
_TIGRESS_AS_PIRATE = TIGRESS_AS_PIRATE.position
_CURVE_FOR_SPECIAL_CARDS = 2


def best_choice(position: Position, tuning: Tuning) -> int:
    """Return the best bid, or the index in `position.held` of the best card."""
    chances = chances_in_later_tricks(position, tuning)
    if position.bidding:
        points = _points_by_bid(position, chances, tuning)
    else:
        points = _points_by_card(position, chances, tuning)
    return points.index(max(points))


def chances_in_later_tricks(position: Position, tuning: Tuning) -> list[Chances]:
    """Return the chances of each item of `position.held` in some trick to come.

    A card with several ways to be played counts only once, under its first way.
    """
    chances = [(0.0, 0.0)] * len(position.held)
    for index, card in enumerate(position.held):
        first = position.first_way[index]
        if first == index:
            chances[index] = _chances_in_a_later_trick(position, card, tuning)
        elif card < position.held[first]:
            # This way is lower than the card's first way, as the 0 of a 0/14 is. So the
            # card's owner can always duck.
            _ducking, trying = chances[first]
            chances[first] = (0.0, trying)
    return chances


def expected_points(
    chances: Sequence[Chances],
    points: Sequence[float],
    bid: int,
    won: int,
    bonus: float,
) -> float:
    """Return the points to expect from a round, with those cards left to play.

    Each card is played to win or to lose, whichever the count of tricks then calls for.
    `points` is the bid's score for each number of tricks, and `bonus` is what an exact
    bid adds to it.
    """
    # `worth[more]` is the points to expect once `won + more` tricks have been taken. It
    # starts as the final score, when no card is left.
    worth = [0.0] * (len(chances) + 1)
    for more in range(len(worth)):
        worth[more] = float(points[min(len(points) - 1, won + more)])
        if won + more == bid:
            worth[more] += bonus

    # Each step back through the cards gives the worth before that card is played.
    for index in range(len(chances) - 1, -1, -1):
        ducking, trying = chances[index]
        for more in range(index + 1):
            gain = worth[more + 1] - worth[more]
            worth[more] += gain * (trying if gain > 0 else ducking)
    return worth[0]


def _points_by_bid(
    position: Position, chances: Sequence[Chances], tuning: Tuning
) -> list[float]:
    """Return the points to expect from each bid."""
    bonus_cards = 0
    for card in position.held:
        is_a_character = CATEGORY[card] in (MERMAID, PIRATE, KING)
        is_a_fourteen = card < NUMBER_CARDS and card % RANKS == RANKS - 1
        if is_a_character or is_a_fourteen:
            bonus_cards += 1

    points = [0.0] * (position.size + 1)
    for bid in range(position.size + 1):
        captures = tuning.captures * min(bid, bonus_cards)
        bonus = _POINTS_PER_UNIT * (tuning.exact + captures)
        points[bid] = expected_points(chances, position.points[bid], bid, 0, bonus)
    return points


def _points_by_card(
    position: Position, chances: Sequence[Chances], tuning: Tuning
) -> list[float]:
    """Return the points to expect from playing each card, or minus infinity."""
    # The seat to move comes first in the lists by seat.
    bid = position.bids[0]
    won = position.won[0]
    bid_points = position.points[bid]
    bonus = position.bonus + _POINTS_PER_UNIT * tuning.exact

    points = [-math.inf] * len(position.held)
    for index, first_way in enumerate(position.first_way):
        if not position.legal[index]:
            continue
        other_cards = [
            chances[other]
            for other in range(len(chances))
            if position.first_way[other] != first_way
        ]
        takes = _chance_in_this_trick(position, index, tuning)
        if_lost = expected_points(other_cards, bid_points, bid, won, bonus)
        points[index] = (1 - takes) * if_lost
        if takes > 0:
            new_bonus = bonus + position.pays[index]
            if_taken = expected_points(other_cards, bid_points, bid, won + 1, new_bonus)
            points[index] += takes * if_taken
    return points


def _chance_in_this_trick(position: Position, index: int, tuning: Tuning) -> float:
    """Return the chance that the held card at that index takes the current trick."""
    if not position.takes[index]:
        return 0.0

    card = position.held[index]
    rivals_still_to_play = len(position.bids) - 1 - position.turn
    if rivals_still_to_play == 0:
        return 1.0
    if CATEGORY[card] == MERMAID and position.trick_by_category[KING] > 0:
        return 1.0
    if CATEGORY[card] in (ESCAPE, LOOT):
        return 0.0
    return _chance(position, card, rivals_still_to_play, tuning, tuning.in_this_trick)


def _chances_in_a_later_trick(position: Position, card: int, tuning: Tuning) -> Chances:
    if CATEGORY[card] in (ESCAPE, LOOT, KRAKEN, WHALE):
        return 0.0, 0.0

    rivals = len(position.bids) - 1
    trying = _chance(position, card, rivals, tuning, tuning.trying)
    # The Tigress can always be played as an Escape.
    if card == _TIGRESS_AS_PIRATE:
        return 0.0, trying

    # With only one trick to come there is no choice of card, and so no ducking.
    later_tricks = position.tricks_left
    if not position.bidding:
        later_tricks -= 1
    if later_tricks <= 1:
        return trying, trying
    return trying * _chance(position, card, rivals, tuning, tuning.ducking), trying


def _chance(
    position: Position, card: int, rivals: int, tuning: Tuning, curves: Curves
) -> float:
    """Return the chance that none of the next `rivals` seats beats the card."""
    unbeaten = _rough_chance(position, card, rivals, tuning)
    need, miss_rate = _rivals_need_and_miss_rate(position, rivals)

    # PLAIN is 0 and BLACK is 1. Every higher category is a special card.
    curve = curves[min(CATEGORY[card], _CURVE_FOR_SPECIAL_CARDS)]
    by_hand_size = curve.by_hand_size * math.log(position.tricks_left)
    by_suit_length = curve.by_suit_length * _lower_cards_of_its_suit(position, card) / 2
    # A rival's need says less if that rival often misses.
    by_need = curve.by_rivals_need * need / (1 + 5 * miss_rate)
    by_misses = curve.by_rivals_misses * miss_rate

    log_odds = curve.slope * math.log(unbeaten / (1 - unbeaten)) + curve.shift
    log_odds += by_hand_size + by_suit_length
    log_odds += 3 * (by_need + by_misses)
    return 1 / (1 + math.exp(-log_odds))


def _rough_chance(position: Position, card: int, rivals: int, tuning: Tuning) -> float:
    """Return a first estimate for `_chance`, by counting the unseen stronger cards."""
    category = CATEGORY[card]
    other_cards_held = position.tricks_left - 1

    threats = float(_special_cards_that_beat(position, category))
    if card < NUMBER_CARDS:
        end_of_suit = (card // RANKS + 1) * RANKS
        threats += sum(position.unseen[card + 1 : end_of_suit])
        if category == PLAIN:
            chance_of_a_void = math.exp(-tuning.void * other_cards_held)
            threats += position.unseen_by_category[BLACK] * chance_of_a_void
    elif rivals == len(position.bids) - 1:
        # This is a special card against all the rivals. An unseen copy of it wins if it
        # is played first, so each copy counts as half a threat.
        threats += position.unseen_by_category[category] / 2

    share_of_threats = threats / max(1, sum(position.unseen_by_category))
    threat_per_rival = share_of_threats * (1 + tuning.choice * other_cards_held)
    # The threat is no true chance, and can pass 1. A large threat therefore gets a
    # formula that stays above 0.
    if threat_per_rival > 0.9:
        unbeaten = math.exp(-threat_per_rival * rivals)
    else:
        unbeaten = (1 - threat_per_rival) ** rivals
    # The caller takes the log odds, which have to be finite.
    return min(0.99, max(0.005, unbeaten))


def _special_cards_that_beat(position: Position, category: int) -> int:
    """Return how many unseen special cards would beat a card of that category."""
    unseen = position.unseen_by_category
    monsters = unseen[KRAKEN] + unseen[WHALE]
    if category == KING:
        return monsters + unseen[MERMAID]
    if category == PIRATE:
        return monsters + unseen[KING]
    if category == MERMAID:
        return monsters + unseen[PIRATE]
    return monsters + unseen[PIRATE] + unseen[MERMAID] + unseen[KING]


def _lower_cards_of_its_suit(position: Position, card: int) -> int:
    """Return how many lower cards of the same suit the seat holds."""
    if card >= NUMBER_CARDS:
        return 0
    lowest_of_suit = card // RANKS * RANKS
    count = 0
    for other in position.held:
        if lowest_of_suit <= other < card:
            count += 1
    return count


def _rivals_need_and_miss_rate(position: Position, rivals: int) -> tuple[float, float]:
    """Return how badly the next seats want tricks, and their mean rate of missing.

    A seat's need is the share of the remaining tricks that it wants, less a fair share.
    """
    need = 0.0
    miss_rate = 0.0
    for seat in range(1, rivals + 1):
        if not position.bidding:
            tricks_wanted = max(0, position.bids[seat] - position.won[seat])
            share_wanted = min(1.0, tricks_wanted / position.tricks_left)
            need += share_wanted - 1 / len(position.bids)
        miss_rate += position.miss_rates[seat] / rivals
    return need, miss_rate
