import json

from club.clocks.units import DAY, MINUTE
from tests.support.events import Event
from tests.support.games import stored_about_servers


async def test_the_download_and_an_erasure_cover_events_and_queues(server):
    event = await Event.begun(server, 5, kind="league", rounds=["2"])
    ada = event.people[0]
    await event.play_round()
    await ada.choose((await ada.command("find")).message, "wait", "async")
    overview = (await ada.command("privacy")).message
    exported = json.loads((await ada.tap(overview, "export")).message.file)
    assert [(each["event"], each["your_name"]) for each in exported["events"]] == [
        ("Friday Plunder", "Ada")
    ]
    assert [each["pace"] for each in exported["queues"]] == ["async"]

    await ada.tap(overview, "erase")
    await ada.tap(overview, "erase")
    assert "Ada" not in event.board.text
    await event.confirm("next_round")
    await event.play_round(event.people[1:])
    assert len(await event.rows()) == 4
    for (name,) in server.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        everything = str(server.sql(f"SELECT * FROM {name}"))
        assert not any(trace in everything for trace in ("Ada", str(ada.id))), name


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
    await event.people[0].choose(
        (await event.people[0].command("find")).message, "wait", "async"
    )
    await server.kick_bot()
    await server.wait(31 * DAY)
    assert stored_about_servers(server) == set()


async def test_stats_do_not_name_an_event_that_the_reader_cannot_see(server):
    event = await Event.begun(server, 4, kind="league", rounds=["1"])
    await event.confirm("next_round")
    winner = next(
        each
        for each in event.people
        if f"**{each.name}**" in event.podium.text.splitlines()[0]
    )
    assert "Friday Plunder" in (await winner.command("stats")).text
    server.delete_channel(server.channel)
    server.channel = server.guild.create_text_channel("new")
    await server.env.settle()
    shown = (await server.member("Zed").command("stats", player=winner.actor)).text
    assert ("Won 1 event" in shown, "Friday Plunder" in shown) == (True, False)
