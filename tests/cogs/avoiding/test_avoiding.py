"""Anyone can keep a private list of people who cannot join their tables."""

import json

from tests.support import mishaps
from tests.support.games import short_game

REFUSAL = "That seat is not available"


async def avoid(owner, member):
    return await owner.use_apps_menu("Avoid in Skull King", member)


async def download(person):
    overview = await person.command("privacy")
    answer = await person.tap(overview.message, "export")
    return json.loads(answer.message.file)


async def test_a_listed_person_cannot_join_until_they_are_taken_off(server):
    ada, ben, cleo = server.crew(3)
    the_list = (await ada.command("avoid")).message
    await ada.choose(the_list, "avoid", ben.actor, cleo.actor)
    assert the_list.private
    assert "- Ben\n- Cleo" in the_list.text
    lobby = await server.open_lobby([ada])

    refusal = await ben.tap(lobby, "join")
    assert REFUSAL in refusal.text
    assert not (await ben.command("find")).message.ids("sit")

    await ada.choose(the_list, "unavoid", the_list.options("unavoid")[0])
    await ben.tap(lobby, "join")
    assert "Ben" not in the_list.text
    assert "Ben" in lobby.text


async def test_only_the_hosts_list_counts_in_a_lobby(server):
    ada, ben, cleo = server.crew(3)
    await avoid(ada, ben)

    lobby = await server.open_lobby([cleo, ada, ben])

    assert "Ben" in lobby.text


async def test_they_cannot_take_over_a_seat_at_the_hosts_game(server):
    ada, ben, cleo = server.crew(3)
    await avoid(ada, ben)
    await server.start_game([ada, cleo])
    await avoid(ada, cleo)
    await cleo.forge(server.board, f"quit:{server.table_id}")

    refusal = await ben.tap(server.board, "claim")
    own_seat_back = await cleo.tap(server.board, "claim")

    assert REFUSAL in refusal.text
    assert own_seat_back.message.ids("bid")


async def test_they_are_never_called_to_a_lobby_that_would_refuse_them(server):
    ada, ben, cleo = crew = server.crew(3)
    result = await short_game(server, crew)
    await avoid(ada, ben)

    await ada.tap(result, "rematch")
    lobby = next(message for message in server.public if message.ids("join"))
    seats = await server.setup(ada, lobby)
    await ada.choose(seats, "reserve", ben.actor)

    assert "**Ben** cannot join" in seats.text
    assert [call.pings for call in server.saying("a seat is kept")] == [{cleo.id}]
    assert REFUSAL in (await ben.tap(result, "rematch")).text


async def test_a_full_table_tells_them_what_it_tells_everybody(server):
    ada, ben, cleo = server.crew(3)
    await avoid(ada, ben)
    lobby = await server.open_lobby([ada], computers=7)
    join = f"join:{server.table_id}"

    bens_answer = await ben.forge(lobby, join)
    cleos_answer = await cleo.forge(lobby, join)

    assert bens_answer.text == cleos_answer.text == "The table is full."


async def test_the_list_is_in_its_owners_download_and_nobody_elses(server):
    ada, ben, stranger = server.crew(3)
    await ben.command("settings", zone="Oslo")
    before = await download(ben)

    await avoid(ada, ben)
    await avoid(ada, stranger)

    assert (await download(ada))["people_you_avoid"] == ["Ben", "Cleo"]
    assert await download(ben) == before
    assert "Nothing is stored" in (await stranger.command("privacy")).text
    assert server.public == []


async def test_nobody_avoids_themselves_and_a_name_stays_text(server):
    (ada,) = server.crew(1)

    refusal = await avoid(ada, ada)
    answer = await avoid(ada, server.member("**@everyone**"))

    assert "cannot avoid yourself" in refusal.text
    assert "@everyone" not in answer.text
    assert len(answer.message.options("unavoid")) == 1


async def delete_data(person):
    overview = (await person.command("privacy")).message
    await person.tap(overview, "erase")
    await person.tap(overview, "erase")
    return overview


async def test_somebody_who_never_played_erases_their_name_and_learns_nothing(server):
    ada, ben, cleo = server.crew(3)
    await avoid(ada, ben)

    bens_screen = (await ben.command("privacy")).message
    cleos_screen = (await cleo.command("privacy")).message
    assert bens_screen.text == cleos_screen.text
    assert bens_screen.ids() == cleos_screen.ids()

    bens_answer = await delete_data(ben)
    cleos_answer = await delete_data(cleo)
    assert bens_answer.text == cleos_answer.text == "Your data is deleted."
    assert (await download(ada))["people_you_avoid"] == [""]

    await avoid(ada, ben)
    await delete_data(ben)
    assert (await download(ada))["people_you_avoid"] == [""]

    lobby = await server.open_lobby([ada])
    refusal = await ben.tap(lobby, "join")
    assert REFUSAL in refusal.text


async def test_a_restore_does_not_bring_an_erased_name_back(server):
    ada, ben, cleo = server.crew(3)
    await avoid(ada, ben)
    await avoid(ada, cleo)
    backup = mishaps.back_up(server)
    await delete_data(ben)

    await mishaps.restore(server, backup)

    assert (await download(ada))["people_you_avoid"] == ["", "Cleo"]


async def test_a_queue_that_a_list_holds_up_tells_everybody_the_same_truth(server):
    ada, ben, *_others = crew = server.crew(4)
    await avoid(ada, ben)
    for person in crew:
        find = (await person.command("find")).message
        await person.choose(find, "wait", "live")

    (text,) = {(await person.command("find")).text for person in crew}

    assert "4 are waiting" in text
    assert "it may take more people" in text
