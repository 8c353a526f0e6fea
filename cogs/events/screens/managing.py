"""The managers' screen for choosing who may organise events.

A manager is a member with the Manage Server permission.
"""

import discord
from discord import ui

from club.events.organising import EventSettings
from cogs.events import routes
from cogs.i18n import _
from cogs.ui.controls import button, row
from cogs.ui.parts import Row, Screen, screen
from cogs.ui.text import join_lines, small_print

MAX_ORGANISER_ROLES = 10


def organisers(settings: EventSettings) -> Screen:
    """Return who may organise events, with the controls that change it."""
    text = join_lines("### " + _("Events"), _describe_organisers(settings))
    if settings.anyone_organises:
        restrict = button(_("Only managers and roles"), routes.anyone_organises(0))
        return screen(text, row(restrict))

    roles_menu: ui.RoleSelect[Screen] = ui.RoleSelect(
        custom_id=routes.organiser_roles(),
        placeholder=_("Roles that may organise…"),
        min_values=0,
        max_values=MAX_ORGANISER_ROLES,
        default_values=[discord.Object(role) for role in settings.organiser_roles],
    )
    allow_anyone = button(_("Let anyone organise"), routes.anyone_organises(1))
    return screen(text, Row(roles_menu), row(allow_anyone))


def settings_summary(settings: EventSettings) -> str:
    """Return the lines about events that go among the server's other settings."""
    how_to_change = _("Change that with `/skullking-admin events`.")
    return join_lines(_describe_organisers(settings), small_print(how_to_change))


def _describe_organisers(settings: EventSettings) -> str:
    if settings.anyone_organises:
        return _("Anyone may organise events")
    if not settings.organiser_roles:
        return _("Only managers organise events")
    mentions = " ".join(f"<@&{role_id}>" for role_id in settings.organiser_roles)
    return _("Events are organised by managers and {roles}", roles=mentions)
