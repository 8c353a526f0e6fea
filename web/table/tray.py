"""The tray above the hand: the bids, the answers to a power, or an offered order."""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from club.tables.views import TableView
from game.cards import sort_hand
from game.moves import Bid, Choose, Decision, Discard, encode
from game.views import RoundView
from presentation.answers import answer_label
from presentation.cards import card_in_words
from presentation.i18n import _, ngettext
from presentation.table import offer_words, questions
from web.core.templates import render
from web.table import commands
from web.table.focus import Focus
from web.ui.cards import card_face
from web.ui.commands import Command


class TrayButton(NamedTuple):
    label: str
    command: Command | None
    """The command to send, or None if the button is disabled."""
    name: str = ""
    """The name that a screen reader says, if that is not the label."""
    look: str = ""
    is_pressed: bool | None = None
    is_move: bool = True


def draw_tray(view: TableView, round_: RoundView, focus: Focus) -> Markup:
    if view.own is None:
        return Markup()
    if not round_.revealed:
        return draw_buttons(_bid_buttons(round_, focus), kind="bids")
    if round_.options:
        return _draw_decision(view, round_, focus)

    order = view.offer_after_move(round_.number) if focus.has_just_moved else None
    if order:
        accept = commands.GiveOrder(round_.number, order.trick, order.kind)
        buttons = [
            TrayButton(offer_words.accept_label(), accept),
            TrayButton(_("Skip"), commands.GoOn(), look="quiet", is_move=False),
        ]
        return draw_buttons(
            buttons, offer_words.ask_about_order(round_, order), "offer"
        )

    is_in_play = not view.is_side_by_side and not round_.scores
    if round_.my_decision or is_in_play:
        return Markup()
    label = _("Next round") if view.rounds_awaiting_me else _("Rounds")
    return draw_buttons([TrayButton(label, commands.GoOn(), is_move=False)])


def draw_buttons(buttons: list[TrayButton], text: str = "", kind: str = "") -> Markup:
    return render("table/templates/tray.html", buttons=buttons, text=text, kind=kind)


def _bid_buttons(round_: RoundView, focus: Focus) -> list[TrayButton]:
    hint = focus.hint_for(round_)
    hinted_bid = hint.move.tricks if hint and isinstance(hint.move, Bid) else None
    return [
        TrayButton(
            label=str(bid),
            command=commands.PlaceBid(round_.number, bid, shown=round_.my_bid),
            name=_("Bid {bid}", bid=bid),
            look="hinted" if bid == hinted_bid else "",
            is_pressed=None if round_.my_bid is None else bid == round_.my_bid,
        )
        for bid in range(round_.size + 1)
    ]


def _draw_decision(view: TableView, round_: RoundView, focus: Focus) -> Markup:
    if round_.pending is Decision.DISCARD:
        return draw_buttons([_discard_button(round_, focus)])

    answers = [move for move in round_.options if isinstance(move, Choose)]
    buttons = draw_buttons(
        [_answer_button(view, round_, move) for move in answers], kind="answers"
    )
    if round_.pending is Decision.PEEK:
        return draw_undealt_cards(round_) + buttons
    return buttons


def _answer_button(view: TableView, round_: RoundView, answer: Choose) -> TrayButton:
    label = answer_label(view, round_, answer)
    if answer.decision is not Decision.SHOT:
        command = commands.Decide(round_.number, round_.trick_number, *encode(answer))
        return TrayButton(label, command)

    # A shot can be changed until all are in, so its buttons show which one is picked.
    shown = round_.my_shot
    is_pressed = None if shown is None else shown == answer.number
    pick = commands.PickShot(round_.number, answer.number, shown)
    return TrayButton(label, pick, is_pressed=is_pressed)


def _discard_button(round_: RoundView, focus: Focus) -> TrayButton:
    assert round_.seat is not None
    move = Discard(round_.number, round_.seat, sort_hand(focus.picked))
    count = round_.discard_count
    if move not in round_.options:
        label = ngettext("Pick {n} card to discard", "Pick {n} cards to discard", count)
        return TrayButton(label, command=None)
    label = ngettext("Discard this card", "Discard these cards", count)
    command = commands.Decide(round_.number, round_.trick_number, *encode(move))
    return TrayButton(label, command)


def draw_undealt_cards(round_: RoundView) -> Markup:
    return render(
        "table/templates/undealt.html",
        cards=questions.cards_that_juanita_saw(round_),
        face=partial(card_face, round_.rules),
        name=partial(card_in_words, round_.rules),
    )
