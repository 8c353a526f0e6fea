"""The handlers of the coach's buttons: Review after a game, and Hint during one."""

from club.learning.coaching import (
    Coach,
    is_same_position,
    position_for_hint,
)
from club.refusals import Refused
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.progress import replace_progress, show_progress
from cogs.core.tap import Tap
from cogs.learning import routes
from cogs.learning.screens.review import review_page
from cogs.ui.focus import Focus
from cogs.ui.parts import note
from presentation.learning import hints as screens
from presentation.learning.remarks import going_through
from presentation.reasons import explain


@routes.review.handler
async def show_review(tap: Tap, table: Table) -> None:
    await show_progress(tap, going_through())
    try:
        review = await tap.club.features[Coach].review(table, tap.caller.user_id)
        result = review_page(tap.tables.view(table), review, page=0)
    except Refused as refusal:
        result = note(explain(refusal, screens.REASONS))
    await replace_progress(tap, result)


@routes.review_page.handler
async def turn_review_page(tap: Tap, table: Table, page: int) -> None:
    # After a restart the review has to be worked out again, which is slow.
    await tap.answer.release_hands()
    review = await tap.club.features[Coach].review(table, tap.caller.user_id)
    await tap.answer.edit_or_send(review_page(tap.tables.view(table), review, page))


@routes.hint.handler
async def show_hint(tap: Tap, table: Table, round_number: int) -> None:
    """Show the caller's hand, with a hint if they have a move to make in the round."""
    position = position_for_hint(table, tap.caller.user_id, round_number)
    # While a tap is handled, the messages that show the caller's hand are not redrawn.
    # The coach is slow, so allow redraws again now.
    await tap.answer.release_hands()
    hint = None
    if position.moves:
        hint = await tap.club.features[Coach].hint(position, tap.caller.user_id)

    # The game may have moved on while the coach was thinking. The hint would then be
    # for another position, so it is dropped.
    latest_table = await tap.club.tables.get(table.id)
    view = tap.tables.view(latest_table)
    latest_position = view.rounds[round_number - 1]
    hint_text = ""
    if hint and is_same_position(position, latest_position):
        hint_text = screens.hint(view, position, hint)
    await show_hand(tap, view, Focus(round=round_number, hint=hint_text))
