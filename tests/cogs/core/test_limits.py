"""There are limits on what one member can ask of the bot."""

from club.tables import limits, play
from club.tables import sql as tables


async def test_reposts_are_limited_for_each_member(server):
    ada, ben = crew = server.crew(2)
    await server.start_game(crew)

    allowed = [await ada.command("table") for _ in range(limits.REPOST_BURST)]
    refusal = await ada.command("table")
    assert not any("Wait 10 seconds" in answer.text for answer in allowed)
    assert "Wait 10 seconds" in refusal.text

    bens_answer = await ben.command("table")
    assert "at the bottom" in bens_answer.text

    await server.wait(limits.SECONDS_PER_REPOST)
    later_answer = await ada.command("table")
    assert "at the bottom" in later_answer.text


async def test_joining_many_tables_at_once_stops_at_the_limit(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_PER_PERSON", 3)
    ada, *hosts = server.crew(7)
    lobbies = [await server.open_lobby([host]) for host in hosts]
    joins = [(ada, lobby, lobby.ids("join")[0]) for lobby in lobbies]

    answers = await server.at_once(*joins)

    assert sum("You can sit at 3 tables" in answer.text for answer in answers) == 3
    assert sum("Ada" in lobby.text for lobby in lobbies) == 3


async def test_an_onlooker_loads_only_the_tables_that_are_listed(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LOBBIES_PER_HOST", 20)
    *hosts, onlooker = server.crew(3)
    for host in hosts * 20:
        await server.open_lobby([host])
    await server.restart()
    loaded = []
    load = tables.load

    def record_and_load(db, table_id):
        loaded.append(table_id)
        return load(db, table_id)

    monkeypatch.setattr(tables, "load", record_and_load)

    answer = await onlooker.command("standings")

    listed = answer.message.options("pick")
    assert listed == loaded
    assert listed[-1] == server.table_id


async def test_a_bid_can_be_changed_only_so_often(server, monkeypatch):
    monkeypatch.setattr(play, "MAX_CHANGES_OF_MIND", 3)
    ada, ben = crew = server.crew(2)
    await server.start_game(crew)
    for tricks in (0, 1, 0, 1, 0):
        await ada.bid(tricks)
    assert "3 times in a game" in ada.hand.text
    assert "You bid **1**" in ada.hand.text
    assert server.move_count == 4

    await ben.bid(0)
    await ada.bid(2)
    assert "You bid **2**" in ada.hand.text, "a first bid is no change"


async def test_a_host_cannot_invite_someone_over_and_over(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada])
    seats = await server.setup(ada, lobby)
    for _ in range(limits.INVITATION_BURST):
        await ada.choose(seats, "reserve", ben.actor)
        await ada.choose(seats, "unseat", *seats.options("unseat"))

    refusal = await ada.choose(seats, "reserve", ben.actor)

    assert "Wait 10 seconds" in refusal.text
    assert not server.saying("a seat is kept")
