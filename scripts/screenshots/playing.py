"""Ways of playing that several scenes share.

The people of the tests move at random, which makes for scores that no real table has.
A sensible person bids and plays as `medium` would.
"""

import re
from functools import partial

from club.tables.table import Table
from game.computer.heuristic import choose
from game.game import Game
from game.moves import encode
from game.views import view_turn
from tests.support.server import Member, Server


def add_sensible_crew(server: Server, count: int) -> list[Member]:
    """Add that many people to the server, whose every `move` is a sensible one."""
    crew = server.crew(count)
    for person in crew:
        person.next_tap = partial(choose_sensible_tap, person)
    return crew


def choose_sensible_tap(person: Member) -> str | None:
    """Return the id of the bid or card that `medium` would tap, or None if none is due.

    Any other decision, such as one for a Pirate's power, is made at random.
    """
    # `person.next_tap` is now this function, so call the class's own, which is random.
    random_tap_id = Member.next_tap(person)
    if random_tap_id is None or random_tap_id.startswith("choose"):
        return random_tap_id

    # The id of a move begins with its verb, its table and its round.
    round_number = int(random_tap_id.split(":")[2])
    table = _get_newest_table(person.server)
    view = view_turn(table.game, round_number, table.seat_of(person.id))
    verb, payload = encode(choose(view))

    # The id of the Wild 15's button may end in the suit that it is played as.
    ending = re.compile(f":{payload}(:[GYP])?$")
    return next(tap_id for tap_id in person.hand.ids(verb) if ending.search(tap_id))


async def play_one_move(server: Server, crew: list[Member]) -> None:
    """Play until one more move has been stored, or until the game is over."""
    count_before = server.move_count
    await server.play(crew, until=lambda: server.move_count > count_before)


def get_newest_game(server: Server) -> Game:
    return _get_newest_table(server).game


def _get_newest_table(server: Server) -> Table:
    """Return the table without awaiting, so that an `until` condition can use it.

    The table has just been played at, so it is in the club's cache.
    """
    return server.bot.club.tables._kind.cache.get(server.table_id)
