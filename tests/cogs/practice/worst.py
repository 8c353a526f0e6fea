"""The largest screens of Play now, for the test against Discord's limits."""

from dataclasses import replace

from club.practice import games
from club.practice.setups import Setup
from club.tables.seat import Control, Seat
from club.tables.views import view_table
from cogs.practice import screens
from cogs.table.screens.hand import hand
from cogs.ui.focus import Focus


def worst_screens(table):
    if not table.game:
        return

    computers = [Seat(Control.COMPUTER, computer="Doubloon") for _ in table.seats[1:]]
    table = replace(table, origin=games.ORIGIN, seats=[table.seats[0], *computers])
    view = view_table(table, table.occupant_of(table.seats[0]).player.user_id)
    note = screens.new_game_note(view, follows_expired_game=True)
    yield hand(view, Focus(note=note), {games.KIND: screens.ORIGIN_WORDS})

    setup = Setup(seats=9, chosen_rules=table.rules.to_json())
    yield screens.setup_screen(setup, view, warning="W" * 200)
