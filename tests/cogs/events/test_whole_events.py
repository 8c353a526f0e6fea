"""Whole events are played through their buttons.

The standings are worked out again here, from the games' scores.
"""

from collections import defaultdict
from itertools import combinations
from statistics import mean

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from tests.support.events import Event
from tests.support.server import play_out


def scores(table):
    return {
        table.people[seat.occupants[0]].name: total
        for seat, total in zip(table.seats, table.game.totals, strict=True)
    }


def expected_merits(rounds, everyone, vanished=()):
    """Return each entrant's summed worth and summed lead, by their name.

    A game is worth from −1 for the last to 1 for the first. The lead is the score less
    the table's mean. `vanished` holds a (round, name) for each game left unfinished.
    """
    worth = defaultdict(float)
    lead = defaultdict(float)
    for number, tables in enumerate(rounds, start=1):
        played = {}
        for table in tables:
            totals = scores(table)
            results = {
                name: ((number, name) not in vanished, total)
                for name, total in totals.items()
            }
            for name, result in results.items():
                beaten = sum(result > other for other in results.values())
                lost_to = sum(result < other for other in results.values())
                played[name] = (beaten - lost_to) / (len(totals) - 1)

                has_stayed, total = result
                if not has_stayed:
                    total = min(totals.values())
                lead[name] += total - mean(totals.values())
        for name in everyone:
            worth[name] += played.get(name, -1)
    return {name: (round(worth[name], 6), round(lead[name], 6)) for name in everyone}


def check_standings(rows, merits, round_count, final=None):
    """Assert that the downloaded rows agree with the merits and the final's scores."""
    final = final or {}
    order = {
        name: (name in final, final.get(name, 0), *merit)
        for name, merit in merits.items()
    }
    assert sorted(row["name"][1:] for row in rows) == sorted(merits)
    for row in rows:
        name = row["name"][1:]
        worth, lead = merits[name]
        points = 6 * (worth + round_count)
        ahead_count = sum(other > order[name] for other in order.values())
        assert float(row["points"]) == pytest.approx(points, abs=0.001)
        assert float(row["lead"]) == pytest.approx(lead, abs=0.01)
        assert int(row["place"]) == 1 + ahead_count


def people_at(event, table):
    return [person for person in event.people if table.seat_of(person.id) is not None]


async def test_a_night_of_13_with_a_no_show_a_late_entry_and_a_restart(server):
    event = await Event.new(server, 13, sizes="1,2")
    *keen, gone = event.people
    everyone = {person.id for person in event.people}
    await server.wait(HOUR)
    assert server.saying("starts within the hour")[0].pings == everyone

    await server.wait(45 * MINUTE)
    (call,) = server.saying("Check in now")
    assert call.pings == everyone

    for person in event.people:
        await person.tap(call, "attend")
    sleeper = server.member("Zed")
    await server.wait(15 * MINUTE)

    first = await event.tables()
    assert sorted(len(table.seats) for table in first) == [4, 4, 5]
    assert len({table.seed for table in first}) == 3
    for table in first:
        assert f"<#{table.place.thread_id}>" in event.board.text
        first_message = server.messages(table.place.thread_id)[0]
        user_ids = {person.player.user_id for person in table.people.values()}
        assert first_message.pings == user_ids

    await event.play_round(keen)
    while "is over" not in event.board.text:
        await server.wait(MINUTE)
        await play_out(keen)
    assert server.saying("did not finish your game")[0].pings == {gone.id}

    late = await event.enter("Nia")
    await server.wait(3 * MINUTE)

    assert "Round 2 of 3" in event.board.text

    seated = await event.sit_down()
    assert seated == [*keen, late]

    for person in seated:
        await person.move()
    await server.restart()
    await event.play_round()
    await gone.tap(server.saying("did not finish your game")[0], "attend")
    assert not server.saying("did not finish your game")

    await server.wait(3 * MINUTE)
    refusal = await sleeper.tap(event.board, "attend")
    assert "Entries are closed" in refusal.text

    await event.play_round()
    await server.wait(3 * MINUTE)
    assert "The final" in event.board.text

    await event.play_round()

    *tables, final = await event.tables()
    rounds = [tables[:3], tables[3:6], tables[6:]]
    assert sorted(len(table.seats) for table in rounds[2]) == [3, 3, 4, 4]
    names = [person.name for person in event.people]
    merits = expected_merits(rounds, names, vanished={(1, gone.name)})
    finalists_merits = sorted(merits[name] for name in scores(final))
    assert finalists_merits == sorted(merits.values())[-4:]

    rows = await event.rows()
    check_standings(rows, merits, round_count=3, final=scores(final))
    winner = next(
        person for person in event.people if person.name == rows[0]["name"][1:]
    )
    assert f"**{winner.name}** wins!" in event.podium.text

    winners_stats = await winner.command("stats")
    assert "Won 1 event\n-# Friday Plunder" in winners_stats.text

    no_shows_stats = await gone.command("stats")
    assert "event" not in no_shows_stats.text
    assert len(server.saying("## 🏆")) == 1


async def test_a_league_of_9_over_its_weeks(server):
    event = await Event.new(server, 9, kind="league", start="in 24h", sizes="2,1")
    await event.set_format(gap=["7"])
    await server.wait(DAY)
    await event.play_round()
    assert "Round 2 of 3 starts" in event.board.text

    await server.wait(7 * DAY)

    # One table is slow, though its people turn up.
    tables = await event.tables()
    await event.play_round(people_at(event, tables[2]))
    await event.postpone("in 2h")
    await server.wait(2 * HOUR)
    assert "Round 3 of 3" in event.board.text

    seated = await event.sit_down()
    assert len(seated) == 9

    await server.wait(HOUR)
    await event.play_round()
    tables = await event.tables()
    assert len(tables) == 6
    assert [table for table in tables if table.terms.rating_verdict == "hurried"] == [
        tables[3]
    ]
    assert not any(table.result.forfeits for table in tables)
    assert not any(table.is_live for table in tables)
    rounds = [tables[:2], tables[2:4], tables[4:]]
    names = [person.name for person in event.people]
    rows = await event.rows()
    check_standings(rows, expected_merits(rounds, names), round_count=3)
    tables_of_four = [table for table in tables if len(table.seats) == 4]
    for name in names:
        assert any(name in scores(table) for table in tables_of_four)
    pairs_who_met = {
        pair for table in tables for pair in combinations(sorted(scores(table)), 2)
    }
    assert len(pairs_who_met) >= 28

    zed = server.member("Zed")
    listed = (await zed.command("event list")).message
    assert "finished" in listed.text

    details = await zed.choose(listed, "event", *listed.options("event"))
    assert "wins!" in details.text
