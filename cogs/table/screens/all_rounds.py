"""What everyone may see of an async game whose rounds are all open at once."""

from club.tables.views import TableView
from cogs.table import routes
from cogs.ui.controls import menu
from cogs.ui.parts import Item, Part, divider
from cogs.ui.table_menus import round_choices
from game.views import RoundView
from presentation.i18n import _, ngettext
from presentation.names import bold_seat_name, few_names
from presentation.results import ranking
from presentation.table import clocks
from presentation.text import (
    join_lines,
    join_with_dots,
    number_text,
    round_name,
    signed,
    small_print,
)


def summary(view: TableView) -> list[Part]:
    """Say how far each round has come, and whom the game is waiting for."""
    title = join_lines("### " + _("All rounds at once"), small_print(view.name))
    return [join_lines(title, _state_of_rounds(view)), divider(), _players(view)]


def round_menu(view: TableView) -> Item | None:
    return menu(routes.round(view.id), _("Look at a round…"), round_choices(view))


def _state_of_rounds(view: TableView) -> str:
    rounds = [round_ for round_ in view.rounds if view.rules.is_at_once(round_.number)]
    if not rounds[0].revealed:
        return _(
            "Bid in secret for every round with **My hand**. "
            "All bids are shown together."
        )

    lines = [_round_in_brief(view, round_) for round_ in rounds]
    has_play_begun = any(round_.tricks for round_ in rounds)
    if has_play_begun:
        return join_lines(*lines)
    return join_lines(_("**Yo-ho-ho!** The bids are in."), *lines)


def _round_in_brief(view: TableView, round_: RoundView) -> str:
    """Name a round's best score, or else its trick and who is to move there."""
    label = round_name(round_.number)
    if round_.scores:
        best_points = max(score.points for score in round_.scores)
        best_seats = [
            seat
            for seat, score in enumerate(round_.scores)
            if score.points == best_points
        ]
        names = few_names(view, best_seats, room=6.5)
        best = _("{points} for {names}", points=signed(best_points), names=names)
        return join_with_dots(f"✅ {label}", best)

    trick_number = min(round_.trick_number, round_.size)
    stage = _("trick {number}/{total}", number=trick_number, total=round_.size)
    awaited = bold_seat_name(view, round_.owed[0].seat)
    return join_with_dots(f"▫️ {label}", stage, awaited)


def _players(view: TableView) -> str:
    """List the totals, and under each the rounds that wait for that player."""
    owed_seats = [owed.seat for round_ in view.rounds for owed in round_.owed]
    lines = []
    for _place, seat in ranking(view):
        waiting_count = owed_seats.count(seat)
        mark = "⏳" if waiting_count else "✅"
        name = bold_seat_name(view, seat)
        lines.append(join_with_dots(f"{mark} {name}", number_text(view.totals[seat])))
        if waiting_count:
            waiting = ngettext("{n} round waits", "{n} rounds wait", waiting_count)
            deadline = clocks.time_left(view, seat)
            lines.append(small_print(join_with_dots(waiting, deadline)))
    return join_lines(*lines)
