"""The messages that call people to a lobby, and the question before leaving a game."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.tables.views import TableView
from cogs.lobby import routes
from cogs.lobby.screens.words import player_count
from cogs.ui.controls import Button, button, row
from cogs.ui.members import mention_users
from cogs.ui.parts import Screen, notice, screen
from game.rules import MIN_SEATS
from presentation.i18n import _, ngettext
from presentation.text import join_lines, relative_time, small_print


def invite(view: TableView, user_ids: Sequence[int]) -> Screen:
    text = ngettext(
        "{people} a seat is kept for you at **{table}**.",
        "{people} seats are kept for you at **{table}**.",
        len(user_ids),
        people=mention_users(user_ids),
        table=view.name,
    )
    join = button(_("Join"), routes.join(view.id), ButtonStyle.success)
    decline = button(_("No, thanks"), routes.leave(view.id))
    return notice(text, row(join, decline))


def lobby_is_full(view: TableView, host_user_id: int) -> Screen:
    text = _(
        "{person} **{table}** is full, and ready to start.",
        person=f"<@{host_user_id}>",
        table=view.name,
    )
    return notice(text, row(_start_button(view)))


def lobby_is_idle(view: TableView, host_user_id: int) -> Screen:
    warning = _(
        "{person} **{table}** has stood idle, and will close soon.",
        person=f"<@{host_user_id}>",
        table=view.name,
    )
    when = _("It closes {when}.", when=relative_time(view.closes_at or 0))

    keep_open_id = routes.keep_open(view.id)
    buttons = [button(_("Keep it open"), keep_open_id, ButtonStyle.success)]
    if player_count(view) >= MIN_SEATS:
        buttons.append(_start_button(view))
    return notice(join_lines(warning, small_print(when)), row(*buttons))


def _start_button(view: TableView) -> Button:
    return button(_("Start"), routes.start(view.id), ButtonStyle.primary)


def confirm_leaving(view: TableView) -> Screen:
    """Ask whether to leave a running game, and say what that would cost."""
    if view.is_alone:
        question = _(
            "You are the last person at **{table}**, "
            "so leaving ends the game, with no result.",
            table=view.name,
        )
    elif view.origin.refereed:
        question = _(
            "Leave **{table}**? You rank last, "
            "and sit out the event until you say that you are back.",
            table=view.name,
        )
    else:
        question = _(
            "Leave **{table}**? You rank last. "
            "A computer plays on, and somebody else may take the seat.",
            table=view.name,
        )
    leave = button(_("Leave the game"), routes.quit(view.id), ButtonStyle.danger)
    return screen(question, row(leave))
