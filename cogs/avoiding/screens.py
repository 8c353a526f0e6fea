"""A player's list of people to avoid."""

from collections.abc import Sequence
from enum import Enum

from discord import ui

from club.avoiding.lists import MAX_AVOIDED, AvoidedPerson, AvoidingRefusal
from club.people.names import make_distinct
from cogs.avoiding import routes
from cogs.core.routes import CHOSEN
from cogs.ui.controls import menu
from cogs.ui.parts import Part, Row, Screen, screen
from presentation.i18n import N_, _
from presentation.names import escaped_name, name_for_label
from presentation.text import join_lines, small_print

REASONS: dict[Enum, str] = {
    AvoidingRefusal.LIST_FULL: N_(
        "Your list can hold {typed} people, so nobody was added."
    ),
    AvoidingRefusal.ONESELF: N_("You cannot avoid yourself, so nobody was added."),
}


def avoided_people(
    people: Sequence[AvoidedPerson], in_server: bool, note: str = ""
) -> Screen:
    about = _(
        "The queue never seats you with them, and they cannot join a table that you "
        "host. This holds in every server, but not in events. Nobody is told."
    )
    names = make_distinct({person.id: person.name for person in people})
    lines = [f"- {escaped_name(name)}" for name in names.values()]
    choices = {entry_id: name_for_label(name) for entry_id, name in names.items()}
    return screen(
        note,
        join_lines("### " + _("People you avoid"), small_print(about)),
        join_lines(*lines) or _("Your list is empty."),
        _way_to_add(room=MAX_AVOIDED - len(people), in_server=in_server),
        menu(routes.unavoid(CHOSEN), _("Take someone off the list…"), choices),
    )


def _way_to_add(room: int, in_server: bool) -> Part:
    if room <= 0:
        return small_print(_("Your list is full. To add someone, take another off."))
    if not in_server:  # In a DM, a menu of members has nobody to offer.
        return small_print(_("To add someone, use `/skullking avoid` in a server."))
    members: ui.UserSelect[Screen] = ui.UserSelect(
        custom_id=routes.avoid(), placeholder=_("Add someone…"), max_values=room
    )
    return Row(members)
