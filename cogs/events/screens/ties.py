"""Texts about two kinds of tie: for a seat in an event's final, and in its result.

A player's "lead" is their score minus their table's mean score, added up over their
games before the final.
"""

from collections.abc import Sequence

from club.events.event import Event, EventTiebreak
from club.events.standings import FinalTie, ties_in_the_final
from cogs.events.screens import words
from presentation.i18n import _
from presentation.text import join_lines

MAX_TIED_NAMED = 8


def explain_tiebreaks_for_final() -> str:
    """Explain how ties for a seat in the final, and in the final, are broken."""
    return _(
        "If that leaves a tie for a seat in the final, lots decide. "
        "A tie in the final goes to points, then to the lead, and is otherwise shared."
    )


def describe_all_ties(event: Event) -> str:
    """Return a line for each tiebreak that has been needed."""
    return join_lines(describe_seat_tie(event), describe_ties_in_final(event))


def describe_seat_tie(event: Event) -> str:
    """Say how a tie for a seat in the final was broken, if there was one."""
    tie = event.seat_tie
    if tie is None:
        return ""
    names = _list_tied_players(event, tie.players)
    if tie.decided_by is EventTiebreak.LOTS:
        return _(
            "Tied for a seat in the final on points and lead, "
            "so lots were drawn: {names}.",
            names=names,
        )
    return _(
        "Tied for a seat in the final on points, so the lead decided: {names}.",
        names=names,
    )


def describe_ties_in_final(event: Event) -> str:
    return join_lines(
        *(_describe_final_tie(event, tie) for tie in ties_in_the_final(event))
    )


def _describe_final_tie(event: Event, tie: FinalTie) -> str:
    names = _list_tied_players(event, tie.players)
    if tie.decided_by is EventTiebreak.POINTS:
        return _(
            "Tied in the final, so the earlier rounds' points decided: {names}.",
            names=names,
        )
    if tie.decided_by is EventTiebreak.LEAD:
        return _(
            "Tied in the final and on points, so the lead decided: {names}.",
            names=names,
        )
    return _(
        "Tied in the final, on points and on lead, so they share a place: {names}.",
        names=names,
    )


def _list_tied_players(event: Event, player_ids: Sequence[int]) -> str:
    return words.list_names(event, player_ids, max_names=MAX_TIED_NAMED)
