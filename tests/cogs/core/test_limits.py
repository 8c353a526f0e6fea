"""What one member can ask of the bot."""

from club.tables import limits, play
from club.tables import sql as tables


async def test_reposts_are_limited_for_each_member(server):
    ada, ben = crew = server.crew(2)
    await server.start_game(crew)
    answers = [
        (await ada.command("table")).text for _ in range(limits.REPOST_BURST + 1)
    ]
    assert ["Wait 10 seconds" in each for each in answers] == [
        False
    ] * limits.REPOST_BURST + [True]
    assert "at the bottom" in (await ben.command("table")).text
    await server.wait(limits.SECONDS_A_REPOST)
    assert "at the bottom" in (await ada.command("table")).text


async def test_joining_many_tables_at_once_stops_at_the_limit(server, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_PERSON", 3)
    ada, *hosts = server.crew(7)
    lobbies = [await server.open_lobby([host]) for host in hosts]
    answers = await server.at_once(
        *((ada, each, each.ids("join")[0]) for each in lobbies)
    )
    assert sum("You can sit at 3 tables" in each.text for each in answers) == 3
    assert sum("Ada" in each.text for each in lobbies) == 3


async def test_an_onlooker_loads_only_the_tables_that_are_listed(server, monkeypatch):
    *hosts, onlooker = server.crew(3)
    for host in hosts * 20:
        await server.open_lobby([host])
    await server.restart()
    loaded, load = [], tables.load
    monkeypatch.setattr(
        tables,
        "load",
        lambda db, table_id: loaded.append(table_id) or load(db, table_id),
    )
    listed = (await onlooker.command("standings")).message.options("pick")
    assert (listed, listed[-1]) == (loaded, server.table_id)


async def test_a_bid_can_be_changed_only_so_often(server, monkeypatch):
    monkeypatch.setattr(play, "CHANGES_OF_MIND", 3)
    ada, ben = crew = server.crew(2)
    await server.start_game(crew)
    for tricks in (0, 1, 0, 1, 0):
        await ada.bid(tricks)
    assert ("3 times in a game" in ada.hand.text, "You bid **1**" in ada.hand.text) == (
        True,
        True,
    )
    assert server.move_count == 4
    await ben.bid(0)
    await ada.bid(2)
    assert "You bid **2**" in ada.hand.text, "a first bid is no change"


async def test_a_host_cannot_invite_someone_over_and_over(server):
    ada, ben = server.crew(2)
    seats = (await ada.tap(await server.open_lobby([ada]), "seats")).message
    for _ in range(limits.INVITATION_BURST):
        await ada.choose(seats, "reserve", ben.actor)
        await ada.choose(seats, "unseat", *seats.options("unseat"))
    assert "Wait 10 seconds" in (await ada.choose(seats, "reserve", ben.actor)).text
    assert not server.saying("a seat is kept")
