"""The public lobby: what will be played, who has a seat, and what to do next."""

from discord import ButtonStyle

from club.tables.views import TableView
from cogs.lobby import routes
from cogs.lobby.screens import lengths, words
from cogs.ui.controls import button, row
from cogs.ui.parts import Item, Screen, divider, screen
from game.rules import MIN_SEATS
from presentation.i18n import _
from presentation.options import rules_in_brief, whether_rated
from presentation.text import join_lines, join_with_dots, small_print


def lobby_screen(view: TableView, notes: words.NotesByUser | None = None) -> Screen:
    heading = join_lines(
        _title(view),
        lengths.pace_and_length(view),
        small_print(lengths.other_choice(view)),
        rules_in_brief(view.rules),
        small_print(join_with_dots(words.time_limit(view), words.own_thread(view))),
    )
    seats = join_lines(
        words.seat_list(view, notes),
        small_print(words.seat_count(view)),
        small_print(words.who_may_join(view)),
        small_print(whether_rated(view)),
    )
    return screen(
        heading, divider(), seats, divider(), _next_step(view), below=_button_rows(view)
    )


def _title(view: TableView) -> str:
    return "### 🏴‍☠️ " + join_with_dots(_("Skull King"), view.name)


def _next_step(view: TableView) -> str:
    """Say what the lobby is waiting for."""
    automatic_start = words.automatic_start(view)
    if automatic_start:
        return automatic_start
    if words.player_count(view) < MIN_SEATS:
        return _("Waiting for a second player, or a computer.")
    return _("The game begins when {host} taps **Start**.", host=words.host_name(view))


def _button_rows(view: TableView) -> list[Item | None]:
    """Return the five buttons, which keep their places whatever the lobby holds."""
    can_start = words.player_count(view) >= MIN_SEATS
    start_style = ButtonStyle.primary if can_start else ButtonStyle.secondary

    join = button(_("Join"), routes.join(view.id), ButtonStyle.success)
    leave = button(_("Leave"), routes.leave(view.id))
    start = button(_("Start"), routes.start(view.id), start_style)
    add_computer = button(_("Add computer"), routes.computer(view.id))
    setup = button(_("Setup"), routes.setup(view.id))
    return [row(join, leave, start), row(add_computer, setup)]
