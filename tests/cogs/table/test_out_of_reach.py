"""A table's clocks stand still while the bot cannot reach its server or channel."""

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from club.tables.status import Ending, Status
from tests.support import mishaps
from tests.support.events import Event
from tests.support.mishaps import moments_in, stand_in_moves
from tests.support.server import play_out

STOPPED = "The clocks are stopped"


async def test_a_game_night_sits_out_an_outage_of_its_server(server):
    event = await Event.begun(server, 4, sizes="2,2")
    crew = await event.sit_down()

    async with mishaps.outage(server):
        await server.wait(10 * MINUTE)
        assert "outage" in crew[0].hand.text
    await play_out(crew)

    assert stand_in_moves(server) == 0
    table = await server.table()
    assert table.status is Status.FINISHED
    assert "Round 1 of 3 is over" in event.board.text


async def test_a_clock_goes_on_from_where_it_stood(server):
    await server.start_game(server.crew(2))
    await server.wait(60)
    async with mishaps.outage(server):
        await server.wait(10 * MINUTE)

    await server.wait(29)
    assert stand_in_moves(server) == 0

    await server.wait(2)
    assert stand_in_moves(server) == 2


async def test_an_outage_that_is_noticed_only_at_a_deadline_costs_no_move(server):
    await server.start_game(server.crew(2))
    await server.wait(60)

    with server.unavailable():
        await server.wait(2 * MINUTE)
    await server.wait(MINUTE)

    assert stand_in_moves(server) == 0
    table = await server.table()
    assert table.place.reach_problem is None


async def test_an_async_game_is_where_it_was_when_the_bot_is_invited_back(server):
    ada, _ben = crew = server.crew(2)
    await ada.command("settings", dm_hand=True)
    await server.start_game(crew, pace="async")
    before = await server.table()

    await mishaps.remove_bot(server)
    await server.wait(3 * DAY)
    await mishaps.invite_bot(server)

    after = await server.table()
    assert after.move_count == 0
    assert after.place.thread_id == before.place.thread_id
    assert after.seats[0].timing.deadline == pytest.approx(
        before.seats[0].timing.deadline + 3 * DAY, abs=5
    )

    preferences = await server.bot.club.people.preferences(ada.id)
    assert not preferences.dms_closed
    reminders = server.saying("waiting for you")
    assert [moments_in(ping.text) for ping in reminders] == [
        [int(seat.timing.deadline)] for seat in after.seats
    ]


async def test_a_league_stops_when_its_channel_is_hidden_and_gets_the_time_back(server):
    event = await Event.begun(server, 4, kind="league")
    round_end = max(moments_in(event.board.text))

    await server.deny("view_channel")
    assert "View Channel" in event.organiser.dms[0].text

    await server.wait(8 * DAY)
    await server.deny()

    assert stand_in_moves(server) == 0
    assert not event.organiser.dms
    assert max(moments_in(event.board.text)) == pytest.approx(
        round_end + 8 * DAY, abs=5
    )
    table = await server.table()
    assert table.place.thread_id


async def test_a_league_stops_at_a_refusal_that_no_permission_explains(server):
    event = await Event.begun(server, 4, kind="league")
    ada = (await event.sit_down())[0]
    thread_id = (await server.table()).place.thread_id
    for place_id in (server.channel.id, thread_id):
        for method in ("POST", "PATCH"):
            server.fail(method, f"/channels/{place_id}/*", 403, 50001, times=None)

    await ada.move()
    await server.wait(8 * DAY)

    assert "cannot reach one of its tables" in event.organiser.dms[0].text
    assert stand_in_moves(server) == 0

    server.heal()
    await server.wait(HOUR)
    assert not event.organiser.dms
    table = await server.table()
    assert table.place.reach_problem is None


async def test_an_outage_takes_nothing_from_check_in(server):
    event = await Event.new(server, 5)
    await event.confirm("open_check_in")
    await event.check_in(event.people[:4])

    async with mishaps.outage(server):
        await server.wait(20 * MINUTE)
    await server.wait(10 * MINUTE)
    await event.check_in(event.people[4:])
    await server.wait(6 * MINUTE)

    seated = await event.sit_down()
    assert seated == event.people


async def test_the_hand_says_why_and_the_table_can_be_moved(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    await server.deny("send_messages")
    await server.wait(10 * MINUTE)
    assert STOPPED in ada.hand.text
    assert "Send Messages" in ada.hand.text

    advice = await ada.tap(ada.hand, "table")
    assert "in another channel" in advice.text

    server.channel = server.guild.create_text_channel("new")
    ada.hand = (await ada.command("hand")).message
    await ada.tap(ada.hand, "table")
    assert STOPPED not in ada.hand.text
    assert "Round 1" in server.board.text

    await server.wait(91)
    assert stand_in_moves(server) == 2


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (404, 10003), (503, 0)])
async def test_calls_that_fail_stop_the_clocks_until_one_gets_through(
    server, status, code
):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    for method in ("POST", "PATCH"):
        server.fail(
            method, f"/channels/{server.channel.id}/*", status, code, times=None
        )

    await server.wait(10 * MINUTE)
    await server.restart()
    await server.wait(10 * MINUTE)
    assert stand_in_moves(server) == 0

    hand = await ada.command("hand")
    assert STOPPED in hand.text
    attempts = [
        call
        for call in server.calls
        if call.path.startswith(f"/channels/{server.channel.id}/")
    ]
    assert len(attempts) < 45

    server.heal()
    await server.wait(10 * MINUTE)
    assert stand_in_moves(server) > 0


async def test_pings_that_automod_blocks_stop_the_clocks(server):
    server.fail("POST", "/channels/*/messages", 400, 200000, times=None)
    await server.start_game(server.crew(2), pace="async", open_hands=False)

    await server.wait(2 * DAY)

    assert stand_in_moves(server) == 0
    table = await server.table()
    assert table.place.reach_problem


async def test_a_table_is_not_moved_to_where_its_players_cannot_follow(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    await server.deny("view_channel")

    adas_channel = await server.channel_for(ada)
    refusal = await ada.command("table", channel=adas_channel)

    assert "Ben" in refusal.text
    table = await server.table()
    assert table.place.channel_id == server.channel.id


async def test_an_events_table_moves_only_with_its_event(server):
    event = await Event.begun(server, 4, kind="league")
    await server.deny("send_messages")

    new_channel = server.guild.create_text_channel("new")
    answer = await event.people[0].command("table", channel=new_channel)

    assert "organiser" in answer.text
    assert f"<#{server.channel.id}>" in answer.text
    table = await server.table()
    assert table.place.channel_id == server.channel.id


async def test_a_deleted_channel_stops_the_clocks_of_those_who_want_no_pings(server):
    crew = server.crew(2)
    for person in crew:
        await person.command("settings", notify="never")
    await server.start_game(crew)

    server.delete_channel(server.channel)
    await server.wait(10 * MINUTE)

    assert stand_in_moves(server) == 0


async def test_a_refused_dm_stops_no_clock(server):
    ada, _ben = crew = server.crew(2)
    await ada.command("settings", notify="dm", dm_hand=True)
    server.close_dms(ada)
    await server.start_game(crew)

    await server.wait(91)

    assert stand_in_moves(server) == 2


async def test_a_game_in_a_thread_needs_no_right_to_write_in_the_channel(server):
    await server.start_game(server.crew(2), pace="async")

    await server.deny("send_messages")

    table = await server.table()
    assert table.place.reach_problem is None


async def test_a_stand_in_that_holds_a_seat_waits_too(server):
    ada, ben, cleo = crew = server.crew(3)
    await server.start_game(crew, sizes="3")
    away = await cleo.command("away")
    await cleo.tap(away.message, "standin")
    await server.deny("send_messages")
    made_before = stand_in_moves(server)

    await play_out([ada, ben])
    await server.wait(MINUTE)
    assert stand_in_moves(server) == made_before

    await server.deny()
    await play_out([ada, ben])
    assert server.over


async def test_a_lobby_neither_starts_nor_expires_meanwhile(server):
    await server.open_lobby(server.crew(2))
    await server.deny("view_channel")

    await server.wait(3 * HOUR)
    await server.deny()

    table = await server.table()
    assert table.status is Status.LOBBY


async def test_the_time_to_open_ones_hand_is_kept(server):
    await server.start_game(server.crew(2), open_hands=False)
    async with mishaps.outage(server):
        await server.wait(10 * MINUTE)

    await server.wait(6 * MINUTE)
    assert stand_in_moves(server) == 0

    await server.wait(MINUTE)
    assert stand_in_moves(server) == 2


async def test_after_thirty_days_the_table_closes_with_no_result(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew, pace="async")
    await server.deny("view_channel")

    await server.wait(30 * DAY - MINUTE)
    games = await ada.command("games")
    assert STOPPED in games.text

    await server.wait(2 * MINUTE)

    table = await server.table()
    assert table.result.ending is Ending.OUT_OF_REACH
    assert not server.sql("SELECT * FROM results")


async def test_a_message_that_could_not_be_deleted_goes_once_the_channel_is_back(
    server,
):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    await server.wait(21)
    server.fail("DELETE", "/channels/*", 403, 50001, times=None)

    await ada.bid(0)
    server.heal()
    await server.wait(MINUTE)

    assert not any(ada.id in ping.pings for ping in server.saying("waiting for you"))


async def test_a_game_whose_thread_is_deleted_goes_on_in_the_channel_at_once(server):
    await server.start_game(server.crew(2), pace="async")

    server.delete_channel(server.channel.threads[0])
    await server.env.settle()

    assert server.board.channel_id == server.channel.id


async def test_a_game_in_a_thread_does_not_stop_for_its_old_lobby(server):
    await server.start_game(server.crew(2), pace="async")
    await server.deny("send_messages")
    server.delete(server.lobby)

    backup = mishaps.back_up(server)
    await mishaps.restore(server, backup)

    table = await server.table()
    assert table.place.reach_problem is None


async def test_a_lobby_whose_warning_is_refused_backs_off(server):
    await server.open_lobby(server.crew(1))
    server.fail(
        "POST", f"/channels/{server.channel.id}/messages", 403, 50013, times=None
    )

    await server.wait(6 * HOUR)

    attempts = [call for call in server.calls if call.path.startswith("/channels/")]
    assert len(attempts) < 20


async def test_a_dm_that_is_refused_before_the_servers_are_known_closes_no_dms(server):
    ada, _ben = crew = server.crew(2)
    await ada.command("settings", dm_hand=True)
    await server.start_game(crew, pace="async")
    await mishaps.remove_bot(server)

    with mishaps.server_withheld(server):
        await server.restart()

    preferences = await server.bot.club.people.preferences(ada.id)
    assert not preferences.dms_closed


async def test_a_short_outage_at_the_end_of_a_leagues_round_is_given_back(server):
    event = await Event.begun(server, 4, kind="league")
    await event.postpone("in 50m")

    async with mishaps.outage(server):
        await server.wait(55 * MINUTE)
    await server.wait(49 * MINUTE)

    assert stand_in_moves(server) == 0

    await server.wait(2 * MINUTE)
    assert "Round 2 of 3" in event.board.text


async def test_an_organiser_cannot_have_stand_ins_finish_meanwhile(server):
    event = await Event.begun(server, 4, kind="league")
    await server.deny("view_channel")

    refusal = await event.confirm("hurry_which", server.table_id)

    assert "cannot reach" in refusal.text
    assert stand_in_moves(server) == 0


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage", ["UPDATE events SET state = '{}'", "UPDATE queue SET state = 'rum'"]
)
async def test_a_damaged_event_or_queue_stops_no_clock(server, damage):
    event = await Event.new(server, 2)
    ada = event.people[0]
    finder = await ada.command("find")
    await ada.choose(finder.message, "wait", "async")
    await server.start_game(event.people)
    server.sql(damage)

    await server.restart()
    await server.wait(91)

    assert stand_in_moves(server) == 2
