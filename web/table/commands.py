"""What the buttons of a table send. A card is named by its id.

A move names its round and its trick, so the club can tell one that is sent twice, or
too late, from a new one.
"""

from club.tables.seat import OrderKind, Plan
from game.cards import Suit
from game.moves import Decision
from web.ui.commands import ClosePanel, Command, Look, OpenPanel

# These change the table.


class PlaceBid(Command, frozen=True):
    round: int
    tricks: int
    shown: int | None = None
    """The bid that the page showed, so that a late tap cannot undo a newer bid."""


class PickShot(Command, frozen=True):
    round: int
    shot: int
    shown: int | None = None


class PlayCard(Command, frozen=True):
    round: int
    trick: int
    card: str


class Decide(Command, frozen=True):
    round: int
    trick: int
    decision: Decision
    answer: str


class GiveOrder(Command, frozen=True, omit_defaults=True):
    round: int
    trick: int
    kind: OrderKind
    card: str = ""
    suit: Suit | None = None
    """In an order by suit, the suit on whose lead the card is to be played."""


class Unqueue(Command, frozen=True):
    round: int


class GivePlan(Command, frozen=True):
    plan: Plan
    round: int | None
    """The round, or None for every round where the plan fits."""


class CancelOrders(Command, frozen=True):
    round: int | None


class AnswerAboutLosing(Command, frozen=True):
    is_yes: bool
    for_all_games: bool = False


class ComeBack(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    """End a stall, or one's own pause."""


# These change only what the person is looking at, or what the others hear.


class ShowRound(Command, frozen=True):
    round: int


class ShowAllRounds(Command, frozen=True):
    pass


class GoOn(Command, frozen=True):
    """Leave a round, or its offer, for whatever waits next."""


class PickCard(Command, frozen=True):
    """Mark a card, as the first of two taps that queue it, or to discard it."""

    card: str


class React(Command, frozen=True):
    reaction: str


TableChange = (
    PlaceBid
    | PickShot
    | PlayCard
    | Decide
    | GiveOrder
    | Unqueue
    | GivePlan
    | CancelOrders
    | AnswerAboutLosing
    | ComeBack
    | Resume
    | Look
)
FocusChange = ShowRound | ShowAllRounds | GoOn | PickCard | OpenPanel | ClosePanel
TableCommand = TableChange | FocusChange | React
