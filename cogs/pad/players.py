"""Changing who is on a score pad, where they sit, and who sits out.

`Pad.seating_version` goes up whenever the seats change. A handler is given the version
that the caller's screen showed, and refuses the tap if that is out of date. A guest is
a player who is known only by a name.
"""

from functools import partial
from typing import NamedTuple

from club.pad import seating, service
from club.pad.pad import PadPlayer
from club.pad.typed import read_guests
from cogs.core.picked import PickedUser, picked_people
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.codes import decode_seats
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import forms, menus
from game.rules import MOST_SEATS
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.reasons import REFUSALS, explain
from presentation.text import join_lines


@routes.pad_players.handler
async def set_players(tap: Tap, pad_id: str, seating_version: int = 0) -> None:
    """Open the form for a pad's players, or save it once it is submitted.

    Once any bids have been revealed, people can only be added, and only between rounds.
    """
    pad = access.get_writable_pad(tap, pad_id)
    access.require_not_barred(tap)
    has_begun = bool(pad.shown_rounds)  # These are the rounds with revealed bids.
    if has_begun:
        seating.require_between_rounds(pad)  # This refuses in the middle of a round.

    if not tap.source.is_form:
        form_id = routes.pad_players(pad.id, pad.seating_version)
        if has_begun:
            form = forms.players(_("Who joins?"), form_id, prefilled=())
        else:
            form = forms.players(_("Who is playing?"), form_id, prefilled=pad.players)
        await tap.answer.open_form(form)
        return

    # Reading the form stores any new members, so a stale form is refused before that.
    seating.require_unchanged(pad, seating_version)
    tap.services.invitation_limit.count_or_refuse(tap.caller.user_id)
    players, left_out_note = await read_players_form(tap)
    user_id = tap.caller.user_id
    await service.enter_players(tap.club, pad, user_id, players, seating_version)
    if left_out_note:
        await tap.answer.edit_or_send(left_out_note)
    else:
        await dismiss(tap)


@routes.pad_order.handler
async def set_seat_order(
    tap: Tap, pad_id: str, seating_version: int = 0, picked_seats_code: str = ""
) -> None:
    """Ask who sits next, or save the new order once only one player is left to pick."""
    pad = access.get_writable_pad(tap, pad_id)
    picked_seats = decode_seats(pad, picked_seats_code)
    if picked_seats:  # Before the first pick, nothing can be out of date.
        seating.require_unchanged(pad, seating_version)

    other_seats = [seat for seat in range(len(pad.players)) if seat not in picked_seats]
    if len(other_seats) > 1:
        await tap.answer.edit_or_send(menus.order(pad, picked_seats))
        return

    reorder = partial(seating.set_order, seats=picked_seats + other_seats)
    await access.change_pad(tap, pad, reorder, seating_version=pad.seating_version)
    await dismiss(tap)


@routes.pad_out.handler
async def set_who_sits_out(tap: Tap, pad_id: str, seating_version: int) -> None:
    """Have the seats that are ticked in the menu sit out, and redraw that menu.

    The menu is redrawn after a refusal too, or it would go on showing the ticks.
    """
    pad = access.get_writable_pad(tap, pad_id)
    # Each choice is a seat's digit, and a code for seats is their digits, such as "03".
    ticked_seats = decode_seats(pad, "".join(tap.entered.choices))
    sit_out = partial(seating.sit_out, seats=ticked_seats)

    warning = ""
    try:
        pad = await access.change_pad(tap, pad, sit_out, seating_version)
    except REFUSALS as refusal:
        warning = "⚠️ " + explain(refusal, tap.services.slots.reasons)
    await tap.answer.edit_or_send(menus.more(pad, tap.caller, warning))


# Reading the form for the players


class EnteredPlayers(NamedTuple):
    players: list[PadPlayer]
    left_out_note: str
    """An explanation of who was entered but is not among the players, or ""."""


async def read_players_form(tap: Tap) -> EnteredPlayers:
    """Return the members and then the guests in a submitted form.

    Bots, and anyone beyond the last seat, are left out with a note. Refusing the whole
    form would make the caller enter all the others again.
    """
    fields = tap.entered.fields
    members = _find_picked_members(tap, fields.get("members") or [])
    guest_names = read_guests(fields.get("guests") or "", and_word=_("and"))

    humans = [member for member in members if not member.is_bot]
    entered = [PadPlayer(member.name, user_id=member.user_id) for member in humans]
    entered += [PadPlayer(name) for name in guest_names]
    players = [await _with_player_id(tap, player) for player in entered[:MOST_SEATS]]

    notes = []
    if len(humans) < len(members):
        notes.append(_("A bot cannot hold cards, so I left it out."))
    if len(entered) > MOST_SEATS:
        notes.append(_no_room_note(entered[MOST_SEATS:]))
    return EnteredPlayers(players, left_out_note=join_lines(*notes))


def _find_picked_members(tap: Tap, picked_ids: list[str]) -> list[PickedUser]:
    """Return the details that came with the tap for these ids, in the same order."""
    members = {str(member.user_id): member for member in picked_people(tap)}
    return [members[user_id] for user_id in picked_ids if user_id in members]


async def _with_player_id(tap: Tap, player: PadPlayer) -> PadPlayer:
    """Return a member with their player id, storing them if new. A guest has no id."""
    if not player.user_id:
        return player
    # Only the id is wanted, and the name is not stored.
    person = await tap.club.people.find_or_add_person(player.user_id, name="")
    return player._replace(player_id=person.player.id)


def _no_room_note(left_out: list[PadPlayer]) -> str:
    # The list of guests can be long, so no more than a table's worth are named.
    names = ", ".join(escaped_name(player.name) for player in left_out[:MOST_SEATS])
    return _(
        "A pad has {most} places, so I left out {names}.", most=MOST_SEATS, names=names
    )
