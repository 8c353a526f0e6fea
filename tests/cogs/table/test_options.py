"""The optional rules keep their secrets and survive restarts and timeouts."""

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
    assert f"{name}: **{leader.name}**" in other.hand.text
    shows_secret = bool(SECRET.search(leader.hand.text))
    assert shows_secret == (name in ("Bendt", "Juanita"))

    answer = leader.hand.ids("choose")[0]
    await server.restart()
    refusal = await other.forge(other.hand, answer, ["Y12", "Y13"])
    assert "not yours to make" in refusal.text

    before = server.move_count
    await leader.move()
    another = answer if name == "Bendt" else f"{answer.rpartition(':')[0]}:77"
    refusal = await leader.forge(leader.hand, another, ["G1", "G2"])
    assert "not yours to make" in refusal.text
    assert server.move_count == before + 1
    assert f"{name}:" in server.board.text

    public = server.public
    others_hand = await other.open_hand()
    assert not any(SECRET.search(shown.text) for shown in (*public, others_hand))

    await server.play([leader, other])
    tricks = await other.choose(server.lobby, "round", "1")
    assert f"{name}:" in tricks.text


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
    board = server.board
    bens_hand = await ben.open_hand()
    assert "Cannonball" not in board.text
    assert ", Cannonball" not in bens_hand.text

    await server.wait(91)
    assert "Cannonball" in server.board.text

    await ada.open_hand()
    await server.play(crew)
    result = await ada.choose(server.lobby, "round", "1")
    assert "💣" in result.text


async def test_graybeard_joins_two_players_through_a_restart_and_a_timeout(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, extras=["graybeard", "powers"], schedule=["even"])
    await server.play_to(crew, "Trick 2 of 4")
    await server.restart()
    await server.wait(91)
    hand = await ada.open_hand()
    assert "Graybeard" in hand.text

    await ben.open_hand()
    await server.play(crew)
    assert len(server.sql("SELECT * FROM results")) == 2

    replay = await ada.tap(server.public[-1], "replay")
    assert "Graybeard" in replay.text


@pytest.mark.parametrize("pace", ["live", "async", "async-rounds"])
async def test_everything_plays_at_every_pace_with_people_and_computers(server, pace):
    crew = ada, _ = server.crew(2)
    lobby = await server.open_lobby(crew, computers=2, pace=pace)
    setup = await server.setup(ada)
    await ada.choose(setup, "preset", "everything")
    await server.choose_rules(ada, sizes="3x8")
    await ada.tap(lobby, "start")
    while not server.over:
        moves = [await person.visit() for person in crew if not server.over]
        assert sum(moves)

    assert len(server.sql("SELECT DISTINCT kind FROM moves")) >= 5


async def test_the_lobby_refuses_what_cannot_work_with_the_reason(server):
    crew = ada, ben, _ = server.crew(3)
    lobby = await server.open_lobby(crew)
    for entered, cause in (
        ({"extras": ["graybeard"]}, "exactly two"),
        ({"extras": ["cannonball"]}, "part of Rascal"),
        ({"sizes": "5, 11"}, "1 to 10 cards"),
        ({"sizes": "lots"}, "2, 4, 6"),
    ):
        refusal = await server.choose_rules(ada, **entered)
        assert cause in refusal.text

    refusal = await ben.forge(lobby, f"preset:{server.table_id}", ["quick"])
    assert "Only the host" in refusal.text

    await server.choose_rules(ada, sizes="3-1")
    assert "hands of 3, 2, 1" in lobby.text

    await server.choose_rules(ada, schedule=["brawl"])
    assert "hands of 6–10" in lobby.text
