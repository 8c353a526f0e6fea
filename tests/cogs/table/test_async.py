"""Async games have pings, quiet hours, a reserve of time and a stand-in.

The simulated clock starts at midnight UTC on 1 January.
"""

from itertools import cycle

import pytest

from club.clocks.units import DAY, HOUR, MINUTE


def authors(server):
    return dict(server.sql("SELECT author, count(*) FROM moves GROUP BY author"))


def pings_for(server, person):
    return [message for message in server.public if message.pings == {person.id}]


def pings_sent(server, person):
    sends = (
        call.json
        for call in server.calls
        if call.method == "POST" and call.path.endswith("/messages")
    )
    return sum(body["allowed_mentions"]["users"] == [person.id] for body in sends)


async def ada_waits_for_ben(server, pace="async", **bens_settings):
    ada, ben = server.crew(2)
    await ada.command("settings", zone="UTC", quiet="none", notify="never")
    if bens_settings:
        await ben.command("settings", **bens_settings)
    await server.start_game([ada, ben], pace=pace, open_hands=False)
    await ada.visit()
    return ada, ben


@pytest.mark.parametrize("pace", ["async", "async-rounds"])
async def test_a_game_over_days_with_everything_that_can_happen(server, pace):
    # New York's clocks change on day 66, in the middle of this game.
    await server.wait(64 * DAY)
    ada, ben, cleo, dev = server.crew(4)
    await ada.command("settings", zone="New York")
    await ben.command("settings", zone="Oslo", notify="dm")
    await cleo.command("settings", zone="Tokyo", notify="dm")
    server.close_dms(cleo)
    await server.start_game([ada, ben, cleo], pace=pace, open_hands=False)
    await server.wait(7 * HOUR)
    assert "waiting for you" in ben.dms[0].text
    assert pings_for(server, cleo), "closed DMs fall back to a mention"

    async def rounds_of_visits(people, until):
        for visits in range(300):
            if until():
                return
            await people[visits % len(people)].visit()
            if pace == "async-rounds" and not authors(server).get("stand_in"):
                await server.wait(HOUR)
            else:
                await server.wait(20 * MINUTE)
            if visits % 20 == 3:
                await server.restart()
        raise AssertionError(server.board.text)

    while "A stand-in plays" not in server.board.text:
        await ada.visit()
        await cleo.visit()
        await server.wait(8 * HOUR)
    await server.wait(8 * HOUR)
    await ben.tap(ben.dms[0], "back")
    by_stand_in = authors(server)["stand_in"]
    await server.restart(down_for=3 * DAY)
    leaving = await cleo.command("leave")
    await cleo.tap(leaving.message, "quit")
    await dev.tap(server.board, "claim")
    await rounds_of_visits([ada, ben, dev], until=lambda: server.over)

    assert "Dev" in server.saying("🥇")[0].text
    assert authors(server)["stand_in"] - by_stand_in <= 12
    movers = server.sql("SELECT DISTINCT player_id FROM moves WHERE author = 'person'")
    assert len(movers) == 4
    assert not server.saying("waiting for you")


async def test_one_visit_walks_through_every_bid_and_they_can_be_reviewed_and_changed(
    server,
):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben], pace="async")
    adas_moves = await ada.visit()
    assert adas_moves == 10
    assert "Your bids are in" in ada.hand.text
    await ada.tap(ada.hand, "rounds")
    assert ada.hand.text.count(": bid") == 10

    await ada.choose(ada.hand, "round", "7")
    await ada.tap(ada.hand, ada.hand.ids("bid")[7])
    assert "Round 7: bid **7**" in ada.hand.text
    assert "10 rounds wait" in server.board.text

    bens_moves = await ben.visit()
    assert bens_moves > 10
    assert "Yo-ho-ho" in server.board.text or "✅ Round 1" in server.board.text
    assert len(server.saying("All rounds at once")) == 1

    await server.wait(HOUR)
    await ben.visit()
    await ada.visit()
    await server.wait(HOUR)
    await ben.visit()
    assert "That is all for now" in ben.hand.text

    first_round = await ben.choose(server.board, "round", "1")
    assert "Round 1 result" in first_round.text


async def test_one_ping_after_quiet_hours_then_one_reminder_then_the_stand_in(server):
    _, ben = await ada_waits_for_ben(server, zone="UTC")
    await server.wait(7 * HOUR - MINUTE)
    assert not pings_for(server, ben)

    await server.wait(MINUTE)
    (ping,) = pings_for(server, ben)
    assert "10 rounds" in ping.text
    assert not ping.silent

    await ben.open_hand()
    # 22 + 24 waking hours from 07:00 on day 1 run out at 21:00 on day 3.
    await server.wait(2 * DAY + 11 * HOUR)
    (reminder,) = pings_for(server, ben)
    assert "running out" in reminder.text

    await server.wait(3 * HOUR - MINUTE)
    assert "stand_in" not in authors(server)
    assert pings_sent(server, ben) == 2

    await server.wait(MINUTE)
    assert authors(server)["stand_in"] == 10
    assert "A stand-in plays" not in server.board.text, "ten moves are one timeout"


async def test_without_a_zone_pings_are_silent_and_a_turn_lasts_30_hours(server):
    _, ben = await ada_waits_for_ben(server)
    assert pings_for(server, ben)[0].silent

    hand = await ben.open_hand()
    assert "Reserve: 24" in hand.text

    await server.wait(31 * HOUR)
    await ben.visit()
    await server.wait(HOUR)
    table = await server.table()
    bens_seat = table.seats[table.seat_of(ben.id)]
    assert round(bens_seat.timing.reserve_used / HOUR) == 1


async def test_one_look_a_day_needs_no_stand_in_and_no_reserve(server):
    # Oslo's summer time ends on day 298, in the middle of this game.
    await server.wait(295 * DAY)
    crew = ada, ben, _ = server.crew(3)
    await ada.command("settings", zone="Oslo")
    await ben.command("settings", zone="Oslo", quiet="none")
    await server.start_game(crew, pace="async", open_hands=False, sizes="3, 4")

    for hours in cycle([29, 20]):
        await server.wait(hours * HOUR)
        for person in crew:
            if not server.over:
                await person.visit()
        if server.over:
            break

    table = await server.table()
    assert "stand_in" not in authors(server)
    assert [seat.timing.reserve_used for seat in table.seats] == [0, 0, 0]


async def test_no_ping_while_playing(server):
    ada, ben = await ada_waits_for_ben(server, zone="UTC", quiet="none")
    await ben.visit()
    await ada.visit()
    assert not pings_for(server, ben)

    await server.wait(3 * MINUTE)
    assert len(pings_for(server, ben)) == 1
    assert pings_sent(server, ada) == 0


async def test_changing_settings_cannot_stretch_a_running_clock(server):
    _, ben = await ada_waits_for_ben(server, zone="UTC", quiet="none")
    await ben.open_hand()
    await ben.command("settings", quiet="0-12")
    await server.wait(12 * HOUR)
    await ben.command("settings", quiet="12-24")
    await server.wait(42 * HOUR)

    assert authors(server)["stand_in"] == 10


async def test_away_stops_the_clock_for_three_days_a_game(server):
    _, ben = await ada_waits_for_ben(server, zone="UTC", quiet="none")
    await ben.open_hand()
    away = (await ben.command("away")).message
    three_days = away.ids("away")[2]
    await ben.tap(away, three_days)
    assert "is away" in server.board.text

    await server.wait(3 * DAY - MINUTE)
    assert not pings_for(server, ben)

    await server.wait(53 * HOUR)
    refusal = await ben.forge(away, three_days)
    assert "used your three days" in refusal.text
    assert "stand_in" not in authors(server)

    await server.wait(2 * HOUR)
    assert "stand_in" in authors(server)


async def test_the_seat_can_be_handed_to_the_stand_in_but_not_by_the_last_person(
    server,
):
    ada, ben = await ada_waits_for_ben(server)
    bens_options = await ben.command("away")
    await ben.tap(bens_options.message, "standin")
    assert authors(server)["stand_in"] >= 10

    adas_options = await ada.command("away")
    refusal = await ada.tap(adas_options.message, "standin")
    assert "last person" in refusal.text

    hand = await ben.open_hand()
    await ben.tap(hand, "back")
    assert "stand-in" not in server.board.text


async def test_the_inbox_lists_waiting_games_first(server):
    ada, _ = await ada_waits_for_ben(server)
    await server.start_game([ada], computers=1, pace="async-rounds")
    inbox = (await ada.command("games")).message
    assert inbox.text.index("waits on you") < inbox.text.index("Waiting for **Ben**")

    hand = await ada.tap(inbox, "hand")
    assert hand.message.ids("bid")


async def test_the_only_legal_card_plays_itself_for_those_who_ask(server):
    crew = ada, _ = server.crew(2)
    settings = await ada.command("settings")
    await ada.tap(settings.message, "prefer:play_only_card:1")
    await server.start_game(crew, pace="async-rounds")

    def check_before_each_move():
        assert len(ada.hand.ids("play")) != 1
        return False

    await server.play(crew, until=check_before_each_move)

    movers = server.sql("SELECT DISTINCT player_id FROM moves WHERE author = 'order'")
    assert len(movers) == 1


async def test_async_tables_are_seated_east_to_west(server):
    crew = server.crew(4)
    zones = ["Oslo", "Los Angeles", "Tokyo", "New York"]
    for person, zone in zip(crew, zones, strict=True):
        await person.command("settings", zone=zone)
    await server.start_game(crew, pace="async", open_hands=False)

    table = await server.table()
    twice_round_the_table = [table.occupant_of(seat).name for seat in table.seats * 2]
    assert "Cleo Ada Dev Ben" in " ".join(twice_round_the_table)
