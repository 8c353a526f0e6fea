"""A visit to an async game, which shows each waiting round as a table."""

from club.tables.views import OwnView, TableView
from cogs.table.screens import decisions
from cogs.table.screens.round_picture import round_picture
from cogs.ui.parts import Part
from game.views import RoundView
from presentation.i18n import _
from presentation.table import overview
from presentation.text import join_lines, join_with_dots, round_name


def table_of_round(
    view: TableView, own: OwnView, round_: RoundView, past_tricks: str = ""
) -> list[Part]:
    """Return a round's heading, the text about its past tricks, and its picture."""
    title = round_name(round_.number, len(view.rules.hand_sizes))
    if round_.my_decision:
        title = join_with_dots(title, _place_in_the_run(view, own))
    if not round_.tricks:
        past_tricks = ""  # That text would only list the bids, as the picture does.
    heading = join_lines(
        f"### {title}", decisions.reminder_of_undealt_cards(round_), past_tricks
    )

    picture = round_picture(view, round_)
    in_words = join_lines(overview.overview(view, round_), picture.fallback_text)
    return [heading, picture._replace(fallback_text=in_words)]


def _place_in_the_run(view: TableView, own: OwnView) -> str:
    """Count the round on the page among those that wait, such as "2 of 5"."""
    total = own.rounds_done + len(view.rounds_awaiting_me)
    if total < 2:
        return ""
    return _("{number} of {total} waiting", number=own.rounds_done + 1, total=total)
