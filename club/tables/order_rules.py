"""Choosing the card that a standing order plays for a person.

An `Order` is for one trick, and a `Plan` is for the rest of a round. A view's `my_need`
is the number of tricks that its seat still needs to meet its bid.

The rules for choosing are simple enough to explain to the player, and use no hidden
information. A card "takes" a trick if it would win the trick as it stands.

From the weakest up, the cards are: Escapes and Loot, other cards that never win a
trick, plain numbers, black numbers, a Mermaid, a Pirate, Con, and the Skull King. The
Tigress is played as an Escape to lose and as a Pirate to take, and a 0/14 likewise as a
0 or a 14.
"""

from collections.abc import Container
from typing import NamedTuple

from club.tables.seat import Order, OrderKind, Plan
from game.cards import BY_ID, TRUMP, WAYS, Card, Kind, as_playable
from game.following import card_laid_down
from game.moves import Move
from game.options import BY_CARD, BY_DECISION
from game.views import RoundView

_TIER_BY_ROLE = {
    Kind.ESCAPE: 0,
    Kind.NUMBER: 2,
    Kind.MERMAID: 3,
    Kind.PIRATE: 4,
    Kind.SKULL_KING: 5,
}
_TIER_OF_CARDS_THAT_NEVER_WIN = 1
_CHARACTERS = (Kind.MERMAID, Kind.PIRATE, Kind.TIGRESS, Kind.CON, Kind.SKULL_KING)

# The Tigress and each 0/14 can be played in two ways, of which the first is stronger.
# Each way is a `Card` of its own in `view.playable`.
_TWO_WAY_CARDS = [ways for ways in WAYS.values() if len(ways) == 2]
_STRONG_WAYS = [strong for strong, _weak in _TWO_WAY_CARDS]
_WEAK_WAYS = [weak for _strong, weak in _TWO_WAY_CARDS]


class _Strength(NamedTuple):
    """The key by which cards are sorted. Each field breaks ties in those before it."""

    tier: float
    is_trump: bool
    rank: int
    is_tigress: bool


def next_trick(view: RoundView) -> int | None:
    """Return the number of the trick that an order given now would be for.

    Return None if the viewer has no seat, has not bid, or has no choice of card left.
    """
    if view.seat is None or view.my_bid is None:
        return None
    if len(as_playable(view.hand)) < 2:
        return None
    if view.seat in view.still_to_play:
        return view.trick_number
    return view.trick_number + 1


def is_character(card: Card) -> bool:
    """Return whether a card in the hand beats every number, as a Pirate does."""
    return card.kind in _CHARACTERS


def card_for(order: Order, view: RoundView) -> Card | None:
    """Return the card that an order plays now, or None if it does not apply."""
    if order.trick != view.trick_number:
        return None
    card = _choose_for_order(order, view)
    if card is None:
        return None
    card = card_laid_down(card, view.suit)  # A Wild 15 may lose its declared colour.
    return card if card in view.playable else None


def _choose_for_order(order: Order, view: RoundView) -> Card | None:
    match order.kind:
        case OrderKind.CARD:
            return BY_ID[order.card]

        case OrderKind.BY_SUIT:
            if not view.suit or view.suit not in order.by_suit:
                return None
            return BY_ID[order.by_suit[view.suit]]

        case OrderKind.LOSE:
            losing_cards = _losing_cards(view)
            if not losing_cards:
                return None
            # Someone who still needs tricks keeps their strong cards. Anyone else gets
            # rid of them.
            return losing_cards[0] if view.my_need > 0 else losing_cards[-1]

        case OrderKind.TAKE:
            if not view.trick:
                return None  # On the lead, there is no trick to take yet.
            taking_cards = _taking_cards(view)
            return taking_cards[0] if taking_cards else None

        # An order is given before the trick ahead of it has ended. That trick may have
        # met the bid since.
        case OrderKind.TRY_TO_WIN if view.my_need > 0:
            return _card_to_take_with(view)

        case OrderKind.HOLD_BACK if view.my_need > 0:
            return _card_to_hold_back_with(view)

        case _:
            return _card_to_lose_with(view)


def planned_card(plan: Plan, view: RoundView) -> Card | None:
    """Return the card that a plan plays, or None if the person is to play.

    The person plays while `Plan.LOSE_ONCE_MET` is still waiting for the bid to be met.
    """
    if not plan.acts(view.my_need):
        return None
    if plan is Plan.LOSE or view.my_need <= 0:
        return _card_to_lose_with(view)
    return _card_to_take_with(view)


def _card_to_lose_with(view: RoundView) -> Card:
    """Return the strongest card that loses, or else the weakest of all.

    On the lead, return the weakest card.
    """
    if view.trick:
        losing_cards = _losing_cards(view)
        if losing_cards:
            return losing_cards[-1]
    return _weakest_first(view, without=_STRONG_WAYS)[0]


def _card_to_hold_back_with(view: RoundView) -> Card:
    """Return the card to lose with, but a character only if nothing else is legal."""
    cards = _weakest_first(view, without=_STRONG_WAYS)
    plain_cards = [card for card in cards if not is_character(card)]
    if not plain_cards:
        return _card_to_take_with(view)
    if view.trick:
        losing_cards = [card for card in _losing_cards(view) if card in plain_cards]
        if losing_cards:
            return losing_cards[-1]
    return plain_cards[0]


def _card_to_take_with(view: RoundView) -> Card:
    """Return the weakest card that takes the trick, or else the weakest of all.

    On the lead, return the strongest card. A card that can be played in two ways counts
    as its strong way, so it is never thrown away as its weak one.
    """
    cards = _weakest_first(view, without=_WEAK_WAYS)
    if not view.trick:
        return cards[-1]
    taking_cards = _taking_cards(view)
    return taking_cards[0] if taking_cards else cards[0]


def planned_answer(plan: Plan, view: RoundView) -> Move | None:
    """Return a plan's answer to the pending decision, or None to wait for the person.

    A plan answers only what must be decided before the trick is taken, such as who
    walks the Plank, and takes the first choice. It never uses a Pirate's power.
    """
    if not view.pending or not BY_DECISION[view.pending].holds_up_the_trick:
        return None
    if not plan.acts(view.my_need):
        return None
    return view.options[0]


def _losing_cards(view: RoundView) -> list[Card]:
    """Return the playable cards that do not take the trick, weakest first."""
    cards = _weakest_first(view, without=_STRONG_WAYS)
    if not view.trick:
        # On the lead, only an Escape is sure enough to lose.
        return [card for card in cards if card.role is Kind.ESCAPE]
    return [card for card in cards if not view.would_be_winning(card)]


def _taking_cards(view: RoundView) -> list[Card]:
    """Return the playable cards that take the trick, weakest first."""
    cards = _weakest_first(view, without=_WEAK_WAYS)
    return [card for card in cards if view.would_be_winning(card)]


def _weakest_first(view: RoundView, without: Container[Card]) -> list[Card]:
    cards = [card for card in view.playable if card not in without]
    return sorted(cards, key=_strength)


def _strength(card: Card) -> _Strength:
    return _Strength(
        tier=_tier(card),
        is_trump=card.suit is TRUMP,
        rank=card.rank,
        is_tigress=card.kind is Kind.TIGRESS,
    )


def _tier(card: Card) -> float:
    option = BY_CARD.get(card)  # This is the optional rule that adds the card, if any.
    if option is not None and option.ranks_above:
        # The card lies just above the tier that it beats, as Con does above Pirates.
        return _TIER_BY_ROLE[option.ranks_above] + 0.5
    return _TIER_BY_ROLE.get(card.role, _TIER_OF_CARDS_THAT_NEVER_WIN)
