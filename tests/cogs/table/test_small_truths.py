"""Short lines on the lobby, the board and the settings say only what is so."""

from tests.support.games import start_short


async def test_a_game_with_no_result_shows_no_places(server):
    crew = ada, _ = server.crew(2)
    await start_short(server, crew, hand_sizes=(1, 2))
    await server.play_to(crew, "Round 2")
    more = await ada.tap(server.board, "more")
    table_id = server.table_id

    for person in crew:
        await person.forge(server.board, f"vote:{table_id}")
    standings = await ada.tap(more.message, "standings")

    for shown in (server.public[-1], standings):
        assert "no result" in shown.text
        assert "\n**Ada** **" in shown.text
        assert "`1`" not in shown.text


async def test_a_rematch_counts_on_its_kept_seats(server):
    crew = server.crew(4)
    await start_short(server, crew)
    await server.finish_by_stand_ins(server.table_id)

    await crew[0].tap(server.public[-1], "rematch")

    (rematch,) = server.saying("(host)")
    assert "Rated once 1 more person joins" in rematch.text
    assert "takes 2 people" not in rematch.text


async def test_quiet_hours_are_said_to_stop_a_clock_only_with_a_zone(server):
    ada = server.member("Ada")

    without_zone = (await ada.command("settings")).text
    with_zone = (await ada.command("settings", zone="Oslo")).text

    assert "clocks stop" not in without_zone
    assert "until you set a time zone" in without_zone
    assert "clocks stop" in with_zone


async def test_games_links_to_a_table_in_another_server(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    other = server.env.create_guild()
    channel = other.create_text_channel("games")
    ada_there = server.member("Ada", guild=other, user=ada.actor.user)
    await server.env.settle()

    listed = (await ada_there.command("games", channel=channel)).message

    assert not listed.ids("hand")
    link = f"/channels/{server.guild.id}/{server.channel.id}"
    assert link in str(listed.stored.components)
