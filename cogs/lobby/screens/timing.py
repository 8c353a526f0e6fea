"""A table's time limits, and picking when it starts."""

from discord import ButtonStyle, ui

from club.tables.status import Status
from club.tables.views import TableView
from cogs.i18n import _
from cogs.lobby import routes
from cogs.lobby.screens.starts import day_choices
from cogs.ui.controls import button, row
from cogs.ui.forms import form, labelled, menu_field, typed_field
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import full_time, relative_time

NO_START = 0


def time_form(view: TableView, zone: str, now: float) -> ui.Modal:
    limits, fields = view.limits, []
    if view.status is Status.LOBBY:
        fields.append(
            menu_field(
                "day",
                _("Start by itself on"),
                day_choices(zone, now),
                None,
                required=False,
            )
        )
        hint = _(
            'Such as "20:00", "8pm" or "in 2h". Leave it empty to pick one; "none" clears the start.'
        )
        fields.append(typed_field("start", _("At"), "", hint, required=False))
    if view.live:
        hint = _('30 to 600, or such as "3m"')
        fields += [
            typed_field("move_seconds", _("Seconds a move"), limits.move_seconds, hint)
        ]
    else:
        turn, reserve = _("Waking hours a turn"), _("Hours in reserve for the game")
        fields += [
            typed_field(
                "turn_hours", turn, limits.turn_hours, _('1 to 72, or such as "2d"')
            )
        ]
        fields.append(
            typed_field("reserve_hours", reserve, limits.reserve_hours, _("0 to 168"))
        )
    if view.status is Status.LOBBY and not view.live:
        seating: Item = ui.Checkbox(custom_id="by_zone", default=view.seat_by_zone)
        why = _("Quicker than drawing seats at random")
        fields.append(labelled(_("Seat people by time zone"), seating, why))
    return form(_("Time"), routes.time(view.id), *fields)


def start_is_set(view: TableView, note: str = "") -> Screen:
    if view.start_at is None:
        text, clear = (
            _("**{table}** starts when you tap **Start**.", table=view.name),
            None,
        )
    else:
        moment, when = full_time(view.start_at), relative_time(view.start_at)
        text = _(
            "**{table}** starts {moment}, {when}.",
            table=view.name,
            moment=moment,
            when=when,
        )
        clear = button(_("No start time"), routes.start_at(view.id, NO_START))
    return screen(
        note, text, row(button(_("Pick another time"), routes.when(view.id)), clear)
    )


def start_early(view: TableView) -> Screen:
    when = relative_time(view.start_at or 0)
    text = _(
        "**{table}** is set to start {when}. Start now, without waiting?",
        table=view.name,
        when=when,
    )
    return screen(
        text, row(button(_("Start now"), routes.start(view.id, 1), ButtonStyle.primary))
    )
