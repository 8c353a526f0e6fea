"""What an earlier version stored must open, whole, in this one.

Never change these databases.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import main
from club.clocks.units import DAY
from club.tables.status import Status
from tests.support.pad import Pad
from tests.support.server import play_out


async def open_stored(start_server, tmp_path, name):
    """Start the bot on a copy of that database. Return the server, people and facts."""
    stored = Path(__file__).with_name(name)
    shutil.copy(stored, tmp_path / "skullking.db")
    facts = json.loads(stored.with_suffix(".json").read_text())
    server = await start_server(
        guild_id=facts["guild"], channel_id=facts["channel"], seed=99
    )
    people = [
        server.member(name, user=server.user_with_id(name, user_id))
        for name, user_id in facts["people"].items()
    ]
    # Ids come from the clock, so after this no new message takes a stored one's id.
    await server.wait(1)
    return server, people, facts


async def tap_old_button(person, tap_id):
    """Tap a button of a stored table, whose messages the simulator does not have."""
    any_message = (await person.command("games")).message
    return await person.forge(any_message, tap_id)


def closed_seasons(stored):
    with closing(sqlite3.connect(f"{stored.as_uri()}?immutable=1", uri=True)) as old:
        rows = old.execute("SELECT id FROM seasons WHERE closed")
        return {season_id for (season_id,) in rows}


def without_ratings(boards, kept_scopes):
    """Return the boards' rows in order, without the ratings that an upgrade redoes."""
    rows = []
    for scope, board, player_id, value, games in boards:
        if board == "rating" and scope not in kept_scopes:
            value = None
        rows.append([scope, board, player_id, value, games])
    return sorted(rows)


def table_in_play(facts):
    """Return the id of the only table that was stored in the middle of its game."""
    (table_id,) = (
        key for key, table in facts["tables"].items() if table["status"] == "playing"
    )
    return table_id


@pytest.mark.parametrize(
    "stored", sorted(Path(__file__).parent.glob("*.db")), ids=lambda path: path.stem
)
async def test_stored_games_open_and_can_be_finished(start_server, tmp_path, stored):
    server, people, facts = await open_stored(start_server, tmp_path, stored.name)

    for table_id, expected in facts["tables"].items():
        table = await server.bot.club.tables.get(table_id)
        assert table.status == expected["status"]
        totals = None
        hands_in_play = []
        if table.game:
            totals = list(table.game.totals)
            hands_in_play = [
                str(round_.hands) for round_ in table.game.rounds if not round_.scores
            ]
        assert totals == expected["totals"]
        assert hands_in_play == expected["hands"]

    boards = facts.get("boards")
    if boards:
        stored_boards = "SELECT scope, board, player_id, value, games FROM boards"
        upgraded = sorted(map(list, server.sql(stored_boards)))
        closed = closed_seasons(stored)
        assert without_ratings(upgraded, closed) == without_ratings(boards, closed)

        server.sql(
            "INSERT INTO meta VALUES (?1, ?2)",
            f"rebuild:{facts['guild']}",
            facts["guild"],
        )
        server.sql(
            "REPLACE INTO timers (kind, key, due) VALUES ('league', ?, 0)",
            facts["guild"],
        )
        await server.restart()
        rebuilt = sorted(map(list, server.sql(stored_boards)))
        assert rebuilt == upgraded, "a rebuild gives the same"

    for table_id in facts["tables"]:
        table = await server.bot.club.tables.get(table_id)
        seated = [person for person in people if table.seat_of(person.id) is not None]
        if table.status is Status.LOBBY:
            await tap_old_button(seated[0], f"start:{table_id}")
        for person in seated:
            person.hand = (await tap_old_button(person, f"hand:{table_id}")).message

        # Playing every game to its end through the buttons would take minutes.
        if stored.stem == "first":
            await play_out(seated)
        else:
            for _ in range(4):
                for person in seated:
                    await person.move()
            await server.finish_by_stand_ins(table_id)

        table = await server.bot.club.tables.get(table_id)
        assert table.status is Status.FINISHED


@pytest.mark.parametrize(
    "record",
    sorted(Path(__file__).parent.glob("*.record.json")),
    ids=lambda path: path.name,
)
def test_stored_records_still_check_out(record, capsys):
    exit_code = main(["replay", str(record), "--json"])

    assert exit_code == 0
    replayed = json.loads(capsys.readouterr().out)
    recorded = json.loads(record.read_text())
    assert replayed["totals"] == recorded["totals"]


@pytest.mark.parametrize(
    ("closed", "posted", "podiums"), [(0, 0, 1), (1, 0, 1), (1, 1, 0)]
)
async def test_a_season_that_was_stored_while_it_ended_gets_one_podium(
    start_server, tmp_path, closed, posted, podiums
):
    stored = Path(__file__).with_name("third.db")
    copy = shutil.copy(stored, tmp_path)
    with closing(sqlite3.connect(copy)) as old, old:
        # Season 2 waits for the games that began in it.
        old.execute(
            "UPDATE seasons SET closed = ?, posted = ? WHERE id = 2", (closed, posted)
        )
    facts = json.loads(stored.with_suffix(".json").read_text())
    server = await start_server(
        guild_id=facts["guild"], channel_id=facts["channel"], seed=99
    )
    server.path = Path(copy)

    await server.restart(down_for=8 * DAY)

    assert len(server.saying("is over")) == podiums


async def test_stored_pads_keep_their_scores_and_go_on(start_server, tmp_path):
    server, people, _facts = await open_stored(start_server, tmp_path, "ninth.db")
    ada = next(person for person in people if person.name == "Ada")

    page = (await ada.command("pad")).message
    await ada.tap(page, "past_pads")
    await ada.tap(page, page.ids("pad")[-1])
    assert re.findall(r"\*\*(\d+)\*\*", page.text) == ["105", "70", "50"]

    home = (await ada.command("pad")).message
    await ada.tap(home, "repost_pad")
    pad = Pad(server, [ada], server.public[-1])
    await pad.play("0", "0 2")
    assert pad.totals == (10, 50, 10)


async def test_a_stored_league_and_queue_go_on(start_server, tmp_path):
    server, people, facts = await open_stored(start_server, tmp_path, "seventh.db")

    listed = (await people[0].command("event list")).message
    assert "Last Friday" in listed.text

    playing = table_in_play(facts)
    for person in people:
        person.hand = (await person.forge(listed, f"hand:{playing}")).message
    await play_out(people)
    assert len(server.saying("**Winter League** is over")) == 1

    find_screen = (await people[3].command("find")).message
    await people[3].choose(find_screen, "wait", "async")
    from_queue = "SELECT count(*) FROM tables WHERE state ->> '$.origin.kind' = 'queue'"
    assert server.sql(from_queue) == [(1,)]


async def test_the_tables_of_a_stored_league_learn_when_its_round_ends(
    start_server, tmp_path
):
    server, _people, facts = await open_stored(start_server, tmp_path, "seventh.db")

    table = await server.bot.club.tables.get(table_in_play(facts))

    assert table.times.finish_by == pytest.approx(server.now + 7 * DAY, abs=60)


async def test_stored_tables_that_were_out_of_reach_get_their_clocks_back(
    start_server, tmp_path
):
    server, _people, facts = await open_stored(start_server, tmp_path, "tenth.db")

    for table_id in facts["tables"]:
        table = await server.bot.club.tables.get(table_id)
        assert table.place.reach_problem is None
        assert all(seat.timing.deadline for seat in table.seats)


async def test_a_stored_suspension_list_voiding_and_series_still_hold(
    start_server, tmp_path
):
    server, people, _facts = await open_stored(start_server, tmp_path, "thirteenth.db")
    ada, ben, cleo = sorted(people, key=lambda person: person.name)
    boss = server.member("Boss", manager=True)

    refusal = await ben.command("new")
    assert "suspended" in refusal.text

    lobby = await server.open_lobby([ada])
    refusal = await cleo.tap(lobby, "join")
    assert "not available" in refusal.text

    about_ben = (await boss.admin("member", member=ben.actor)).message
    await boss.tap(about_ben, "member_games")
    await boss.tap(about_ben, "void_member_games")
    assert "1 game counts" in about_ben.text

    await server.restart(down_for=3 * DAY)
    listed = await ada.command("event list")
    assert listed.message.ids()
    assert len(server.sql("SELECT id FROM events")) == 2
