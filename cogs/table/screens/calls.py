"""The messages that call people to a table. Each is a notice, since it must read well on a lock screen."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.tables.seat import Control, MadeFor, Ping
from club.tables.status import Status
from club.tables.views import TableView
from cogs.i18n import _, ngettext
from cogs.table import routes
from cogs.table.screens import scores, story
from cogs.table.screens.board import hand_button
from cogs.table.screens.felt import time_left
from cogs.ui.controls import button, row
from cogs.ui.names import mention
from cogs.ui.parts import Screen, notice
from cogs.ui.results import OriginWords, headline, why_forfeited
from cogs.ui.text import dotted, lines, number, relative_time, small


def start(view: TableView) -> Screen:
    crew = " ".join(mention(seat) for seat in view.seats if seat.user_id)
    call = _("⚓ **{table}** sets sail! {people}", table=view.name, people=crew)
    shuffle = small(_("Shuffle hash: {hash}", hash=f"`{view.seed_hash}`"))
    # Many such tables start at once, and their boards may be a while in coming.
    return notice(
        lines(call, shuffle), None if view.origin.has_lobby else row(hand_button(view))
    )


def dealt(view: TableView) -> Screen:
    """It stands for a moment in the place of a hand by DM."""
    text = _(
        "Your cards for round {number} at **{table}** are dealt.",
        number=len(view.rounds),
        table=view.name,
    )
    return notice(text, row(hand_button(view)))


def ping(
    view: TableView,
    seat: int,
    kind: Ping,
    by_dm: bool,
    made_for: Sequence[MadeFor] = (),
    words: OriginWords | None = None,
) -> Screen:
    """`view` is a spectator's, since a ping may be public."""
    who = {"person": mention(view.seats[seat]), "table": view.name}
    details, buttons = "", [hand_button(view)]
    match kind:
        case Ping.ENDED:
            text = _("{person} the game at **{table}** has ended.", **who)
            details, buttons = _how_it_went(view, seat), scores.ways_on(view, words)
        case Ping.REPLACED:
            text = _(
                "{person} your time ran out twice at **{table}**, so a stand-in plays for you.",
                **who,
            )
            buttons = [button(_("I'm back"), routes.back(view.id), ButtonStyle.success)]
        case Ping.TIMED_OUT:
            text = _("{person} you missed a turn at **{table}**.", **who)
        case Ping.REMINDER:
            text = _("{person} your time at **{table}** is running out.", **who)
            details = _what_waits(view, seat)
        case Ping.TURN:
            text, details = (
                _("{person} **{table}** is waiting for you.", **who),
                _what_waits(view, seat),
            )
    still_seated = kind not in (Ping.ENDED, Ping.REPLACED)
    stand_in = story.by_the_stand_in(view, seat, made_for, timed_out=still_seated)
    warning = _("Miss the next one too, and it keeps your seat until you are back.")
    call = lines(text, details, small(f"<#{view.place_id}>") if by_dm else None)
    missed = lines(stand_in, small(warning) if stand_in and still_seated else None)
    return notice(lines(call, missed), row(*buttons))


def _what_waits(view: TableView, seat: int) -> str:
    waiting = sum(owed.seat == seat for round_ in view.rounds for owed in round_.owed)
    rounds = ngettext("{n} round", "{n} rounds", waiting) if waiting > 1 else None
    return small(dotted(rounds, time_left(view, seat)))


def _how_it_went(view: TableView, seat: int) -> str:
    place, points = view.places[seat], number(view.totals[seat])
    if view.status is not Status.FINISHED:
        return headline(view)
    if place == 1 and view.places.count(1) == 1:
        return "👑 " + _("**You win**, with {points}!", points=points)
    mine = _("You are #{place}, with {points}", place=place, points=points)
    return lines(headline(view), small(dotted(mine, why_forfeited(view, seat))))


def stall(view: TableView) -> Screen:
    crew = " ".join(
        mention(seat) for seat in view.seats if seat.control is Control.PERSON
    )
    votes = sum(seat.wants_async for seat in view.seats)
    label = _(
        "Continue as async ({votes}/{needed})",
        votes=votes,
        needed=view.async_votes_needed,
    )
    why = _(
        "⏸️ **{table}** is paused, because people seem to have gone. {people}",
        table=view.name,
        people=crew,
    )
    until = None
    if view.stall_ends:
        until = small(
            _(
                "It continues as an async game {when}.",
                when=relative_time(view.stall_ends),
            )
        )
    resume = button(_("Resume"), routes.resume(view.id), ButtonStyle.success)
    return notice(lines(why, until), row(resume, button(label, routes.async_(view.id))))
