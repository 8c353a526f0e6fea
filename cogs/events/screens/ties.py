"""How ties are broken on the way to a final and in it, and what was decided that way."""

from club.events.event import Event, EventTiebreak
from club.events.standings import ties_in_the_final
from cogs.events.screens import words
from cogs.i18n import _
from cogs.ui.text import lines

NAMES_SHOWN = 8


def rules(event: Event) -> str:
    if not event.has_final:
        return ""
    return _(
        "If that leaves a tie for a seat in the final, lots decide. "
        "A tie in the final goes to points, then to the lead, and is otherwise shared."
    )


def used(event: Event) -> str:
    """Return a line for each tiebreak that has been needed."""
    return lines(for_a_seat(event), in_the_final(event))


def for_a_seat(event: Event) -> str:
    tie = event.seat_tie
    if tie is None:
        return ""
    names = words.some_names(event, tie.players, NAMES_SHOWN)
    if tie.decided_by is EventTiebreak.LOTS:
        return _(
            "Tied for a seat in the final on points and lead, so lots were drawn: {names}.",
            names=names,
        )
    return _(
        "Tied for a seat in the final on points, so the lead decided: {names}.",
        names=names,
    )


def in_the_final(event: Event) -> str:
    told = []
    for tie in ties_in_the_final(event):
        names = words.some_names(event, tie.players, NAMES_SHOWN)
        if tie.decided_by is EventTiebreak.POINTS:
            told.append(
                _(
                    "Tied in the final, so the earlier rounds' points decided: {names}.",
                    names=names,
                )
            )
        elif tie.decided_by is EventTiebreak.LEAD:
            told.append(
                _(
                    "Tied in the final and on points, so the lead decided: {names}.",
                    names=names,
                )
            )
        else:
            told.append(
                _(
                    "Tied in the final, on points and on lead, so they share a place: {names}.",
                    names=names,
                )
            )
    return lines(*told)
