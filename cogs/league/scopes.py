"""Working out which season a typed option of a command means.

The answer is a leaderboard's "scope": a season's id, `THIS_SEASON`, or
`ALL_RATED_SCOPE` for all time. Where a function takes a season, None stands for all
time.
"""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from babel.dates import format_date

from club.league import standings
from club.league.calendar import Season
from club.league.management import LeagueReason
from club.league.profiles import ALL_RATED_SCOPE, THIS_SEASON
from club.refusals import Refused
from cogs.core.tap import Tap
from cogs.league.screens.boards import scope_name
from game.notation.spelling import words_of
from presentation.i18n import _, babel_locale, catalogues, using_language

_ALL_TIME_VALUE = "all"
_YEAR_AND_MONTH = re.compile(r"\d{4}-\d\d")


class _ScopeChoice(NamedTuple):
    """A scope, with the label and the value under which it is suggested."""

    label: str
    value: str
    scope: int


async def resolve_scope(tap: Tap, typed_season: str | None, *, all_time: bool) -> int:
    """Return the scope that a command's options ask for, or raise `Refused`.

    `typed_season` is the value or label of an autocomplete suggestion, or words that
    fit only one season. If it is given, `all_time` is ignored.
    """
    if not typed_season:
        return ALL_RATED_SCOPE if all_time else THIS_SEASON

    matches = await _find_matches(tap, typed_season)
    exact_matches = [match for match in matches if _is_exact(match, typed_season)]
    best_matches = exact_matches or matches
    if len(best_matches) != 1:
        raise Refused(LeagueReason.NO_SUCH_SEASON, typed_season)
    return best_matches[0].scope


async def suggest_seasons(tap: Tap, typed: str) -> list[tuple[str, str]]:
    """Return the label and the value of each season that fits the text so far."""
    if not tap.interaction.guild_id:
        return []
    matches = await _find_matches(tap, typed)
    return [(match.label, match.value) for match in matches]


def _is_exact(choice: _ScopeChoice, typed: str) -> bool:
    return words_of(typed) in (words_of(choice.label), words_of(choice.value))


async def _find_matches(tap: Tap, typed: str) -> list[_ScopeChoice]:
    """Return the scopes that have the typed text in one of their names.

    The current season comes first, then all time, and then the earlier seasons.
    """
    seasons = await standings.load_all_seasons(tap.club, tap.guild_id)
    current_season, *earlier_seasons = seasons
    wanted = _normalise(typed)

    matches = []
    for season in (current_season, None, *earlier_seasons):
        names = _list_names(season, seasons)
        if any(wanted in _normalise(name) for name in names):
            matches.append(_make_choice(season))
    return matches


def _normalise(text: str) -> str:
    """Return the text in lower case, without accents or punctuation."""
    return " ".join(words_of(text))


def _make_choice(season: Season | None) -> _ScopeChoice:
    label = scope_name(season)
    if season is None:
        return _ScopeChoice(label, value=_ALL_TIME_VALUE, scope=ALL_RATED_SCOPE)
    return _ScopeChoice(label, value=season.name, scope=season.id)


def _list_names(season: Season | None, all_seasons: Sequence[Season]) -> list[str]:
    """Return a season's names in every language. `all_seasons` has the newest first."""
    names = [season.name if season else _ALL_TIME_VALUE]
    for language in catalogues():
        with using_language(language):
            names.append(scope_name(season))
            if season:
                names += _list_informal_names(season, all_seasons, language)
    return names


def _list_informal_names(
    season: Season, all_seasons: Sequence[Season], language: str
) -> list[str]:
    """Return names such as "last season" and "March 2026", where those apply."""
    # A search matches any part of a name, so one text can hold two ways of saying it.
    names = []
    if season is all_seasons[0]:
        names.append(_("this season, current season"))
    elif season in all_seasons[:2]:  # It is the second newest.
        names.append(_("last season, previous season"))

    if _YEAR_AND_MONTH.fullmatch(season.name):
        first_day = date.fromisoformat(f"{season.name}-01")
        names.append(format_date(first_day, "MMMM y, MMM y", babel_locale(language)))
    return names
