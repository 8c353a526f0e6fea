"""The coach's remarks on a finished game."""

from club.tables.views import TableView
from game.coach.findings import Advice, Habit, Review, Tendency
from game.views import RoundView
from presentation import phrases
from presentation.i18n import N_, _
from presentation.learning.comparison import move_name
from presentation.text import join_lines, join_with_dots, round_name, small_print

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


def going_through() -> str:
    return _("Going through your game…")


def nothing_to_review() -> str:
    return _("You had no bid or card to choose in this game.")


def title(*, is_praise: bool) -> str:
    return _("Your best move") if is_praise else _("To do better")


def moment(view: TableView, round_: RoundView) -> str:
    """Say when in the game the move was made, and how the player stood."""
    name = round_name(round_.number, len(view.rules.hand_sizes))
    if not round_.revealed:
        return join_with_dots(name, _("Bidding"))

    assert round_.seat is not None
    trick = phrases.trick_of(round_.trick_number, round_.size)
    standing = _(
        "You had bid {bid} and won {won}.",
        bid=round_.my_bid,
        won=round_.won(round_.seat),
    )
    return join_lines(join_with_dots(name, trick), standing)


def two_moves(view: TableView, advice: Advice, *, is_praise: bool) -> str:
    assert advice.worse is not None
    better = f"**{move_name(view, advice.view, advice.better.move)}**"
    worse = move_name(view, advice.view, advice.worse.move)
    if is_praise:
        return join_lines(
            _("Your move: {move}", move=better), _("Tempting: {move}", move=worse)
        )
    return join_lines(
        _("Your move: {move}", move=worse), _("Better: {move}", move=better)
    )


def summary(review: Review, habit: Habit) -> list[str]:
    no_slips = ""
    if not review.slips:
        no_slips = _(
            "I found no single bid or card of yours that was clearly worse "
            "than another."
        )
    method = _(
        "Judged only on what you could know then, "
        "by playing out deals that you could have been in."
    )
    heading = "### " + _("Your game as a whole")
    return [heading, no_slips, _describe_habit(habit), small_print(method)]


def _describe_habit(habit: Habit) -> str:
    seldom_agreed = 2 * habit.times < habit.out_of
    if habit.tendency is Tendency.AGREES and seldom_agreed:
        return _("No costly habit stood out.")
    return _(_HABITS[habit.tendency], times=habit.times, total=habit.out_of)
