"""The coach's screens: a review of a game, and a hint."""

from enum import Enum

from club.learning.coaching import CoachRefusal
from club.tables.views import TableView
from cogs.i18n import N_, _
from cogs.learning.screens import because
from cogs.ui import tricks
from cogs.ui.answers import answer_label
from cogs.ui.cards import card_text, hand_in_brief, hand_text
from cogs.ui.parts import GOLD, Part, Screen, divider, screen
from cogs.ui.text import join_lines, join_with_dots, round_name, small_print
from game.coach.findings import Advice, Habit, Hint, Review, Tendency
from game.moves import Bid, Choose, Decision, Discard, Move, Play
from game.views import RoundView

REASONS: dict[Enum, str] = {
    CoachRefusal.BUSY: N_("The coach is busy. Please try again in a minute."),
    CoachRefusal.ALREADY_ASKED: N_("I am still working on what you asked. One moment."),
    CoachRefusal.STOPPING: N_("I am restarting. Please try again in a minute."),
    CoachRefusal.HINTS_ARE_CASUAL: N_("Hints are only for casual games."),
}
_HABITS = {
    Tendency.BIDS_LOW: N_(
        "**You bid low.** I would have bid more in {times} of {total} rounds."
    ),
    Tendency.BIDS_HIGH: N_(
        "**You bid high.** I would have bid less in {times} of {total} rounds."
    ),
    Tendency.TAKES_UNWANTED_TRICKS: N_(
        "**You play to win when you need no tricks.** "
        "{times} times I would have played to lose."
    ),
    Tendency.PASSES_UP_TRICKS: N_(
        "**You pass up tricks that you need.** {times} times I would have gone for one."
    ),
    Tendency.TAKES_TOO_SOON: N_(
        "**You go for tricks too soon.** {times} times I would have let one pass."
    ),
    Tendency.KEEPS_HIGH_CARDS: N_(
        "**You keep high cards when you need no tricks.** "
        "{times} times I would have got rid of one."
    ),
    Tendency.SPENDS_HIGH_CARDS: N_(
        "**You spend high cards early.** {times} times I would have played lower."
    ),
    Tendency.AGREES: N_(
        "No costly habit stood out. We chose alike {times} out of {total} times."
    ),
}


def review(view: TableView, found: Review) -> Screen:
    title = "## " + join_with_dots(_("Review"), view.name)
    if not found.habit:
        return screen(
            title, _("You had no bid or card to choose in this game."), colour=GOLD
        )
    nothing = _(
        "I found no single bid or card of yours that was clearly worse than another."
    )
    instead = N_("Not {worse} but **{better}**: about {points} points more")
    slips = [_remark(view, each, instead) for each in found.slips]
    parts: list[Part] = [*_section(_("Your best move"), _best(view, found.best))]
    parts += _section(_("To do better"), *slips or [nothing])
    parts += _section(_("A habit"), _habit(found.habit))
    method = _(
        "Judged only on what you could know then, "
        "by playing out deals that you could have been in."
    )
    return screen(title, *parts, small_print(method), colour=GOLD)


def hint(view: TableView, round_: RoundView, found: Hint) -> str:
    choice = "💡 " + _(
        "My choice: {move}", move=f"**{_move_text(view, round_, found.move)}**"
    )
    if not (advice := found.advice):
        why = because.of_a_rule_of_thumb(view, round_, found.move)
        return join_lines(choice, why, because.half_at_stake(round_))
    return join_lines(
        choice, small_print(_lead(view, advice)), because.of_advice(advice)
    )


def _lead(view: TableView, advice: Advice) -> str:
    if not advice.worse:
        return ""
    other = _move_text(view, advice.view, advice.worse.move)
    if advice.is_close:
        return _("About as good: {move}", move=other)
    return _(
        "About {points} points better than {move}",
        points=round(advice.points),
        move=other,
    )


def _section(heading: str, first: str, *rest: str) -> list[Part]:
    return [
        part
        for text in (join_lines(f"### {heading}", first), *rest)
        for part in (divider(), text)
    ]


def _best(view: TableView, best: Advice | None) -> str:
    if not best:
        return _("I found no bid or card of yours that stood out this time.")
    return _remark(
        view, best, N_("**{better}**, not {worse}: about {points} points gained")
    )


def _habit(habit: Habit) -> str:
    if habit.tendency is Tendency.AGREES and 2 * habit.times < habit.out_of:
        return _("No costly habit stood out.")
    return _(_HABITS[habit.tendency], times=habit.times, total=habit.out_of)


def _remark(view: TableView, advice: Advice, verdict: str) -> str:
    assert advice.worse
    round_ = advice.view
    stage = _(
        "Trick {number} of {total}", number=round_.trick_number, total=round_.size
    )
    bid = round_.my_bid or 0
    standing = _("bid {bid}, won {won}", bid=bid, won=bid - round_.my_need)
    on_table = _("On the table:") if round_.trick else _("You lead.")
    better, worse = (
        _move_text(view, round_, each.move) for each in (advice.better, advice.worse)
    )
    name = round_name(round_.number, len(view.rules.hand_sizes))
    return join_lines(
        "**" + join_with_dots(name, stage if round_.revealed else None) + "**",
        _("You hold {cards}", cards=hand_in_brief(view.rules, round_.hand)),
        small_print(join_with_dots(standing, on_table)) if round_.revealed else None,
        tricks.cards_side_by_side(view, round_.on_table),
        _(verdict, worse=worse, better=better, points=round(advice.points)),
        because.of_advice(advice),
    )


def _move_text(view: TableView, round_: RoundView, move: Move) -> str:
    match move:
        case Bid():
            return _("a bid of {bid}", bid=move.tricks)
        case Play():
            return card_text(view.rules, move.card)
        case Discard():
            return _("discard {cards}", cards=hand_text(view.rules, move.cards))
        case Choose(decision=Decision.PLANK):
            return _("take out {pirate}", pirate=answer_label(view, round_, move))
        case Choose(decision=Decision.WAGER):
            return _("a wager of {points}", points=move.number)
        case _:
            return answer_label(view, round_, move)
