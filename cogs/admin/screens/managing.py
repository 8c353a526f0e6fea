"""The server's settings, and its open tables."""

from collections.abc import Sequence

import discord
from discord import ui

from club.servers.settings import GuildSettings
from club.tables.views import TableView
from cogs.admin import routes
from cogs.core.routes import CHOSEN
from cogs.house import routes as house
from cogs.i18n import _, language_names, translated
from cogs.lobby import rules_fields
from cogs.table import routes as table
from cogs.ui.controls import MAX_OPTIONS, button, menu, page_buttons, row
from cogs.ui.forms import form, one_of
from cogs.ui.options import PACES, rules_in_brief
from cogs.ui.parts import Row, Screen, screen
from cogs.ui.table_menus import table_choices
from cogs.ui.text import dotted, lines

TABLES_A_PAGE = 15
_FOR_TABLES = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]


def settings(shown: GuildSettings, added: Sequence[str]) -> Screen:
    languages = {"server": _("The server's language")} | language_names()
    channels: ui.ChannelSelect[Screen] = ui.ChannelSelect(
        custom_id=routes.channels(),
        placeholder=_("Allowed in every channel"),
        channel_types=_FOR_TABLES,
        min_values=0,
        max_values=MAX_OPTIONS,
        default_values=[discord.Object(channel) for channel in shown.channels],
    )
    rules = (
        rules_in_brief(shown.default_rules)
        if shown.rules
        else _("each host's last rules")
    )
    defaults = dotted(rules, _(PACES[shown.pace]))
    return screen(
        lines(
            "### " + _("Server settings"),
            _("New tables: {rules}", rules=defaults),
            *added,
        ),
        Row(channels),
        menu(
            routes.language(),
            _("Language of public messages"),
            languages,
            shown.language or "server",
        ),
        row(button(_("Default rules and pace"), routes.defaults())),
        row(
            button(_("House rules"), house.house(routes.SERVER, "")),
            button(_("No default rules"), routes.no_defaults())
            if shown.rules
            else None,
        ),
    )


def cannot_write(channel_ids: Sequence[int]) -> str:
    return _(
        "I cannot write in {channels}, so nothing has changed. "
        "Run `/skullking-admin check` there to see why.",
        channels=" ".join(f"<#{channel_id}>" for channel_id in channel_ids),
    )


def defaults_form(shown: GuildSettings) -> ui.Modal:
    pace = one_of("pace", _("Pace"), translated(PACES), shown.pace)
    return form(
        _("Default rules and pace"),
        routes.defaults(),
        *rules_fields(shown.default_rules),
        pace,
    )


def tables(views: Sequence[TableView], page: int, has_more: bool) -> Screen:
    listed = (
        dotted(
            f"**{view.name}** <#{view.place_id}>",
            _("playing") if view.game else _("In the lobby"),
        )
        for view in views
    )
    end = menu(table.end(CHOSEN), _("End a table…"), table_choices(views))
    arrows = page_buttons(routes.tables, page, has_more)
    return screen(
        "### " + _("Open tables"), lines(*listed) or _("There are none."), end, *arrows
    )
