"""Makes a database with a game in every phase, for tests/stored/.

A stored database stands for what a release wrote, so it is never made again: add another instead.
Usage: .venv/bin/python -m scripts.make_stored_games tests/stored/NAME.db
"""

import asyncio
import json
import sys
from pathlib import Path

from tests.support.server import Server, running_server

GUILD_ID = 1 << 60


async def play_some(server: Server, crew: list, moves: int) -> None:
    steps = iter([False] * moves + [True])
    await server.play(crew, until=lambda: next(steps))


async def every_phase(server: Server) -> None:
    crew = ada, ben, cleo = server.crew(3)
    await ada.command("settings", zone="Oslo", quiet="22-06", dm_hand=True)

    await server.start_game([ada], computers=1, edition="classic")
    await server.play([ada])
    await server.open_lobby([ada, ben], computers=1)

    await server.start_game([ada, ben])
    await play_some(server, [ada, ben], 1)

    await server.start_game(crew, extras=["kraken", "whale", "loot"])
    await server.play_to(crew, "Trick 2 of 5")
    await play_some(server, crew, 1)
    await cleo.tap((await cleo.tap((await cleo.tap(cleo.hand, "more")).message, "leave")).message, "quit")

    await server.start_game([ada, ben], pace="async")
    await play_some(server, [ada, ben], 35)
    queuing = next(person for person in (ada, ben) if person.hand.ids("orders"))
    await queuing.choose((await queuing.tap(queuing.hand, "orders")).message, "order", "lose")

    await server.start_game([ben, cleo], pace="async-rounds")
    await server.play_to([ben, cleo], "Trick 1 of 3")


async def main(path: Path) -> None:
    if path.exists():
        sys.exit(f"{path} exists, and stands for what an earlier version wrote.")
    async with running_server(path, guild_id=GUILD_ID) as server:
        await every_phase(server)
        tables = {}
        for (table_id,) in server.sql("SELECT id FROM tables"):
            table = await server.bot.club.table(table_id)
            rounds = table.game.rounds if table.game else ()
            tables[table_id] = {
                "status": table.status,
                "totals": table.game and table.game.totals,
                "hands": [str(round_.hands) for round_ in rounds if not round_.scores],
            }
        people = dict(server.sql("SELECT DISTINCT name, user_id FROM people JOIN players ON id = player_id"))
        facts = {"guild": GUILD_ID, "channel": server.channel.id, "people": people, "tables": tables}
        with server.env.time_context():
            await server.bot.stop_working()
    server.sql("PRAGMA journal_mode=DELETE")
    path.with_suffix(".json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
