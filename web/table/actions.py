"""Turning a command into the same action of the club that a tap in the chat runs."""

from club.people.players import Caller
from club.tables import orders, pauses, play
from club.tables.change import Change
from club.tables.seat import Order, OrderKind
from game.cards import BY_ID, Card
from game.errors import IllegalMove, Violation
from game.moves import Decision
from web.table import commands
from web.ui.commands import Look


def carry_out(change: Change, caller: Caller, command: commands.TableChange) -> None:
    match command:
        case commands.PlaceBid(round_number, tricks, shown):
            play.require_no_later_choice(
                change, caller, round_number, Decision.BID, shown=shown, wanted=tricks
            )
            play.bid(change, caller, round_number, tricks)
        case commands.PickShot(round_number, shot, shown):
            play.require_no_later_choice(
                change, caller, round_number, Decision.SHOT, shown=shown, wanted=shot
            )
            play.decide(change, caller, round_number, 1, Decision.SHOT, str(shot))
        case commands.PlayCard():
            card = find_card(command.card)
            play.play(change, caller, command.round, command.trick, card)
        case commands.Decide(round_number, trick_number, decision, answer):
            play.decide(change, caller, round_number, trick_number, decision, answer)
        case commands.GiveOrder():
            orders.give_order(change, caller, command.round, _read_order(command))
        case commands.Unqueue():
            orders.unqueue(change, caller, command.round)
        case commands.GivePlan():
            orders.give_plan(change, caller, command.plan, command.round)
        case commands.CancelOrders():
            orders.cancel_orders(change, caller, command.round)
        case commands.AnswerAboutLosing():
            orders.answer_about_losing(change, caller, command.is_yes)
        case commands.ComeBack():
            play.come_back(change, caller)
        case commands.Resume():
            pauses.resume(change, caller)
        case Look():
            play.note_hand_shown(change, caller)


def find_card(card_id: str) -> Card:
    if card_id not in BY_ID:
        raise IllegalMove(Violation.CARD_NOT_HELD)
    return BY_ID[card_id]


def _read_order(command: commands.GiveOrder) -> Order:
    if command.kind is OrderKind.CARD:
        return Order(command.trick, command.kind, card=command.card)
    if command.kind is not OrderKind.BY_SUIT:
        return Order(command.trick, command.kind)
    if command.suit is None:
        raise IllegalMove(Violation.NOT_AN_OPTION)
    return Order(
        command.trick, command.kind, by_suit={command.suit.value: command.card}
    )
