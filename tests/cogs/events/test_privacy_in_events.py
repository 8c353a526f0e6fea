"""Downloads, erasures and purges cover events, and a hidden event stays hidden."""

import json

from club.clocks.units import DAY, MINUTE
from tests.support.events import Event
from tests.support.games import stored_about_servers


async def test_the_download_and_an_erasure_cover_events_and_queues(server):
    event = await Event.begun(server, 5, kind="league", rounds=["2"])
    ada = event.people[0]
    await event.play_round()
    find_screen = (await ada.command("find")).message
    await ada.choose(find_screen, "wait", "async")

    overview = (await ada.command("privacy")).message
    download = (await ada.tap(overview, "export")).message
    exported = json.loads(download.file)
    assert [(entry["event"], entry["your_name"]) for entry in exported["events"]] == [
        ("Friday Plunder", "Ada")
    ]
    assert [place["pace"] for place in exported["queues"]] == ["async"]

    await ada.tap(overview, "erase")
    await ada.tap(overview, "erase")
    assert "Ada" not in event.board.text

    await event.confirm("next_round")
    await event.play_round(event.people[1:])
    rows = await event.rows()
    assert len(rows) == 4
    for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        everything = str(server.sql(f"SELECT * FROM {name}"))
        assert "Ada" not in everything, name
        assert str(ada.id) not in everything, name


async def test_an_event_outlives_its_organisers_erasure(server):
    event = await Event.new(server, 3, kind="league")
    overview = (await event.organiser.command("privacy")).message
    await event.organiser.tap(overview, "erase")
    await event.organiser.tap(overview, "erase")
    assert "organised by Anonymous" in event.board.text

    await server.wait(DAY)
    await event.enter("Zed")
    await server.wait(2 * MINUTE)
    assert "Round 1 of 3" in event.board.text


async def test_a_removed_servers_events_and_queues_are_purged(server):
    event = await Event.new(server, 4, kind="league")
    find_screen = (await event.people[0].command("find")).message
    await event.people[0].choose(find_screen, "wait", "async")

    await server.kick_bot()
    await server.wait(31 * DAY)

    assert stored_about_servers(server) == set()


async def test_stats_do_not_name_an_event_that_the_reader_cannot_see(server):
    event = await Event.begun(server, 4, kind="league", rounds=["1"])
    await event.confirm("next_round")
    headline = event.podium.text.splitlines()[0]
    winner = next(person for person in event.people if f"**{person.name}**" in headline)
    own_stats = await winner.command("stats")
    assert "Friday Plunder" in own_stats.text

    server.delete_channel(server.channel)
    server.channel = server.guild.create_text_channel("new")
    await server.env.settle()
    stats = await server.member("Zed").command("stats", player=winner.actor)
    assert "Won 1 event" in stats.text
    assert "Friday Plunder" not in stats.text
