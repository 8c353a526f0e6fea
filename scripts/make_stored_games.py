"""Plays through the real bot to make a database for `tests/stored`.

A stored database stands for what a release wrote, so it is never made again: add
another instead. Beside NAME.db goes NAME.json, with the facts that a later release has
to find in it. Some runs also save the record of one game, as NAME.record.json.

Without a flag, the database has a league and a game in every phase. Each flag stores
something else in place of that: see `play_scenario`.

`sizes` is a schedule as a host types it, so "3x9" is three rounds of nine cards.
`Member.forge` taps a button by its id, even if the message does not have that button.

Usage: .venv/bin/python -m scripts.make_stored_games tests/stored/NAME.db
       [--gatherings | --pack | --pads | --stopped | --held | --community]
"""

import asyncio
import json
import shutil
import sys
from pathlib import Path

from club.tables.table import Table
from game.presets import PRESETS
from tests.support import mishaps
from tests.support.events import Event
from tests.support.moderation import suspend
from tests.support.pad import Pad
from tests.support.server import Member, Server, play_out, running_server
from tests.support.titles import win

GUILD_ID = 1 << 60
ALL_EXTRAS = list(PRESETS["everything"].switches)


async def main(database: Path, flags: list[str]) -> None:
    if database.exists():
        sys.exit(f"{database} exists, and stands for what an earlier version wrote.")

    async with running_server(database, guild_id=GUILD_ID) as server:
        await play_scenario(server, flags, database.with_suffix(".record.json"))
        facts = await collect_facts(server)
        with server.env.time_context():
            await server.bot.stop_working()

    # This leaves one small file, with no write-ahead log beside it.
    server.sql("PRAGMA journal_mode=DELETE")
    server.sql("VACUUM")
    database.with_suffix(".json").write_text(json.dumps(facts, indent=1) + "\n")


async def play_scenario(server: Server, flags: list[str], record_path: Path) -> None:
    if "--gatherings" in flags:
        await store_gatherings(server)
    elif "--stopped" in flags:
        await store_stopped_play(server)
    elif "--held" in flags:
        await store_held_clocks(server)
    elif "--community" in flags:
        await store_community(server)
    elif "--pads" in flags:
        await store_pads(server)
    elif "--pack" in flags:
        await store_pack_games(server, record_path)
    else:
        await store_league_and_options(server, record_path)
        await store_every_phase(server)


async def collect_facts(server: Server) -> dict[str, object]:
    """Return what the tests compare with, once a later release has opened the file."""
    facts_by_table = {}
    for (table_id,) in server.sql("SELECT id FROM tables"):
        table = await server.bot.club.tables.get(table_id)
        facts_by_table[table_id] = _describe_table(table)

    names_and_users = server.sql(
        "SELECT DISTINCT name, user_id FROM people JOIN players ON id = player_id"
    )
    boards = server.sql("SELECT scope, board, player_id, value, games FROM boards")
    return {
        "guild": GUILD_ID,
        "channel": server.channel.id,
        "people": dict(names_and_users),
        "tables": facts_by_table,
        "boards": boards,
    }


def _describe_table(table: Table) -> dict[str, object]:
    """Return the table's status, its totals, and the hands of its unscored rounds."""
    if table.game is None:
        return {"status": table.status, "totals": None, "hands": []}
    hands = [str(round_.hands) for round_ in table.game.rounds if not round_.scores]
    return {"status": table.status, "totals": table.game.totals, "hands": hands}


# What is stored without a flag.


async def store_league_and_options(server: Server, record_path: Path) -> None:
    """Store three seasons, a daily deal, and games that use each option."""
    crew = [server.member(name) for name in ("Dev", "Eir", "Finn")]
    dev, eir, _finn = crew
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=1)

    # The first season has one game.
    await _play_async_game(server, crew)
    await _save_record(server, dev, record_path)
    await _end_season(boss)
    await server.wait(1)

    # The second season has two games, of which the last is voided.
    await _play_async_game(server, crew)
    await _play_async_game(server, crew)
    await boss.admin("void", game=server.table_id)

    # Dev finishes the daily deal, and Eir only begins it.
    await _open_daily_deal(dev)
    await play_out([dev])
    await _open_daily_deal(eir)
    await eir.move()

    # The second season is ended, and waits for a game that began in it.
    await server.start_game([dev, eir], pace="async", sizes="5x5", open_hands=False)
    await server.wait(1)
    await _end_season(boss)

    for decision in ("shot", "lead", "discard", "wager", "peek", "rebid"):
        await _leave_game_at_decision(server, [dev, eir], decision)

    # The last game is a casual one, with a `hard` computer player. The extras are
    # cleared, since a lobby starts with the last rules, and Graybeard allows two seats.
    lobby = await server.open_lobby(
        [dev],
        computers=2,
        pace="async-rounds",
        table=["casual"],
        extras=[],
        sizes="4, 4",
    )
    seats = await dev.tap(lobby, "setup")
    await dev.choose(seats.message, "level", "Cutlass:hard")
    await dev.tap(lobby, "start")


async def _play_async_game(server: Server, crew: list[Member]) -> None:
    """Play a whole async game with every extra, in which the crew visit in turn."""
    await server.start_game(
        crew, computers=1, pace="async", extras=ALL_EXTRAS, sizes="3x9"
    )
    while True:
        move_counts = [await _visit_newest_table(server, person) for person in crew]
        if not any(move_counts):
            return


async def _visit_newest_table(server: Server, person: Member) -> int:
    """Open the hand, make every move that it asks for, and return their number.

    Unlike `Member.visit`, this needs no board, and so works once the game is over.
    """
    opening = await person.forge(server.lobby, f"hand:{server.table_id}")
    person.hand = opening.message
    move_count = 0
    while True:
        has_moved = await person.move()
        if not has_moved:
            return move_count
        move_count += 1


async def _end_season(manager: Member) -> None:
    question = await manager.admin("end-season")
    await manager.tap(question.message, "season")


async def _open_daily_deal(person: Member) -> None:
    answer = await person.command("daily")
    person.hand = answer.message


async def _leave_game_at_decision(
    server: Server, crew: list[Member], decision: str
) -> None:
    """Play game after game until a hand asks for that decision, and leave it there."""
    extras = ["graybeard", "powers", "rascal", "cannonball"]
    while not any(_is_asked_for(person, decision) for person in crew):
        has_moved = await _make_one_move(crew)
        if not has_moved:
            await server.start_game(crew, extras=extras, sizes="4x8")

    # Point each `hand` at a message with no moves, so that the next call of this
    # function starts a new game, and does not play on in this one.
    help_screen = await crew[0].command("help")
    for person in crew:
        person.hand = help_screen.message


def _is_asked_for(person: Member, decision: str) -> bool:
    return any(f":{decision}" in tap_id for tap_id in person.hand.ids("choose"))


async def store_every_phase(server: Server) -> None:
    """Store a game in each phase, from the lobby to the final scores."""
    crew = server.crew(3)
    ada, ben, cleo = crew
    await ada.command("settings", zone="Oslo", quiet="22-06", dm_hand=True)

    # One game is over, and one is still in its lobby.
    await server.start_game([ada], computers=1, edition="classic")
    await server.play([ada])
    await server.open_lobby([ada, ben], computers=1)

    # A live game has its first bid.
    await server.start_game([ada, ben])
    await _make_moves([ada, ben], count=1)

    # A live game is in the middle of a trick, and Cleo has left it.
    await server.start_game(crew, extras=["kraken", "whale", "loot"])
    await server.play_to(crew, "Trick 2 of 5")
    await _make_moves(crew, count=1)
    more = await cleo.tap(cleo.hand, "more")
    question = await cleo.tap(more.message, "leave")
    await cleo.tap(question.message, "quit")

    # A game with all rounds at once has an order waiting.
    await server.start_game([ada, ben], pace="async")
    await _make_moves([ada, ben], count=35)
    await server.play(
        [ada, ben], until=lambda: ada.hand.ids("orders") or ben.hand.ids("orders")
    )
    giver = ada if ada.hand.ids("orders") else ben
    orders = await giver.tap(giver.hand, "orders")
    await giver.choose(orders.message, "order", "lose")

    # Of two games that go round by round, one is over and one is in its third round.
    await server.start_game([ada, cleo], pace="async-rounds", sizes="5x5")
    await play_out([ada, cleo])
    await server.start_game([ben, cleo], pace="async-rounds")
    await server.play_to([ben, cleo], "Trick 1 of 3")


# What each flag stores.


async def store_gatherings(server: Server) -> None:
    """Store a finished game night, a league in its second round, and a queue of 3."""
    night = await Event.begun(server, entrants=5, name="Last Friday", rounds=["1"])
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

    seated = await league.sit_down()
    for person in seated[:3]:
        await person.move()
        finder = await person.command("find")
        await person.choose(finder.message, "wait", "async")


async def store_stopped_play(server: Server) -> None:
    """Store a league and a live game in a channel that the bot can no longer see.

    One entrant has been removed from the league, and then erased.
    """
    league = await Event.new(
        server, entrants=5, kind="league", name="Spring League", sizes="2,2"
    )
    removed = league.people.pop()
    await league.confirm("remove_entrant", removed.actor)
    await mishaps.erase(removed)
    await league.confirm("next_round")

    await server.start_game(league.people[:2], sizes="2")
    await server.deny("view_channel")
    await server.wait(60)
    # The erasure has left its ledger in this folder, which is not to be stored.
    shutil.rmtree(f"{server.path}.backups")


async def store_held_clocks(server: Server) -> None:
    """Store a game for each reason that a clock can stand still."""
    ada, ben, cleo, dev, eir, finn = server.crew(6)

    # This game stalls, because nobody moves.
    await server.start_game([ada, ben], sizes="2")
    await server.wait(100)

    # Ada is away from this game, and begins the daily deal.
    await server.start_game([ada, ben], pace="async", sizes="2")
    await ada.forge(ada.hand, f"away:{server.table_id}:1")
    await ada.command("daily")

    # This game is paused.
    await server.start_game([cleo, dev], sizes="2")
    await server.wait(20)
    more = await cleo.tap(server.board, "more")
    await cleo.tap(more.message, "pause")

    # This game is in its warm-up, because nobody has opened a hand.
    await server.start_game([eir, finn], open_hands=False, sizes="2")
    await server.wait(30)


async def store_pads(server: Server) -> None:
    """Store a finished score pad, one in the middle of its bidding, and a game."""
    crew = server.crew(2)
    ada, ben = crew
    await server.start_game(crew, sizes="2")

    extras = ["loot", "powers", "rascal", "cannonball"]
    finished = await Pad.new(server, crew, guests="Jo", box=extras, sizes="3")
    await finished.enter("pad_bids", "1 1 0")
    await finished.enter("pad_tricks", "2 1 0", cannonballs=["1"])
    # Each feat is a deed and its amount, followed by the seats that took part in it.
    await finished.add("rebid 1", 0)
    await finished.add("pirates 2", 1)
    await finished.add("loot 1", 2, 0)
    await finished.add("wager 20", 0)
    await ada.tap(finished.board, "finish_pad")
    await server.wait(60)

    bidding = await Pad.new(server, crew, guests="Jo", box=["kraken"], sizes="1, 2")
    await bidding.play(bids="1 0 0", tricks="0 0 0")
    more = await bidding.more()
    await ada.choose(more, "pad_out", "2")  # Seat 2 sits this round out.
    await bidding.bid(ben, 2)


async def store_pack_games(server: Server, record_path: Path) -> None:
    """Store a preset with the Expansion Pack and house rules, and games that use it.

    One game is over, and each of the others waits on something that the pack adds.
    """
    crew = server.crew(2)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", house_points=True)

    await server.open_lobby(crew, sizes="3x10")
    rules_page = await server.house_rules(
        boss,
        box=["kraken", "whale", "loot", "powers"],
        pack=PRESETS["expansion"].switches,
        house=["bonus_after_miss", "tiebreak"],
    )
    points_form = await boss.tap(rules_page, "house_points")
    await boss.submit(points_form, trick="30")
    preset_form = await boss.tap(rules_page, "save_preset")
    await boss.submit(preset_form, name="Friday")

    await server.start_game(crew, computers=5)
    await play_out(crew)
    await _save_record(server, boss, record_path)

    for text in ("which Pirate leaves", "Mary drew", "your second card"):
        await _leave_game_at_text(server, crew, text)


async def _leave_game_at_text(server: Server, crew: list[Member], text: str) -> None:
    """Play game after game until a hand shows that text, and leave it there."""
    await server.start_game(crew, computers=5)
    while not any(text in person.hand.text for person in crew):
        has_moved = await _make_one_move(crew)
        if not has_moved:
            await server.start_game(crew, computers=5)


# Steps that several scenarios share.


async def _make_one_move(crew: list[Member]) -> bool:
    """Have the first person who can do so move, and return whether anyone could."""
    for person in crew:
        has_moved = await person.move()
        if has_moved:
            return True
    return False


async def _make_moves(crew: list[Member], count: int) -> None:
    for _ in range(count):
        has_moved = await _make_one_move(crew)
        assert has_moved, "nobody's hand asks for a move"


async def _save_record(server: Server, person: Member, path: Path) -> None:
    """Have the person download the record of the newest game, and save it."""
    answer = await person.forge(server.lobby, f"record:{server.table_id}")
    path.write_bytes(answer.message.file)


async def store_community(server: Server) -> None:
    """Store voided games, a suspension, a list to avoid, a series and a guest."""
    ada, ben, cleo = server.crew(3)
    boss = server.member("Boss", manager=True)
    await win(server, ada, ben)
    await win(server, ada, cleo)

    about_ben = (await boss.admin("member", member=ben.actor)).message
    await boss.tap(about_ben, "member_games")
    await boss.tap(about_ben, "void_member_games")
    await suspend(boss, ben)
    await ada.use_apps_menu("Avoid in Skull King", cleo)

    event = await Event.new(server, entrants=0)
    await event.repeat("weekly")
    pad = await Pad.new(server, [ada], guests="Mum")
    await pad.play("0 1", "0 1")


if __name__ == "__main__":
    asyncio.run(main(database=Path(sys.argv[1]), flags=sys.argv[2:]))
