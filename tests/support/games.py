"""Short games that count, for the tests of what follows a game."""

from tests.support.server import play_out


async def start_short(
    server, crew, computers=0, pace=None, hand_sizes=(5, 10, 10), **rules
):
    lobby = await server.open_lobby(crew, computers, pace, **rules)
    await server.set_rules(hand_sizes=hand_sizes)
    await crew[0].tap(lobby, "start")
    for person in crew:
        await person.open_hand()


async def short_game(server, crew, **options):
    await start_short(server, crew, **options)
    await play_out(crew)
    return server.saying("👑")[-1]


def ratings(server, scope=0):
    query = "SELECT name, value FROM boards NATURAL JOIN members WHERE board = 'rating' AND scope = ?"
    return dict(server.sql(query, scope))


async def totals(server):
    table = await server.table()
    return {
        table.person(seat).name: total
        for seat, total in zip(table.seats, table.game.totals, strict=True)
        if seat.occupants
    }


def stored_about_servers(server):
    """The database tables that still have rows, apart from those that hold for every server."""
    names = [
        name
        for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    ]
    return {name for name in names if server.sql(f"SELECT 1 FROM {name}")} - {
        "meta",
        "players",
        "sqlite_sequence",
    }
