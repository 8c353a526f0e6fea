"""A player's statistics and achievements."""

from collections.abc import Sequence
from functools import partial

from club.league.achievements import Achievement
from club.league.entries import Participation, Stats
from club.league.profiles import Metric, Profile
from cogs.i18n import N_, _, ngettext
from cogs.league.screens import charts
from cogs.league.screens.boards import scope_name, value_text
from cogs.ui.names import safe
from cogs.ui.parts import Part, Picture, Screen, divider, screen
from cogs.ui.results import PRIZES
from cogs.ui.text import dotted, lines, mark, signed, small
from game.outcomes import Prize

ACHIEVEMENTS = {
    Achievement.FIRST_WIN: (
        "🏅",
        N_("Maiden Victory"),
        N_("Play a full-length game yourself, and win it"),
    ),
    Achievement.HAT_TRICK: ("🎩", N_("Hat Trick"), N_("Win three games in a row")),
    Achievement.OLD_SALT: ("⚓", N_("Old Salt"), N_("Play 50 games")),
    Achievement.DEAD_RECKONING: (
        "🧭",
        N_("Dead Reckoning"),
        N_("Make 15 bids in a row"),
    ),
    Achievement.FLAWLESS: (
        "💯",
        N_("Flawless Voyage"),
        N_("Make every bid in a game of ten rounds"),
    ),
    Achievement.KING_CATCHER: (
        "🧜‍♀️",
        N_("King Catcher"),
        N_("Capture the Skull King and make your bid"),
    ),
    Achievement.PRESS_GANG: (
        "💀",
        N_("Press Gang"),
        N_("Capture two Pirates at once and make your bid"),
    ),
    Achievement.GHOST_SHIP: (
        "👻",
        N_("Ghost Ship"),
        N_("Make a zero bid with nine cards or more"),
    ),
    Achievement.CLEAN_SWEEP: (
        "🧹",
        N_("Clean Sweep"),
        N_("Bid and take every trick, with four cards or more"),
    ),
    Achievement.BIG_HAUL: ("🪙", N_("Big Haul"), N_("Score 180 in one round")),
    Achievement.COMEBACK: (
        "🌊",
        N_("Turn of the Tide"),
        N_("Win after being last of three or more at halfway"),
    ),
    Achievement.PHOTO_FINISH: (
        "📸",
        N_("By a Whisker"),
        N_("Win by 10 points or less"),
    ),
}
_BARS = "▁▂▃▄▅▆▇█"
_SPARK_LENGTH = 14


def achievement_text(achievement: Achievement) -> str:
    symbol, title, _how = ACHIEVEMENTS[achievement]
    return f"{symbol}\u00a0{_(title)}"


def stats(
    name: str, shown: Stats, rival: str = "", honours: Sequence[str] = ()
) -> Screen:
    profile, title = shown.all_games, f"### {safe(name)}"
    if not profile.games:
        return screen(
            lines(
                title, _("No finished games count for this player in this server yet.")
            )
        )
    wins, bids = profile.best_win_streak, profile.best_bid_streak
    streaks = _(
        "Best streaks: {wins} in wins, {bids} in bids made", wins=wins, bids=bids
    )
    head = lines(title, _records(shown), _rating(shown), *honours, small(streaks))
    against = N_("Against **{name}**: {ahead} ahead, {level} level, {behind} behind")
    versus = (
        _(against, name=safe(rival), **shown.versus._asdict()) if shown.versus else None
    )
    if shown.versus and not any(shown.versus):
        versus = _("No games together with **{name}** yet.", name=safe(rival))
    counted = small(
        _("Unlike the leaderboard, streaks, bids and captures count unrated games too.")
    )
    details = _charts(shown), _bidding(profile), lines(_captures(profile), counted)
    return screen(head, versus, divider(), *details, divider(), _achievements(profile))


def _records(shown: Stats) -> str:
    of_all = _("All games: {record}", record=_record(shown.all_games))
    if not shown.rated.games:
        return of_all
    return lines(of_all, _("Rated only: {record}", record=_record(shown.rated)))


def _record(profile: Profile) -> str:
    games = ngettext("{n} game", "{n} games", profile.games)
    wins = ngettext("{n} win", "{n} wins", profile.wins)
    return dotted(games, wins)


def _rating(shown: Stats) -> str:
    if not shown.rated.games:
        return _("No rated games yet.")
    scopes = ((None, shown.rated), (shown.season, shown.in_season))
    ratings = (
        (scope_name(it), value_text(Metric.RATING, of.rating, of.games))
        for it, of in scopes
        if of.games
    )
    return lines(
        *(
            _("Rating **{rating}**", rating=rating) + f" · {scope}"
            for scope, rating in ratings
        )
    )


def _charts(shown: Stats) -> Picture | None:
    if not shown.all_games.bids and len(shown.ratings) < 2:
        return None
    accuracy = {
        size: exact / bids
        for size, (exact, bids) in sorted(shown.all_games.by_hand_size.items())
    }
    titles = _("All-time rating"), _("Bids made, by hand size")
    recent = shown.ratings[-_SPARK_LENGTH:]
    low, span = (
        min(recent, default=0),
        max(recent, default=0) - min(recent, default=0) or 1,
    )
    spark = "".join(
        _BARS[round((each - low) / span * (len(_BARS) - 1))] for each in recent
    )
    history = ", ".join(f"{each:.0f}" for each in recent)
    shares = [(size, f"{share:.0%}") for size, share in accuracy.items()]
    in_words = f"{titles[1]}: " + ", ".join(
        f"{size}: {share}" for size, share in shares
    )
    in_brief = f"{titles[1]}: " + " ".join(
        f"`{size}`\u00a0{share}" for size, share in shares
    )
    if not accuracy:
        in_words = in_brief = ""
    return Picture(
        partial(charts.career, shown.ratings, accuracy, titles),
        lines(history and f"{titles[0]}: {history}", in_words),
        lines(
            f"{titles[0]}: {mark(spark, history)}" if len(recent) > 1 else None,
            small(in_brief),
        ),
    )


def _bidding(profile: Profile) -> str:
    if not profile.bids:
        return _("No bids count yet: those of a forfeited game do not.")
    zero_bids = _(
        "Zero bids made: {made} of {bids}",
        made=profile.zero_bids_made,
        bids=profile.zero_bids,
    )
    return lines(
        _("**{share}** of bids made", share=f"{profile.accuracy:.0%}"),
        _(
            "Bid too high {over}×, too low {under}×",
            over=profile.overbid,
            under=profile.underbid,
        ),
        zero_bids if profile.zero_bids else None,
    )


def _captures(profile: Profile) -> str:
    symbols = {
        Prize.SKULL_KING: "💀",
        Prize.PIRATE: "⚔️",
        Prize.MERMAID: "🧜‍♀️",
        Prize.FOURTEEN: "`14`",
    }
    marks = {
        prize: mark(symbol, _(PRIZES[prize]) + " ") for prize, symbol in symbols.items()
    }
    counts = (
        f"{shown}×{profile.captures.get(prize, 0)}" for prize, shown in marks.items()
    )
    return _("Captured: {counts}", counts=dotted(*counts))


def _achievements(profile: Profile) -> str:
    to_come = [each for each in Achievement if each not in profile.achievements][:3]
    return lines(
        _(
            "**Achievements:** {earned} of {all}",
            earned=len(profile.achievements),
            all=len(Achievement),
        ),
        dotted(*map(achievement_text, profile.achievements)),
        *(
            small(f"{mark('🔒', _('Still to earn:'))} {_(ACHIEVEMENTS[each][2])}")
            for each in to_come
        ),
    )


def awards(by_name: Sequence[tuple[str, Participation]]) -> list[Part]:
    rated = [
        (safe(who), each.rating, each.change or 0)
        for who, each in by_name
        if each.rating is not None
    ]
    ratings = [
        f"**{who}** {round(rating)} ({signed(round(change))})"
        for who, rating, change in rated
    ]
    won = [
        (safe(who), ", ".join(map(achievement_text, each.achievements)))
        for who, each in by_name
    ]
    earned = [
        _("**{name}** earned {achievements}", name=who, achievements=what)
        for who, what in won
        if what
    ]
    heading = small(dotted(_("Ratings"), scope_name(None))) if ratings else None
    return (
        [divider(), lines(heading, *ratings), lines(*earned)]
        if ratings or earned
        else []
    )
