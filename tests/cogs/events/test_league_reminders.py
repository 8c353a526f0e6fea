"""What a league tells its people before a round ends, and when that makes a sound."""

from datetime import UTC, datetime

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from tests.support.events import Event
from tests.support.mishaps import moments_in, outage

WARNING = "still have moves"
ASKED_AGAIN = "Are you back for it?"


def ids(people):
    return {person.id for person in people}


async def begin_slow_round(server, entrants=4, round_days=2):
    """Begin a league in which everyone opens their hand, and nobody moves."""
    event = await Event.league_begun(server, entrants, round_days)
    await event.sit_down()
    return event


async def leave_game(person):
    question = await person.command("leave")
    await person.tap(question.message, "quit")


async def people_by_table(event):
    return [
        [person for person in event.people if table.seat_of(person.id) is not None]
        for table in await event.tables()
    ]


async def move_to_local_hour(server, person, hour):
    """Give the person the time zone in which it is that hour now."""
    utc_hour = datetime.fromtimestamp(server.now, UTC).hour
    offset = (hour - utc_hour + 11) % 24 - 11
    await person.command("settings", zone=f"UTC{offset:+}")


# The warning to those with moves left


@pytest.mark.parametrize(("round_days", "warned_after"), [(2, DAY), (1, 12 * HOUR)])
async def test_those_still_playing_are_warned_until_they_finish(
    server, round_days, warned_after
):
    event = await begin_slow_round(server, 8, round_days)
    quick, slow = await people_by_table(event)
    await event.play_round(quick)

    await server.wait(warned_after - MINUTE)
    assert not server.saying(WARNING)

    await server.wait(MINUTE)
    (warning,) = server.saying(WARNING)
    assert warning.notified == ids(slow)

    my_table = await slow[0].tap(warning, "event_table")
    assert my_table.message.ids("hand")

    await event.play_round(slow)
    assert not server.saying(WARNING)


async def test_someone_with_only_a_last_card_is_not_warned(server):
    event = await Event.league_begun(server, 4, round_days=2, sizes="1")
    *bidders, slow = await event.sit_down()
    for person in bidders:
        await person.move()

    await server.wait(DAY)

    assert server.saying(WARNING)[0].notified == {slow.id}


async def test_the_warning_comes_once_across_restarts_and_goes_with_the_round(server):
    await begin_slow_round(server)
    await server.wait(DAY - 10 * MINUTE)
    await server.restart(down_for=20 * MINUTE)
    await server.wait(MINUTE)
    (warning,) = server.saying(WARNING)

    await server.restart(down_for=3 * HOUR)
    await server.wait(HOUR)
    assert [message.id for message in server.saying(WARNING)] == [warning.id]

    await server.wait(DAY)
    assert not server.saying(WARNING)


async def test_an_outage_puts_the_warning_off_with_the_end_of_the_round(server):
    event = await begin_slow_round(server)
    await server.wait(22 * HOUR)
    async with outage(server):
        await server.wait(5 * HOUR)

    await server.wait(HOUR)
    assert not server.saying(WARNING)

    await server.wait(HOUR + MINUTE)
    (warning,) = server.saying(WARNING)
    assert max(moments_in(warning.text)) == max(moments_in(event.board.text))


async def test_a_long_postponement_takes_the_warning_down_until_its_new_time(server):
    event = await begin_slow_round(server)
    await server.wait(DAY)

    await event.postpone("in 48h")
    assert not server.saying(WARNING)

    await server.wait(DAY)
    assert len(server.saying(WARNING)) == 1


async def test_a_short_postponement_only_corrects_the_warning(server):
    event = await begin_slow_round(server)
    await server.wait(DAY)
    (warning,) = server.saying(WARNING)

    await event.postpone("in 26h")

    assert max(moments_in(warning.text)) == max(moments_in(event.board.text))


async def test_a_round_that_is_cut_short_warns_at_once(server):
    event = await begin_slow_round(server, round_days=7)

    await event.postpone("in 7h")

    assert server.saying(WARNING)[0].notified == ids(event.people)


# Asking those who dropped out


async def test_only_a_dropout_is_asked_again_and_can_come_back(server):
    event = await begin_slow_round(server, 5, round_days=7)
    dropout, withdrawn, removed, *others = event.people
    for person in (dropout, withdrawn, removed):
        await leave_game(person)
    await event.play_round(others)
    await withdrawn.tap(server.saying("did not finish")[0], "withdraw")
    await event.confirm("remove_entrant", removed.actor)

    await server.wait(5 * DAY)
    assert not server.saying(ASKED_AGAIN)

    await server.wait(12 * HOUR)
    (question,) = server.saying(ASKED_AGAIN)
    assert question.notified == {dropout.id}
    assert not server.saying("did not finish")

    await dropout.tap(question, "attend")
    assert not server.saying(ASKED_AGAIN)

    await server.wait(36 * HOUR)
    seated = await event.sit_down()
    assert seated == [dropout, *others]


async def test_someone_who_left_a_game_that_still_runs_is_asked_in_time(server):
    event = await begin_slow_round(server)
    ada, *others = event.people
    await leave_game(ada)

    await server.wait(DAY)
    assert server.saying(WARNING)[0].notified == ids(others)

    await ada.tap(server.saying(ASKED_AGAIN)[0], "attend")
    await server.wait(DAY)
    seated = await event.sit_down()
    assert ada in seated


async def test_nobody_is_asked_back_in_the_last_round(server):
    event = await Event.new(server, 4, kind="league", sizes="3,3")
    await event.set_format(rounds=["1"], gap=["2"])
    await event.confirm("next_round")
    await event.sit_down()
    await leave_game(event.people[0])

    await server.wait(DAY)

    assert server.saying(WARNING)
    assert not server.saying(ASKED_AGAIN)


# Sound


async def test_a_notice_sounds_for_the_awake_and_waits_for_a_sleeper(server):
    event = await Event.new(server, 3, kind="league", start="in 48h")
    awake, asleep, unknown = event.people
    await move_to_local_hour(server, awake, 12)
    await move_to_local_hour(server, asleep, 2)

    await event.confirm("cancel_event")
    loud, silent = server.saying("** is cancelled")
    assert (loud.notified, loud.silent) == ({awake.id}, False)
    assert (silent.notified, silent.silent) == ({unknown.id}, True)

    await server.restart()
    await server.wait(5 * HOUR)
    *_earlier, on_waking = server.saying("** is cancelled")
    assert (on_waking.notified, on_waking.silent) == ({asleep.id}, False)


async def test_a_notice_that_is_posted_again_at_night_is_silent(server):
    event = await Event.new(server, 1, kind="league", start="in 48h")
    await move_to_local_hour(server, event.people[0], 20)
    await event.postpone("in 72h")
    assert not server.saying("has a new time")[0].silent
    await server.wait(5 * HOUR)

    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.env.settle()
    event.channel = elsewhere
    await event.confirm("move_event")

    (notice,) = [
        message
        for message in server.messages(elsewhere.id)
        if "has a new time" in message.text
    ]
    assert notice.silent


async def test_someone_who_vanished_from_a_running_game_is_asked_and_can_return(server):
    event = await Event.league_begun(server, 4, round_days=7, sizes="10,10")
    ada, *others = event.people
    for _day in range(6):
        for person in await event.sit_down(others):
            await person.move()
            await person.move()
        await server.wait(DAY)
    (question,) = server.saying(ASKED_AGAIN)
    assert ada.id in question.notified
    thread_id = (await event.tables())[0].place.id
    at_the_table = " ".join(message.text for message in server.messages(thread_id))
    assert "miss any further games" in at_the_table

    await ada.tap(question, "attend")
    await server.wait(DAY + MINUTE)

    _first_table, second_table = await event.tables()
    assert second_table.seat_of(ada.id) is not None


async def postpone_and_remove_a_sleeper(server, entrants):
    """Return a league, and an entrant who has slept through both of these changes."""
    event = await Event.new(server, entrants, kind="league", start="in 48h")
    ada = event.people[0]
    await move_to_local_hour(server, ada, 2)
    await event.postpone("in 72h")
    await event.confirm("remove_entrant", ada.actor)
    return event, ada


async def test_a_sleeper_hears_of_their_removal_even_if_a_round_begins_first(server):
    event, ada = await postpone_and_remove_a_sleeper(server, entrants=5)
    await event.confirm("next_round")

    await server.wait(12 * HOUR)

    (notice,) = [message for message in server.public if ada.id in message.notified]
    assert "removed" in notice.text


async def test_a_sleeper_who_is_no_longer_an_entrant_gets_no_other_notice(server):
    _event, ada = await postpone_and_remove_a_sleeper(server, entrants=3)

    await server.wait(6 * HOUR)

    (notice,) = [message for message in server.public if ada.id in message.notified]
    assert "removed" in notice.text
