"""People leave a game, take over a free seat, or agree to end the game early."""

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import ratings, start_short, totals
from tests.support.server import play_out


async def leave(person):
    asked = await person.command("leave")
    await person.tap(asked.message, "quit")


async def hand_seat_to_stand_in(person):
    options = await person.command("away")
    await person.tap(options.message, "standin")


async def vote_on_ending(person, verb):
    ballot = await person.command("end")
    await person.tap(ballot.message, verb)


async def test_a_computer_plays_on_for_someone_who_leaves(server):
    crew = ada, ben, cleo = server.crew(3)
    await server.start_game(crew)
    await server.play_to(crew, "Trick 2 of 3")
    await leave(ada)
    assert "You are watching" in ada.hand.text
    assert not ada.hand.cards

    await server.play([ben, cleo])
    assert "🤖 Ada" in server.public[-1].text
    stand_in_bids = server.sql(
        "SELECT count(*) FROM moves WHERE author = 'stand_in' AND kind = 'bid'"
    )
    assert stand_in_bids == [(7,)]


async def test_only_someone_who_has_seen_no_other_hand_can_take_a_free_seat(server):
    *crew, dev = ada, ben, _, _ = server.crew(4)
    await server.start_game(crew)
    await leave(ada)
    (adas_seat,) = server.board.ids("claim")
    await leave(ben)
    refusal = await ben.tap(server.board, adas_seat)
    assert "seen another hand" in refusal.text

    devs_hand = await dev.tap(server.board, adas_seat)
    assert devs_hand.message.ids("bid")

    bens_hand = await ben.tap(server.board, "claim")
    assert bens_hand.message.ids("bid")
    assert not server.board.ids("claim")


async def test_a_game_ends_early_only_if_all_of_its_people_agree(server):
    ada, ben, stranger = server.crew(3)
    await server.start_game([ada, ben], computers=1)
    strangers_answer = await stranger.command("end")
    assert not strangers_answer.message.ids()

    refusal = await ada.forge(ada.hand, f"close:{server.table_id}")
    assert "Manage Server" in refusal.text

    await vote_on_ending(ada, "vote")
    await vote_on_ending(ada, "unvote")
    await vote_on_ending(ben, "vote")
    assert "For ending the game" in server.board.text
    assert not server.over

    await vote_on_ending(ada, "vote")
    assert "The players ended the game" in server.public[-1].text


async def test_a_table_with_no_people_left_ends_without_a_result(server):
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=2)
    ending = await ada.command("end")
    labels = [control["label"] for control in ending.message.controls()]
    assert "vote" not in (ending.text + str(labels)).lower()

    warning = await ada.command("leave")
    assert "leaving ends the game" in warning.text

    await leave(ada)
    assert "Everyone has left" in server.public[-1].text
    assert server.sql("SELECT * FROM results") == []


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_a_game_goes_on_for_one_whose_stand_in_plays_and_the_leaver_ranks_last(
    server, pace
):
    crew = ada, ben = server.crew(2)
    await start_short(server, crew, pace=pace)
    await hand_seat_to_stand_in(ben)
    warning = await ada.command("leave")
    assert "You rank last" in warning.text

    await leave(ada)
    await server.wait(HOUR)
    result = server.saying("👑")[-1]
    assert "Ben** wins" in result.text or "You win" in result.text
    assert ratings(server) == {"Ada": 947}


@pytest.mark.parametrize("taken_over", [False, True])
async def test_a_quitters_seat_that_scores_most_wins_nowhere(server, taken_over):
    *crew, dev = ada, ben, cleo, _ = server.crew(4)
    await start_short(server, crew, pace="async-rounds")
    await leave(cleo)
    if taken_over:
        dev.hand = (await dev.tap(server.board, "claim")).message
    # Ada and Ben bid nearly every trick, which loses to any other play.
    while not server.over:
        for person in (ada, ben):
            if "How many tricks" in person.hand.text:
                await person.bid(-1 if person is ada else -2)
        if taken_over:
            await play_out([dev])
        for person in (ada, ben):
            await person.pass_offers()
            if person.hand.ids("play"):
                await person.move()

    scores = await totals(server)
    seat = "Dev" if taken_over else "Cleo"
    assert max(scores, key=scores.get) == seat

    winner = max(("Ada", "Ben"), key=scores.get)
    rated = ratings(server)
    for shown in (server.saying("wins!")[0], ada.hand, server.lobby):
        assert f"**{winner}** wins!" in shown.text
    remark = "changed hands" if taken_over else "forfeit: left the game"
    assert remark in ada.hand.text
    assert max(rated, key=rated.get) == winner
    assert min(rated, key=rated.get) == "Cleo"

    history = await ada.command("history")
    last_line = history.text.splitlines()[-1]
    assert last_line.startswith(f"-# {winner}")
    assert last_line.endswith("(forfeit)")


async def test_erasing_ones_data_is_no_way_to_a_second_hand(server):
    crew = ada, ben, cleo = server.crew(3)
    await start_short(server, crew)
    await leave(ben)
    (bens_seat,) = server.board.ids("claim")
    await leave(ada)
    await ada.forge(server.lobby, "erase:1")
    for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        rows = str(server.sql(f"SELECT * FROM {name}"))
        assert "Ada" not in rows
        assert str(ada.id) not in rows

    await server.restart()
    refusal = await ada.tap(server.board, bens_seat)
    assert "seen another hand" in refusal.text

    privacy = await ada.command("privacy")
    assert "Nothing is stored" in privacy.text

    await cleo.open_hand()
    await play_out([cleo])
    table = await server.table()
    assert table.marks.hands_seen == ()


async def test_someone_whom_the_host_removes_stays_out_of_that_lobby_until_asked_back(
    server,
):
    crew = ada, ben = server.crew(2)
    lobby = await server.open_lobby(crew)
    seats = await server.setup(ada, lobby)
    await ada.choose(seats, "unseat", *seats.options("unseat"))
    refusal = await ben.tap(lobby, "join")
    assert "has removed you" in refusal.text

    await ben.forge(lobby, "erase:1")
    refusal = await ben.tap(lobby, "join")
    assert "has removed you" in refusal.text

    another_lobby = await server.open_lobby(crew)
    assert "Ben" in another_lobby.text

    await ada.choose(seats, "reserve", ben.actor)
    await ben.tap(lobby, "join")
    assert "🙂 **Ben**" in lobby.text


@pytest.mark.parametrize("pace", ["live", "async-rounds"])
async def test_walking_away_is_no_better_than_leaving(server, pace):
    crew = _ada, ben = server.crew(2)
    await start_short(server, crew, pace=pace)
    await hand_seat_to_stand_in(ben)
    await server.wait(7 * DAY)

    assert server.saying("forfeit: did not come back")
    assert ratings(server) == {"Ada": 947}
