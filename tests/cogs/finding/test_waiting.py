"""People in a queue are offered a game meanwhile, and are told what concerns them."""

from club.clocks.units import DAY, HOUR, MINUTE
from club.finding.alerts import DELAY_SECONDS
from club.finding.queue import SECONDS_TO_ANSWER
from tests.support.games import stored_about_servers


async def queue_up(person, pace="live"):
    """Enter a queue, and return the screen that shows the place in it."""
    find = (await person.command("find")).message
    await person.choose(find, "wait", pace)
    return find


async def turn_alerts_on(server):
    role = server.guild.create_role("Sailors")
    await server.member("Boss", manager=True).admin("alerts", role=role)
    return role


async def test_someone_alone_may_play_meanwhile_and_is_still_called(server):
    ada, *others = server.crew(4)
    adas_screen = await queue_up(ada)
    hand = (await ada.tap(adas_screen, "play_now")).message
    assert hand.ids("bid")

    others_screens = [await queue_up(person) for person in others]

    (call,) = server.public
    assert ada.id in call.pings
    assert call.plain
    assert not others_screens[0].ids("play_now")

    for person in (ada, *others):
        await person.tap(call, "here")
    assert (await server.table()).seat_of(ada.id) is not None


async def test_waiting_people_ping_the_alert_role_once_and_are_counted(server):
    ada, ben = server.crew(2)
    role = await turn_alerts_on(server)

    await queue_up(ada)
    await server.wait(DELAY_SECONDS)
    (alert,) = server.public
    assert "1 person is waiting" in alert.text

    await ben.tap(alert, "wait")
    await server.wait(DELAY_SECONDS)
    assert "2 people are waiting" in alert.text
    assert server.pinged_roles == [[role.id]]


async def test_the_alert_goes_with_its_people_and_a_newcomer_does_not_revive_it(
    server,
):
    ada, ben = server.crew(2)
    await turn_alerts_on(server)
    adas_screen = await queue_up(ada)
    await server.wait(DELAY_SECONDS)

    await ada.tap(adas_screen, "unwait")
    await queue_up(ben)
    await server.wait(DELAY_SECONDS)

    assert server.public == []
    assert len(server.pinged_roles) == 1


async def test_a_deleted_alert_does_not_ping_again(server):
    ada, ben = server.crew(2)
    await turn_alerts_on(server)
    await queue_up(ada)
    await server.wait(DELAY_SECONDS)

    server.delete(server.public[0])
    await queue_up(ben)

    assert server.public == []


async def test_they_are_told_of_a_lobby_at_their_pace_until_it_starts(server):
    ada, ben, cleo, host = server.crew(4)
    await queue_up(ada)
    await queue_up(ben)
    await queue_up(cleo, "async")

    lobby = await server.open_lobby([host])
    await server.wait(DELAY_SECONDS)
    (news,) = server.saying("has a seat free")
    assert news.pings == {ada.id, ben.id}

    await ada.tap(news, "sit")
    await host.tap(lobby, "start")
    assert server.saying("has a seat free") == []


async def test_they_hear_of_no_lobby_that_is_their_own_or_hidden_from_them(server):
    ada, ben = server.crew(2)
    hidden = await server.channel_for(ben)
    await queue_up(ada)

    await server.open_lobby([ada])
    await ben.command("new", channel=hidden)
    await server.wait(DELAY_SECONDS)

    assert len(server.public) == 1
    assert len(server.messages(hidden.id)) == 1


async def test_lobby_after_lobby_does_not_ping_them_again_and_again(server):
    ada, *hosts = server.crew(4)
    await queue_up(ada)

    for host in hosts:
        await server.open_lobby([host])
        await server.wait(DELAY_SECONDS)

    assert len(server.saying("has a seat free")) == 1


async def test_they_are_told_when_their_place_lapses_and_can_wait_again(server):
    ada = server.member("Ada")
    await queue_up(ada)

    await server.wait(30 * MINUTE)
    (news,) = server.public
    assert news.pings == {ada.id}
    assert "left the queue" in news.text

    again = await ada.tap(news, "wait")
    assert "You are in the queue" in again.text
    assert server.public == []


async def test_those_who_miss_the_call_are_told_together_for_a_while(
    server,
):
    crew = server.crew(4)
    for person in crew:
        await queue_up(person)

    await server.wait(SECONDS_TO_ANSWER)
    (news,) = server.public
    assert "missed the call" in news.text
    assert news.pings == {person.id for person in crew}

    await server.wait(HOUR)
    assert server.public == []
    assert server.sql("SELECT * FROM lapsed_places") == []


async def test_the_news_pings_nobody_in_their_quiet_hours(server):
    ada = server.member("Ada")
    await ada.command("settings", zone="UTC")
    await queue_up(ada, "async")  # The simulated clock starts at midnight UTC.

    await server.wait(7 * DAY)

    (news,) = server.public
    assert not news.stored.ping_user_ids
    assert news.silent


async def test_an_erasure_takes_the_news_of_a_lapse_away(server):
    ada = server.member("Ada")
    await queue_up(ada)
    await server.wait(30 * MINUTE)

    privacy = await ada.command("privacy")
    confirmation = await ada.tap(privacy.message, "erase")
    await ada.tap(confirmation.message, "erase")

    assert server.public == []
    assert "lapsed_places" not in stored_about_servers(server)
