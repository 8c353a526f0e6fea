"""Who may organise an event, what they can do, and how the event survives trouble."""

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from club.owners import Owner
from tests.support.events import Event
from tests.support.games import ratings


async def test_managers_choose_who_may_organise(server):
    role = server.guild.create_role("Hosts")
    boss = server.member("Boss", manager=True)
    ada = server.member("Ada", roles=[role])
    ben = server.member("Ben")
    await server.env.settle()

    refusal = await ada.command("event new")
    assert "may not organise" in refusal.text

    help_screen = (await ada.command("help")).message
    refusal = await ada.forge(help_screen, "anyone_organises:1")
    assert "Manage Server" in refusal.text

    shown = (await boss.admin("events")).message
    await boss.choose(shown, "organiser_roles", role)
    answer = await ada.command("event new")
    assert answer.form

    refusal = await ben.command("event new")
    assert "may not organise" in refusal.text

    await boss.tap(shown, "anyone_organises")
    answer = await ben.command("event new")
    assert answer.form


async def test_a_start_waits_for_the_organisers_zone_and_nothing_is_typed_twice(server):
    boss = server.member("Boss", manager=True)
    form = await boss.command("event new")

    answer = await boss.submit(
        form, name="Cup", start="20:00", day=["2026-01-03"], rounds=["5"]
    )
    asked = answer.message
    assert not server.public

    zone_form = await boss.tap(asked, "zone")
    saved = await boss.submit(zone_form, zone="Oslo")
    answer = await boss.tap(saved.message, "event_when")
    assert "is posted" in answer.text
    (board,) = server.public
    assert "5 rounds and a final" in board.text
    assert "<t:1767466800:F>" in board.text


async def test_a_start_that_cannot_be_read_is_picked_instead(server):
    boss = server.member("Boss", manager=True)
    await boss.command("settings", zone="UTC")

    form = await boss.command("event new")
    asked = (await boss.submit(form, name="Cup", start="soonish")).message
    assert 'cannot read "soonish"' in asked.text

    await boss.choose(asked, "event_when", "2026-01-02")
    await boss.choose(asked, "event_at", asked.options("event_at")[0])
    assert "## 🏆 Cup" in server.public[0].text


async def test_only_its_organiser_or_a_manager_runs_it_and_only_in_its_server(server):
    event = await Event.new(server, 1)
    (ada,) = event.people
    desk = await event.desk()
    event_id = desk.ids()[0].split(":")[1]
    confirmations = [
        f"{verb}:{event_id}:1" for verb in ("cancel_event", "postpone", "hurry")
    ]

    for tap_id in desk.ids() + confirmations:
        refusal = await ada.forge(event.board, tap_id)
        assert "Only the event's organiser" in refusal.text

    other = server.env.create_guild()
    channel = other.create_text_channel("games")
    stranger = server.member("Zed", manager=True, guild=other)
    await server.env.settle()
    listed = (await stranger.command("event list", channel=channel)).message
    assert "none yet" in listed.text

    for tap_id in (*event.board.ids(), *desk.ids()):
        refusal = await stranger.forge(listed, tap_id)
        assert "do not know that event" in refusal.text


async def test_an_event_in_a_hidden_channel_is_listed_for_nobody_else(server):
    boss = server.member("Boss", manager=True)
    ada = server.member("Ada")
    channel = await server.channel_for(boss)
    form = await boss.command("event new", channel=channel)
    await boss.submit(form, name="Secret", start="in 2h")

    organisers_list = await boss.command("event list")
    assert "Secret" in organisers_list.text

    adas_list = await ada.command("event list")
    assert "Secret" not in adas_list.text
    assert not server.scheduled_events


async def test_its_scheduled_event_follows_it(server):
    event = await Event.new(server, 1)
    (listed,) = server.scheduled_events
    assert listed.name == "Friday Plunder"
    assert listed.scheduled_start_time[:16] == "2026-01-01T02:00"

    await event.postpone("in 5h")
    assert server.saying("has a new time")[0].pings == {event.people[0].id}

    await server.restart()
    (listed,) = server.scheduled_events
    assert listed.scheduled_start_time[:16] == "2026-01-01T05:00"

    await event.confirm("cancel_event")
    assert not server.scheduled_events
    (notice,) = [message for message in server.saying("is cancelled") if message.plain]
    assert notice.pings == {event.people[0].id}


async def test_with_too_few_it_waits_and_tells_its_organiser(server):
    event = await Event.new(server, 4)
    await server.wait(2 * HOUR - MINUTE)

    await event.check_in(event.people[:3])
    await server.wait(MINUTE)

    (told,) = server.saying("is held up")
    assert told.pings == {event.organiser.id}
    assert "3 of the 4" in told.text

    desk = await event.desk()
    refusal = await event.organiser.tap(desk, "next_round")
    assert "takes 4 people" in refusal.text

    await event.check_in(event.people[3:])
    assert not server.saying("is held up")

    await event.enter("Zed")
    await server.wait(2 * MINUTE)
    seated = await event.sit_down()
    assert len(seated) == 5, "those who come just after still get a seat"


async def test_only_those_who_check_in_are_seated_and_the_rest_can_come_later(server):
    event = await Event.new(server, 5)
    await event.confirm("open_check_in")
    await event.check_in(event.people[:4])
    await server.wait(15 * MINUTE)
    seated = await event.sit_down()
    assert seated == event.people[:4]
    (told,) = server.saying("had not checked in")
    assert told.pings == {event.people[4].id}

    answer = await event.people[4].tap(told, "attend")
    assert "began without you" in answer.text

    await event.people[0].tap(event.board, "withdraw")
    await event.play_round()
    await event.confirm("next_round")
    seated = await event.sit_down()
    assert seated == event.people[1:]


async def test_a_deleted_channel_loses_neither_the_event_nor_its_games(server):
    event = await Event.begun(server, 4, kind="league")
    server.delete_channel(server.channel)
    event.channel = server.channel = server.guild.create_text_channel("new")
    await server.env.settle()
    assert "Nothing is lost" in event.organiser.dms[0].text

    await server.wait(10 * DAY)
    desk = await event.desk()
    assert "channel has been deleted" in desk.text

    await event.confirm("move_event")
    assert not event.organiser.dms

    await server.wait(HOUR)
    (table,) = await event.tables()
    assert table.move_count == 0
    assert all(seat.timing.deadline for seat in table.seats)
    assert f"<#{table.place.thread_id}>" in event.board.text
    assert server.board.channel_id == table.place.thread_id

    await event.play_round()
    assert "Round 1 of 3 is over" in event.board.text


async def test_without_permission_it_waits_and_then_goes_on_by_itself(server):
    event = await Event.new(server, 4, kind="league")
    await server.deny("send_messages")
    await server.wait(3 * HOUR)
    assert "Send Messages" in event.organiser.dms[0].text

    tables = await event.tables()
    assert not tables

    await server.deny()
    await server.wait(12 * MINUTE)
    assert "Round 1 of 3" in event.board.text


@pytest.mark.parametrize("refusal", [(400, 160006), (403, 50013)])
async def test_a_table_that_gets_no_thread_plays_in_the_channel(server, refusal):
    server.fail("POST", f"/channels/{server.channel.id}/threads", *refusal)
    event = await Event.begun(server, 8)

    tables = await event.tables()
    assert len(tables) == 2
    assert [table.place.thread_id for table in tables].count(None) == 1
    assert "gave it no thread" in event.board.text

    await event.play_round()
    assert "Round 1 of 3 is over" in event.board.text


async def test_a_game_is_rated_unless_stand_ins_had_to_finish_it(server):
    event = await Event.begun(server, 8, sizes="5x5", rounds=["1"])
    slow, quick = await event.tables()

    await event.confirm("hurry_which", slow.id)
    hurried = (await event.tables())[0]
    assert not hurried.result.forfeits
    assert not server.saying("did not finish")

    await event.play_round()
    assert set(ratings(server)) == {person.name for person in quick.people.values()}

    hurried = (await event.tables())[0]
    last_message = server.messages(hurried.place.thread_id)[-1]
    assert "Not rated" in last_message.text


async def test_a_nights_table_stays_live_when_everyone_walks_away(server):
    event = await Event.begun(server, 4, sizes="3x3")
    ada = (await event.sit_down())[0]
    refusal = await ada.forge(server.board, f"async:{server.table_id}")
    assert "stays live" in refusal.text

    await server.wait(HOUR)
    table = await server.table()
    assert table.is_live
    assert table.status.is_over
    assert "Round 1 of 3 is over" in event.board.text


async def test_someone_who_is_removed_leaves_their_table_and_returns_only_if_let_in(
    server,
):
    event = await Event.begun(server, 5)
    ada = event.people[0]
    await event.confirm("remove_entrant", ada.actor)

    refusal = await ada.tap(event.board, "attend")
    assert "removed you" in refusal.text
    assert server.saying("has removed you")[0].pings == {ada.id}

    await event.play_round()
    await event.confirm("remove_entrant", ada.actor)
    answer = await ada.tap(event.board, "attend")
    assert "You are in" in answer.text

    await event.confirm("remove_entrant", ada.actor)
    await event.confirm("end_event")
    rows = await event.rows()
    assert {row["name"][1:] for row in rows} == {
        person.name for person in event.people[1:]
    }


async def test_it_is_handed_over_only_to_someone_who_may_organise(server):
    event = await Event.new(server, 1)
    (ada,) = event.people
    boss = event.organiser

    async def hand_over():
        desk = await event.desk()
        form = await boss.tap(desk, "hand_over")
        return await boss.submit(form, heir=[ada.actor])

    refusal = await hand_over()
    assert "Ada may not organise" in refusal.text

    settings = (await boss.admin("events")).message
    await boss.tap(settings, "anyone_organises")
    await hand_over()
    assert server.saying("You now organise")[0].pings == {ada.id}

    desk = (await ada.command("event manage")).message
    assert desk.ids("cancel_event")


async def test_cancelling_calls_its_games_off(server):
    event = await Event.begun(server, 4)

    await event.confirm("cancel_event")

    assert server.saying("called the game off")
    assert not event.podium

    listed = await event.people[0].command("event list")
    assert "cancelled" in listed.text


async def test_a_second_tap_on_next_round_skips_none(server):
    event = await Event.begun(server, 4, kind="league")
    boss = event.organiser
    desk = await event.desk()
    asked = (await boss.tap(desk, "next_round")).message
    tap_id = asked.ids()[-1]

    await server.at_once((boss, asked, tap_id), (boss, asked, tap_id))
    refusal = await boss.forge(asked, tap_id)

    assert "moved on" in refusal.text

    first, second = await event.tables()
    assert first.status.is_over
    assert not second.status.is_over


async def test_a_night_that_an_outage_has_missed_waits_for_its_organiser(server):
    event = await Event.new(server, 4)
    await server.restart(down_for=DAY)
    assert server.saying("is held up")[0].pings == {event.organiser.id}
    assert not server.saying("Check in now")

    await event.postpone("in 10m")
    await event.check_in()
    await server.wait(10 * MINUTE)
    assert "Round 1 of 3" in event.board.text


async def test_the_format_and_rules_are_set_until_it_begins(server):
    event = await Event.new(server, 4, kind="league")
    boss = event.organiser
    desk = await event.desk()

    form = await boss.tap(desk, "event_format")
    await boss.submit(form, name="**Cup** @everyone", gap=["2"], also=["final"])
    assert "3 rounds and a final · 2 days each" in event.board.text
    assert "@everyone" not in event.board.text
    assert not server.scheduled_events

    rules_id = desk.ids("house")[0]
    await boss.tap(desk, rules_id)
    refusal = await boss.choose(desk, "house_switches", "graybeard")
    assert "exactly two" in refusal.text

    await event.confirm("next_round")
    refusal = await boss.forge(desk, rules_id)
    assert "has begun" in refusal.text


async def test_a_postponement_during_a_round_shuts_nobody_out(server):
    event = await Event.begun(server, 8)
    await event.postpone("in 2h")
    await event.confirm("next_round")
    seated = await event.sit_down()
    assert len(seated) == 8

    await event.postpone("in 1m")
    await server.wait(MINUTE)
    await event.play_round()
    assert "Round 2 of 3 is over" in event.board.text, "there is still a break"

    await server.wait(3 * MINUTE)

    await event.postpone("in 2h")
    await event.play_round()
    await server.wait(2 * HOUR - MINUTE)
    everyone = {person.id for person in event.people}
    assert server.saying("Check in now")[0].pings == everyone


async def test_a_call_that_was_refused_goes_out_when_the_permission_is_back(server):
    event = await Event.new(server, 4)
    await server.wait(100 * MINUTE)
    await server.deny("send_messages")
    await server.wait(6 * MINUTE)
    await server.deny()
    await event.desk()
    assert server.saying("Check in now")


async def test_nothing_is_decided_while_discord_says_nothing_of_the_server(server):
    event = await Event.new(server, 4, kind="league")
    with server.unavailable():
        await server.wait(2 * HOUR + MINUTE)
    tables = await event.tables()
    assert not tables
    assert not event.organiser.dms

    await server.wait(MINUTE)
    tables = await event.tables()
    assert tables[0].place.thread_id


@pytest.mark.parametrize("asked_for", ["event", "server"])
async def test_a_retry_that_is_asked_for_during_a_failing_call_is_not_lost(
    server, monkeypatch, asked_for
):
    """An event can be moved while an edit in its old channel is still on its way."""
    event = await Event.new(server)
    services = server.bot.services
    owner = Owner("event", server.sql("SELECT id FROM events")[0][0])
    edit = services.api.edit

    async def edit_while_a_retry_is_asked_for(*arguments):
        if asked_for == "event":
            services.delivery.retry_now(owner)
        else:
            services.delivery.retry_deliveries_now(server.guild.id)
        await edit(*arguments)

    monkeypatch.setattr(services.api, "edit", edit_while_a_retry_is_asked_for)
    board_path = f"/channels/{server.channel.id}/messages/{event.board.id}"
    server.fail("PATCH", board_path, 403, 50001)

    await event.enter("Ada")

    assert "1 has entered" in event.board.text
