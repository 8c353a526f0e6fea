"""The review of a game, with one remark to a page.

The player's best move comes first, then the slips from the costliest down, and last a
page about the game as a whole.
"""

from discord import ButtonStyle

from club.tables.views import TableView
from cogs.learning import routes
from cogs.learning.screens.position import position_picture
from cogs.ui.controls import button, row
from cogs.ui.parts import GOLD, Item, Part, Screen, divider, screen
from game.coach.findings import Advice, Review
from presentation.i18n import _
from presentation.learning import because
from presentation.learning import remarks as remark_words
from presentation.learning.remarks import moment, summary, two_moves
from presentation.text import join_lines, join_with_dots, small_print


def review_page(view: TableView, review: Review, page: int) -> Screen:
    """Return a page of the review, counting from 0, or else the nearest one."""
    if review.habit is None:
        title = "### " + join_with_dots(_("Review"), view.name)
        nothing = remark_words.nothing_to_review()
        return screen(title, nothing, colour=GOLD)

    remarks = [review.best, *review.slips] if review.best else review.slips
    page_count = len(remarks) + 1
    page = min(max(page, 0), page_count - 1)

    if page < len(remarks):
        is_praise = review.best is not None and page == 0
        parts = _remark(view, remarks[page], is_praise=is_praise)
    else:
        parts = [*summary(review, review.habit)]

    page_number = _("Page {page} of {pages}", page=page + 1, pages=page_count)
    footer = small_print(join_with_dots(_("Review"), view.name, page_number))
    buttons = _page_buttons(view, page, page_count)
    return screen(*parts, divider(), footer, buttons, colour=GOLD)


def _remark(view: TableView, advice: Advice, *, is_praise: bool) -> list[Part]:
    title = remark_words.title(is_praise=is_praise)
    heading = join_lines(f"### {title}", small_print(moment(view, advice.view)))
    return [
        heading,
        two_moves(view, advice, is_praise=is_praise),
        position_picture(view, advice, is_praise=is_praise),
        because.of_advice(view, advice),
    ]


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
