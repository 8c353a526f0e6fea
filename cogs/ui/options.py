"""A table's rules and pace in words."""

from collections.abc import Sequence

from club.tables.pace import Pace
from club.tables.stakes import MIN_CARDS, Counts
from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.option_words import OPTION_WORDS
from cogs.ui.text import dotted
from game.rules import STANDARD_SCHEDULE, Edition, Rules

EDITIONS = {Edition.MODERN: N_("Modern edition"), Edition.CLASSIC: N_("Classic edition")}


def schedule_text(sizes: Sequence[int]) -> str:
    if len(sizes) > 2 and list(sizes) == list(range(sizes[0], sizes[-1] + 1)):
        return _("hands of {sizes}", sizes=f"{sizes[0]}–{sizes[-1]}")
    if len(set(sizes)) == 1:
        return ngettext("{n} round of {size}", "{n} rounds of {size}", len(sizes), size=sizes[0])
    return _("hands of {sizes}", sizes=", ".join(map(str, sizes)))


def rules_in_brief(rules: Rules) -> str:
    schedule = None if rules.hand_sizes == STANDARD_SCHEDULE else schedule_text(rules.hand_sizes)
    switches = (_(OPTION_WORDS[name].label) for name in rules.switches)
    return dotted(_(EDITIONS[rules.edition]), *switches, schedule)


def whether_rated(view: TableView) -> str:
    if not view.counts:  # It began before there were ratings.
        return ""
    return {
        Counts.RATED: _("⭐ Rated: it counts for the leaderboard"),
        Counts.CASUAL: _("Casual: not rated, with hints"),
        Counts.TOO_FEW_PEOPLE: _("Not rated: that takes {people} people", people=view.min_people),
        Counts.TOO_SHORT: _("Not rated: that takes {cards} cards a seat", cards=MIN_CARDS),
        Counts.OTHER_RULES: _("Not rated: this server rates only its default rules"),
        Counts.HURRIED: _("Not rated: stand-ins had to finish it"),
    }[view.counts]


PACES = {
    Pace.LIVE: N_("Live"),
    Pace.AT_ONCE: N_("Async, all rounds at once"),
    Pace.BY_ROUND: N_("Async, round by round"),
}
