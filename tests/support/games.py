"""Short games that still count for ratings, for the tests of what follows a game."""

from club.league.profiles import ALL_RATED_SCOPE


async def start_short(
    server, crew, computers=0, pace=None, hand_sizes=(5, 10, 10), **rules
):
    """Start a game with just enough cards to be rated, and open everybody's hand."""
    lobby = await server.open_lobby(crew, computers, pace, **rules)
    await server.set_rules(hand_sizes=hand_sizes)
    await crew[0].tap(lobby, "start")
    for person in crew:
        await person.open_hand()


async def short_game(server, crew, **options):
    """Play such a game to its end, and return the message with its result."""
    await start_short(server, crew, **options)
    await server.fast_forward()
    return server.saying("👑")[-1]


def ratings(server, scope=ALL_RATED_SCOPE):
    """Return each player's rating by name. The scope may be the id of a season."""
    query = """SELECT name, value FROM boards NATURAL JOIN members
               WHERE board = 'rating' AND scope = ?"""
    return dict(server.sql(query, scope))


async def totals(server):
    """Return each person's total at the newest table, by name."""
    table = await server.table()
    return {
        table.occupant_of(seat).name: total
        for seat, total in zip(table.seats, table.game.totals, strict=True)
        if seat.occupants
    }


def stored_about_servers(server):
    """Return the names of the SQL tables that hold any row about a Discord server."""
    rows = server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    with_rows = {name for (name,) in rows if server.sql(f"SELECT 1 FROM {name}")}
    not_about_servers = {"meta", "players", "sqlite_sequence"}
    return with_rows - not_about_servers
