"""The messages that call people to a table."""

from discord import ButtonStyle

from club.pace import STALL
from club.seat import Control, Ping
from club.views import TableView
from cogs.i18n import _, ngettext
from cogs.screens.board import hand_button, time_left
from cogs.screens.names import mention
from cogs.screens.parts import (
    GREEN,
    Screen,
    button,
    custom_id,
    dotted,
    lines,
    relative_time,
    rows,
    screen,
    small,
)


def start(view: TableView) -> Screen:
    crew = " ".join(mention(seat) for seat in view.seats if seat.user_id)
    return screen(
        _("⚓ **{table}** sets sail! {people}", table=view.name, people=crew),
        small(_("Shuffle hash: {hash}", hash=f"`{view.seed_hash}`")),
    )


def invite(view: TableView, user_id: int) -> Screen:
    return screen(
        _("{person} a seat is kept for you at **{table}**.", person=f"<@{user_id}>", table=view.name),
        *rows(
            [
                button(_("Join"), custom_id("join", view.id), ButtonStyle.success),
                button(_("No, thanks"), custom_id("leave", view.id)),
            ]
        ),
    )


def ping(view: TableView, seat: int, kind: Ping, by_dm: bool) -> Screen:
    person, table = mention(view.seats[seat]), view.name
    where = small(f"<#{view.place_id}>") if by_dm else None
    if kind is Ping.REPLACED:
        text = _(
            "{person} your time ran out twice at **{table}**, so a stand-in plays for you.",
            person=person,
            table=table,
        )
        back = button(_("I'm back"), custom_id("back", view.id), ButtonStyle.success)
        return screen(lines(text, where), *rows([back]))
    waiting = sum(owed.seat == seat for round_ in view.rounds for owed in round_.owed)
    if kind is Ping.REMINDER:
        text = _("{person} your time at **{table}** is running out.", person=person, table=table)
    else:
        text = _("{person} **{table}** is waiting for you.", person=person, table=table)
    rounds = ngettext("{n} round", "{n} rounds", waiting) if waiting > 1 else None
    details = small(dotted(rounds, time_left(view, seat)))
    return screen(lines(text, details, where), *rows([hand_button(view)]), colour=GREEN)


def stall(view: TableView) -> Screen:
    assert view.stalled_at is not None
    crew = " ".join(mention(seat) for seat in view.seats if seat.control is Control.PERSON)
    votes = sum(seat.wants_async for seat in view.seats)
    label = _("Continue as async ({votes}/{needed})", votes=votes, needed=view.async_votes_needed)
    return screen(
        lines(
            _(
                "⏸️ **{table}** is paused, because people seem to have gone. {people}",
                table=view.name,
                people=crew,
            ),
            small(_("It continues as an async game {when}.", when=relative_time(view.stalled_at + STALL))),
        ),
        *rows(
            [
                button(_("Resume"), custom_id("resume", view.id), ButtonStyle.success),
                button(label, custom_id("async", view.id)),
            ]
        ),
    )
