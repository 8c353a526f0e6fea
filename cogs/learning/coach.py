"""Review and Hint."""

from club.learning.coaching import Coach, CoachRefusal
from club.refusals import Reason, Refused
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.progress import replace_progress, show_progress
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.learning import routes
from cogs.learning.screens import coach as screens
from cogs.ui.focus import Focus
from cogs.ui.parts import note
from cogs.ui.reasons import explain
from game.views import view_turn


@routes.review.handler
async def review(tap: Tap, table: Table) -> None:
    await show_progress(tap, _("Going through your game…"))
    try:
        found = await tap.club.features[Coach].review(table, tap.caller.user_id)
        shown = screens.review(tap.tables.view(table), found)
    except Refused as refusal:
        shown = note(explain(refusal, screens.REASONS))
    await replace_progress(tap, shown)


@routes.hint.handler
async def hint(tap: Tap, table: Table, round_number: int) -> None:
    view = tap.tables.view(table)
    if not view.allows_hints:
        raise Refused(CoachRefusal.HINTS_ARE_CASUAL)
    if not view.own:
        raise Refused(Reason.NOT_SEATED)
    turn = view_turn(table.running_game, round_number, view.own.seat)
    await tap.answer.release_hands()
    found = (
        await tap.club.features[Coach].hint(turn, tap.caller.user_id)
        if turn.moves
        else None
    )
    # The game may have moved on meanwhile, and the hint would then be for another position.
    view = tap.tables.view(await tap.club.tables.get(table.id))
    now = view.rounds[round_number - 1]
    stands = (now.moves, now.trick, now.tricks) == (turn.moves, turn.trick, turn.tricks)
    advice = screens.hint(view, turn, found) if found and stands else ""
    await show_hand(tap, view, Focus(round=round_number, hint=advice))
