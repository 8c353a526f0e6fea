"""The end of an async game leads to its last news, and says if stand-ins played."""

import pytest

from club.clocks.units import DAY, HOUR
from club.people.players import Caller
from club.tables import absence

BOTH_PACES = pytest.mark.parametrize("pace", ["async", "async-rounds"])


def result_of(server):
    (result,) = [message for message in server.public if message.ids("rematch")]
    return result


def stand_in_move_count(server):
    return server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in'")[0][0]


async def ben_leaves_it_to_the_stand_in(server, pace):
    ada, ben = server.crew(2)
    await ben.command("settings", notify="dm")
    await server.start_game([ada, ben], pace=pace, sizes="3, 3, 3")
    away = await ben.command("away")
    await ben.tap(away.message, "standin")
    await server.wait(HOUR)
    return ada, ben


async def close_the_table(server):
    manager = server.member("Manager", manager=True)
    await server._change(
        server.table_id,
        lambda change: absence.end_as_manager(change, Caller(manager.id, manager=True)),
    )


@BOTH_PACES
async def test_the_result_and_the_dm_lead_to_the_last_news_every_time(server, pace):
    ada, ben = await ben_leaves_it_to_the_stand_in(server, pace)
    await ada.visit()
    result = result_of(server)
    ping = ben.dms[-1]

    from_the_result = await ben.tap(result, result.ids()[0])
    await server.restart(down_for=DAY)
    from_the_dm = await ben.tap(ping, ping.ids()[0])

    assert from_the_result.message.private
    assert "Since you last looked" in from_the_result.text
    assert "The stand-in moved for you" in from_the_result.text
    for number in (1, 2):
        assert f"-# Round {number}: " in from_the_result.text
    assert from_the_dm.text == from_the_result.text


@BOTH_PACES
async def test_a_game_that_was_closed_early_has_last_news_too(server, pace):
    _, ben = await ben_leaves_it_to_the_stand_in(server, pace)
    await server.fast_forward(until=lambda game: game.rounds[0].scores)
    await close_the_table(server)

    first_look = await ben.tap(result_of(server), "hand")
    await server.wait(DAY)
    second_look = await ben.tap(ben.dms[-1], "hand")

    assert "you scored" in first_look.text
    assert "A manager closed the table" in first_look.text
    assert second_look.text == first_look.text
    assert "A stand-in played" in result_of(server).text


async def test_an_onlooker_gets_nobodys_news(server):
    ada, _ = await ben_leaves_it_to_the_stand_in(server, "async")
    await ada.visit()

    answer = await server.member("Cleo").tap(result_of(server), "hand")

    assert "The game is over" in answer.text
    assert "you" not in answer.text


async def test_the_stand_ins_moves_are_counted_across_a_return_and_a_restart(server):
    ada, ben = await ben_leaves_it_to_the_stand_in(server, "async")
    await ben.tap(await ben.open_hand(), "back")
    await server.restart()

    await ada.open_hand()
    await ben.open_hand()
    await server.play([ada, ben])

    line = "A stand-in played in the seat of **Ben** (3 moves)."
    assert line in result_of(server).text
    assert line in ben.dms[-1].text


async def test_stand_ins_who_were_told_to_finish_are_counted_for_each_seat(server):
    await server.start_game(server.crew(2), pace="async", sizes="1")

    await server._change(server.table_id, absence.have_stand_ins_finish)

    text = result_of(server).text
    assert "Stand-ins played" in text
    assert text.count("(1 move)") == stand_in_move_count(server) == 2


async def test_a_game_that_people_and_computers_played_names_no_stand_in(server):
    crew = server.crew(2)
    await server.start_game(crew, computers=1, pace="async", sizes="2")

    await server.play(crew)

    assert "tand-in" not in result_of(server).text


async def test_the_result_of_a_live_game_leads_with_a_rematch(server):
    crew = server.crew(2)
    await server.start_game(crew, sizes="1")

    await server.play(crew)

    assert result_of(server).ids()[0].startswith("rematch")
