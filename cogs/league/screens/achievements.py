"""The words for achievements, and the list of them in a player's statistics."""

from collections.abc import Iterable
from typing import NamedTuple

from club.league.achievements import Achievement
from club.league.profiles import Profile
from presentation.i18n import N_, _
from presentation.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    small_print,
    symbol_or_words,
)


class AchievementWords(NamedTuple):
    symbol: str
    title: str
    how_to_earn: str


ACHIEVEMENT_WORDS = {
    Achievement.FIRST_WIN: AchievementWords(
        "🏅", N_("Maiden Victory"), N_("Play a full-length game yourself, and win it")
    ),
    Achievement.HAT_TRICK: AchievementWords(
        "🎩", N_("Hat Trick"), N_("Win three games in a row")
    ),
    Achievement.OLD_SALT: AchievementWords("⚓", N_("Old Salt"), N_("Play 50 games")),
    Achievement.DEAD_RECKONING: AchievementWords(
        "🧭", N_("Dead Reckoning"), N_("Make 15 bids in a row")
    ),
    Achievement.FLAWLESS: AchievementWords(
        "💯", N_("Flawless Voyage"), N_("Make every bid in a game of ten rounds")
    ),
    Achievement.KING_CATCHER: AchievementWords(
        "🧜‍♀️", N_("King Catcher"), N_("Capture the Skull King and make your bid")
    ),
    Achievement.PRESS_GANG: AchievementWords(
        "💀", N_("Press Gang"), N_("Capture two Pirates at once and make your bid")
    ),
    Achievement.GHOST_SHIP: AchievementWords(
        "👻", N_("Ghost Ship"), N_("Make a zero bid with nine cards or more")
    ),
    Achievement.CLEAN_SWEEP: AchievementWords(
        "🧹", N_("Clean Sweep"), N_("Bid and take every trick, with four cards or more")
    ),
    Achievement.BIG_HAUL: AchievementWords(
        "🪙", N_("Big Haul"), N_("Score 180 in one round")
    ),
    Achievement.COMEBACK: AchievementWords(
        "🌊",
        N_("Turn of the Tide"),
        N_("Win after being last of three or more at halfway"),
    ),
    Achievement.PHOTO_FINISH: AchievementWords(
        "📸", N_("By a Whisker"), N_("Win by 10 points or less")
    ),
}

_UNEARNED_SHOWN = 3


def achievement_list(profile: Profile) -> str:
    """Return the achievements that a player has, and how to earn the next few."""
    earned = profile.achievements
    count = _(
        "**Achievements:** {earned} of {all}", earned=len(earned), all=len(Achievement)
    )
    texts = [count, join_with_dots(*achievement_titles(earned))]

    unearned = [achievement for achievement in Achievement if achievement not in earned]
    padlock = symbol_or_words("🔒", _("Still to earn:"))
    for achievement in unearned[:_UNEARNED_SHOWN]:
        how_to_earn = _(ACHIEVEMENT_WORDS[achievement].how_to_earn)
        texts.append(small_print(f"{padlock} {how_to_earn}"))
    return join_lines(*texts)


def achievement_titles(achievements: Iterable[Achievement]) -> list[str]:
    """Return the title of each achievement, with its symbol in front."""
    titles = []
    for achievement in achievements:
        words = ACHIEVEMENT_WORDS[achievement]
        titles.append(f"{words.symbol}{NO_BREAK_SPACE}{_(words.title)}")
    return titles
