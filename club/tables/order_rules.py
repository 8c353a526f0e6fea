"""Which card an order plays. The rules are plain enough to tell the player, and look at nothing hidden.

From the weakest: Escapes and Loot, the options' other cards, plain numbers, black numbers, a Mermaid,
a Pirate, Con, the Skull King. The Tigress is an Escape to lose with and a Pirate to take with, and a
0/14 likewise a 0 or a 14.
A card "takes" the trick if it would win it as it stands.
"""

from collections.abc import Container

from club.tables.seat import Order, OrderKind, Plan
from game.cards import BY_ID, TRUMP, WAYS, Card, Kind
from game.following import as_it_falls
from game.moves import Move
from game.options import BY_CARD, BY_DECISION
from game.tricks import judge
from game.views import RoundView

_STRENGTH = {
    Kind.ESCAPE: 0,
    Kind.NUMBER: 2,
    Kind.MERMAID: 3,
    Kind.PIRATE: 4,
    Kind.SKULL_KING: 5,
}
_NEVER_WINS = 1
_STRONG_WAYS, _WEAK_WAYS = zip(
    *(ways for ways in WAYS.values() if len(ways) == 2), strict=True
)


def card_for(order: Order, view: RoundView) -> Card | None:
    """What an order for one trick plays now that the turn has come. None if it does not apply."""
    if order.trick != view.trick_number:
        return None
    match order.kind:
        case OrderKind.CARD:
            card = BY_ID[order.card]
        case OrderKind.BY_SUIT if view.suit and view.suit in order.by_suit:
            card = BY_ID[order.by_suit[view.suit]]
        case OrderKind.LOSE if losers := _losers(view):
            # Someone who still needs tricks keeps their strong cards. Anyone else gets rid of them.
            card = losers[0] if view.my_need > 0 else losers[-1]
        case OrderKind.TAKE if view.trick and (takers := _takers(view)):
            card = takers[0]
        case _:
            return None
    card = as_it_falls(card, view.suit)
    return card if card in view.playable else None


def planned_answer(plan: Plan, view: RoundView) -> Move | None:
    """A plan gives the first answer to what would hold up the trick. A power always waits."""
    is_urgent = view.pending and BY_DECISION[view.pending].holds_up_the_trick
    return view.options[0] if is_urgent and plan.acts(view.my_need) else None


def planned_card(plan: Plan, view: RoundView) -> Card | None:
    """Where no card does what is asked, the weakest."""
    if not plan.acts(view.my_need):
        return None
    if plan is Plan.LOSE or view.my_need <= 0:
        losers = _losers(view) if view.trick else []
        return losers[-1] if losers else _weakest_first(view, without=_STRONG_WAYS)[0]
    cards = _weakest_first(view, without=_WEAK_WAYS)
    return next(iter(_takers(view)), cards[0]) if view.trick else cards[-1]


def _losers(view: RoundView) -> list[Card]:
    """On the lead, only an Escape is sure enough to lose."""
    cards = _weakest_first(view, without=_STRONG_WAYS)
    return [
        card
        for card in cards
        if (not _takes(view, card) if view.trick else card.role is Kind.ESCAPE)
    ]


def _takers(view: RoundView) -> list[Card]:
    return [
        card for card in _weakest_first(view, without=_WEAK_WAYS) if _takes(view, card)
    ]


def _weakest_first(view: RoundView, without: Container[Card]) -> list[Card]:
    return sorted(
        (card for card in view.playable if card not in without), key=_strength
    )


def _strength(card: Card) -> tuple[float, bool, int, bool]:
    beaten = BY_CARD[card].ranks_above if card in BY_CARD else None
    strength = (
        _STRENGTH[beaten] + 0.5 if beaten else _STRENGTH.get(card.role, _NEVER_WINS)
    )
    return strength, card.suit is TRUMP, card.rank, card.kind is Kind.TIGRESS


def _takes(view: RoundView, card: Card) -> bool:
    return judge(view.rules, (*view.trick, card)).winner == len(view.trick)
