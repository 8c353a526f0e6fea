"""Who may organise, as a server's managers see it."""

import discord
from discord import ui

from club.events.organising import EventSettings
from cogs.events import routes
from cogs.i18n import _
from cogs.ui.controls import button, row
from cogs.ui.parts import Row, Screen, screen
from cogs.ui.text import lines, small

MOST_ROLES = 10


def in_brief(shown: EventSettings) -> str:
    return lines(_who(shown), small(_("Change that with `/skullking-admin events`.")))


def organisers(shown: EventSettings) -> Screen:
    roles: ui.RoleSelect[Screen] = ui.RoleSelect(
        custom_id=routes.organiser_roles(),
        placeholder=_("Roles that may organise…"),
        min_values=0,
        max_values=MOST_ROLES,
        default_values=[discord.Object(role) for role in shown.organiser_roles],
    )
    label = (
        _("Only managers and roles")
        if shown.anyone_organises
        else _("Let anyone organise")
    )
    return screen(
        lines("### " + _("Events"), _who(shown)),
        None if shown.anyone_organises else Row(roles),
        row(button(label, routes.anyone_organises(int(not shown.anyone_organises)))),
    )


def _who(shown: EventSettings) -> str:
    if shown.anyone_organises:
        return _("Anyone may organise events")
    if roles := " ".join(f"<@&{role}>" for role in shown.organiser_roles):
        return _("Events are organised by managers and {roles}", roles=roles)
    return _("Only managers organise events")
