"""Makes a database with a game in every phase, for tests/stored/.

A stored database stands for what a release wrote, so it is never made again: add another instead.
Usage: .venv/bin/python -m scripts.make_stored_games tests/stored/NAME.db
       [--gatherings | --pack | --pads | --stopped | --held]
"""

import asyncio
import json
import shutil
import sys
from pathlib import Path

from game.presets import PRESETS
from tests.support import mishaps
from tests.support.events import Event
from tests.support.pad import Pad
from tests.support.server import Member, Server, play_out, running_server

GUILD_ID = 1 << 60
EVERYTHING = list(PRESETS["everything"].switches)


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
    await cleo.tap(
        (await cleo.tap((await cleo.tap(cleo.hand, "more")).message, "leave")).message,
        "quit",
    )

    await server.start_game([ada, ben], pace="async")
    await play_some(server, [ada, ben], 35)
    await server.play(
        [ada, ben], until=lambda: ada.hand.ids("orders") or ben.hand.ids("orders")
    )
    queuing = next(person for person in (ada, ben) if person.hand.ids("orders"))
    await queuing.choose(
        (await queuing.tap(queuing.hand, "orders")).message, "order", "lose"
    )

    await server.start_game([ada, cleo], pace="async-rounds", sizes="5x5")
    await play_out([ada, cleo])
    await server.start_game([ben, cleo], pace="async-rounds")
    await server.play_to([ben, cleo], "Trick 1 of 3")


async def league_and_options(server: Server, record: Path) -> None:
    """Three seasons, a voided game, a daily deal, and a game waiting on each decision of an option."""
    crew = ada, ben, _ = [server.member(name) for name in ("Dev", "Eir", "Finn")]
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)
    for game in range(3):
        await server.start_game(
            crew, computers=1, pace="async", extras=EVERYTHING, sizes="3x9"
        )
        while sum([await visit(person, server.table_id) for person in crew]):
            pass
        if game == 0:
            record.write_bytes(
                (
                    await ada.forge(server.lobby, f"record:{server.table_id}")
                ).message.file
            )
            await boss.tap((await boss.admin("end-season")).message, "season")
            await server.wait(1)
    await boss.admin("void", game=server.table_id)
    ada.hand = (await ada.command("daily")).message
    await play_out([ada])
    ben.hand = (await ben.command("daily")).message
    await ben.move()

    # A season that has been ended, and waits for a game that began in it.
    await server.start_game([ada, ben], pace="async", sizes="5x5", open_hands=False)
    await server.wait(1)
    await boss.tap((await boss.admin("end-season")).message, "season")

    for decision in ("shot", "lead", "discard", "wager", "peek", "rebid"):
        while not any(
            f":{decision}" in each
            for person in crew[:2]
            for each in person.hand.ids("choose")
        ):
            if not (await ada.move() or await ben.move()):
                await server.start_game(
                    [ada, ben], extras=["graybeard", *EVERYTHING[3:]], sizes="4x8"
                )
        ada.hand = ben.hand = (await ada.command("help")).message

    lobby = await server.open_lobby(
        [ada], computers=2, pace="async-rounds", table=["casual"], sizes="4, 4"
    )
    await ada.choose((await ada.tap(lobby, "seats")).message, "level", "Cutlass:hard")
    await ada.tap(lobby, "start")


async def gatherings(server: Server) -> None:
    """Instead of all that: a finished game night, a league in its second round, and three in a queue."""
    night = await Event.begun(server, 5, name="Last Friday", rounds=["1"])
    await night.play_round()
    await night.confirm("next_round")
    await night.play_round()
    league = await Event.new(
        server, kind="league", name="Winter League", rounds=["2"], sizes="2,2"
    )
    league.people = night.people
    await league.check_in()
    await league.confirm("next_round")
    await league.play_round()
    await league.confirm("next_round")
    for person in (await league.sit_down())[:3]:
        await person.move()
        await person.choose((await person.command("find")).message, "wait", "async")


async def pack(server: Server, record: Path) -> None:
    """Instead of all that: a preset, a game with house rules, and one waiting on each thing in the pack."""
    crew, boss = server.crew(2), server.member("Boss", manager=True)

    async def start() -> None:
        await server.open_lobby(crew, computers=5)
        await crew[0].tap(server.lobby, "start")
        for person in crew:
            await person.open_hand()

    await boss.admin("ratings", house_points=True)
    await server.open_lobby(crew, sizes="3x10")
    page = await server.house_rules(
        boss,
        box=EVERYTHING[:4],
        pack=PRESETS["expansion"].switches,
        house=["bonus_after_miss", "tiebreak"],
    )
    await boss.submit(await boss.tap(page, "house_points"), trick="30")
    await boss.submit(await boss.tap(page, "save_preset"), name="Friday")
    await start()
    await play_out(crew)
    record.write_bytes(
        (await boss.forge(server.lobby, f"record:{server.table_id}")).message.file
    )
    for text in ("which Pirate leaves", "Mary drew", "your second card"):
        await start()
        while not any(text in person.hand.text for person in crew):
            if not (await crew[0].move() or await crew[1].move()):
                await start()


async def pads(server: Server) -> None:
    """Instead of all that: a finished score pad, one in the middle of its bidding, and a game beside them."""
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, sizes="2")
    over = await Pad.new(
        server, crew, "Jo", box=["loot", "powers", "rascal", "cannonball"], sizes="3"
    )
    await over.enter("pad_bids", "1 1 0")
    await over.enter("pad_tricks", "2 1 0", cannonballs=["1"])
    for told in (("rebid 1", 0), ("pirates 2", 1), ("loot 1", 2, 0), ("wager 20", 0)):
        await over.add(*told)
    await ada.tap(over.board, "finish_pad")
    await server.wait(60)
    going = await Pad.new(server, crew, "Jo", box=["kraken"], sizes="1, 2")
    await going.play("1 0 0", "0 0 0")
    await ada.choose(await going.more(), "pad_out", "2")
    await going.bid(ben, 2)


async def stopped(server: Server) -> None:
    """Store a league and a live game that are out of reach, and a removed entrant who was erased."""
    league = await Event.new(
        server, 5, kind="league", name="Spring League", sizes="2,2"
    )
    removed = league.people.pop()
    await league.confirm("remove_entrant", removed.actor)
    await mishaps.erase(removed)
    await league.confirm("next_round")
    await server.start_game(league.people[:2], sizes="2")
    await server.deny("view_channel")
    await server.wait(60)
    shutil.rmtree(f"{server.path}.backups")


async def held(server: Server) -> None:
    """Store a game that is stalled, one with a player away, a daily deal, a paused game and a warm-up."""
    ada, ben, cleo, dev, eir, finn = server.crew(6)
    await server.start_game([ada, ben], sizes="2")
    await server.wait(100)

    await server.start_game([ada, ben], pace="async", sizes="2")
    await ada.forge(ada.hand, f"away:{server.table_id}:1")
    await ada.command("daily")

    await server.start_game([cleo, dev], sizes="2")
    await server.wait(20)
    await cleo.tap((await cleo.tap(server.board, "more")).message, "pause")

    await server.start_game([eir, finn], open_hands=False, sizes="2")
    await server.wait(30)


async def visit(person: Member, table_id: str) -> int:
    person.hand, moves = (
        (await person.forge(person.server.lobby, f"hand:{table_id}")).message,
        0,
    )
    while await person.move():
        moves += 1
    return moves


async def main(path: Path, flags: list[str]) -> None:
    if path.exists():
        sys.exit(f"{path} exists, and stands for what an earlier version wrote.")
    async with running_server(path, guild_id=GUILD_ID) as server:
        if "--gatherings" in flags:
            await gatherings(server)
        elif "--stopped" in flags:
            await stopped(server)
        elif "--held" in flags:
            await held(server)
        elif "--pads" in flags:
            await pads(server)
        elif "--pack" in flags:
            await pack(server, path.with_suffix(".record.json"))
        else:
            await league_and_options(server, path.with_suffix(".record.json"))
            await every_phase(server)
        tables = {}
        for (table_id,) in server.sql("SELECT id FROM tables"):
            table = await server.bot.club.tables.get(table_id)
            rounds = table.game.rounds if table.game else ()
            tables[table_id] = {
                "status": table.status,
                "totals": table.game and table.game.totals,
                "hands": [str(round_.hands) for round_ in rounds if not round_.scores],
            }
        people = dict(
            server.sql(
                "SELECT DISTINCT name, user_id FROM people JOIN players ON id = player_id"
            )
        )
        facts = {
            "guild": GUILD_ID,
            "channel": server.channel.id,
            "people": people,
            "tables": tables,
        }
        facts["boards"] = server.sql(
            "SELECT scope, board, player_id, value, games FROM boards"
        )
        with server.env.time_context():
            await server.bot.stop_working()
    server.sql("PRAGMA journal_mode=DELETE")
    server.sql("VACUUM")
    path.with_suffix(".json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
