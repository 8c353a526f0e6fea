"""Quick ways to a rated win and to a season's end."""

from club.clocks.units import HOUR
from club.tables.autoplay import make_automatic_moves
from club.tables.table import Author
from game.moves import Bid
from tests.support.cards import random_move
from tests.support.games import start_short, totals


async def win(server, winner, *losers):
    """Play a rated game that the others throw, and return its table's id."""
    await start_short(server, [winner, *losers])
    await play_on(server, throwing=losers)
    scores = await totals(server)
    assert max(scores, key=scores.get) == winner.name, "a hopeless bid was made"
    return server.table_id


async def play_on(server, throwing, until=lambda game: False):
    """Make everybody's moves in one change, with hopeless bids for those who throw.

    This stops at the end of the game, or once the condition holds for the game.
    """

    def make_moves(change):
        table = change.table
        throwing_seats = {table.seat_of(person.id) for person in throwing}
        while not table.status.is_over and not until(table.game):
            move = random_move(table.game, server.rng)
            if isinstance(move, Bid):
                size = table.game.round(move.round).size
                bid = size if move.seat in throwing_seats else 1
                move = Bid(move.round, move.seat, bid)
            change.move(move, Author.PERSON)
            make_automatic_moves(change)

    await server._change(server.table_id, make_moves)


async def walk_out(person):
    """Leave the running game, as a player does."""
    question = await person.command("leave")
    await person.tap(question.message, "quit")


async def end_season(manager):
    await manager.server.wait(HOUR)
    question = await manager.admin("end-season")
    await manager.tap(question.message, "season")
