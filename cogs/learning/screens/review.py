"""The review of a game, with one remark to a page.

The player's best move comes first, then the slips from the costliest down, and last a
page about the game as a whole.
"""

from discord import ButtonStyle

from club.tables.views import TableView
from cogs.i18n import N_, _
from cogs.learning import routes
from cogs.learning.screens import because
from cogs.learning.screens.comparison import move_name
from cogs.learning.screens.position import position_picture
from cogs.ui.controls import button, row
from cogs.ui.parts import GOLD, Item, Part, Screen, divider, screen
from cogs.ui.text import join_lines, join_with_dots, round_name, small_print
from game.coach.findings import Advice, Habit, Review, Tendency
from game.views import RoundView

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


def review_page(view: TableView, review: Review, page: int) -> Screen:
    """Return a page of the review, counting from 0, or else the nearest one."""
    if review.habit is None:
        title = "### " + join_with_dots(_("Review"), view.name)
        nothing = _("You had no bid or card to choose in this game.")
        return screen(title, nothing, colour=GOLD)

    remarks = [review.best, *review.slips] if review.best else review.slips
    page_count = len(remarks) + 1
    page = min(max(page, 0), page_count - 1)

    if page < len(remarks):
        is_praise = review.best is not None and page == 0
        parts = _remark(view, remarks[page], is_praise=is_praise)
    else:
        parts = _summary(review, review.habit)

    page_number = _("Page {page} of {pages}", page=page + 1, pages=page_count)
    footer = small_print(join_with_dots(_("Review"), view.name, page_number))
    buttons = _page_buttons(view, page, page_count)
    return screen(*parts, divider(), footer, buttons, colour=GOLD)


def _remark(view: TableView, advice: Advice, *, is_praise: bool) -> list[Part]:
    title = _("Your best move") if is_praise else _("To do better")
    heading = join_lines(f"### {title}", small_print(_moment(view, advice.view)))
    return [
        heading,
        _two_moves(view, advice, is_praise=is_praise),
        position_picture(view, advice, is_praise=is_praise),
        because.of_advice(view, advice),
    ]


def _moment(view: TableView, round_: RoundView) -> str:
    """Say when in the game the move was made, and how the player stood."""
    name = round_name(round_.number, len(view.rules.hand_sizes))
    if not round_.revealed:
        return join_with_dots(name, _("Bidding"))

    assert round_.seat is not None
    trick = _(
        "Trick {number} of {total}", number=round_.trick_number, total=round_.size
    )
    standing = _(
        "You had bid {bid} and won {won}.",
        bid=round_.my_bid,
        won=round_.won(round_.seat),
    )
    return join_lines(join_with_dots(name, trick), standing)


def _two_moves(view: TableView, advice: Advice, *, is_praise: bool) -> str:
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


def _summary(review: Review, habit: Habit) -> list[Part]:
    no_slips = None
    if not review.slips:
        no_slips = _(
            "I found no single bid or card of yours that was clearly worse "
            "than another."
        )
    method = _(
        "Judged only on what you could know then, "
        "by playing out deals that you could have been in."
    )
    title = "### " + _("Your game as a whole")
    return [title, no_slips, _describe_habit(habit), small_print(method)]


def _describe_habit(habit: Habit) -> str:
    seldom_agreed = 2 * habit.times < habit.out_of
    if habit.tendency is Tendency.AGREES and seldom_agreed:
        return _("No costly habit stood out.")
    return _(_HABITS[habit.tendency], times=habit.times, total=habit.out_of)


def _page_buttons(view: TableView, page: int, page_count: int) -> Item | None:
    if page_count == 1:
        return None
    previous = button(
        _("Previous"), routes.review_page(view.id, page - 1), disabled=page == 0
    )
    following = button(
        _("Next"),
        routes.review_page(view.id, page + 1),
        ButtonStyle.primary,
        disabled=page == page_count - 1,
    )
    return row(previous, following)
