"""What a person is looking at on their page, and how that follows their taps.

Rounds are "side by side" if all are open at once. The focus is not stored, but its
round is part of the page's address.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from club.learning.coaching import is_same_position
from club.refusals import Reason, Refused
from club.tables import orders
from club.tables.offers import OFFERED_KINDS
from club.tables.order_rules import next_trick
from club.tables.seat import OrderKind
from club.tables.status import Status
from club.tables.views import TableView
from game.cards import Card, as_held
from game.coach.findings import Hint
from game.errors import IllegalMove, Violation
from game.moves import Decision
from game.views import RoundView
from web.table import commands
from web.table.actions import find_card
from web.ui.commands import ClosePanel, OpenPanel

ALL_ROUNDS = 0
"""The focus's `round` while every round is shown as a small table."""


class GivenHint(NamedTuple):
    position: RoundView
    hint: Hint


@dataclass(frozen=True)
class Focus:
    round: int | None = None
    """The round that the person has chosen, or None to follow the game."""
    picked: tuple[Card, ...] = ()
    has_just_moved: bool = False
    """Whether the person has moved in the round, and so may be offered an order."""
    panel: OpenPanel | None = None
    given_hint: GivenHint | None = None

    def hint_for(self, round_: RoundView) -> Hint | None:
        """Return the coach's hint, unless the game has moved on since it was given."""
        given = self.given_hint
        if given and is_same_position(given.position, round_):
            return given.hint
        return None


def shown_round(view: TableView, focus: Focus) -> RoundView | None:
    """Return the round that lies on the felt, or None if no single round does."""
    if view.status is not Status.PLAYING:
        return None
    if not view.is_async and not view.is_side_by_side:
        return view.rounds[-1]
    if focus.round is None:
        return None if view.is_side_by_side else view.rounds[-1]
    if 1 <= focus.round <= len(view.rounds):
        return view.rounds[focus.round - 1]
    return None


def change_focus(view: TableView, focus: Focus, command: commands.FocusChange) -> Focus:
    match command:
        case commands.ShowRound():
            if not 1 <= command.round <= len(view.rounds):
                raise IllegalMove(Violation.ROUND_NOT_OPEN)
            return _on_round(view, command.round)
        case commands.ShowAllRounds():
            return Focus(ALL_ROUNDS)
        case commands.GoOn():
            return _on_next_round(view)
        case commands.PickCard():
            return replace(focus, picked=_pick(view, focus, find_card(command.card)))
        case OpenPanel():
            return replace(focus, panel=command)
        case ClosePanel():
            return replace(focus, panel=None)


def order_for_second_tap(
    view: TableView, focus: Focus, command: commands.PickCard
) -> commands.GiveOrder | None:
    """Return the order that a second tap means, if it was quicker than the page."""
    round_ = shown_round(view, focus)
    card = find_card(command.card)
    if round_ is None or round_.my_decision or focus.picked != (card,):
        return None
    ways = [way for way in orders.may_queue(round_) if as_held(way) is as_held(card)]
    trick_number = next_trick(round_)
    if ways != [card] or trick_number is None:
        return None
    return commands.GiveOrder(round_.number, trick_number, OrderKind.CARD, card.id)


def focus_after(view: TableView, focus: Focus, command: commands.TableChange) -> Focus:
    """Return the focus that follows a change, which has resulted in that view."""
    focus = replace(focus, picked=())
    match command:
        case commands.PlaceBid() if view.asks_about_losing:
            return Focus(ALL_ROUNDS)  # The question stands above the rounds.
        case commands.PlaceBid() | commands.PickShot():
            # With rounds side by side, these are asked for in one round after another.
            return _on_next_round(view) if view.is_side_by_side else focus
        case commands.PlayCard() | commands.Decide():
            return replace(focus, has_just_moved=True)
        case commands.GiveOrder() if command.kind in OFFERED_KINDS and not focus.panel:
            return _on_next_round(view)
        case commands.AnswerAboutLosing() if not view.is_side_by_side:
            return Focus()
    return focus


def _on_round(view: TableView, round_number: int) -> Focus:
    is_the_round_in_play = not view.is_side_by_side and round_number == len(view.rounds)
    return Focus() if is_the_round_in_play else Focus(round_number)


def _on_next_round(view: TableView) -> Focus:
    waiting_rounds = view.rounds_awaiting_me
    return _on_round(view, waiting_rounds[0].number) if waiting_rounds else Focus()


def _pick(view: TableView, focus: Focus, card: Card) -> tuple[Card, ...]:
    if view.own is None:
        raise Refused(Reason.NOT_SEATED)
    round_ = shown_round(view, focus)
    if round_ is None or as_held(card) not in round_.hand:
        raise IllegalMove(Violation.CARD_NOT_HELD)
    if round_.my_decision is not Decision.DISCARD:
        return (card,)
    if card in focus.picked:
        return tuple(other for other in focus.picked if other is not card)
    # One card too many takes the place of the first that was picked.
    picked = [other for other in focus.picked if other in round_.hand]
    return (*picked, card)[-round_.discard_count :]
