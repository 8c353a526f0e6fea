"""The questions before a manager hands a seat to a stand-in, and the outcome."""

from discord import ButtonStyle

from club.tables.seat import HELD_BY_A_PERSON
from club.tables.views import SeatView, TableView
from cogs.core import member_screen
from cogs.core.routes import CHOSEN, DiscordId
from cogs.moderation import routes
from cogs.ui.controls import button, menu, row
from cogs.ui.parts import Screen, screen
from presentation.i18n import _
from presentation.names import escaped_name, name_for_label
from presentation.text import join_lines


def whose_seat(view: TableView) -> Screen:
    question = _("Whose seat at **{table}** goes to a stand-in?", table=view.name)
    choices = {seat.user_id: name_for_label(seat.name) for seat in _held_seats(view)}
    people = menu(routes.take_seat(view.id, CHOSEN), _("Choose a player…"), choices)
    return screen(question, people)


def confirm(view: TableView, user_id: DiscordId) -> Screen:
    """Ask whether to take away the seat of a user who holds one at this table."""
    held_seats = _held_seats(view)
    seat = next(seat for seat in held_seats if seat.user_id == user_id)
    question = _(
        "Hand the seat of **{name}** at **{table}** to a stand-in? "
        "It counts as leaving the game, and they cannot take the seat back.",
        name=escaped_name(seat.name),
        table=view.name,
    )
    consequence = ""
    if len(held_seats) == 1:
        consequence = _("Nobody else is playing there, so the table will close.")

    confirmed = 1
    hand_over = button(
        _("Hand it over"),
        routes.take_seat(view.id, user_id, confirmed),
        ButtonStyle.danger,
    )
    cancel = button(_("Cancel"), member_screen.member(user_id))
    return screen(join_lines(question, consequence), row(cancel, hand_over))


def seat_was_taken(view: TableView) -> str:
    if view.ending:
        return _("**{table}** has closed.", table=view.name)
    return _("A stand-in has their seat at **{table}** now.", table=view.name)


def _held_seats(view: TableView) -> list[SeatView]:
    return [seat for seat in view.seats if seat.control in HELD_BY_A_PERSON]
