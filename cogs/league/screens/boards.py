"""Leaderboards and the podium."""

from collections.abc import Sequence
from functools import partial

from club.league.calendar import LeagueSettings, Season
from club.league.entries import Leaderboard, LeaderboardLine
from club.league.profiles import ALL_RATED, PROVISIONAL_GAMES, Metric
from club.league.summaries import PACK
from club.tables.stakes import MIN_CARDS
from cogs.core.routes import CHOSEN
from cogs.i18n import N_, _, ngettext, translated
from cogs.league import routes
from cogs.league.screens import charts
from cogs.ui.controls import MAX_OPTIONS, button, menu, page_buttons, row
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


def scope_name(season: Season | None) -> str:
    if season is None:
        return _("All time")
    return (
        _("Season from {date}", date=season.name)
        if season.named_for_a_day
        else _("Season {name}", name=season.name)
    )


def format_name(game_format: str) -> str:
    edition, scoring, schedule, *more = game_format.split("-")
    sizes = [int(size, 16) for size in schedule]
    scorings = {"rascal": _("Rascal scoring"), "cannonball": _("Cannonball")}
    house = (
        _("Expansion Pack") if it == PACK else _("house rules {code}", code=f"#{it}")
        for it in more
    )
    return dotted(
        _(EDITIONS[Edition(edition)]),
        scorings.get(scoring),
        *house,
        schedule_text(sizes),
    )


def heading(shown: Leaderboard) -> str:
    """What it ranks by, and over which games."""
    season, query = shown.season, shown.query
    ends = (
        _("ends {when}", when=relative_time(season.ends_at))
        if season and season.ends_at
        else None
    )
    if season and season.id != shown.seasons[0].id:
        ends = _("over") if season.closed else _("waiting for its last games")
    game_format = format_name(query.format) if query.metric.by_format else None
    period = dotted(scope_name(season), ends)
    games = dotted(_("Rated games only"), game_format)
    return lines("### " + _(METRICS[query.metric]), small(period), small(games))


def why_empty(shown: Leaderboard) -> str:
    if shown.recounting:
        return _("The games are being counted. Look again in a moment.")
    if shown.has_games:
        return _("Nobody who is in this server has a place here.")
    none = (
        _("No rated games in this season.")
        if shown.season
        else _("No rated games yet.")
    )
    people, only_these = (
        shown.settings.min_people,
        shown.settings.rate_default_rules_only,
    )
    takes = _(
        "A rated game takes {people} people, and {cards} cards each.",
        people=people,
        cards=MIN_CARDS,
    )
    return lines(
        none,
        small(
            lines(
                takes,
                _("This server rates only its default rules.") if only_these else None,
            )
        ),
    )


def leaderboard(shown: Leaderboard) -> Screen:
    query, metric = shown.query, shown.query.metric
    entries = shown.entries + (
        [shown.mine] if shown.mine and shown.mine not in shown.entries else []
    )
    listed = (None, *shown.seasons[: MAX_OPTIONS - 2], shown.season)
    scopes = {each.id if each else ALL_RATED: scope_name(each) for each in listed}
    formats = {
        each: format_name(each)
        for each in shown.formats
        if metric.by_format and len(shown.formats) > 1
    }
    first = query._replace(page=0)
    not_on_it = (
        _("You are not on this board yet.") if entries and not shown.mine else None
    )
    return screen(
        heading(shown),
        _picture(shown, entries) or why_empty(shown),
        small(lines(_caveats(shown, entries), not_on_it)),
        menu(
            routes.board(*first._replace(metric=CHOSEN)),
            _("Rank by…"),
            translated(METRICS),
            metric,
        ),
        menu(
            routes.board(*first._replace(scope=CHOSEN)),
            _("Season…"),
            scopes,
            query.scope,
        ),
        menu(
            routes.board(*first._replace(format=CHOSEN)),
            _("Games…"),
            formats,
            query.format,
        ),
        *page_buttons(
            lambda page: routes.board(*query._replace(page=page)),
            query.page,
            shown.has_more,
        ),
        row(button(_("Share here"), routes.share_board(*query)))
        if shown.entries
        else None,
    )


def shared(shown: Leaderboard, by: str) -> Screen:
    notes = lines(_caveats(shown, shown.entries), _("Shared by {name}", name=safe(by)))
    return screen(
        heading(shown), _picture(shown._replace(mine=None), shown.entries), small(notes)
    )


def _caveats(shown: Leaderboard, entries: Sequence[LeaderboardLine]) -> str:
    provisional = shown.query.metric is Metric.RATING and any(
        it.games < PROVISIONAL_GAMES for it in entries
    )
    return lines(
        _("? is provisional: fewer than {games} games", games=PROVISIONAL_GAMES)
        if provisional
        else None,
        _("Games are being counted again, so this is not final.")
        if shown.recounting and entries
        else None,
    )


def _picture(shown: Leaderboard, entries: Sequence[LeaderboardLine]) -> Picture | str:
    """A board with a name that cannot be drawn stays as text."""
    metric, mine = shown.query.metric, shown.mine
    as_text = lines(*(_line(each, metric, each == mine) for each in entries))
    ranked = [
        charts.Ranked(
            each.place, drawable(each.name), *_figures(each, metric), each == mine
        )
        for each in entries
    ]
    if not ranked or not all(each.name for each in ranked):
        return as_text
    alt = "; ".join(f"{each.place}. {each.name} {each.value}" for each in ranked)
    return Picture(partial(charts.leaderboard, ranked), alt, as_text)


def podium(
    season: Season, best: Sequence[LeaderboardLine], settings: LeagueSettings
) -> Screen:
    nobody = ngettext(
        "Nobody played the {n} game that a title takes.",
        "Nobody played the {n} games that a title takes.",
        settings.title_games,
    )
    title = "## 🏆 " + _("{season} is over", season=scope_name(season))
    onward = small(
        _("A new season has begun, with fresh ratings. See `/skullking leaderboard`.")
    )
    places = lines(*(_line(each, Metric.RATING, False) for each in best))
    places = places and lines(small(_("Ratings in this season")), places)
    return screen(title, places or nobody, onward, colour=GOLD)


def value_text(metric: Metric, value: float, games: int) -> str:
    if metric is Metric.ACCURACY:
        return f"{value:.1%}"
    return number(round(value)) + (
        "?" if metric is Metric.RATING and games < PROVISIONAL_GAMES else ""
    )


def _figures(entry: LeaderboardLine, metric: Metric) -> tuple[str, str]:
    return value_text(metric, entry.value, entry.games), ngettext(
        "{n} game", "{n} games", entry.games
    )


def _line(entry: LeaderboardLine, metric: Metric, mine: bool) -> str:
    who = f"**{safe(entry.name)}**" + (" " + _("(you)") if mine else "")
    return dotted(f"{place_mark(entry.place)} {who}", *_figures(entry, metric))
