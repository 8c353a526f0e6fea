"""The screens for a leaderboard, and for the podium at the end of a season.

A leaderboard's metric is what it ranks by, and its scope is a season or all time. A
game's format is a code for its edition, scoring and hand sizes. Scores are compared
only between games of the same format.
"""

from collections.abc import Sequence
from functools import partial

from club.league.calendar import Season
from club.league.entries import Leaderboard, LeaderboardLine, TitleTerms
from club.league.profiles import ALL_RATED_SCOPE, PROVISIONAL_GAMES, Metric
from club.league.summaries import PACK
from club.tables.rating_policy import MIN_CARDS
from cogs.core.routes import CHOSEN
from cogs.league import routes
from cogs.league.screens import charts
from cogs.ui.controls import MAX_OPTIONS, button, menu, page_buttons, row
from cogs.ui.parts import GOLD, Item, Part, Picture, Screen, screen
from cogs.ui.pictures.canvas import drawable_name
from game.rules import Edition
from presentation.i18n import N_, _, ngettext, translate_values
from presentation.names import escaped_name
from presentation.options import EDITIONS, schedule_text
from presentation.text import (
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    relative_time,
    small_print,
)

METRIC_LABELS = {
    Metric.RATING: N_("Rating"),
    Metric.WINS: N_("Wins"),
    Metric.AVERAGE: N_("Average score"),
    Metric.ACCURACY: N_("Bid accuracy"),
    Metric.BEST: N_("Best game"),
}

# The menu also needs room for "All time", and for an older season that is being shown.
_RECENT_SEASONS_IN_MENU = MAX_OPTIONS - 2


def leaderboard(board: Leaderboard) -> Screen:
    """Return a page of a leaderboard, with the reader's own line and the controls."""
    entries = list(board.entries)
    # `board.mine` is the reader's own line, which may belong on another page.
    if board.mine and board.mine not in entries:
        entries.append(board.mine)

    notes = _caveats(board, entries)
    if entries and not board.mine:
        notes = join_lines(notes, _("You are not on this board yet."))
    if entries:
        notes = join_lines(notes, _way_to_the_title(board))

    ranking = _ranking(board, entries) if entries else why_empty(board)
    return screen(heading(board), ranking, small_print(notes), *_controls(board))


def shared(board: Leaderboard, shared_by: str) -> Screen:
    """Return a page of a leaderboard for a channel, with no line marked as "you"."""
    ranking = _ranking(board._replace(mine=None), board.entries)
    credit = _("Shared by {name}", name=escaped_name(shared_by))
    notes = join_lines(_caveats(board, board.entries), credit)
    return screen(heading(board), ranking, small_print(notes))


def podium(
    season: Season, best: Sequence[LeaderboardLine], terms: TitleTerms
) -> Screen:
    """Return the announcement that a season is over, with its best players."""
    title = "## 🏆 " + _("{season} is over", season=scope_name(season))
    if best:
        places = [_entry_text(entry, Metric.RATING, is_mine=False) for entry in best]
        result = join_lines(small_print(_("Ratings in this season")), *places)
    else:
        result = _("Nobody has won the title.") + " " + _what_a_title_takes(terms)
    outlook = _(
        "A new season has begun, with fresh ratings. See `/skullking leaderboard`."
    )
    return screen(title, result, small_print(outlook), colour=GOLD)


# The texts around the ranking


def heading(board: Leaderboard) -> str:
    """Return the lines that say what the board ranks by, and over which games."""
    query = board.query
    title = "### " + _(METRIC_LABELS[query.metric])
    period = join_with_dots(scope_name(board.season), _season_status(board))
    game_format = (
        _format_name(query.format) if query.metric.has_board_per_format else None
    )
    games = join_with_dots(_("Rated games only"), game_format)
    return join_lines(title, small_print(period), small_print(games))


def scope_name(season: Season | None) -> str:
    """Return the name of a season, or "All time" for None."""
    if season is None:
        return _("All time")
    if season.named_for_a_day:
        return _("Season from {date}", date=season.name)
    return _("Season {name}", name=season.name)


def _season_status(board: Leaderboard) -> str | None:
    """Say when the board's season ends or that it has ended, if either applies."""
    season = board.season
    if season is None:
        return None
    current_season = board.seasons[0]
    if season.id != current_season.id:
        return _("over") if season.closed else _("waiting for its last games")
    if season.ends_at:
        return _("ends {when}", when=relative_time(season.ends_at))
    return None


def _way_to_the_title(board: Leaderboard) -> str:
    """Say what the title takes and how far the reader is, if the board decides it."""
    if board.title_terms is None:
        return ""
    terms = _what_a_title_takes(board.title_terms)
    if board.my_progress is None:
        return terms
    progress = _(
        "You have {games} and {opponents}.",
        games=ngettext("{n} game", "{n} games", board.my_progress.games),
        opponents=_opponents_text(board.my_progress),
    )
    if not board.my_repeats:
        return f"{terms} {progress}"
    repeats = _("Your games for two with your most frequent opponent count as one.")
    return f"{terms} {progress} {repeats}"


def _what_a_title_takes(terms: TitleTerms) -> str:
    games = ngettext("{n} game", "{n} games", terms.games)
    if not terms.opponents:
        return _("A title takes {games}.", games=games)
    return _(
        "A title takes {games} and {opponents}.",
        games=games,
        opponents=_opponents_text(terms),
    )


def _opponents_text(terms: TitleTerms) -> str:
    return ngettext("{n} opponent", "{n} different opponents", terms.opponents)


def _format_name(game_format: str) -> str:
    """Put a game's format into words. `summaries.format_of` shows how it is coded."""
    # After the schedule may come `PACK`, and a short hash of any house rules.
    edition, scoring, schedule, *additions = game_format.split("-")
    hand_sizes = [int(hex_digit, base=16) for hex_digit in schedule]

    parts = [_(EDITIONS[Edition(edition)])]
    if scoring == "rascal":
        parts.append(_("Rascal scoring"))
    elif scoring == "cannonball":
        parts.append(_("Cannonball"))
    for addition in additions:
        if addition == PACK:
            parts.append(_("Expansion Pack"))
        else:
            parts.append(_("house rules {code}", code=f"#{addition}"))
    parts.append(schedule_text(hand_sizes))
    return join_with_dots(*parts)


def why_empty(board: Leaderboard) -> str:
    """Explain why a board has no lines."""
    if board.recounting:
        return _("The games are being counted. Look again in a moment.")
    if board.has_games:
        return _("Nobody who is in this server has a place here.")

    if board.season:
        no_games = _("No rated games in this season.")
    else:
        no_games = _("No rated games yet.")
    requirements = _(
        "A rated game takes {people} people, and {cards} cards each.",
        people=board.settings.min_people,
        cards=MIN_CARDS,
    )
    if board.settings.rate_default_rules_only:
        only_default_rules = _("This server rates only its default rules.")
        requirements = join_lines(requirements, only_default_rules)
    return join_lines(no_games, small_print(requirements))


def _caveats(board: Leaderboard, entries: Sequence[LeaderboardLine]) -> str:
    """Return the warnings, if any, that the figures shown may not be reliable yet."""
    caveats = []
    if any(_is_provisional(board.query.metric, entry.games) for entry in entries):
        caveats.append(
            _("? is provisional: fewer than {games} games", games=PROVISIONAL_GAMES)
        )
    if board.recounting and entries:
        caveats.append(_("Games are being counted again, so this is not final."))
    return join_lines(*caveats)


# The ranking


def _ranking(board: Leaderboard, entries: Sequence[LeaderboardLine]) -> Picture | str:
    """Return the entries as a picture, or as text if a name cannot be drawn."""
    metric = board.query.metric
    text_lines = []
    chart_rows = []
    for entry in entries:
        is_mine = entry == board.mine
        text_lines.append(_entry_text(entry, metric, is_mine=is_mine))
        chart_row = charts.LeaderboardRow(
            place=entry.place,
            name=drawable_name(entry.name),
            value=value_text(metric, entry.value, entry.games),
            games=_games_text(entry),
            is_mine=is_mine,
        )
        chart_rows.append(chart_row)

    text = join_lines(*text_lines)
    # `drawable_name` is empty for a name that the font cannot draw.
    can_draw_all_names = all(chart_row.name for chart_row in chart_rows)
    if not chart_rows or not can_draw_all_names:
        return text
    alt = "; ".join(
        f"{chart_row.place}. {chart_row.name} {chart_row.value}"
        for chart_row in chart_rows
    )
    return Picture(
        partial(charts.draw_leaderboard, chart_rows), alt, fallback_text=text
    )


def _entry_text(entry: LeaderboardLine, metric: Metric, *, is_mine: bool) -> str:
    player = f"{medal_or_number(entry.place)} **{escaped_name(entry.name)}**"
    if is_mine:
        player += " " + _("(you)")
    value = value_text(metric, entry.value, entry.games)
    return join_with_dots(player, value, _games_text(entry))


def value_text(metric: Metric, value: float, games: int) -> str:
    """Return a figure as text. A rating from only a few games gets a question mark."""
    if metric is Metric.ACCURACY:
        return f"{value:.1%}"
    text = number_text(round(value))
    if _is_provisional(metric, games):
        return text + "?"
    return text


def _is_provisional(metric: Metric, games: int) -> bool:
    return metric is Metric.RATING and games < PROVISIONAL_GAMES


def _games_text(entry: LeaderboardLine) -> str:
    return ngettext("{n} game", "{n} games", entry.games)


# The controls


def _controls(board: Leaderboard) -> list[Part]:
    """Return the menus that lead to other boards, the page buttons, and Share."""
    query = board.query

    def id_for_page(page: int) -> str:
        return routes.board(*query._replace(page=page))

    controls: list[Part] = [
        _metric_menu(board),
        _season_menu(board),
        _format_menu(board),
    ]
    controls += page_buttons(id_for_page, query.page, board.has_more)
    if board.entries:
        controls.append(row(button(_("Share here"), routes.share_board(*query))))
    return controls


def _metric_menu(board: Leaderboard) -> Item | None:
    # In a menu's id, `CHOSEN` stands for whichever value is picked.
    menu_id = routes.board(*board.query._replace(metric=CHOSEN, page=0))
    choices = translate_values(METRIC_LABELS)
    return menu(menu_id, _("Rank by…"), choices, chosen=board.query.metric)


def _season_menu(board: Leaderboard) -> Item | None:
    choices = {ALL_RATED_SCOPE: scope_name(None)}
    for season in board.seasons[:_RECENT_SEASONS_IN_MENU]:
        choices[season.id] = scope_name(season)
    if board.season:  # It may be too old to be among the recent ones.
        choices[board.season.id] = scope_name(board.season)

    menu_id = routes.board(*board.query._replace(scope=CHOSEN, page=0))
    return menu(menu_id, _("Season…"), choices, chosen=board.query.scope)


def _format_menu(board: Leaderboard) -> Item | None:
    """Return a menu of formats, if there are several and they affect the metric."""
    if not board.query.metric.has_board_per_format or len(board.formats) < 2:
        return None
    choices = {game_format: _format_name(game_format) for game_format in board.formats}
    menu_id = routes.board(*board.query._replace(format=CHOSEN, page=0))
    return menu(menu_id, _("Games…"), choices, chosen=board.query.format)
