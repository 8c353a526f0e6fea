"""Finding a game: the list of free seats, the queues, and the alerts of new tables."""

import pytest

from club.clocks.units import DAY, HOUR, MINUTE


async def queue(people, pace="live", computers=False, channel=None):
    """Have the people join a queue, and return the last one's `find` screen."""
    for person in people:
        shown = (await person.command("find", channel=channel)).message
        await person.choose(shown, "wait", pace)
        if computers:
            await person.tap(shown, "fill")
    return shown


async def check_table_of_four(server, people):
    """Assert that the newest table has four seats, and exactly those people."""
    table = await server.table()
    assert {person.player.user_id for person in table.people.values()} == ids(people)
    assert len(table.seats) == 4


def ids(people):
    return {person.id for person in people}


async def test_it_lists_lobbies_and_free_seats_in_channels_that_i_can_see(server):
    ada, ben, cleo, dev = server.crew(4)
    await server.start_game([ada, ben, cleo])
    question = (await cleo.command("leave")).message
    await cleo.tap(question, "quit")
    await server.open_lobby([ada], pace="async", edition="classic")
    bens_channel = await server.channel_for(ben)
    await ben.command("new", channel=bens_channel)

    bens_screen = (await ben.command("find")).message
    assert len(bens_screen.controls("sit", enabled=False)) == 2

    adas_screen = (await ada.command("find")).message
    assert not adas_screen.ids("claim")

    found = (await dev.command("find")).message
    assert "Async, all rounds at once" in found.text
    assert "Classic edition" in found.text
    assert "Ada" in found.text
    assert [tap_id.split(":")[0] for tap_id in found.ids()] == ["sit", "claim", "wait"]

    claimed = await dev.tap(found, "claim")
    assert "Round 1 of 10" in claimed.text

    joined = await dev.tap(found, "sit")
    assert "time zone" in joined.text
    assert "Dev" in server.lobby.text


async def test_it_pages_and_leaves_out_full_lobbies(server):
    ada, ben, *hosts = server.crew(7)
    await server.open_lobby([ada], computers=7)
    for host in hosts:
        await host.command("new")

    found = (await ben.command("find")).message
    first_page = found.ids("sit")
    await ben.tap(found, "find")
    second_page = found.ids("sit")

    listed = first_page + second_page
    assert len(listed) == 5
    assert len(set(listed)) == 5


async def test_nothing_crosses_between_servers(server):
    crew = server.crew(3)
    await server.open_lobby(crew[:1])
    await queue(crew, "async")
    other = server.env.create_guild()
    channel = other.create_text_channel("games")
    zed = server.member("Zed", guild=other)
    await server.env.settle()

    shown = await queue([zed], "async", channel=channel)
    assert "No table has room" in shown.text
    assert "1 is waiting" in shown.text

    refusal = await zed.forge(shown, f"sit:{server.table_id}")
    assert "do not know that table" in refusal.text


async def test_four_get_an_async_table_where_the_first_of_them_asked(server):
    crew = server.crew(4)
    elsewhere = server.guild.create_text_channel("elsewhere")
    await queue(crew[:1], "async")
    await server.restart()

    found = await crew[1].command("find")
    assert "Async, all rounds at once · 1 is waiting" in found.text

    shown = await queue(crew[1:], "async", channel=elsewhere)
    assert shown.ids("hand")

    await check_table_of_four(server, crew)
    (call,) = server.saying("sets sail")
    assert call.pings == ids(crew)
    assert call.channel_id == server.channel.threads[0].id

    found = await crew[0].command("find")
    assert "in the queue" not in found.text


async def test_a_table_never_opens_where_one_of_them_cannot_play(server):
    ada, *others = server.crew(4)
    adas_channel = await server.channel_for(ada)
    await queue([ada], "async", channel=adas_channel)
    await queue(others, "async")
    table = await server.table()
    assert table.place.channel_id == server.channel.id


async def test_a_live_match_starts_only_with_those_who_answer(server):
    *keen, asleep, late = server.crew(5)
    shown = await queue([*keen, asleep])
    assert shown.ids("here")
    (call,) = server.saying("Are you here?")
    assert call.pings == ids([*keen, asleep])

    refusal = await late.tap(call, "here")
    assert "for others" in refusal.text

    for person in keen:
        await person.tap(call, "here")
    assert "Here: Ada, Ben, Cleo" in call.text

    await server.wait(2 * MINUTE)
    (told,) = server.saying("fell through")
    assert told.pings == ids(keen)
    assert "keep your place" in told.text
    (missed,) = server.saying("missed the call")
    assert missed.pings == {asleep.id}

    await queue([late])
    assert not server.saying("fell through")
    (call,) = server.saying("Are you here?")
    present = [*keen, late]
    taps = [(person, call, call.ids("here")[0]) for person in present]
    await server.at_once(*taps)
    await check_table_of_four(server, present)
    assert not server.saying("Are you here?")
    assert server.board.channel_id == server.channel.id


@pytest.mark.parametrize(
    ("pace", "long_enough"), [("live", 5 * MINUTE), ("async", 12 * HOUR)]
)
async def test_two_who_agree_to_computers_get_them_after_a_while(
    server, pace, long_enough
):
    *willing, choosy = server.crew(3)
    await queue([choosy], pace)
    await queue(willing, pace, computers=True)

    await server.wait(long_enough - 5)
    assert not server.public

    await server.wait(5)
    if pace == "live":
        for person in willing:
            await person.tap(server.saying("Are you here?")[0], "here")
    await check_table_of_four(server, willing)
    found = await choosy.command("find")
    assert "in the queue" in found.text


@pytest.mark.parametrize(
    ("pace", "lifetime"), [("live", 30 * MINUTE), ("async", 7 * DAY)]
)
async def test_a_place_lapses_and_can_be_left(server, pace, lifetime):
    ada, ben = server.crew(2)
    await queue([ada], pace)
    bens_screen = await queue([ben], pace)
    await ben.tap(bens_screen, "unwait")

    await server.wait(lifetime - 5)
    found = await ada.command("find")
    assert "1 is waiting" in found.text

    await server.wait(5)
    assert server.sql("SELECT * FROM queue") == []


async def test_someone_who_has_left_the_server_is_not_matched(server):
    gone, *crew = server.crew(5)
    await queue([gone], "async")
    await server.remove(gone)

    await queue(crew, "async")

    await check_table_of_four(server, crew)


async def test_a_call_ends_as_soon_as_it_cannot_succeed(server):
    ada, *others = crew = server.crew(4)
    await queue(crew)

    await ada.tap(server.saying("Are you here?")[0], "unwait")

    (told,) = server.public
    assert told.pings == ids(others)
    assert "keep your place" in told.text


async def test_nobody_is_called_in_the_middle_of_a_live_game(server):
    ada, *others = server.crew(4)
    await queue([ada])
    await server.start_game([ada], computers=1, sizes="1")
    await queue(others)
    assert not server.saying("Are you here?")

    await server.play([ada])
    await server.wait(30)
    assert server.saying("Are you here?")


async def test_a_match_is_made_once_discord_knows_the_server_again(server):
    crew = server.crew(2)
    await queue(crew, "async", computers=True)

    with server.unavailable():
        await server.wait(12 * HOUR)
    assert not server.public

    await server.wait(30)
    await check_table_of_four(server, crew)


async def test_the_queue_is_refused_where_no_table_could_open(server):
    channel = await server.channel_without("send_messages")
    (ada,) = server.crew(1)
    shown = (await ada.command("find", channel=channel)).message

    refusal = await ada.choose(shown, "wait", "live")
    assert "Send Messages" in refusal.text


@pytest.fixture
async def role(server):
    answer = await server.member("Boss", manager=True).admin("alerts", minutes=20)
    assert "at most once in 20" in answer.text
    return server.roles_made_by_the_bot[0]


async def test_the_role_is_pinged_at_most_once_in_its_time(server, role):
    ada, ben, *hosts = server.crew(5)
    shown = (await ben.command("find")).message
    await ben.tap(shown, "alerts")
    assert role.id in server.roles_of(ben)
    assert shown.ids("alerts") == ["alerts:0"]

    await server.start_game([ada], computers=1, pace="async")
    await server.wait(MINUTE)
    assert server.pinged_roles == []

    for host in hosts:
        await host.command("new")
        await server.wait(MINUTE)
        await server.restart()
    assert server.pinged_roles == [[role.id]]

    await server.wait(20 * MINUTE)
    await server.open_lobby([ada])
    await server.wait(MINUTE)
    assert server.pinged_roles == [[role.id]] * 2

    (alert,) = server.saying("looking for players")
    await ben.tap(alert, "sit")
    assert "Ben" in server.lobby.text

    await ben.tap(alert, "alerts")
    assert role.id not in server.roles_of(ben)

    await ada.tap(server.lobby, "start")
    assert not server.saying("looking for players")


async def test_a_long_queue_is_matched_to_its_end_once_discord_answers_again(server):
    people = [server.member(f"Sailor {number}") for number in range(29)]
    found = (await people[0].command("find")).message
    with server.unavailable():
        for person in people:
            await person.forge(found, "wait:async")
        await server.wait(10)
    assert server.sql("SELECT count(*) FROM queue") == [(29,)]

    await server.wait(60)
    assert server.sql("SELECT count(*) FROM queue") == [(1,)]
    assert server.sql("SELECT count(*) FROM tables") == [(7,)]
