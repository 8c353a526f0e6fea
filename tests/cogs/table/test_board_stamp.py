"""A live board is edited only when its stamp changes, so it must show nothing else."""

import pytest

from club.tables.table import Author
from club.tables.views import trick_stamp, view_table
from cogs.table.screens.board import board
from tests.support.cards import random_move

OPTIONS_FOR_TWO = ["kraken", "whale", "powers", "rascal", "cannonball"]
MORE_OPTIONS = ["loot", "pack", "con", "stingray", "locker", "plank", "volley"]


@pytest.mark.parametrize("people", [2, 4])
async def test_the_board_changes_only_with_its_stamp(server, people):
    crew = server.crew(people)
    lobby = await server.open_lobby(crew)
    options = OPTIONS_FOR_TWO if people == 2 else OPTIONS_FOR_TWO + MORE_OPTIONS
    await server.set_rules(hand_sizes=(9,) * 5, **dict.fromkeys(options, True))
    await crew[0].tap(lobby, "start")
    stamps = []
    boards = []

    def play_the_game(change):
        table = change.table
        while not table.status.is_over:
            table.cache.clear()
            stamps.append(trick_stamp(table, table.game))
            boards.append(board(view_table(table)).to_components())
            change.move(random_move(table.game, server.rng), Author.PERSON)
        table.cache.clear()

    await server._change(server.table_id, play_the_game)

    unchanged = [at for at in range(1, len(stamps)) if stamps[at] == stamps[at - 1]]
    assert unchanged
    for at in unchanged:
        assert boards[at] == boards[at - 1]
