"""Leaderboards and the podium."""

from collections.abc import Sequence
from functools import partial

from club.clocks.timeline import local_date
from club.league.calendar import LeagueSettings, Season, SeasonKind
from club.league.entries import Entry, Leaderboard
from club.league.profiles import ALL_RATED, PROVISIONAL_GAMES, Metric
from cogs.core.verbs import CHOSEN
from cogs.i18n import N_, _, ngettext, translated
from cogs.league import verbs
from cogs.league.screens import charts
from cogs.ui.controls import menu, page_buttons
from cogs.ui.names import safe
from cogs.ui.options import EDITIONS, schedule_text
from cogs.ui.parts import GOLD, Picture, Screen, screen
from cogs.ui.pictures.canvas import drawable
from cogs.ui.text import dotted, lines, number, place_mark, relative_time, small
from game.rules import Edition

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
    scorings = {"rascal": _("Rascal scoring"), "cannonball": _("Cannonball")}
    return dotted(_(EDITIONS[Edition(edition)]), scorings.get(scoring), schedule_text(sizes))


def leaderboard(shown: Leaderboard) -> Screen:
    query, metric = shown.query, shown.query.metric
    season = next((each for each in shown.seasons if each.id == query.scope), None)
    entries = shown.entries + ([shown.mine] if shown.mine and shown.mine not in shown.entries else [])
    scopes = {ALL_RATED: _("All time")} | {each.id: season_name(each, shown.zone) for each in shown.seasons}
    by_format = metric in (Metric.AVERAGE, Metric.BEST)
    ends_at = season.ends_at if season and not season.closed else None
    ends = _("ends {when}", when=relative_time(ends_at)) if ends_at else None
    formats = {each: format_name(each) for each in shown.formats if by_format and len(shown.formats) > 1}
    first = query._replace(page=0)
    about = dotted(scopes.get(query.scope), ends, format_name(query.format) if by_format else None)
    provisional = metric is Metric.RATING and any(each.games < PROVISIONAL_GAMES for each in entries)
    notes = lines(
        _("? is provisional: fewer than {games} games", games=PROVISIONAL_GAMES) if provisional else None,
        _("You are not on this board yet.") if entries and not shown.mine else None,
        _("Games are being counted again, so this is not final.") if shown.recounting else None,
    )
    return screen(
        lines("### " + _(METRICS[metric]), small(about)),
        _picture(shown, entries) or _("No rated games yet. That takes two people, and 25 cards each."),
        small(notes),
        menu(verbs.board(*first._replace(metric=CHOSEN)), _("Rank by…"), translated(METRICS), metric),
        menu(verbs.board(*first._replace(scope=CHOSEN)), _("Season…"), scopes, query.scope),
        menu(verbs.board(*first._replace(format=CHOSEN)), _("Games…"), formats, query.format),
        *page_buttons(lambda page: verbs.board(*query._replace(page=page)), query.page, shown.has_more),
    )


def _picture(shown: Leaderboard, entries: Sequence[Entry]) -> Picture | str:
    """A board with a name that cannot be drawn stays as text."""
    metric, mine = shown.query.metric, shown.mine
    as_text = lines(*(_line(each, metric, each == mine) for each in entries))
    ranked = [
        charts.Ranked(each.place, drawable(each.name), *_figures(each, metric), each == mine)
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
    title = "## 🏆 " + _("{season} is over", season=season_name(season, settings.zone))
    onward = small(_("A new season has begun, with fresh ratings. See `/skullking leaderboard`."))
    places = lines(*(_line(each, Metric.RATING, False) for each in best))
    return screen(title, places or nobody, onward, colour=GOLD)


def value_text(metric: Metric, value: float, games: int) -> str:
    if metric is Metric.ACCURACY:
        return f"{value:.1%}"
    return number(round(value)) + ("?" if metric is Metric.RATING and games < PROVISIONAL_GAMES else "")


def _figures(entry: Entry, metric: Metric) -> tuple[str, str]:
    return value_text(metric, entry.value, entry.games), ngettext("{n} game", "{n} games", entry.games)


def _line(entry: Entry, metric: Metric, mine: bool) -> str:
    who = f"**{safe(entry.name)}**" + (" " + _("(you)") if mine else "")
    return dotted(f"{place_mark(entry.place)} {who}", *_figures(entry, metric))
