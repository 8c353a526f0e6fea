"""Which season a command means."""

from club.league import standings
from club.league.management import LeagueReason
from club.league.profiles import ALL_RATED, THIS_SEASON
from club.refusals import Refused
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.league.screens.boards import scope_name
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
    return [each[:2] for each in await _matching(tap, typed)] if tap.interaction.guild_id else []


async def _matching(tap: Tap, typed: str) -> list[tuple[str, str, int]]:
    """Label, value and scope."""
    current, *earlier = await standings.all_seasons(tap.club, tap.guild_id)
    named = [(scope_name(each), each.name, each.id) for each in (current, *earlier)]
    also = {current.id: _("This season"), **{each.id: _("Last season") for each in earlier[:1]}}
    wanted = " ".join(words_of(typed))
    return [
        (label, value, scope)
        for label, value, scope in (named[0], (scope_name(None), _ALL_TIME, ALL_RATED), *named[1:])
        if any(wanted in " ".join(words_of(each)) for each in (label, value, also.get(scope, "")))
    ]
