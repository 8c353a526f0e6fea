"""Pads that an earlier release stored give the right statistics."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from club.clocks.units import DAY

STORED = Path(__file__).with_name("ninth.db")
FINISHED_PAD = "35bf992dc9e9c616"
OPEN_PAD = "7ce42c8218072e8c"


async def open_with(start_server, tmp_path, script):
    """Alter the stored pads while they are in their old form, and return Ada."""
    copy = shutil.copy(STORED, tmp_path / "skullking.db")
    with closing(sqlite3.connect(copy)) as connection:
        connection.executescript(script)
    facts = json.loads(STORED.with_suffix(".json").read_text())
    server = await start_server(guild_id=facts["guild"], channel_id=facts["channel"])
    await server.wait(1)
    return server.member("Ada", user=server.user_with_id("Ada", facts["people"]["Ada"]))


def ended_after(days):
    """Return SQL that ends the open pad after the first of its two rounds."""
    return f"""
        UPDATE pads
        SET stage = 'finished',
            state = json_set(state, '$.changed_at', opened_at + {days * DAY})
        WHERE id = '{OPEN_PAD}';
        UPDATE pad_people
        SET total = iif(seat = 0, -10, 10), place = 1, bids_made = seat > 0, rounds = 1
        WHERE pad_id = '{OPEN_PAD}' AND seat >= 0;
    """


async def listed_under(person, verb):
    home = await person.command("pad")
    return (await person.tap(home.message, verb)).text


async def test_a_pad_that_had_closed_by_itself_gives_no_win(start_server, tmp_path):
    ada = await open_with(start_server, tmp_path, ended_after(days=30))

    history = await listed_under(ada, "past_pads")
    statistics = await listed_under(ada, "pad_stats")

    assert "abandoned\n-# Ben 10 · Jo 10" in history
    assert "**Jo** · guest · won 0 of 1" in statistics


async def test_a_pad_that_was_ended_early_keeps_its_win_and_lowers_no_average(
    start_server, tmp_path
):
    ada = await open_with(start_server, tmp_path, ended_after(days=1))

    statistics = await listed_under(ada, "pad_stats")

    assert "**Jo** · guest · won 1 of 2\n-# best 50 · average 50" in statistics


async def test_two_guests_of_one_name_are_two_people(start_server, tmp_path):
    ben_as_a_second_jo = f"""UPDATE pad_people SET player_id = NULL, name = 'jo'
                             WHERE pad_id = '{FINISHED_PAD}' AND seat = 1"""
    ada = await open_with(start_server, tmp_path, ben_as_a_second_jo)

    statistics = await listed_under(ada, "pad_stats")

    assert "**jo** · guest · won 1 of 1" in statistics
    assert "**Jo (2)** · guest · won 0 of 1" in statistics


async def test_a_stored_correction_is_still_shown(start_server, tmp_path):
    corrected = (
        "UPDATE pads SET state = json_set(state, '$.correction', json('[1, 1]'))"
    )
    ada = await open_with(start_server, tmp_path, corrected)

    home = await ada.command("pad")
    await ada.tap(home.message, "repost_pad")

    assert "Round 1: corrected by Ben" in ada.server.public[-1].text


async def test_a_damaged_pad_stops_neither_the_upgrade_nor_the_list(
    start_server, tmp_path
):
    damaged = f"UPDATE pads SET state = 'x' WHERE id = '{FINISHED_PAD}'"
    ada = await open_with(start_server, tmp_path, damaged)

    history = await listed_under(ada, "past_pads")

    assert "still open" in history
