"""Leaderboards and the podium."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import discord

from club.clocks.days import local_date
from club.league.calendar import Season
from club.league.entries import Entry, Leaderboard
from club.league.profiles import ALL_RATED, PROVISIONAL_GAMES, Metric
from club.league.settings import LeagueSettings, SeasonKind
from cogs.core.verbs import CHOSEN
from cogs.i18n import N_, _, ngettext
from cogs.league import verbs
from cogs.league.screens import charts
from cogs.ui.controls import menu, page_buttons
from cogs.ui.names import safe
from cogs.ui.options import schedule_text
from cogs.ui.parts import GOLD, Picture, Screen, screen
from cogs.ui.pictures.canvas import drawable
from cogs.ui.text import dotted, lines, number, place_mark, relative_time, small

METRICS = {
    Metric.RATING: N_("Rating"),
    Metric.WINS: N_("Wins"),
    Metric.AVERAGE: N_("Average score"),
    Metric.ACCURACY: N_("Bid accuracy"),
    Metric.BEST: N_("Best game"),
}


def season_name(season: Season, zone: str) -> str:
    day = local_date(season.began_at, zone)
    if season.kind is SeasonKind.MANUAL:
        return _("Season from {date}", date=day.isoformat())
    if season.kind is SeasonKind.QUARTERLY:
        return _("Season {year} Q{quarter}", year=day.year, quarter=(day.month + 2) // 3)
    return _("Season {month}", month=f"{day:%Y-%m}" if day.day == 1 else day.isoformat())


def format_name(game_format: str) -> str:
    edition, scoring, schedule = game_format.split("-")
    sizes = [int(size, 16) for size in schedule]
    return dotted(
        _("Classic edition") if edition == "classic" else _("Modern edition"),
        {"rascal": _("Rascal scoring"), "cannonball": _("Cannonball")}.get(scoring),
        schedule_text(sizes),
    )


def leaderboard(shown: Leaderboard) -> Screen:
    query, metric = shown.query, shown.query.metric
    season = next((each for each in shown.seasons if each.id == query.scope), None)
    below = [shown.mine] if shown.mine and shown.mine not in shown.entries else []
    listed = [_line(each, metric, each == shown.mine) for each in (*shown.entries, *below)]
    scopes = {ALL_RATED: _("All time")} | {each.id: season_name(each, shown.zone) for each in shown.seasons}
    by_format = metric in (Metric.AVERAGE, Metric.BEST)
    ends = (
        _("ends {when}", when=relative_time(season.ends_at))
        if season and season.ends_at and not season.closed
        else None
    )
    first = query._replace(page=0)
    return screen(
        lines(
            "### " + _(METRICS[metric]),
            small(dotted(scopes.get(query.scope), ends, format_name(query.format) if by_format else None)),
        ),
        _picture(shown, metric, [*shown.entries, *below], lines(*listed))
        or _("No rated games yet. That takes two people, and 25 cards each."),
        small(
            lines(
                _("? is provisional: fewer than {games} games", games=PROVISIONAL_GAMES)
                if metric is Metric.RATING
                and any(each.games < PROVISIONAL_GAMES for each in (*shown.entries, *below))
                else None,
                _("You are not on this board yet.") if listed and not shown.mine else None,
                _("Games are being counted again, so this is not final.") if shown.recounting else None,
            )
        ),
        menu(
            verbs.board(*first._replace(metric=CHOSEN)),
            _("Rank by…"),
            _options({each: _(label) for each, label in METRICS.items()}, metric),
        ),
        menu(verbs.board(*first._replace(scope=CHOSEN)), _("Season…"), _options(scopes, query.scope)),
        menu(
            verbs.board(*first._replace(format=CHOSEN)),
            _("Games…"),
            _options({each: format_name(each) for each in shown.formats}, query.format),
        )
        if by_format and len(shown.formats) > 1
        else None,
        *page_buttons(lambda page: verbs.board(*query._replace(page=page)), query.page, shown.has_more),
    )


def _picture(shown: Leaderboard, metric: Metric, entries: Sequence[Entry], as_text: str) -> Picture | str:
    """A board with a name that cannot be drawn stays as text."""
    ranked = [
        charts.Ranked(
            each.place,
            drawable(each.name),
            value_text(metric, each.value, each.games),
            ngettext("{n} game", "{n} games", each.games),
            each == shown.mine,
        )
        for each in entries
    ]
    if not ranked or not all(each.name for each in ranked):
        return as_text
    alt = "; ".join(f"{each.place}. {each.name} {each.value}" for each in ranked)
    return Picture(partial(charts.leaderboard, ranked), alt, as_text)


def podium(season: Season, best: Sequence[Entry], settings: LeagueSettings) -> Screen:
    nobody = ngettext(
        "Nobody played the {n} game that a title takes.",
        "Nobody played the {n} games that a title takes.",
        settings.title_games,
    )
    return screen(
        "## 🏆 " + _("{season} is over", season=season_name(season, settings.zone)),
        lines(*(_line(each, Metric.RATING, False) for each in best)) or nobody,
        small(_("A new season has begun, with fresh ratings. See `/skullking leaderboard`.")),
        colour=GOLD,
    )


def value_text(metric: Metric, value: float, games: int) -> str:
    if metric is Metric.ACCURACY:
        return f"{value:.1%}"
    return number(round(value)) + ("?" if metric is Metric.RATING and games < PROVISIONAL_GAMES else "")


def _line(entry: Entry, metric: Metric, mine: bool) -> str:
    who = f"**{safe(entry.name)}**" + (" " + _("(you)") if mine else "")
    games = ngettext("{n} game", "{n} games", entry.games)
    return dotted(f"{place_mark(entry.place)} {who}", value_text(metric, entry.value, entry.games), games)


def _options(labels: dict[Any, str], chosen: object) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=label[:100], value=str(key), default=key == chosen)
        for key, label in labels.items()
    ]
