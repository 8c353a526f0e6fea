"""The private screens on which a score pad's guest is renamed, joined or told apart.

`pad_id` is the pad from which the caller came to the guest, or "" if they came from the
statistics.
"""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from club.pad.guest_names import usual_name
from club.pad.guests import Guest
from club.pad.typed import MAX_GUEST_NAME_LENGTH
from club.people.players import Caller
from cogs.core.routes import CHOSEN
from cogs.pad import routes
from cogs.ui.controls import MAX_OPTIONS, MenuOption, button, menu, packed_rows
from cogs.ui.forms import form, typed_field
from cogs.ui.parts import Item, Screen, screen
from presentation.i18n import _, ngettext
from presentation.names import escaped_name, name_for_label
from presentation.text import join_lines, join_with_dots, small_print

MAX_OTHER_NAMES_LISTED = 5

_NOT_CONFIRMED = 0
_CONFIRMED = 1


def guest_screen(
    guest: Guest, doubles: Sequence[Guest], caller: Caller, pad_id: str, note: str
) -> Screen:
    """Return a guest, and the caller's ways to edit them.

    `doubles` are the guests who could be the same person, the likeliest first.
    """
    editable_seats = guest.editable_seats(caller)
    back_id = routes.pad(pad_id) if pad_id else routes.pad_stats()
    buttons = [button(_("Back"), back_id)]
    joining_menu = None
    if editable_seats:
        rename_id = routes.rename_guest(guest.id, pad_id)
        buttons.append(button(_("Rename"), rename_id, ButtonStyle.primary))
        joining_menu = _joining_menu(guest, doubles, pad_id)

    may_edit_this_pad = any(seat.pad.id == pad_id for seat in editable_seats)
    if may_edit_this_pad and len(guest.seats) > 1:
        split_id = routes.split_guest(guest.id, pad_id)
        buttons.append(button(_("On this pad, it is somebody else"), split_id))

    return screen(
        join_lines(f"### {escaped_name(guest.name)}", small_print(_details(guest))),
        join_lines(note, small_print(_note_on_other_pads(guest, caller))),
        joining_menu,
        below=packed_rows(buttons),
    )


def _details(guest: Guest) -> str:
    latest_pad = guest.seats[0].pad
    last_played = _("last on {date}", date=f"<t:{int(latest_pad.opened_at)}:D>")
    other_names = guest.other_names[:MAX_OTHER_NAMES_LISTED]
    spellings = None
    if other_names:
        listed_names = ", ".join(escaped_name(name) for name in other_names)
        spellings = _("Also written as {names}", names=listed_names)
    return join_lines(
        _host_and_pads(guest, escaped_name(_host(guest))), last_played, spellings
    )


def _host(guest: Guest) -> str:
    """Return the name of whoever has kept the most of the guest's pads."""
    return usual_name(seat.pad.keeper_name for seat in guest.seats)


def _host_and_pads(guest: Guest, shown_host: str) -> str:
    pad_count = ngettext("{n} pad", "{n} pads", len(guest.seats))
    return join_with_dots(_("guest of {name}", name=shown_host), pad_count)


def _note_on_other_pads(guest: Guest, caller: Caller) -> str:
    other_count = len(guest.seats) - len(guest.editable_seats(caller))
    if other_count == 0:
        return ""
    return ngettext(
        "You are not on {n} of these pads. "
        "Only its players or a manager can change it.",
        "You are not on {n} of these pads. "
        "Only their players or a manager can change them.",
        other_count,
    )


def _joining_menu(guest: Guest, doubles: Sequence[Guest], pad_id: str) -> Item | None:
    choices = {
        other.id: MenuOption(
            label=name_for_label(other.name),
            description=_host_and_pads(other, name_for_label(_host(other))),
        )
        for other in doubles[:MAX_OPTIONS]
    }
    menu_id = routes.join_guests(guest.id, CHOSEN, _NOT_CONFIRMED, pad_id)
    return menu(menu_id, _("Is the same person as…"), choices)


def name_form(guest: Guest, caller: Caller, pad_id: str) -> ui.Modal:
    name_field = typed_field(
        "name",
        _("Name"),
        value=guest.name[:MAX_GUEST_NAME_LENGTH],
        hint=_reach_of_a_new_name(guest, caller),
        max_length=MAX_GUEST_NAME_LENGTH,
    )
    return form(_("Rename"), routes.rename_guest(guest.id, pad_id), name_field)


def _reach_of_a_new_name(guest: Guest, caller: Caller) -> str:
    return ngettext(
        "The name changes on {n} pad.",
        "The name changes on {n} pads.",
        len(guest.editable_seats(caller)),
    )


def renamed_note(name: str, *, has_namesake: bool) -> str:
    if has_namesake:
        return _(
            "Another guest is called **{name}** too. "
            "They stay two people, unless you join them below.",
            name=escaped_name(name),
        )
    return _("The name is now **{name}**.", name=escaped_name(name))


def confirm_joining(guest: Guest, kept: Guest, caller: Caller, pad_id: str) -> Screen:
    question = _(
        "Count **{guest}** and **{kept}** as one person, called **{kept}**?",
        guest=escaped_name(guest.name),
        kept=escaped_name(kept.name),
    )
    join_id = routes.join_guests(guest.id, kept.id, _CONFIRMED, pad_id)
    buttons = [
        button(_("Back"), routes.pad_guest(guest.id, pad_id)),
        button(_("Join them"), join_id, ButtonStyle.success),
    ]
    return screen(
        join_lines(question, small_print(_reach_of_a_new_name(guest, caller))),
        below=packed_rows(buttons),
    )
