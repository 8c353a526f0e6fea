"""Playing the private game against computers that the button Play now deals."""

from club.tables.table import Author
from game.computer.players import Medium
from game.moves import Bid, Decision
from game.views import view_turn


async def play_now(person):
    """Tap Play now on the help's panel, and return the hand that it shows."""
    help_ = await person.command("help")
    answer = await person.tap(help_.message, "play_now")
    person.hand = answer.message
    return person.hand


def finishing(*, won):
    """Return an action that ends a practice game, which its person wins or loses.

    Whoever is to lose bids every trick of every round.
    """

    def finish(change):
        table = change.table
        while not table.status.is_over:
            owed = table.game.owed()[0]
            is_computer = bool(table.seats[owed.seat].computer)
            is_to_lose = is_computer == won
            if is_to_lose and owed.decision is Decision.BID:
                size = table.rules.hand_size(owed.round, len(table.seats))
                move = Bid(owed.round, owed.seat, size)
            else:
                move = Medium("").choose(view_turn(table.game, owed.round, owed.seat))
            change.move(move, Author.COMPUTER if is_computer else Author.PERSON)

    return finish


async def finish(server, *, won):
    """End the newest game, which its person wins or loses."""
    await server._change(server.table_id, finishing(won=won))


def levels_at(table):
    """Return the level of each computer at the table."""
    return [seat.level for seat in table.seats if seat.computer]
