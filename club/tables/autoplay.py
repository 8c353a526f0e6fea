"""The moves that need no tap: forced cards, standing orders and computer players."""

from club.tables import order_rules
from club.tables.change import Change
from club.tables.seat import Control, Seat
from club.tables.status import Status
from club.tables.table import Author
from game.cards import Card
from game.computer.players import PLAYERS
from game.moves import Decision, Move, Owed, Play
from game.views import RoundView, view_turn


def play_on(change: Change) -> None:
    """Make automatic moves until the table waits on a person, or on a computer player's pause."""
    while change.table.status is Status.PLAYING:
        if not any(_try(change, owed) for owed in change.table.running_game.owed()):
            return


def computer_move(change: Change, owed: Owed) -> None:
    seat = change.table.seats[owed.seat]
    # A person's seat keeps the default level, so the stand-in is `medium`.
    move = PLAYERS[seat.level](change.table.id).choose(_view(change, owed))
    change.move(
        move, Author.COMPUTER if seat.control is Control.COMPUTER else Author.STAND_IN
    )


def computer_is_due(change: Change) -> float:
    table = change.table
    return (
        table.times.touched_at + change.world.computer_delay
        if table.live
        else change.now
    )


def is_held_back(change: Change, seat: Seat) -> bool:
    """Return whether the seat's stand-in must wait, because its person could not come back to it now."""
    return (
        change.table.place.reach_problem is not None
        and seat.control is not Control.COMPUTER
    )


def _try(change: Change, owed: Owed) -> bool:
    seat, round_ = (
        change.table.seats[owed.seat],
        change.table.running_game.round(owed.round),
    )
    playing = owed.decision is Decision.PLAY
    # A last card that must be declared gives several choices, so it is never forced.
    if playing and len(round_.hands[owed.seat]) == len(round_.choices) == 1:
        change.move(Play(owed.round, owed.seat, round_.choices[0]), Author.FORCED)
    elif change.table.hurried:
        computer_move(change, owed)
    elif seat.control is not Control.PERSON:
        if is_held_back(change, seat):
            return False
        if playing and computer_is_due(change) > change.now:
            return False
        computer_move(change, owed)
    elif playing and (card := _ordered_card(change, seat, owed)):
        change.move(Play(owed.round, owed.seat, card), Author.ORDER)
    elif round_.pending and (answer := _planned_answer(change, seat, owed)):
        change.move(answer, Author.ORDER)
    else:
        return False
    if playing:
        seat.orders.unqueue(owed.round)
    return True


def _ordered_card(change: Change, seat: Seat, owed: Owed) -> Card | None:
    choices = change.table.running_game.round(owed.round).choices
    if order := seat.orders.queued.get(owed.round):
        if card := order_rules.card_for(order, _view(change, owed)):
            return card
        seat.orders.unqueue(owed.round)
        seat.orders.dropped = {**seat.orders.dropped, owed.round: order.trick}
    if (plan := seat.orders.plans.get(owed.round)) and (
        card := order_rules.planned_card(plan, _view(change, owed))
    ):
        return card
    only_card = (
        len(choices) == 1
        and change.table.person(seat).player.preferences.play_only_card
    )
    return choices[0] if only_card else None


def _planned_answer(change: Change, seat: Seat, owed: Owed) -> Move | None:
    plan = seat.orders.plans.get(owed.round)
    return order_rules.planned_answer(plan, _view(change, owed)) if plan else None


def _view(change: Change, owed: Owed) -> RoundView:
    return view_turn(change.table.running_game, owed.round, owed.seat)
