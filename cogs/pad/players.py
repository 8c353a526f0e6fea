"""Changing who is on a pad, where they sit, and who sits out."""

from functools import partial

from club.pad import seating as seats
from club.pad.pad import Sitter
from club.pad.typed import read_guests
from cogs.core.picked import picked_people
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.pad import access, routes
from cogs.pad.codes import read_seats
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import forms, menus
from cogs.ui.names import safe
from cogs.ui.reasons import REFUSALS, explain
from cogs.ui.text import lines
from game.rules import MOST_SEATS


@routes.pad_players.handler
async def set_players(tap: Tap, pad_id: str, seating: int = 0) -> None:
    """Once bids have been shown, people can only be added."""
    pad = access.to_write(tap, pad_id)
    if has_begun := bool(pad.shown_rounds):
        seats.between_rounds(pad)
    if not tap.source.is_form:
        title, so_far = (
            (_("Who joins?"), ()) if has_begun else (_("Who is playing?"), pad.players)
        )
        await tap.answer.open_form(
            forms.players(title, routes.pad_players(pad.id, pad.seating), so_far)
        )
        return
    seats.require_unchanged(pad, seating)
    tap.services.invitations.admit(tap.caller.user_id)
    players, left_out = await entered_players(tap)
    action = seats.add_players if has_begun else seats.set_players
    await access.change(tap, pad, lambda pad: action(pad, players), seating)
    if left_out:
        await tap.answer.edit_or_send(left_out)
    else:
        await dismiss(tap)


@routes.pad_order.handler
async def set_order(tap: Tap, pad_id: str, seating: int = 0, code: str = "") -> None:
    pad = access.to_write(tap, pad_id)
    if first := read_seats(pad, code):
        seats.require_unchanged(pad, seating)
    if len(rest := [seat for seat in range(len(pad.players)) if seat not in first]) > 1:
        await tap.answer.edit_or_send(menus.order(pad, first))
        return
    await access.change(
        tap, pad, partial(seats.set_order, seats=first + rest), pad.seating
    )
    await dismiss(tap)


@routes.pad_out.handler
async def sit_out(tap: Tap, pad_id: str, seating: int) -> None:
    """A menu goes on showing a refused choice until it is drawn again."""
    pad, note = access.to_write(tap, pad_id), ""
    out = read_seats(pad, "".join(tap.entered.choices))
    try:
        pad = await access.change(tap, pad, partial(seats.sit_out, seats=out), seating)
    except REFUSALS as refusal:
        note = "⚠️ " + explain(refusal, tap.services.slots.reasons)
    await tap.answer.edit_or_send(menus.more(pad, tap.caller, note))


async def entered_players(tap: Tap) -> tuple[list[Sitter], str]:
    """And a word about anyone who was left out, so that the rest need not be entered again."""
    entered = tap.entered.fields
    known = {str(each.user_id): each for each in picked_people(tap)}
    picked = [known[each] for each in entered.get("members") or () if each in known]
    named = [
        Sitter(each.name, user_id=each.user_id) for each in picked if not each.is_bot
    ]
    named += map(Sitter, read_guests(entered.get("guests") or "", _("and")))
    players = [
        each._replace(
            player_id=(await tap.club.people.person(each.user_id, "")).player.id
        )
        if each.user_id
        else each
        for each in named[:MOST_SEATS]
    ]
    beyond = ", ".join(safe(each.name) for each in named[MOST_SEATS:][:MOST_SEATS])
    full = _(
        "A pad has {most} places, so I left out {names}.", most=MOST_SEATS, names=beyond
    )
    bots = _("A bot cannot hold cards, so I left it out.")
    return players, lines(
        bots if any(each.is_bot for each in picked) else None, full if beyond else None
    )
