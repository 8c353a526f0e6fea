"""`/skullking games` lists a league while its entrant has no game in it."""

from tests.support.events import Event
from tests.support.mishaps import moments_in

LEAGUE = "Friday Plunder"


async def test_a_league_is_listed_before_and_between_its_rounds(server):
    event = await Event.new(server, 8, kind="league")
    ada = event.people[0]

    games = await ada.command("games")
    assert "Starts" in games.text

    details = await ada.tap(games.message, "event")
    assert "You are in" in details.text

    await event.confirm("next_round")
    games = await ada.command("games")
    assert LEAGUE not in games.text

    (adas_table,) = await server.bot.club.tables.open_tables_of(ada.id)
    await server.finish_by_stand_ins(adas_table.id)
    games = await ada.command("games")
    assert "Round 2 of 3 starts" in games.text
    assert set(moments_in(games.text)) == {max(moments_in(event.board.text))}


async def test_the_last_round_promises_no_other(server):
    event = await Event.begun(server, 8, kind="league", rounds=["1"])
    ada = event.people[0]
    (adas_table,) = await server.bot.club.tables.open_tables_of(ada.id)
    await server.finish_by_stand_ins(adas_table.id)

    games = await ada.command("games")

    assert "The last round ends" in games.text


async def test_someone_who_left_their_game_is_told_that_they_are_not_seated(server):
    event = await Event.begun(server, 4, kind="league")
    ada = event.people[0]
    question = await ada.command("leave")
    await ada.tap(question.message, "quit")

    games = await ada.command("games")

    assert "until you say that you are back" in games.text


async def test_only_an_entrant_sees_the_league(server):
    event = await Event.new(server, 3, kind="league")
    entrant, withdrawn, removed = event.people
    status = await withdrawn.tap(event.board, "attend")
    await withdrawn.tap(status.message, "withdraw")
    await event.confirm("remove_entrant", removed.actor)

    for person in (withdrawn, removed, event.organiser, server.member("Zed")):
        games = await person.command("games")
        assert LEAGUE not in games.text

    games = await entrant.command("games")
    assert LEAGUE in games.text
    assert games.message.private


async def test_from_another_server_a_link_leads_to_the_league(server):
    event = await Event.new(server, 1, kind="league")
    other_guild = server.env.create_guild()
    other_channel = other_guild.create_text_channel("games")
    ada = server.member("Ada", guild=other_guild, user=event.people[0].actor.user)
    await server.env.settle()

    games = await ada.command("games", channel=other_channel)

    link = f"/channels/{server.guild.id}/{server.channel.id}"
    assert link in str(games.message.stored.components)
    assert not games.message.ids("event")
