"""The managers' screens."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle, ui

from club.league.calendar import Season
from club.servers.settings import GuildSettings, SeasonKind
from club.tables.views import TableView
from cogs.i18n import N_, _, language_names, ngettext
from cogs.league.screens.boards import season_name
from cogs.lobby.screens import PACES
from cogs.table.screens.menus import table_options
from cogs.ui.controls import CHOSEN, MAX_OPTIONS, button, custom_id, menu, page_buttons, rows
from cogs.ui.forms import form, labelled
from cogs.ui.options import rules_fields, rules_in_brief
from cogs.ui.parts import Screen, screen
from cogs.ui.text import dotted, lines, small

SEASON_KINDS = {
    SeasonKind.MONTHLY: N_("Monthly"),
    SeasonKind.QUARTERLY: N_("Quarterly"),
    SeasonKind.MANUAL: N_("Until a manager ends it"),
}
TABLES_A_PAGE = 15


def settings(shown: GuildSettings, note: str = "") -> Screen:
    rated = ngettext("Rated from {n} person", "Rated from {n} people", shown.min_people)
    title = ngettext("A title takes {n} game", "A title takes {n} games", shown.title_games)
    languages = [
        discord.SelectOption(label=label, value=code, default=code == (shown.language or "server"))
        for code, label in ({"server": _("The server's language")} | language_names()).items()
    ]
    channels: ui.ChannelSelect[Screen] = ui.ChannelSelect(
        custom_id=custom_id("channels"),
        placeholder=_("Allowed in every channel"),
        channel_types=[discord.ChannelType.text, discord.ChannelType.voice, discord.ChannelType.forum],
        min_values=0,
        max_values=MAX_OPTIONS,
        default_values=[discord.Object(channel) for channel in shown.channels],
    )
    return screen(
        note,
        lines(
            "### " + _("Server settings"),
            _("New tables: {rules}", rules=dotted(rules_in_brief(shown.default_rules), _(PACES[shown.pace]))),
            dotted(rated, _("by these rules only") if shown.rate_default_rules_only else None),
            _("Seasons: {kind}", kind=dotted(_(SEASON_KINDS[shown.seasons]), shown.zone)),
            title,
            _("Champion role: {role}", role=f"<@&{shown.champion_role}>") if shown.champion_role else None,
            _("Podium in {channel}", channel=f"<#{shown.podium_channel}>") if shown.podium_channel else None,
            small(_("Change these with `/skullking-admin ratings` and `/skullking-admin seasons`.")),
        ),
        ui.ActionRow(channels),
        menu(custom_id("language"), _("Language of public messages"), languages),
        *rows([button(_("Default rules and pace"), custom_id("defaults"))]),
    )


def defaults_form(shown: GuildSettings) -> ui.Modal:
    paces = [
        discord.RadioGroupOption(label=_(label), value=pace, default=pace is shown.pace)
        for pace, label in PACES.items()
    ]
    return form(
        _("Default rules and pace"),
        custom_id("defaults"),
        *rules_fields(shown.default_rules),
        labelled(_("Pace"), ui.RadioGroup(custom_id="pace", options=paces)),
    )


def tables(views: Sequence[TableView], page: int, has_more: bool) -> Screen:
    listed = (
        dotted(f"**{view.name}** <#{view.place_id}>", _("playing") if view.game else _("In the lobby"))
        for view in views
    )
    return screen(
        "### " + _("Open tables"),
        lines(*listed) or _("There are none."),
        menu(custom_id("end", CHOSEN), _("End a table…"), table_options(views)),
        *page_buttons(lambda page: custom_id("tables", page), page, has_more),
    )


def confirm_season_end(season: Season, zone: str) -> Screen:
    return screen(
        _("End **{season}** now? Its games in progress get up to a week.", season=season_name(season, zone)),
        *rows([button(_("End the season"), custom_id("season", season.id), ButtonStyle.danger)]),
    )


def voided(view: TableView, void: bool) -> Screen:
    if void:
        text = _("**{table}** no longer counts. Ratings are being rebuilt without it.", table=view.name)
    else:
        text = _("**{table}** counts again. Ratings are being rebuilt with it.", table=view.name)
    return screen(text, *rows([button(_("Undo"), custom_id("void", view.id, int(not void)))]))
