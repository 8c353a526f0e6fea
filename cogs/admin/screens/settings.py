"""The page of a server's settings, on which each of them can be changed in place."""

from collections.abc import Sequence

import discord
from discord import ui

from club.servers.settings import GuildSettings
from cogs.admin import routes
from cogs.house import routes as house_routes
from cogs.ui.controls import MAX_OPTIONS, button, menu, row
from cogs.ui.parts import Item, Part, Row, Screen, screen
from cogs.ui.settings_parts import changeable_setting, switch
from game.rules import STANDARD_SCHEDULE
from presentation.i18n import _, language_names, translate_values
from presentation.options import PACES, rules_in_brief
from presentation.text import join_lines

_SERVERS_OWN_LANGUAGE = "server"
_CHANNEL_TYPES_FOR_TABLES = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]


def settings_page(
    settings: GuildSettings, feature_parts: Sequence[Part], note: str = ""
) -> Screen:
    """Return the core's settings, followed by the parts that features have added."""
    return screen(
        join_lines("### " + _("Server settings"), note),
        *_default_rules(settings),
        _short_hands_switch(settings),
        "**" + _("Pace of new tables") + "**",
        menu(routes.default_pace(), _("Pace"), translate_values(PACES), settings.pace),
        "**" + _("Channels for games") + "**",
        _channel_menu(settings),
        "**" + _("Language of public messages") + "**",
        _language_menu(settings),
        *feature_parts,
    )


def _default_rules(settings: GuildSettings) -> list[Part]:
    heading = _("Rules of new tables")
    # The route takes the kind of thing that has the rules, and that thing's id. The id
    # is empty here, because the server is always the one in which the tap is made.
    change_id = house_routes.house(routes.SERVER, "")
    if not settings.rules:
        return [changeable_setting(heading, _("Each host's last rules"), change_id)]

    summary = rules_in_brief(settings.default_rules)
    drop_rules = button(_("No default rules"), routes.no_defaults())
    return [changeable_setting(heading, summary, change_id), row(drop_rules)]


def _short_hands_switch(settings: GuildSettings) -> Item | None:
    if settings.default_rules.hand_sizes != STANDARD_SCHEDULE:
        return None  # A schedule that a manager has set is played as it is.
    label = _("Short hands in the async queue and new leagues")
    flip_id = routes.short_hands(int(not settings.short_hands))
    return switch(label, settings.short_hands, flip_id)


def _channel_menu(settings: GuildSettings) -> Item:
    select: ui.ChannelSelect[Screen] = ui.ChannelSelect(
        custom_id=routes.channels(),
        placeholder=_("Allowed in every channel"),
        channel_types=_CHANNEL_TYPES_FOR_TABLES,
        min_values=0,
        max_values=MAX_OPTIONS,
        default_values=[discord.Object(channel_id) for channel_id in settings.channels],
    )
    return Row(select)


def _language_menu(settings: GuildSettings) -> Item | None:
    choices = {_SERVERS_OWN_LANGUAGE: _("The server's language")} | language_names()
    chosen = settings.language or _SERVERS_OWN_LANGUAGE
    return menu(routes.language(), _("Language of public messages"), choices, chosen)
