"""The result of a daily deal. Nothing in it gives away a card or a bid."""

from enum import Enum

from discord import ButtonStyle

from club.daily.deal import DailyBoard, DailyReason
from club.tables.status import Status
from club.tables.views import TableView
from cogs.daily import routes
from cogs.history import routes as history
from cogs.i18n import N_, _, ngettext
from cogs.ui.controls import Button, button, row
from cogs.ui.names import safe
from cogs.ui.parts import GOLD, Screen, screen
from cogs.ui.results import OriginWords
from cogs.ui.text import dotted, lines, mark, number, place_mark, relative_time, small
from game.scoring import places

SHOWN = 10
REASONS: dict[Enum, str] = {
    DailyReason.PLAYED: N_("You have already played today's deal."),
    DailyReason.SECRET: N_("Today's deal stays secret until the day is over."),
}
WORDS = OriginWords(
    lambda table_id: button(
        _("Today's board"), routes.daily(table_id), ButtonStyle.primary
    ),
    N_("The day is over."),
    DailyReason.SECRET,
    N_("The daily deal"),
)


def invitation() -> Button:
    return button(_("Play today's deal"), routes.daily(), ButtonStyle.success)


def share_line(view: TableView, streak: int) -> str:
    marks = "".join("🟩" if round_.scores[0].exact else "⬛" for round_ in view.rounds)
    made = sum(round_.scores[0].exact for round_ in view.rounds)
    marks = mark(
        marks, _("made {made} of {bids}", made=made, bids=len(view.rounds)) + ","
    )
    title = _("Skull King daily {day}", day=view.name)
    days = mark(f"🔥{streak}", "") if streak > 1 else None
    return dotted(f"{title}\n{marks} {number(view.totals[0])}", days)


def result(view: TableView, board: DailyBoard, now: float) -> Screen:
    ends_at = view.origin.ends_at or now
    ranked = list(
        zip(places([run.total for run in board.runs]), board.runs, strict=True)
    )
    listed = (
        dotted(f"{place_mark(place)} **{safe(run.name)}**", number(run.total))
        for index, (place, run) in enumerate(ranked)
        if index < SHOWN or run.player_id == board.player_id
    )
    finished, day_is_over = view.status is Status.FINISHED, now >= ends_at
    return screen(
        "### " + _("The daily deal"),
        share_line(view, board.streak)
        if finished
        else _("You did not finish this one."),
        ngettext("{n} day in a row", "{n} days in a row", board.streak)
        if board.streak > 1
        else None,
        lines(*listed),
        None
        if day_is_over
        else small(_("The next deal comes {when}.", when=relative_time(ends_at))),
        row(
            button(_("Share here"), routes.share(view.id)) if finished else None,
            button(_("Replay"), history.replay(view.id))
            if finished and day_is_over
            else None,
        ),
        colour=GOLD,
    )
