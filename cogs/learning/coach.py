"""The handlers of the coach's buttons: Review after a game, and Hint during one."""

from club.learning.coaching import Coach, CoachRefusal
from club.refusals import Reason, Refused
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.progress import replace_progress, show_progress
from cogs.core.tap import Tap
from cogs.learning import routes
from cogs.learning.screens.review import review_page
from cogs.ui.focus import Focus
from cogs.ui.parts import note
from game.views import RoundView, view_turn
from presentation.i18n import _
from presentation.learning import hints as screens
from presentation.reasons import explain


@routes.review.handler
async def show_review(tap: Tap, table: Table) -> None:
    await show_progress(tap, _("Going through your game…"))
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
    view = tap.tables.view(table)
    if not view.allows_hints:
        raise Refused(CoachRefusal.HINTS_ARE_CASUAL)
    if not view.own:
        raise Refused(Reason.NOT_SEATED)

    position = view_turn(table.running_game, round_number, view.own.seat)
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
    if hint and _is_same_position(position, latest_position):
        hint_text = screens.hint(view, position, hint)
    await show_hand(tap, view, Focus(round=round_number, hint=hint_text))


def _is_same_position(before: RoundView, after: RoundView) -> bool:
    return (
        before.moves == after.moves
        and before.trick == after.trick
        and before.tricks == after.tricks
    )
