import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import ratings, start_short, totals
from tests.support.server import play_out


async def leave(person):
    await person.tap((await person.command("leave")).message, "quit")


async def test_a_computer_plays_on_for_someone_who_leaves(server):
    crew = ada, ben, cleo = server.crew(3)
    await server.start_game(crew)
    await server.play_to(crew, "Trick 2 of 3")
    await leave(ada)
    assert "no seat" in ada.hand.text
    await server.play([ben, cleo])
    assert "🤖 Ada" in server.public[-1].text
    assert server.sql(
        "SELECT count(*) FROM moves WHERE author = 'stand_in' AND kind = 'bid'"
    ) == [(7,)]


async def test_only_someone_who_has_seen_no_other_hand_can_take_a_free_seat(server):
    *crew, dev = ada, ben, _, _ = server.crew(4)
    await server.start_game(crew)
    await leave(ada)
    (adas_seat,) = server.board.ids("claim")
    await leave(ben)
    assert "seen another hand" in (await ben.tap(server.board, adas_seat)).text
    assert (await dev.tap(server.board, adas_seat)).message.ids("bid")
    assert (await ben.tap(server.board, "claim")).message.ids("bid")
    assert not server.board.ids("claim")


async def test_a_game_ends_early_only_if_all_of_its_people_agree(server):
    ada, ben, stranger = server.crew(3)
    await server.start_game([ada, ben], computers=1)
    assert not (await stranger.command("end")).message.ids()
    assert (
        "Manage Server" in (await ada.forge(ada.hand, f"close:{server.table_id}")).text
    )
    await ada.tap((await ada.command("end")).message, "vote")
    await ada.tap((await ada.command("end")).message, "unvote")
    await ben.tap((await ben.command("end")).message, "vote")
    assert "For ending the game" in server.board.text
    assert not server.over
    await ada.tap((await ada.command("end")).message, "vote")
    assert "The players ended the game" in server.public[-1].text


async def test_a_table_with_no_people_left_ends_without_a_result(server):
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=2)
    ending = await ada.command("end")
    assert (
        "vote"
        not in (
            ending.text + str([each["label"] for each in ending.message.controls()])
        ).lower()
    )
    assert "leaving ends the game" in (await ada.command("leave")).text
    await leave(ada)
    assert "Everyone has left" in server.public[-1].text
    assert server.sql("SELECT * FROM results") == []


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_a_game_goes_on_for_someone_whose_stand_in_plays_and_the_leaver_ranks_last(
    server, pace
):
    crew = ada, ben = server.crew(2)
    await start_short(server, crew, pace=pace)
    await ben.tap((await ben.command("away")).message, "standin")
    assert "You rank last" in (await ada.command("leave")).text
    await leave(ada)
    await server.wait(HOUR)
    assert (
        "Ben** wins" in server.saying("👑")[-1].text
        or "You win" in server.saying("👑")[-1].text
    )
    assert ratings(server)["Ada"] < 1000 < ratings(server)["Ben"]


@pytest.mark.parametrize("taken_over", [False, True])
async def test_a_quitters_seat_that_scores_most_wins_nowhere(server, taken_over):
    *crew, dev = ada, ben, cleo, _ = server.crew(4)
    await start_short(server, crew, pace="async-rounds")
    await leave(cleo)
    if taken_over:
        dev.hand = (await dev.tap(server.board, "claim")).message
    while not server.over:  # Bids of every trick lose to any other play.
        for person in (ada, ben):
            if "How many tricks" in person.hand.text:
                await person.bid(-1 if person is ada else -2)
        await play_out([dev] * taken_over)
        for person in (ada, ben):
            if person.hand.ids("play"):
                await person.move()
    scores = await totals(server)
    seat = "Dev" if taken_over else "Cleo"
    assert max(scores, key=scores.get) == seat
    winner, rated = max(("Ada", "Ben"), key=scores.get), ratings(server)
    for shown in (server.saying("wins!")[0], ada.hand, server.lobby):
        assert f"**{winner}** wins!" in shown.text
    assert (
        "changed hands" if taken_over else "forfeit: left the game"
    ) in ada.hand.text
    assert (max(rated, key=rated.get), min(rated, key=rated.get)) == (winner, "Cleo")
    history = (await ada.command("history")).text.splitlines()[-1]
    assert history.startswith(f"-# {winner}")
    assert history.endswith("(forfeit)")


async def test_erasing_ones_data_is_no_way_to_a_second_hand(server):
    crew = ada, ben, cleo = server.crew(3)
    await start_short(server, crew)
    await leave(ben)
    (bens_seat,) = server.board.ids("claim")
    await leave(ada)
    await ada.forge(server.lobby, "erase:1")
    for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        assert not any(
            trace in str(server.sql(f"SELECT * FROM {name}"))
            for trace in ("Ada", str(ada.id))
        )
    await server.restart()
    assert "seen another hand" in (await ada.tap(server.board, bens_seat)).text
    assert "Nothing is stored" in (await ada.command("privacy")).text
    await cleo.open_hand()
    await play_out([cleo])
    assert (await server.table()).marks.hands_seen == ()


async def test_someone_whom_the_host_removes_stays_out_of_that_lobby_until_asked_back(
    server,
):
    crew = ada, ben = server.crew(2)
    lobby = await server.open_lobby(crew)
    seats = (await ada.tap(lobby, "seats")).message
    await ada.choose(seats, "unseat", *seats.options("unseat"))
    assert "has removed you" in (await ben.tap(lobby, "join")).text
    await ben.forge(lobby, "erase:1")
    assert "has removed you" in (await ben.tap(lobby, "join")).text
    assert "Ben" in (await server.open_lobby(crew)).text
    await ada.choose(seats, "reserve", ben.actor)
    await ben.tap(lobby, "join")
    assert "🙂 **Ben**" in lobby.text


@pytest.mark.parametrize("pace", ["live", "async-rounds"])
async def test_walking_away_is_no_better_than_leaving(server, pace):
    crew = _ada, ben = server.crew(2)
    await start_short(server, crew, pace=pace)
    await ben.tap((await ben.command("away")).message, "standin")
    await server.wait(7 * DAY)
    assert server.saying("forfeit: did not come back")
    assert ratings(server)["Ada"] < 1000 < ratings(server)["Ben"]
