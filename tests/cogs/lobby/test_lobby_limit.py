"""A member hosts at most two lobbies at a time in a server."""

from tests.support.games import short_game

REFUSAL = "You can host 2 lobbies"


async def test_a_third_lobby_is_refused_until_one_has_started(server):
    ada, ben = crew = server.crew(2)
    result = await short_game(server, crew)
    await server.open_lobby([ada])
    lobby = await server.open_lobby(crew)

    assert REFUSAL in (await ada.command("new")).text
    assert REFUSAL in (await ada.forge(lobby, "new_table:")).text
    assert REFUSAL in (await ada.tap(result, "rematch")).text

    await ben.tap(result, "rematch")
    await ada.tap(result, "rematch")
    assert (await server.table()).seat_of(ada.id) is not None

    await ada.tap(lobby, "start")
    assert (await ada.command("new")).message.ids("join")


async def test_taps_at_the_same_moment_open_only_two(server):
    (ada,) = server.crew(1)
    panel = (await ada.command("help")).message

    answers = await server.at_once(*[(ada, panel, "new_table:")] * 4)

    assert sum(REFUSAL in answer.text for answer in answers) == 2
    assert len(server.public) == 2


async def test_a_host_who_leaves_is_told_if_nobody_could_take_over(server):
    ada, ben = server.crew(2)
    await server.open_lobby([ben])
    await server.open_lobby([ben])
    lobby = await server.open_lobby([ada, ben])

    answer = await ada.tap(lobby, "leave")

    assert "host too many already" in answer.text
    assert len(server.public) == 2
