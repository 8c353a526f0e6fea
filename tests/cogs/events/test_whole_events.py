"""Whole events through their buttons. The standings are worked out again here, from the games' scores."""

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


def worked_out(rounds, everyone, vanished=()):
    """By name: the games' worth from −1 to 1 in all, and the lead. `vanished` holds rounds and names."""
    worth, lead = defaultdict(float), defaultdict(float)
    for number, tables in enumerate(rounds, start=1):
        played = {}
        for table in map(scores, tables):
            merit = {
                name: ((number, name) not in vanished, total)
                for name, total in table.items()
            }
            for name, own in merit.items():
                beaten, lost_to = (
                    sum(own > it for it in merit.values()),
                    sum(own < it for it in merit.values()),
                )
                played[name] = (beaten - lost_to) / (len(table) - 1)
                lead[name] += (table[name] if own[0] else min(table.values())) - mean(
                    table.values()
                )
        for name in everyone:
            worth[name] += played.get(name, -1)
    return {name: (round(worth[name], 6), round(lead[name], 6)) for name in everyone}


def check(rows, merits, rounds, final=None):
    final = final or {}
    order = {
        name: (name in final, final.get(name, 0), *merit)
        for name, merit in merits.items()
    }
    assert sorted(row["name"][1:] for row in rows) == sorted(merits)
    for row in rows:
        worth, lead = merits[name := row["name"][1:]]
        assert float(row["points"]) == pytest.approx(6 * (worth + rounds), abs=0.001)
        assert float(row["lead"]) == pytest.approx(lead, abs=0.01)
        assert int(row["place"]) == 1 + sum(
            other > order[name] for other in order.values()
        )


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
        called = server.messages(table.place.thread_id)[0]
        assert called.pings == {each.player.user_id for each in table.people.values()}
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
    assert "Entries are closed" in (await sleeper.tap(event.board, "attend")).text
    await event.play_round()
    await server.wait(3 * MINUTE)
    assert "The final" in event.board.text
    await event.play_round()

    *tables, final = await event.tables()
    rounds = [tables[:3], tables[3:6], tables[6:]]
    assert sorted(len(table.seats) for table in rounds[2]) == [3, 3, 4, 4]
    merits = worked_out(
        rounds, [person.name for person in event.people], {(1, gone.name)}
    )
    assert (
        sorted(merits[name] for name in scores(final)) == sorted(merits.values())[-4:]
    )
    check(rows := await event.rows(), merits, 3, scores(final))
    winner = next(
        person for person in event.people if person.name == rows[0]["name"][1:]
    )
    assert f"**{winner.name}** wins!" in event.podium.text
    assert "Won 1 event\n-# Friday Plunder" in (await winner.command("stats")).text
    assert "event" not in (await gone.command("stats")).text
    assert len(server.saying("## 🏆")) == 1


async def test_a_league_of_9_over_its_weeks(server):
    event = await Event.new(server, 9, kind="league", start="in 24h", sizes="2,1")
    await server.wait(DAY)
    await event.play_round()
    assert "Round 2 of 3 starts" in event.board.text
    await server.wait(7 * DAY)

    # One table is slow, though its people turn up.
    await event.play_round(_at(event, (await event.tables())[2]))
    await event.postpone("in 2h")
    await server.wait(2 * HOUR)
    assert "Round 3 of 3" in event.board.text
    assert len(await event.sit_down()) == 9

    await server.wait(HOUR)
    await event.play_round()
    tables = await event.tables()
    assert [table.terms.counts == "hurried" for table in tables] == [
        False,
        False,
        False,
        True,
        False,
        False,
    ]
    assert not any(table.result.forfeits for table in tables)
    assert not any(table.live for table in tables)
    rounds = [tables[:2], tables[2:4], tables[4:]]
    check(
        await event.rows(),
        worked_out(rounds, [person.name for person in event.people]),
        3,
    )
    assert all(
        any(len(table.seats) == 4 and person.name in scores(table) for table in tables)
        for person in event.people
    )
    assert (
        len(
            {
                pair
                for table in tables
                for pair in combinations(sorted(scores(table)), 2)
            }
        )
        >= 28
    )

    listed = (await (zed := server.member("Zed")).command("event list")).message
    assert "finished" in listed.text
    assert "wins!" in (await zed.choose(listed, "event", *listed.options("event"))).text


def _at(event, table):
    return [person for person in event.people if table.seat_of(person.id) is not None]
