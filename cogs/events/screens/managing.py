"""The managers' screen for choosing who may organise events.

A manager is a member with the Manage Server permission.
"""

import discord
from discord import ui

from club.events.organising import EventSettings
from cogs.admin import routes as admin_routes
from cogs.events import routes
from cogs.ui.controls import button, row
from cogs.ui.parts import Item, Row, Screen, screen
from cogs.ui.settings_parts import changeable_setting
from presentation.i18n import _
from presentation.text import join_lines

MAX_ORGANISER_ROLES = 10


def organisers(settings: EventSettings) -> Screen:
    """Return who may organise events, with the controls that change it."""
    text = join_lines("### " + _("Events"), _describe_organisers(settings))
    back = button(_("Back"), admin_routes.server_settings())
    if settings.anyone_organises:
        restrict = button(_("Only managers and roles"), routes.anyone_organises(0))
        return screen(text, row(restrict), below=[row(back)])

    roles_menu: ui.RoleSelect[Screen] = ui.RoleSelect(
        custom_id=routes.organiser_roles(),
        placeholder=_("Roles that may organise…"),
        min_values=0,
        max_values=MAX_ORGANISER_ROLES,
        default_values=[discord.Object(role) for role in settings.organiser_roles],
    )
    allow_anyone = button(_("Let anyone organise"), routes.anyone_organises(1))
    return screen(text, Row(roles_menu), row(allow_anyone), below=[row(back)])


def settings_part(settings: EventSettings) -> Item:
    """Return what the settings page says of events, with the way to their own page."""
    summary = _describe_organisers(settings)
    return changeable_setting(_("Events"), summary, routes.organisers())


def _describe_organisers(settings: EventSettings) -> str:
    if settings.anyone_organises:
        return _("Anyone may organise events")
    if not settings.organiser_roles:
        return _("Only managers organise events")
    mentions = " ".join(f"<@&{role_id}>" for role_id in settings.organiser_roles)
    return _("Events are organised by managers and {roles}", roles=mentions)
