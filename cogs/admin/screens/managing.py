"""The screens for a server's settings, and for the list of its open tables."""

from collections.abc import Sequence

import discord
from discord import ui

from club.servers.settings import GuildSettings
from club.tables.views import TableView
from cogs.admin import routes
from cogs.core.routes import CHOSEN
from cogs.house import routes as house_routes
from cogs.i18n import _, language_names, translate_values
from cogs.table import routes as table_routes
from cogs.ui.controls import MAX_OPTIONS, button, menu, page_buttons, row
from cogs.ui.options import PACES, rules_in_brief
from cogs.ui.parts import Item, Row, Screen, screen
from cogs.ui.table_menus import table_choices
from cogs.ui.text import join_lines, join_with_dots

TABLES_PER_PAGE = 15

_SERVERS_OWN_LANGUAGE = "server"
_CHANNEL_TYPES_FOR_TABLES = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]


def settings(current: GuildSettings, feature_lines: Sequence[str]) -> Screen:
    """Return the settings screen, with the lines that other features add to it."""
    summary = join_lines(
        "### " + _("Server settings"), _defaults_line(current), *feature_lines
    )

    # The route takes the kind of thing that has the rules, and that thing's id. The id
    # is empty here, because the server is always the one in which the tap is made.
    house_rules_id = house_routes.house(routes.SERVER, "")
    rule_buttons = [button(_("House rules"), house_rules_id)]
    if current.rules:
        rule_buttons.append(button(_("No default rules"), routes.no_defaults()))

    return screen(
        summary,
        _channel_menu(current),
        _language_menu(current),
        menu(routes.default_pace(), _("Pace"), translate_values(PACES), current.pace),
        row(*rule_buttons),
    )


def _defaults_line(current: GuildSettings) -> str:
    if current.rules:
        rules = rules_in_brief(current.default_rules)
    else:
        rules = _("each host's last rules")
    pace = _(PACES[current.pace])
    return _("New tables: {rules}", rules=join_with_dots(rules, pace))


def _channel_menu(current: GuildSettings) -> Item:
    select: ui.ChannelSelect[Screen] = ui.ChannelSelect(
        custom_id=routes.channels(),
        placeholder=_("Allowed in every channel"),
        channel_types=_CHANNEL_TYPES_FOR_TABLES,
        min_values=0,
        max_values=MAX_OPTIONS,
        default_values=[discord.Object(channel_id) for channel_id in current.channels],
    )
    return Row(select)


def _language_menu(current: GuildSettings) -> Item | None:
    choices = {_SERVERS_OWN_LANGUAGE: _("The server's language")} | language_names()
    chosen = current.language or _SERVERS_OWN_LANGUAGE
    return menu(routes.language(), _("Language of public messages"), choices, chosen)


def cannot_write(channel_ids: Sequence[int]) -> str:
    """Explain that nothing was saved, since the bot cannot write in these channels."""
    return _(
        "I cannot write in {channels}, so nothing has changed. "
        "Run `/skullking-admin check` there to see why.",
        channels=" ".join(f"<#{channel_id}>" for channel_id in channel_ids),
    )


def tables(views: Sequence[TableView], page: int, has_more: bool) -> Screen:
    """Return one page of the open tables, with a menu for ending one of them."""
    if views:
        listing = join_lines(*(_table_line(view) for view in views))
    else:
        listing = _("There are none.")
    # The handler gets the id of the chosen table in the place of `CHOSEN`.
    end_menu = menu(table_routes.end(CHOSEN), _("End a table…"), table_choices(views))
    arrows = page_buttons(routes.tables, page, has_more)
    return screen("### " + _("Open tables"), listing, end_menu, *arrows)


def _table_line(view: TableView) -> str:
    status = _("playing") if view.game else _("In the lobby")
    return join_with_dots(f"**{view.name}** <#{view.place_id}>", status)
