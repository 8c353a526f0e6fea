"""Whole games are played to the end, by buttons, by commands and in DMs."""

import pytest

from tests.support.server import play_out, text_of


async def test_four_friends_play_ten_rounds_with_one_tap_a_card(server):
    crew = server.crew(4)
    await server.start_game(crew)

    await server.play(crew)

    assert len(server.calls) <= 1300
    assert sum(call.path.startswith("/channels/") for call in server.calls) <= 100
    assert len(server.public) == 2

    best = server.sql("SELECT max(total) FROM results")[0][0]
    winners_line = server.public[-1].text.split("🥇")[1].splitlines()[0]
    assert f"**{best}**".replace("-", "−") in winners_line
    assert all("The game is over" in person.hand.text for person in crew)


@pytest.mark.parametrize(
    ("people", "rules", "last_hand"),
    [
        (2, {}, 10),
        (2, {"edition": "classic"}, 10),
        (6, {"edition": "classic"}, 10),
        (8, {"extras": ["kraken", "whale", "loot"]}, 9),
    ],
)
async def test_every_edition_and_table_size_plays_to_the_end(
    server, people, rules, last_hand
):
    crew = server.crew(people)
    await server.start_game(crew, **rules)
    # The first two rounds and the last are tapped. Other tests tap all ten.
    await server.play_to(crew, "Round 3 of")
    await server.fast_forward(until=lambda game: len(game.rounds) == 10)
    await server.play(crew)
    table = await server.table()
    assert table.game.round(10).size == last_hand

    tricks = await crew[0].choose(server.lobby, "round", "10")
    assert ("🔥" in tricks.text) == ("edition" in rules)


async def test_a_game_by_commands_alone(server):
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=1, open_hands=False)
    while not server.over:
        cards = await ada.suggestions("play", "card")
        if cards:
            await ada.command("play", card=cards[0]["value"])
        else:
            asked = await ada.command("bid")
            assert "###" in text_of(asked.form["components"])
            answer = await ada.submit(asked, bid=["1"])
            assert answer.message.private

    bids = server.sql(
        "SELECT count(*) FROM moves WHERE kind = 'bid' AND author = 'person'"
    )
    assert bids == [(10,)]


async def test_a_game_in_dms_alone(server):
    (ada,) = server.crew(1)
    await ada.command("settings", dm_hand=True)
    await server.start_game([ada], computers=2, open_hands=False)
    deals = set()
    while not server.over:
        (ada.hand,) = ada.dms
        deals.add(ada.hand.id)
        has_moved = await ada.move()
        assert has_moved

    assert len(deals) == 10
    assert [message.id for message in ada.dms] == [ada.hand.id]
    assert "The game is over" in ada.hand.text


async def test_closed_dms_hold_nothing_up_and_are_tried_only_once(server):
    crew = ada, _ = server.crew(2)
    await ada.command("settings", dm_hand=True)
    server.close_dms(ada)
    await server.start_game(crew)
    assert "could not send you a DM" in ada.hand.text

    await server.play_to(crew, "Round 4")
    assert sum(call.path == "/users/@me/channels" for call in server.calls) == 1


async def test_a_restart_in_every_phase_loses_nothing(server):
    crew = ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada])
    rules_screen = await server.house_rules(ada)
    await server.restart()
    await ada.choose(rules_screen, "house_switches", "kraken")
    await ben.tap(lobby, "join")
    assert "Kraken" in lobby.text

    await ada.tap(lobby, "start")

    await ada.open_hand()
    bid_form = await ben.command("bid")
    await server.restart()
    await ada.tap(ada.hand, "bid")
    await server.restart()
    await ben.submit(bid_form, bid=["1"])

    restarts = 0
    while not server.over:
        for person in crew:
            await person.open_hand()
            tap_id = person.next_tap()
            if tap_id:
                before = server.move_count
                if server.rng.random() < 0.2:
                    await server.restart()
                    restarts += 1
                await person.tap(person.hand, tap_id)
                assert server.move_count > before
                break
    assert restarts > 10
    assert len(server.public) == 2

    await server.restart()
    await ben.tap(server.public[-1], "rematch")
    assert "kept for Ada" in server.saying("(host)")[-1].text
    assert sum(call.method == "PUT" for call in server.calls) == 1, (
        "unchanged commands are synced once"
    )


async def test_computer_players_pause_before_each_card_and_resume_after_a_restart(
    start_server,
):
    server = await start_server(computer_delay=1.5)
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=3)
    await server.play_to([ada], "Round 2 of 10 · Trick 1")
    await play_out([ada])
    before = server.move_count
    await server.wait(1)
    assert server.move_count == before

    await server.restart()
    await server.wait(0.5)
    assert server.move_count > before
