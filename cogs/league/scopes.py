"""Which season a command means."""

import re
from collections.abc import Sequence
from datetime import date

from babel.dates import format_date

from club.league import standings
from club.league.calendar import Season
from club.league.management import LeagueReason
from club.league.profiles import ALL_RATED, THIS_SEASON
from club.refusals import Refused
from cogs.core.tap import Tap
from cogs.i18n import _, catalogues, speaking
from cogs.league.screens.boards import scope_name
from cogs.ui.times import babel_locale
from game.spelling import words_of

_ALL_TIME = "all"


async def scope_of(tap: Tap, season: str | None, all_time: bool) -> int:
    """`season` is a suggestion's value or label, or words that only one season has."""
    if not season:
        return ALL_RATED if all_time else THIS_SEASON
    found = await _matching(tap, season)
    exact = [each for each in found if words_of(season) in map(words_of, each[:2])]
    if len(exact or found) != 1:
        raise Refused(LeagueReason.NO_SUCH_SEASON, season)
    return (exact or found)[0][2]


async def season_suggestions(tap: Tap, typed: str) -> list[tuple[str, str]]:
    return (
        [each[:2] for each in await _matching(tap, typed)]
        if tap.interaction.guild_id
        else []
    )


async def _matching(tap: Tap, typed: str) -> list[tuple[str, str, int]]:
    """Label, value and scope."""
    seasons, wanted = (
        await standings.all_seasons(tap.club, tap.guild_id),
        " ".join(words_of(typed)),
    )
    return [
        (
            scope_name(each),
            each.name if each else _ALL_TIME,
            each.id if each else ALL_RATED,
        )
        for each in (seasons[0], None, *seasons[1:])
        if any(wanted in " ".join(words_of(name)) for name in _names(each, seasons))
    ]


def _names(season: Season | None, newest_first: Sequence[Season]) -> list[str]:
    """In every language."""
    names = [season.name if season else _ALL_TIME]
    for language in catalogues():
        with speaking(language):
            names.append(scope_name(season))
            if season and season in newest_first[:2]:
                is_current = season is newest_first[0]
                names.append(
                    _("this season, current season")
                    if is_current
                    else _("last season, previous season")
                )
            if season and re.fullmatch(r"\d{4}-\d\d", season.name):
                month = date.fromisoformat(f"{season.name}-01")
                names.append(
                    format_date(month, "MMMM y, MMM y", babel_locale(language))
                )
    return names
