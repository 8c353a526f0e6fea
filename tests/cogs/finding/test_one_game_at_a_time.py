"""The bot never deals someone into a second live game."""

import pytest

from club.clocks.units import HOUR, MINUTE
from club.tables.status import Status
from tests.support.events import Event


async def queue_up(people, pace="live", channel=None):
    """Have the people join a queue, and return their `find` screens."""
    screens = []
    for person in people:
        screen = (await person.command("find", channel=channel)).message
        await person.choose(screen, "wait", pace)
        screens.append(screen)
    return screens


def games_of(server, person):
    """Return the ids of the tables at which the person is playing."""
    query = """
        SELECT table_id FROM people
        JOIN players ON players.id = player_id
        JOIN tables ON tables.id = table_id
        WHERE user_id = ? AND status = 'playing'
    """
    return [table_id for (table_id,) in server.sql(query, person.id)]


async def two_nights(server, in_both, only_in_second):
    """Let two game nights come due at once, with that many entrants in the second."""
    first = await Event.new(server, 4, start="in 10m")
    server.channel = server.guild.create_text_channel("second")
    second = await Event.new(server, 0, start="in 10m")
    await second.check_in(first.people[:in_both])
    for number in range(only_in_second):
        await second.enter(f"Guest {number}")
    await server.wait(10 * MINUTE)
    return first, second


async def test_someone_in_two_game_nights_is_seated_in_one_and_told_of_the_other(
    server,
):
    first, second = await two_nights(server, in_both=1, only_in_second=4)

    ada = first.people[0]
    assert len(games_of(server, ada)) == 1
    assert all(games_of(server, guest) for guest in second.people)
    assert server.saying("in another live game")[0].pings == {ada.id}


async def test_a_game_night_that_is_short_of_them_waits_until_they_are_free(server):
    first, second = await two_nights(server, in_both=4, only_in_second=0)
    assert "4 more are in another live game" in second.board.text

    desk = (await first.organiser.tap(first.board, "organise")).message
    question = (await first.organiser.tap(desk, "cancel_event")).message
    await first.organiser.tap(question, "cancel_event")
    await server.wait(3 * MINUTE)

    assert "Round 1 of 3" in second.board.text
    assert len(games_of(server, first.people[0])) == 1


async def test_a_call_ends_when_somebodys_lobby_starts(server):
    ada, *others = crew = server.crew(4)
    lobby = await server.open_lobby([ada], computers=1)
    await queue_up(crew)
    (call,) = server.saying("Are you here?")
    answer_id = call.ids("here")[0]
    await ada.tap(call, "here")

    await ada.tap(lobby, "start")
    for person in others:
        await person.forge(lobby, answer_id)

    assert len(games_of(server, ada)) == 1
    assert server.saying("keep your place")[0].pings == {person.id for person in others}

    found = await ada.command("find")
    assert "You are in a live game" in found.text


async def test_the_queue_leaves_alone_someone_whose_game_night_is_about_to_begin(
    server,
):
    event = await Event.new(server, 1, start="in 10m")
    others = [server.member(name) for name in ("Xia", "Yan", "Zed")]

    await queue_up([*event.people, *others])
    assert not server.saying("Are you here?")

    await event.people[0].tap(event.board, "withdraw")
    await server.wait(MINUTE)
    assert server.saying("Are you here?")


async def test_a_lobby_that_starts_by_itself_waits_for_a_live_game_to_end(server):
    ada, ben = server.crew(2)
    await server.start_game([ada], computers=1, sizes="1")
    first_game = server.table_id
    lobby = await server.open_lobby([ben])
    seats = await server.setup(ben, lobby)
    await ben.choose(seats, "start_with", "2")

    await ada.tap(lobby, "join")
    assert "Waiting for Ada to finish another live game" in lobby.text

    await server.finish_by_stand_ins(first_game)
    await server.wait(MINUTE)
    table = await server.table()
    assert table.status is Status.PLAYING


async def test_two_last_answers_at_once_in_two_servers_seat_a_person_once(server):
    ada, *here = server.crew(4)
    other = server.env.create_guild()
    channel = other.create_text_channel("games")
    ada_there = server.member("Ada", guild=other, user=ada.actor.user)
    there = [server.member(name, guild=other) for name in ("Xia", "Yan", "Zed")]
    await server.env.settle()
    await queue_up([ada, *here])
    await queue_up([ada_there, *there], channel=channel)
    call_here = server.messages()[-1]
    call_there = server.messages(channel.id)[-1]
    for call, people in (
        (call_here, [ada, *here[1:]]),
        (call_there, [ada_there, *there[1:]]),
    ):
        for person in people:
            await person.tap(call, "here")

    await server.at_once(
        (here[0], call_here, call_here.ids("here")[0]),
        (there[0], call_there, call_there.ids("here")[0]),
    )

    assert len(games_of(server, ada)) == 1


async def test_an_async_match_leaves_the_place_in_the_live_queue(server):
    ada, *_others = crew = server.crew(4)
    await queue_up([ada], "live")

    await queue_up(crew, "async")

    assert server.sql("SELECT pace FROM queue") == [("live",)]


async def test_people_in_private_channels_hold_up_nobody_in_a_public_one(server):
    people = server.crew(8)
    for pair in (people[:2], people[2:4]):
        private_channel = await server.channel_for(*pair)
        await queue_up(pair, "async", private_channel)

    await queue_up(people[4:], "async")

    assert [person for person in people if games_of(server, person)] == people[4:]


async def test_they_join_a_public_table_that_does_not_fill_by_itself(server):
    people = server.crew(5)
    for pair in (people[:2], people[2:4]):
        private_channel = await server.channel_for(*pair)
        await queue_up(pair, "async", private_channel)
    await queue_up(people[4:], "async")

    await server.wait(HOUR)

    assert [person for person in people if not games_of(server, person)] == [people[3]]

    table = await server.table()
    assert table.place.channel_id == server.channel.id


async def test_the_last_to_answer_on_the_find_screen_is_shown_their_seat(server):
    *others, last = crew = server.crew(4)
    screen = (await queue_up(crew))[-1]
    for person in others:
        await person.tap(server.saying("Are you here?")[0], "here")
    answer_id = screen.ids("here")[0]

    await last.tap(screen, answer_id)
    assert screen.ids("hand")

    second_tap = await last.forge(screen, answer_id)
    assert "You have a seat" in second_tap.text


async def test_nobody_loses_their_place_to_a_call_in_an_outage(server):
    await queue_up(server.crew(4))

    with server.unavailable():
        await server.wait(5 * MINUTE)
    await server.wait(MINUTE)

    assert len(server.saying("Are you here?")[0].pings) == 4


async def test_a_host_cannot_start_with_someone_whom_the_bot_has_seated_since(server):
    event = await Event.new(server, 4, start="in 10m")
    host = server.member("Host")
    lobby = await server.open_lobby([host, event.people[0]])
    await server.wait(10 * MINUTE)

    refusal = await host.tap(lobby, "start")

    assert "Ada is in another live game" in refusal.text
    assert len(games_of(server, event.people[0])) == 1


@pytest.mark.logs_errors
async def test_a_table_that_is_set_aside_keeps_nobody_from_the_queue(server):
    crew = server.crew(4)
    await server.start_game(crew)
    server.sql("UPDATE tables SET rules = 'damaged'")
    await server.restart()
    await crew[0].command("games")

    await queue_up(crew)

    assert server.saying("Are you here?")


async def test_a_live_game_that_is_long_out_of_reach_goes_async_to_free_its_people(
    server,
):
    crew = server.crew(4)
    await server.start_game(crew[:2])
    await server.deny("view_channel")
    await server.wait(2 * HOUR)
    server.channel = server.guild.create_text_channel("new")

    await queue_up(crew)

    assert server.saying("Are you here?")

    table = await server.table()
    assert not table.is_live
