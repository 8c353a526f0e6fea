"""The managers' pages for ratings and seasons, which the settings page leads to."""

from discord import ui

from club.league.calendar import (
    MIN_PEOPLE_CHOICES,
    TITLE_GAMES_CHOICES,
    LeagueSettings,
    SeasonKind,
)
from cogs.admin import routes as admin_routes
from cogs.league import routes
from cogs.ui.controls import Button, button, menu, row
from cogs.ui.forms import form, typed_field
from cogs.ui.parts import Item, Part, Screen, screen
from cogs.ui.settings_parts import (
    changeable_setting,
    channel_menu,
    role_menu,
    switch,
)
from presentation.i18n import N_, _, ngettext, translate_values
from presentation.text import join_lines, join_with_dots

SEASON_KIND_LABELS = {
    SeasonKind.MONTHLY: N_("Monthly"),
    SeasonKind.QUARTERLY: N_("Quarterly"),
    SeasonKind.MANUAL: N_("Until a manager ends it"),
}
RATING_SWITCHES = {
    "rate_default_rules_only": N_("Rate only games by the server's default rules"),
    "rate_house_points": N_("Also rate games whose points are not the book's"),
}
"""The settings that are either on or off, by their names in `LeagueSettings`."""
TITLE_GAMES_LABEL = N_("Games needed for a title")


def settings_parts(league: LeagueSettings) -> list[Part]:
    """Return the league's parts of the settings page."""
    ratings = join_lines(_which_games_are_rated(league), _what_a_title_takes(league))
    return [
        changeable_setting(_("Ratings"), ratings, routes.rating_settings()),
        changeable_setting(
            _("Seasons"), _describe_seasons(league), routes.season_settings()
        ),
    ]


def _back_button() -> Button:
    return button(_("Back"), admin_routes.server_settings())


# Ratings


def ratings_page(league: LeagueSettings, note: str = "") -> Screen:
    people_choices = {count: _rated_from(count) for count in MIN_PEOPLE_CHOICES}
    people_menu = menu(
        routes.min_people(),
        _("People needed for a rated game"),
        people_choices,
        league.min_people,
    )
    switches = [_rating_switch(name, league) for name in RATING_SWITCHES]
    title_games = changeable_setting(
        _("Titles"), _what_a_title_takes(league), routes.title_games()
    )
    return screen(
        join_lines("### " + _("Ratings"), note, _which_games_are_rated(league)),
        people_menu,
        *switches,
        title_games,
        below=[row(_back_button())],
    )


def _rating_switch(name: str, league: LeagueSettings) -> Item:
    is_on = getattr(league, name)
    new_value = 0 if is_on else 1
    return switch(
        _(RATING_SWITCHES[name]), is_on, routes.rating_switch(name, new_value)
    )


def title_games_form(league: LeagueSettings) -> ui.Modal:
    hint = f"{min(TITLE_GAMES_CHOICES)}–{max(TITLE_GAMES_CHOICES)}"
    field = typed_field("games", _(TITLE_GAMES_LABEL), league.title_games, hint)
    return form(_("Titles"), routes.title_games(), field)


def _which_games_are_rated(league: LeagueSettings) -> str:
    terms = [_rated_from(league.min_people)]
    if league.rate_default_rules_only:
        terms.append(_("by the default rules only"))
    if league.rate_house_points:
        terms.append(_("also with house points"))
    return join_with_dots(*terms)


def _rated_from(people: int) -> str:
    return ngettext("Rated from {n} person", "Rated from {n} people", people)


def _what_a_title_takes(league: LeagueSettings) -> str:
    return ngettext(
        "A title takes {n} game", "A title takes {n} games", league.title_games
    )


# Seasons


def seasons_page(league: LeagueSettings, note: str = "") -> Screen:
    lengths = translate_values(SEASON_KIND_LABELS)
    end_season = button(_("End the season"), routes.season())
    return screen(
        join_lines("### " + _("Seasons"), note, _length_and_zone(league)),
        menu(
            routes.season_length(),
            _("How long a season lasts"),
            lengths,
            league.seasons,
        ),
        changeable_setting(_("Time zone"), league.zone, routes.type_server_zone()),
        _describe_champion_role(league) or _("No champion role"),
        role_menu(
            routes.champion_role(),
            _("A role for the winner…"),
            league.champion_role,
        ),
        _describe_podium(league) or _("Podium in the channel of the latest game"),
        channel_menu(
            routes.podium_channel(),
            _("Where to post the podium"),
            league.podium_channel,
        ),
        below=[row(_back_button(), end_season)],
    )


def zone_form(league: LeagueSettings) -> ui.Modal:
    hint = _('A city, a country or an offset, such as "Oslo" or "UTC-3"')
    field = typed_field("zone", _("Time zone"), league.zone, hint)
    return form(_("Time zone"), routes.type_server_zone(), field)


def _describe_seasons(league: LeagueSettings) -> str:
    return join_lines(
        _length_and_zone(league),
        _describe_champion_role(league),
        _describe_podium(league),
    )


def _length_and_zone(league: LeagueSettings) -> str:
    return join_with_dots(_(SEASON_KIND_LABELS[league.seasons]), league.zone)


def _describe_champion_role(league: LeagueSettings) -> str | None:
    if not league.champion_role:
        return None
    return _("Champion role: {role}", role=f"<@&{league.champion_role}>")


def _describe_podium(league: LeagueSettings) -> str | None:
    if not league.podium_channel:
        return None
    return _("Podium in {channel}", channel=f"<#{league.podium_channel}>")
