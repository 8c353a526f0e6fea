"""A player's statistics, and the new ratings and achievements after a game."""

from collections.abc import Sequence
from functools import partial

from club.league.calendar import Season
from club.league.entries import HeadToHead, Participation, Stats, Walkover
from club.league.profiles import Metric, Profile
from cogs.league.screens import charts
from cogs.league.screens.achievements import achievement_list, achievement_titles
from cogs.league.screens.boards import scope_name, value_text
from cogs.ui.parts import Part, Picture, Screen, divider, screen
from game.outcomes import Prize
from presentation.i18n import _, ngettext
from presentation.names import escaped_name
from presentation.results import PRIZES
from presentation.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    signed,
    small_print,
    symbol_or_words,
)

_CAPTURE_SYMBOLS = {
    Prize.SKULL_KING: "💀",
    Prize.PIRATE: "⚔️",
    Prize.MERMAID: "🧜‍♀️",
    Prize.FOURTEEN: "`14`",
}
_SPARKLINE_BARS = "▁▂▃▄▅▆▇█"
_RATINGS_IN_TEXT = 14


def stats(
    name: str, player_stats: Stats, rival_name: str = "", honours: Sequence[str] = ()
) -> Screen:
    """Return a player's statistics. `honours` are lines that other features add."""
    profile = player_stats.all_games
    title = f"### {escaped_name(name)}"
    if not profile.games:
        no_games = _("No finished games count for this player in this server yet.")
        return screen(join_lines(title, no_games, *honours))

    streaks = _(
        "Best streaks: {wins} in wins, {bids} in bids made",
        wins=profile.best_win_streak,
        bids=profile.best_bid_streak,
    )
    overview = join_lines(
        title,
        _game_and_win_counts(player_stats),
        _ratings(player_stats),
        *honours,
        small_print(streaks),
    )
    what_is_counted = _(
        "Unlike the leaderboard, streaks, bids and captures count unrated games too."
    )
    return screen(
        overview,
        _record_against_rival(player_stats.versus, rival_name),
        divider(),
        _career_picture(player_stats),
        _bidding(profile),
        join_lines(_captures(profile), small_print(what_is_counted)),
        divider(),
        achievement_list(profile),
    )


def _game_and_win_counts(player_stats: Stats) -> str:
    """Return the numbers of games and wins, in all games and in the rated ones."""
    in_all = _("All games: {record}", record=_games_and_wins(player_stats.all_games))
    if not player_stats.rated.games:
        return in_all
    in_rated = _("Rated only: {record}", record=_games_and_wins(player_stats.rated))
    return join_lines(in_all, in_rated)


def _games_and_wins(profile: Profile) -> str:
    games = ngettext("{n} game", "{n} games", profile.games)
    wins = ngettext("{n} win", "{n} wins", profile.wins)
    return join_with_dots(games, wins)


def _ratings(player_stats: Stats) -> str:
    """Return the all-time rating, and the current season's if the player has one."""
    if not player_stats.rated.games:
        return _("No rated games yet.")
    all_time = _rating_line(player_stats.rated, season=None)
    if not player_stats.in_season.games:
        return all_time
    return join_lines(
        all_time, _rating_line(player_stats.in_season, player_stats.season)
    )


def _rating_line(profile: Profile, season: Season | None) -> str:
    rating = value_text(Metric.RATING, profile.rating, profile.games)
    return join_with_dots(_("Rating **{rating}**", rating=rating), scope_name(season))


def _record_against_rival(record: HeadToHead | None, rival_name: str) -> str | None:
    if record is None:
        return None
    if record.ahead == record.level == record.behind == 0:
        return _(
            "No games together with **{name}** yet.", name=escaped_name(rival_name)
        )
    return _(
        "Against **{name}**: {ahead} ahead, {level} level, {behind} behind",
        name=escaped_name(rival_name),
        ahead=record.ahead,
        level=record.level,
        behind=record.behind,
    )


def _bidding(profile: Profile) -> str:
    if not profile.bid_count:
        return _("No bids count yet: those of a forfeited game do not.")

    bids_made = _("**{share}** of bids made", share=f"{profile.accuracy:.0%}")
    misses = _(
        "Bid too high {over}×, too low {under}×",
        over=profile.overbid,
        under=profile.underbid,
    )
    if not profile.zero_bids:
        return join_lines(bids_made, misses)
    zero_bids = _(
        "Zero bids made: {made} of {bids}",
        made=profile.zero_bids_made,
        bids=profile.zero_bids,
    )
    return join_lines(bids_made, misses, zero_bids)


def _captures(profile: Profile) -> str:
    counts = []
    for prize, symbol in _CAPTURE_SYMBOLS.items():
        label = symbol_or_words(symbol, _(PRIZES[prize]) + " ")
        counts.append(f"{label}×{profile.captures.get(prize, 0)}")
    return _("Captured: {counts}", counts=join_with_dots(*counts))


# The charts


def _career_picture(player_stats: Stats) -> Picture | None:
    """Return the charts of the rating and of the bids made, unless both are empty."""
    profile = player_stats.all_games
    if not profile.bid_count and len(player_stats.ratings) < 2:
        return None

    rating_title = _("All-time rating")
    recent_ratings = player_stats.ratings[-_RATINGS_IN_TEXT:]
    accuracy_title = _("Bids made, by hand size")
    accuracy_by_hand_size = {
        size: made / bids for size, (made, bids) in sorted(profile.by_hand_size.items())
    }
    draw = partial(
        charts.draw_career,
        player_stats.ratings,
        accuracy_by_hand_size,
        rating_title,
        accuracy_title,
    )

    # The same figures are needed as alt text, and as text in the place of the picture.
    alt_lines = []
    text_lines = []
    rating_list = ", ".join(f"{rating:.0f}" for rating in recent_ratings)
    if recent_ratings:
        alt_lines.append(f"{rating_title}: {rating_list}")
    if len(recent_ratings) > 1:
        trend = symbol_or_words(_sparkline(recent_ratings), rating_list)
        text_lines.append(f"{rating_title}: {trend}")

    if accuracy_by_hand_size:
        shares = accuracy_by_hand_size.items()
        spelled_out = ", ".join(f"{size}: {share:.0%}" for size, share in shares)
        compact = " ".join(
            f"`{size}`{NO_BREAK_SPACE}{share:.0%}" for size, share in shares
        )
        alt_lines.append(f"{accuracy_title}: {spelled_out}")
        text_lines.append(small_print(f"{accuracy_title}: {compact}"))

    return Picture(
        draw, alt=join_lines(*alt_lines), fallback_text=join_lines(*text_lines)
    )


def _sparkline(values: Sequence[float]) -> str:
    """Return a tiny chart made of characters, with one bar for each value."""
    lowest = min(values)
    value_range = (max(values) - lowest) or 1  # Equal values must not divide by 0.
    highest_bar = len(_SPARKLINE_BARS) - 1

    bars = []
    for value in values:
        fraction = (value - lowest) / value_range
        bars.append(_SPARKLINE_BARS[round(fraction * highest_bar)])
    return "".join(bars)


# New ratings and achievements after a game


def awards(
    participations: Sequence[tuple[str, Participation]],
    walkover: Walkover | None = None,
) -> list[Part]:
    """Return the parts that show new ratings and achievements below a game's result.

    Each item of `participations` is a player's name, and what they earned in the game.
    """
    rating_lines = []
    achievement_lines = []
    for name, participation in participations:
        if participation.rating is not None:
            rating = round(participation.rating)
            change = signed(round(participation.change or 0))
            rating_lines.append(f"**{escaped_name(name)}** {rating} ({change})")
        if participation.achievements:
            earned = _(
                "**{name}** earned {achievements}",
                name=escaped_name(name),
                achievements=", ".join(achievement_titles(participation.achievements)),
            )
            achievement_lines.append(earned)

    if rating_lines:
        heading = join_with_dots(_("Ratings"), scope_name(None))
        rating_lines.insert(0, small_print(heading))
    if walkover:
        rating_lines.append(small_print(_explain_walkover(walkover)))
    if not rating_lines and not achievement_lines:
        return []
    return [divider(), join_lines(*rating_lines), join_lines(*achievement_lines)]


def _explain_walkover(walkover: Walkover) -> str:
    name = escaped_name(walkover.name)
    if walkover.all_left_early:
        return _(
            "{name} gets no rating, win or badge, because nobody else played a third "
            "of the game.",
            name=name,
        )
    return _(
        "{name} gets no rating, win or badge, because nobody who played a third of "
        "the game was behind them.",
        name=name,
    )


# The lobby


def rating_in_lobby(profile: Profile) -> str:
    return _("rating {rating}", rating=round(profile.rating))
