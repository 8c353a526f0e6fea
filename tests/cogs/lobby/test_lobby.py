"""People open a lobby, fill its seats, set its rules and start it."""

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from club.tables.views import view_table
from presentation.results import why_closed


async def set_time(host, **values):
    setup = await host.server.setup(host)
    form = await host.tap(setup, "time")
    return await host.submit(form, **values)


async def test_the_host_role_passes_on_and_an_empty_lobby_closes(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada, ben], computers=1)
    refusal = await ben.tap(lobby, "start")
    assert "Only the host" in refusal.text

    refusal = await ben.tap(lobby, "join")
    assert "already have a seat" in refusal.text

    await ada.tap(lobby, "leave")
    assert "**Ben** (host)" in lobby.text
    assert "Ada" not in lobby.text

    confirmation = await ben.tap(lobby, "leave")
    assert confirmation.message.private
    assert "has closed" in confirmation.text


async def test_a_host_who_ends_their_lobby_is_told_so_privately(server):
    ada, ben = server.crew(2)
    await server.open_lobby([ada, ben])

    confirmation = await ada.command("end")

    assert confirmation.message.private
    table = await server.table()
    assert table.status.is_over
    assert why_closed(view_table(table)) in confirmation.text


async def test_the_host_removes_people_and_computers(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada, ben], computers=1)
    refusal = await ben.tap(lobby, "setup")
    assert "Only the host" in refusal.text

    seats = await server.setup(ada, lobby)
    for key in seats.options("unseat"):
        await ada.choose(seats, "unseat", key)
    assert "1 of 8 seats" in lobby.text

    refusal = await ada.tap(lobby, "start")
    assert "needs two players" in refusal.text


async def test_rules_that_cannot_work_are_refused_with_the_reason(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada], computers=7)
    refused = await ben.tap(lobby, "join")
    assert "full" in refused.text

    refused = await server.choose_rules(ada, edition="classic")
    assert "seats 6" in refused.text

    await server.choose_rules(ada, extras=["loot"])
    refused = await server.choose_rules(ada, edition="classic")
    assert "classic edition has no" in refused.text
    assert "Modern" in lobby.text


async def test_a_game_in_its_own_thread_moves_back_if_the_thread_is_deleted(server):
    crew = server.crew(2)
    await server.start_game(crew, table=["thread"])
    (thread,) = server.channel.threads
    assert server.board.channel_id == thread.id
    assert thread.mention in server.lobby.text
    assert len(server.messages()) == 1

    server.delete_channel(thread)
    form = await crew[0].command("bid")
    await crew[0].submit(form, bid=["0"])
    assert server.board.channel_id == server.channel.id
    assert server.move_count == 1


async def test_a_lobby_opened_in_a_thread_is_played_there(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben], table=["thread"])
    (thread,) = server.channel.threads
    lobby = (await ben.command("new", channel=thread, pace="async")).message
    await ben.tap(lobby, "computer")
    await ben.tap(lobby, "start")

    assert "All rounds at once" in server.messages(thread.id)[-1].text


async def test_missing_permissions_are_named(server):
    (ada,) = server.crew(1)
    channel = await server.channel_without("send_messages")
    refused = await ada.command("new", channel=channel)
    assert "Send Messages" in refused.text
    assert server.sql("SELECT * FROM tables") == []

    channel = await server.channel_without("create_public_threads")
    answer = await ada.command("new", channel=channel, pace="async")
    lobby, warning = answer.messages[:2]
    assert "Create Public Threads" in warning.text

    await ada.tap(lobby, "computer")
    await ada.tap(lobby, "start")
    assert "All rounds at once" in server.messages(channel.id)[-1].text


async def test_a_command_asks_which_table_when_there_are_several(server):
    ada, ben, cleo = server.crew(3)
    refusal = await ada.command("hand")
    assert "not at any table" in refusal.text

    await server.start_game([ada, ben])
    await server.start_game([ada, cleo])
    bens_standings = await ben.command("standings")
    assert "Cleo" not in bens_standings.text

    asked = (await ada.command("standings")).message
    picked = await ada.choose(asked, "pick", asked.options("pick")[1])
    assert "Cleo" in picked.text

    asked = (await ada.command("bid")).message
    picked = await ada.choose(asked, "pick", asked.options("pick")[0])
    assert picked.form


async def test_reserved_seats_and_a_start_time(server):
    ada, ben, cleo, dev = server.crew(4)
    lobby = await server.open_lobby([ada], computers=5)
    seats = await ada.tap(lobby, "setup")
    await ada.choose(seats.message, "reserve", ben.actor, cleo.actor)
    refusal = await dev.tap(lobby, "join")
    assert "full" in refusal.text

    refusal = await set_time(ada, start="soonish")
    assert "cannot read" in refusal.text

    await set_time(ada, start="in 3h", move_seconds="45 s")
    assert "45 s a move" in lobby.text

    invitation = server.saying("kept for you")[0]
    await ben.tap(invitation, "join")
    await server.wait(3 * HOUR - MINUTE)
    assert not server.saying("sets sail")

    await server.wait(MINUTE)
    assert server.saying("sets sail")[0].pings == {ada.id, ben.id}
    assert not server.saying("kept for you")


async def test_idle_lobbies_expire(server):
    (ada,) = server.crew(1)
    await server.open_lobby([ada])
    slow = await server.open_lobby([ada], pace="async")
    await server.wait(HOUR)
    assert [message.id for message in server.public] == [slow.id]

    await server.wait(7 * DAY - HOUR)
    assert server.public == []


async def test_the_first_async_join_asks_for_the_zone_and_the_estimate_follows(server):
    ada, ben, cleo, dev = server.crew(4)
    for person in (ada, cleo, dev):
        await person.command("settings", zone="oslo")
    lobby = await server.open_lobby([ada, cleo, dev], pace="async-rounds")
    asked = await ben.tap(lobby, "join")
    assert "Ben" in lobby.text

    unknown = lobby.text
    choice = (await ben.submit(asked, zone="IST")).message
    settings = await ben.choose(choice, "zones", "Europe/Dublin")
    assert "Europe/Dublin" in settings.text
    assert "23:00–07:00" in settings.text
    assert " days" in lobby.text
    assert lobby.text != unknown


async def test_settings_keep_what_can_be_read(server):
    (ada,) = server.crew(1)
    answer = await ada.command("settings", zone="São Paulo", quiet="18-09")
    assert "12 hours at most" in answer.text
    assert "America/Sao Paulo" in answer.text

    misspelt = await ada.command("settings", zone="Olso")
    assert misspelt.message.options("zones")[0] == "Europe/Oslo"

    suggestions = await ada.suggestions("settings", "zone", "GMT-3")
    assert suggestions[0]["value"] == "UTC-03:00"


async def test_two_rematch_taps_open_one_lobby(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben], computers=1, extras=["whale"])
    boss = server.member("Boss", manager=True)
    ending = await boss.command("end")
    await boss.tap(ending.message, "close")
    final = server.public[-1]
    await server.at_once(
        *((person, final, final.ids("rematch")[0]) for person in (ada, ben))
    )

    (lobby,) = server.saying("(host)")
    assert "3 of 8 seats" in lobby.text
    assert "White Whale" in lobby.text
    assert "kept for" not in lobby.text


async def test_a_lobby_starts_by_itself_at_the_number_that_its_host_picked(server):
    ada, ben, cleo = server.crew(3)
    lobby = await server.open_lobby([ada])
    seats = await ada.tap(lobby, "setup")
    await ada.choose(seats.message, "start_with", "3")
    await ben.tap(lobby, "join")
    assert "as soon as it has 3 players" in lobby.text

    await cleo.tap(lobby, "join")
    assert server.saying("sets sail")[0].pings == {ada.id, ben.id, cleo.id}


async def test_a_host_is_told_when_their_lobby_is_full(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada], computers=6, pace="async")
    await ben.tap(lobby, "join")
    (told,) = server.saying("is full")
    assert told.pings == {ada.id}

    await ada.tap(told, "start")
    assert server.saying("sets sail")
    assert not server.saying("is full")


@pytest.mark.parametrize(
    ("pace", "lifetime", "warning"),
    [("live", HOUR, 10 * MINUTE), ("async", 7 * DAY, DAY)],
)
async def test_a_host_is_told_before_their_lobby_closes_and_can_keep_it(
    server, pace, lifetime, warning
):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada], pace=pace)
    await server.wait(lifetime - warning)
    (told,) = server.saying("will close soon")
    assert told.pings == {ada.id}

    await ada.tap(told, "keep_open")
    await server.wait(lifetime - MINUTE)
    assert lobby.ids("join")

    await server.wait(MINUTE)
    assert server.public == []
