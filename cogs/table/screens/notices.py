"""The messages that call people to a table.

Each is a notice, which is plain text, since it must read well on a lock screen.
"""

from collections.abc import Sequence

from discord import ButtonStyle

from club.tables.seat import Control, MoveMadeForPerson, Ping
from club.tables.status import Status
from club.tables.views import TableView
from cogs.table import routes
from cogs.table.screens import added_buttons, final
from cogs.table.screens.added_buttons import GameButtons
from cogs.table.screens.board import hand_button
from cogs.ui.controls import Button, button, row
from cogs.ui.members import mention, mention_users
from cogs.ui.origins import OriginWords
from cogs.ui.parts import Screen, notice
from presentation.i18n import N_, _, ngettext
from presentation.results import headline, why_forfeited
from presentation.table import made_for_me, totals
from presentation.table.clocks import time_left
from presentation.table.table_news import about_the_stall
from presentation.text import (
    join_lines,
    join_with_dots,
    number_text,
    small_print,
)

_PING_TEXTS = {
    Ping.TURN: N_("{person} **{table}** is waiting for you."),
    Ping.REMINDER: N_("{person} your time at **{table}** is running out."),
    Ping.TIMED_OUT: N_("{person} you missed a turn at **{table}**."),
    Ping.REPLACED: N_(
        "{person} your time ran out twice at **{table}**, so a stand-in plays for you."
    ),
    Ping.ENDED: N_("{person} the game at **{table}** has ended."),
}


def start(
    view: TableView, user_ids: Sequence[int], game_buttons: GameButtons = ()
) -> Screen:
    """Return the call to a game that has been dealt."""
    mentions = mention_users(user_ids)
    text = _("⚓ **{table}** sets sail! {people}", table=view.name, people=mentions)
    added = added_buttons.for_table(view, game_buttons)
    return notice(text, row(hand_button(view), *added))


def game_over(view: TableView, user_ids: Sequence[int]) -> Screen:
    """Return the notice that is sent first, and is then edited into the result."""
    mentions = mention_users(user_ids)
    call = _(_PING_TEXTS[Ping.ENDED], person=mentions, table=view.name)
    return notice(join_lines(call, headline(view)))


def dealt(view: TableView) -> Screen:
    """Return the notice that is sent by DM, and is then edited into the new hand."""
    text = _(
        "Your cards for round {number} at **{table}** are dealt.",
        number=len(view.rounds),
        table=view.name,
    )
    return notice(text, row(hand_button(view)))


def stall(view: TableView) -> Screen:
    """Return the call to the people of a live game that has paused itself."""
    mentions = [mention(seat) for seat in view.seats if seat.control is Control.PERSON]
    text = about_the_stall(view, people=" ".join(mentions))

    resume = button(_("Resume"), routes.resume(view.id), ButtonStyle.success)
    go_async_label = _(
        "Continue as async ({votes}/{needed})",
        votes=sum(seat.wants_async for seat in view.seats),
        needed=view.async_votes_needed,
    )
    go_async = button(go_async_label, routes.async_(view.id))
    return notice(text, row(resume, go_async))


def ping(
    view: TableView,
    seat: int,
    kind: Ping,
    by_dm: bool,
    made_for: Sequence[MoveMadeForPerson] = (),
    words: OriginWords | None = None,
    game_buttons: GameButtons = (),
) -> Screen:
    """Return a ping for the player in one seat.

    `view` must be a spectator's, since a ping may be public. `made_for` has the moves
    that were made on the player's behalf. If a feature such as an event opened the
    table, `words` has that feature's own texts.
    """
    call = _(_PING_TEXTS[kind], person=mention(view.seats[seat]), table=view.name)
    texts = [call]
    if kind in (Ping.TURN, Ping.REMINDER):
        texts.append(_rounds_and_time_left(view, seat))
    elif kind is Ping.ENDED:
        texts.append(_how_it_went(view, seat))
        texts.append(small_print(totals.where_stand_ins_played(view)))
    elif kind is Ping.REPLACED and view.origin.refereed:
        texts.append(
            _("Unless you come back, you miss any further games of the event.")
        )
    if by_dm:
        texts.append(small_print(f"<#{view.place_id}>"))
    texts.append(_what_was_missed(view, seat, kind, made_for))
    buttons = _ping_buttons(view, kind, words)
    buttons += added_buttons.for_table(view, game_buttons)
    return notice(join_lines(*texts), row(*buttons))


def _rounds_and_time_left(view: TableView, seat: int) -> str:
    """Return the seat's time left, and the number of rounds if several wait for it."""
    waiting_count = 0
    for round_ in view.rounds:
        if any(owed.seat == seat for owed in round_.owed):
            waiting_count += 1

    rounds_text = None
    if waiting_count > 1:
        rounds_text = ngettext("{n} round", "{n} rounds", waiting_count)
    return small_print(join_with_dots(rounds_text, time_left(view, seat)))


def _how_it_went(view: TableView, seat: int) -> str:
    """Say how the game ended, and where the seat came if it has a result."""
    if view.status is not Status.FINISHED:
        return headline(view)

    place = view.places[seat]
    points = number_text(view.totals[seat])
    is_only_winner = place == 1 and view.places.count(1) == 1
    if is_only_winner:
        return "👑 " + _("**You win**, with {points}!", points=points)
    own_result = _("You are #{place}, with {points}", place=place, points=points)
    return join_lines(
        headline(view),
        small_print(join_with_dots(own_result, why_forfeited(view, seat))),
    )


def _what_was_missed(
    view: TableView, seat: int, kind: Ping, made_for: Sequence[MoveMadeForPerson]
) -> str:
    """List any moves that the stand-in made, and warn a player who is still playing."""
    is_still_playing = kind not in (Ping.ENDED, Ping.REPLACED)
    # The stand-in moves for someone who is still playing only if their time runs out.
    moves = made_for_me.by_the_stand_in(
        view, seat, made_for, timed_out=is_still_playing
    )
    if not moves or not is_still_playing:
        return moves
    warning = _("Miss the next one too, and it keeps your seat until you are back.")
    return join_lines(moves, small_print(warning))


def _ping_buttons(
    view: TableView, kind: Ping, words: OriginWords | None
) -> list[Button | None]:
    if kind is Ping.ENDED:
        return [final.last_news_button(view), *final.after_game_buttons(view, words)]
    if kind is Ping.REPLACED:
        return [button(_("I'm back"), routes.back(view.id), ButtonStyle.success)]
    return [hand_button(view)]
