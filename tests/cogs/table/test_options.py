import re

import pytest

from tests.support.cards import stack_every_deal

SECRET = re.compile(r"💰[ \d]*13")


async def at_the_power(server, monkeypatch, pirate):
    stack_every_deal(monkeypatch, f"{pirate} G9 P9", "G1 G2 P2")
    crew = server.crew(2)
    await server.start_game(crew, extras=["powers"], sizes="3")
    await server.play(crew, until=lambda: "bids are in" in server.board.text)
    leader, other = sorted(crew, key=lambda person: not person.hand.ids("play"))
    await leader.tap(leader.hand, leader.hand.ids("play")[-1])
    await other.move()
    return leader, other


POWERS = [
    ("PIR1", "Rosie"),
    ("PIR2", "Bendt"),
    ("PIR3", "Rascal"),
    ("PIR4", "Juanita"),
    ("PIR5", "Harry"),
]


@pytest.mark.parametrize(("pirate", "name"), POWERS)
async def test_a_power_survives_a_restart_and_keeps_its_cards_secret(
    server, monkeypatch, pirate, name
):
    leader, other = await at_the_power(server, monkeypatch, pirate)
    assert f"{name}: **{leader.name}**" in server.board.text
    assert bool(SECRET.search(leader.hand.text)) == (name in ("Bendt", "Juanita"))
    answer = leader.hand.ids("choose")[0]
    await server.restart()
    assert (
        "not yours to make"
        in (await other.forge(other.hand, answer, ["Y12", "Y13"])).text
    )
    before = server.move_count
    await leader.move()
    another = answer if name == "Bendt" else f"{answer.rpartition(':')[0]}:77"
    assert (
        "not yours to make"
        in (await leader.forge(leader.hand, another, ["G1", "G2"])).text
    )
    assert server.move_count == before + 1
    assert f"{name}:" in server.board.text
    assert not any(
        SECRET.search(each.text) for each in (*server.public, await other.open_hand())
    )
    await server.play([leader, other])
    assert f"{name}:" in (await other.tap(server.saying("result")[0], "tricks")).text


@pytest.mark.parametrize(("pirate", "name"), POWERS)
async def test_the_stand_in_uses_a_power_when_time_runs_out(
    server, monkeypatch, pirate, name
):
    crew = await at_the_power(server, monkeypatch, pirate)
    await server.restart()
    await server.wait(91)
    assert f"{name}:" in server.board.text
    assert server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in'") == [(1,)]
    for person in crew:
        await person.open_hand()
    await server.play(crew)


async def test_the_cannonball_is_secret_through_a_restart_and_a_timeout(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, extras=["rascal", "cannonball"], sizes="2")
    await ada.move()
    await ben.move()
    for _ in range(2):
        await ada.tap(ada.hand, ada.hand.ids("choose")[1])
    assert server.move_count == 3
    await server.restart()
    assert not any("💣" in each.text for each in (server.board, await ben.open_hand()))
    await server.wait(91)
    assert "💣" in server.board.text
    await ada.open_hand()
    await server.play(crew)
    assert "💣" in server.saying("result")[0].text


async def test_graybeard_joins_two_players_through_a_restart_and_a_timeout(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, extras=["graybeard", "powers"], schedule=["even"])
    await server.play_to(crew, "Trick 2 of 4")
    await server.restart()
    await server.wait(91)
    assert "Graybeard" in (await ada.open_hand()).text
    await ben.open_hand()
    await server.play(crew)
    assert len(server.sql("SELECT * FROM results")) == 2
    assert "Graybeard" in (await ada.tap(server.public[-1], "replay")).text


@pytest.mark.parametrize("pace", ["live", "async", "async-rounds"])
async def test_everything_plays_at_every_pace_with_people_and_computers(server, pace):
    crew = ada, _ = server.crew(2)
    lobby = await server.open_lobby(crew, computers=2, pace=pace)
    await ada.choose(lobby, "preset", "everything")
    await ada.submit(await ada.tap(lobby, "setup"), sizes="3x8")
    await ada.tap(lobby, "start")
    while not server.over:
        assert sum([await person.visit() for person in crew if not server.over])
    assert len(server.sql("SELECT DISTINCT kind FROM moves")) >= 5


async def test_the_lobby_refuses_what_cannot_work_with_the_reason(server):
    crew = ada, ben, _ = server.crew(3)
    lobby = await server.open_lobby(crew)
    for entered, cause in (
        ({"extras": ["graybeard"]}, "exactly two"),
        ({"extras": ["cannonball"]}, "part of Rascal"),
        ({"sizes": "5, 11"}, "1 to 10 cards"),
        ({"sizes": "lots"}, "2, 4, 6"),
        ({"schedule": ["custom"]}, "2, 4, 6"),
    ):
        assert (
            cause in (await ada.submit(await ada.tap(lobby, "setup"), **entered)).text
        )
    assert "Only the host" in (await ben.choose(lobby, "preset", "quick")).text
    await ada.submit(await ada.tap(lobby, "setup"), sizes="3-1")
    assert "hands of 3, 2, 1" in lobby.text
    await ada.submit(await ada.tap(lobby, "setup"), schedule=["brawl"])
    assert "hands of 6–10" in lobby.text
