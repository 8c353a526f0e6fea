"""What the rule-based player sees, as plain numbers that numba can compile. Cards are their `position`.

A card of the Expansion Pack stands as the card of the box that is most like it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.cards import (
    BY_ID,
    MARY,
    PIRATES,
    TRUMP,
    Card,
    Kind,
    Suit,
    as_held,
    as_playable,
)
from game.rules import Rules
from game.scoring import score_seat
from game.tricks import judge
from game.views import RoundView

# Graybeard never bids. Here he is a player who has bid his share, and is seldom right.
GRAYBEARD_MISSES = 0.3

PLAIN, BLACK, ESCAPE, LOOT, MERMAID, PIRATE, KING, KRAKEN, WHALE = range(9)
SORTS = 9
RANKS = 14
NUMBERS = 4 * RANKS


# A kind that is missing here fails at import, so that a new card is never taken for an old one.
_SORTS = {
    Kind.ESCAPE: ESCAPE,
    Kind.LOOT: LOOT,
    Kind.MERMAID: MERMAID,
    Kind.PIRATE: PIRATE,
    Kind.TIGRESS: PIRATE,
    Kind.SKULL_KING: KING,
    Kind.KRAKEN: KRAKEN,
    Kind.WHALE: WHALE,
}
# Who would take the trick as it stands is always asked of the real cards. Only the odds go by these.
_ALIKE = {
    Kind.CON: PIRATES[0],
    Kind.STINGRAY: BY_ID["WHA"],
    **dict.fromkeys((Kind.LOCKER, Kind.PLANK, Kind.VOLLEY), BY_ID["ESC1"]),
}


def _sort(card: Card) -> int:
    if card.suit:
        return BLACK if card.suit is TRUMP else PLAIN
    return _SORTS[card.role if card.kind is Kind.TIGRESS else card.kind]


def _look_alike(card: Card, suit: Suit | None = None) -> Card:
    """The card of the box that is most like it, when that suit is to be followed."""
    if card is MARY or card.kind in _ALIKE:
        return _ALIKE.get(card.kind, PIRATES[0])
    if card.role is not Kind.NUMBER:
        return card
    if not card.suit and suit is TRUMP:
        return BY_ID["G1"]
    return BY_ID[f"{card.suit or suit or Suit.GREEN}{min(max(card.rank, 1), RANKS)}"]


SORT = tuple(_sort(card) for card in BY_ID.values() if _look_alike(card) is card)
"""By position. A Tigress that is not yet declared is feared as a Pirate."""
AS_NUMBER = {
    suit: {card: _look_alike(card, suit).position for card in BY_ID.values()}
    for suit in (None, *Suit)
}
TIGRESS = BY_ID["TIG"].position


class Position(NamedTuple):
    """Seats are counted in the order of play, from the one whose position it is."""

    size: int
    left: int
    """Tricks still to be taken, this one included."""
    bidding: bool
    turn: int
    """How many play before this seat."""
    bonus: int
    """What this seat has captured so far."""
    unseen: Sequence[int]
    """For each number card, how many like it somebody else may hold."""
    unseen_sorts: Sequence[int]
    trick_sorts: Sequence[int]
    held: Sequence[int]
    """The hand, with each way to play each card."""
    first_way: Sequence[int]
    """For each of those, the index of the first that is a way to play the same card."""
    legal: Sequence[int]
    takes: Sequence[int]
    """For each held card, 1 if it would be winning the trick."""
    pays: Sequence[int]
    """For each held card, the trick's bonus with it."""
    bids: Sequence[int]
    won: Sequence[int]
    misses: Sequence[float]
    """For each seat, by how many tricks it has missed its bids in earlier rounds, for each card dealt."""
    points: Sequence[Sequence[float]]
    """The score for each bid and number of tricks."""


def position(view: RoundView) -> Position:
    assert view.seat is not None
    rules, me, suit = view.rules, view.seat, view.suit
    # A Volley has a seat play twice, and then sit out.
    order = [*dict.fromkeys((*view.order, *view.hands))]
    seats, held = (
        order[order.index(me) :] + order[: order.index(me)],
        as_playable(view.hand, suit),
    )
    waiting = view.still_to_play
    behind = {*waiting[waiting.index(me) :]} - {me} if me in waiting else ()
    number, in_hand = AS_NUMBER[suit], [*map(as_held, held)]
    unseen, unseen_sorts, trick_sorts = [0] * NUMBERS, [0] * SORTS, [0] * SORTS
    for card in view.unseen:
        unseen_sorts[SORT[alike := number[card]]] += 1
        if alike < NUMBERS:
            unseen[alike] += 1
    for card in view.trick:
        trick_sorts[SORT[number[card]]] += 1
    outcomes = [
        judge(rules, (*view.trick, card)) if card in view.playable else None
        for card in held
    ]
    cannonball = bool(view.shots and view.shots[me])
    winners = [trick.winner for trick in view.tricks]
    bids, scored = (
        (*view.bids, view.size // 3),
        sum(result.size for result in view.results),
    )
    missed = [
        sum(abs(scores[seat].bid - scores[seat].won) for _size, scores in view.results)
        / (scored + 3)
        for seat in range(len(view.bids))
    ]
    return Position(
        size=view.size,
        left=view.size - len(view.tricks),
        bidding=not view.revealed,
        turn=len(seats) - 1 - len(behind),
        bonus=sum(trick.outcome.haul for trick in view.tricks if trick.winner == me),
        unseen=unseen,
        unseen_sorts=unseen_sorts,
        trick_sorts=trick_sorts,
        held=[number[card] for card in held],
        first_way=[*map(in_hand.index, in_hand)],
        legal=[int(each is not None) for each in outcomes],
        takes=[
            int(each is not None and each.winner == len(view.trick))
            for each in outcomes
        ],
        pays=[each.haul if each else 0 for each in outcomes],
        bids=[(bids[seat] or 0) * view.revealed for seat in seats],
        won=[winners.count(seat) for seat in seats],
        misses=[(*missed, GRAYBEARD_MISSES)[seat] for seat in seats],
        points=points_table(rules, view.size, cannonball),
    )


def specials_that_beat(at: Position, sort: int) -> int:
    unseen = at.unseen_sorts
    monsters = unseen[KRAKEN] + unseen[WHALE]
    if sort == KING:
        return monsters + unseen[MERMAID]
    if sort == PIRATE:
        return monsters + unseen[KING]
    if sort == MERMAID:
        return monsters + unseen[PIRATE]
    return monsters + unseen[PIRATE] + unseen[MERMAID] + unseen[KING]


@lru_cache(maxsize=256)
def points_table(rules: Rules, size: int, cannonball: bool) -> list[list[float]]:
    """By bid, then by tricks taken."""
    counts = range(size + 1)
    return [
        [
            score_seat(rules, size, bid, won, cannonball=cannonball).points
            for won in counts
        ]
        for bid in counts
    ]
