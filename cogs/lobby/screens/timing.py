"""The host's form for a table's time limits, and the question before an early start."""

from discord import ButtonStyle, ui

from club.clocks.units import HOUR
from club.tables.pace import Limits
from club.tables.status import Status
from club.tables.views import TableView
from cogs.lobby import routes
from cogs.lobby.screens.starts import day_choices
from cogs.ui.controls import button, row
from cogs.ui.forms import form, labelled, menu_field, typed_field
from cogs.ui.parts import Item, Screen, screen
from presentation.i18n import _
from presentation.text import relative_time

NO_START = 0
"""The timestamp in the id of the button that clears the start time."""


def time_form(view: TableView, zone: str, now: float) -> ui.Modal:
    """Return the Time form. Once the game has begun, it has only the time limits."""
    is_lobby = view.status is Status.LOBBY
    fields = []
    if is_lobby:
        fields += _start_fields(zone, now)
    if view.is_live:
        fields.append(_live_limit_field(view.limits))
    else:
        fields += _async_limit_fields(view.limits)
    if is_lobby and not view.is_live:
        fields.append(_seating_field(view))
    return form(_("Time"), routes.time(view.id), *fields)


def _start_fields(zone: str, now: float) -> list[Item]:
    days = day_choices(zone, now)
    day = menu_field("day", _("Start by itself on"), days, chosen=None, required=False)
    hint = _(
        'Such as "20:00", "8pm" or "in 2h". '
        'Leave it empty to pick one; "none" clears the start.'
    )
    time = typed_field("start", _("At"), value="", hint=hint, required=False)
    return [day, time]


def _live_limit_field(limits: Limits) -> Item:
    hint = _('30 to 600, or such as "3m"')
    return typed_field("move_seconds", _("Seconds a move"), limits.move_seconds, hint)


def _async_limit_fields(limits: Limits) -> list[Item]:
    hint = _('1 to 72, or such as "2d"')
    if limits.covers_a_day:
        hint = _(
            "1 to 72. Leave it as it is, and a turn lasts at least {hours} hours.",
            hours=limits.shortest_turn_seconds // HOUR,
        )
    turn = typed_field("turn_hours", _("Waking hours a turn"), limits.turn_hours, hint)
    reserve = typed_field(
        "reserve_hours",
        _("Hours in reserve for the game"),
        limits.reserve_hours,
        hint=_("0 to 168"),
    )
    return [turn, reserve]


def _seating_field(view: TableView) -> Item:
    checkbox: Item = ui.Checkbox(custom_id="by_zone", default=view.seat_by_zone)
    benefit = _("Quicker than drawing seats at random")
    return labelled(_("Seat people by time zone"), checkbox, description=benefit)


def start_early(view: TableView) -> Screen:
    """Ask the host whether to start now, although a later start is set."""
    question = _(
        "**{table}** is set to start {when}. Start now, without waiting?",
        table=view.name,
        when=relative_time(view.start_at or 0),
    )
    confirmed = 1
    start_id = routes.start(view.id, confirmed)
    start_now = button(_("Start now"), start_id, ButtonStyle.primary)
    return screen(question, row(start_now, button(_("Setup"), routes.setup(view.id))))
