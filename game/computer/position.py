"""What the `medium` player sees of a round, as plain numbers that numba can compile.

Each card is an integer code, from `look_alikes.py`. The number cards (those with a suit
and a rank) have the lowest codes. A card that has to be declared has several ways to be
played: the Tigress, for example, has two.

`training/medium.py` builds the same `Position` from a table of `game.batch`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.cards import as_held, as_playable
from game.computer.look_alikes import AS_NUMBER, CATEGORY, CATEGORY_COUNT, NUMBER_CARDS
from game.rules import Rules
from game.scoring import score_seat
from game.tricks import judge
from game.views import RoundView

GRAYBEARD_MISS_RATE = 0.3
"""Graybeard never bids. He is taken to bid a third of the tricks, and to miss often."""


class Position(NamedTuple):
    """A round as the seat to move sees it."""

    size: int
    tricks_left: int
    """The number of tricks that are still to be taken, with the current one."""
    bidding: bool
    turn: int
    """The number of seats that play before this one to the current trick."""
    bonus: int
    """The bonus points that this seat has taken so far."""

    unseen: Sequence[int]
    """For each number card's code, how many cards with it somebody else may hold."""
    unseen_by_category: Sequence[int]
    trick_by_category: Sequence[int]
    """For each category, how many of its cards are in the current trick."""

    held: Sequence[int]
    """Each way to play each held card. The next four fields have an item for each."""
    first_way: Sequence[int]
    """The index in `held` of the first way to play the same card."""
    legal: Sequence[int]
    """1 if the card may be played now, and otherwise 0."""
    takes: Sequence[int]
    """1 if the card would be winning the trick, and otherwise 0."""
    pays: Sequence[int]
    """The bonus that the trick would hold with the card in it."""

    bids: Sequence[int]
    """Each seat's bid, or 0 while the bids are secret.

    This field and the next two go in order of play, starting with the seat to move.
    """
    won: Sequence[int]
    miss_rates: Sequence[float]
    """By how many tricks the seat has missed its earlier bids, for each card dealt."""

    points: Sequence[Sequence[float]]
    """The score for each bid and number of tricks, as `points[bid][won]`."""


def position_of(view: RoundView) -> Position:
    assert view.seat is not None
    me = view.seat
    code_of = AS_NUMBER[view.suit]

    unseen = [0] * NUMBER_CARDS
    unseen_by_category = [0] * CATEGORY_COUNT
    for card in view.unseen:
        code = code_of[card]
        unseen_by_category[CATEGORY[code]] += 1
        if code < NUMBER_CARDS:
            unseen[code] += 1
    trick_by_category = [0] * CATEGORY_COUNT
    for card in view.trick:
        trick_by_category[CATEGORY[code_of[card]]] += 1

    ways = as_playable(view.hand, view.suit)
    printed_cards = [as_held(way) for way in ways]
    legal = [0] * len(ways)
    takes = [0] * len(ways)
    pays = [0] * len(ways)
    for index, way in enumerate(ways):
        if way in view.playable:
            outcome = judge(view.rules, view.trick + (way,))
            legal[index] = 1
            takes[index] = int(outcome.winner == len(view.trick))
            pays[index] = outcome.winners_points

    seats = _seats_starting_with(me, view)
    winners = [trick.winner for trick in view.tricks]
    return Position(
        size=view.size,
        tricks_left=view.size - len(view.tricks),
        bidding=not view.revealed,
        turn=len(seats) - 1 - _count_rivals_after(me, view),
        bonus=sum(
            trick.outcome.winners_points for trick in view.tricks if trick.winner == me
        ),
        unseen=unseen,
        unseen_by_category=unseen_by_category,
        trick_by_category=trick_by_category,
        held=[code_of[way] for way in ways],
        first_way=[printed_cards.index(card) for card in printed_cards],
        legal=legal,
        takes=takes,
        pays=pays,
        bids=[_known_bid(seat, view) for seat in seats],
        won=[winners.count(seat) for seat in seats],
        miss_rates=[_miss_rate(seat, view) for seat in seats],
        points=points_table(view.rules, view.size, view.fired_a_cannonball(me)),
    )


@lru_cache(maxsize=256)
def points_table(rules: Rules, size: int, cannonball: bool) -> list[list[float]]:
    """Return the score for each bid and number of tricks, as `table[bid][won]`."""
    counts = range(size + 1)
    table: list[list[float]] = []
    for bid in counts:
        scores = [
            score_seat(rules, size, bid, won, cannonball=cannonball) for won in counts
        ]
        table.append([score.points for score in scores])
    return table


def _seats_starting_with(me: int, view: RoundView) -> list[int]:
    """Return every hand once, in order of play, beginning with this seat."""
    # The Last Volley's player is in `view.order` twice in one trick, and is missing
    # from it in the last trick.
    order = list(dict.fromkeys(view.order + tuple(view.hand_indexes)))
    my_place = order.index(me)
    return order[my_place:] + order[:my_place]


def _count_rivals_after(me: int, view: RoundView) -> int:
    """Return how many other seats play to the current trick after this one."""
    waiting = view.still_to_play
    if me not in waiting:
        return 0
    return len(set(waiting[waiting.index(me) :]) - {me})


def _known_bid(seat: int, view: RoundView) -> int:
    if not view.revealed:
        return 0
    is_graybeard = seat >= len(view.bids)
    if is_graybeard:
        return view.size // 3
    return view.bids[seat] or 0


def _miss_rate(seat: int, view: RoundView) -> float:
    is_graybeard = seat >= len(view.bids)
    if is_graybeard:
        return GRAYBEARD_MISS_RATE

    tricks_off = 0
    cards_dealt = 0
    for result in view.results:
        score = result.scores[seat]
        tricks_off += abs(score.bid - score.won)
        cards_dealt += result.size
    # The 3 keeps one miss in the first small rounds from looking like a habit.
    return tricks_off / (cards_dealt + 3)
