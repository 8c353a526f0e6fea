"""A lobby has five controls, and all else about it is chosen in Setup."""

import pytest


def chosen(message, verb):
    """Return the values that a menu shows as picked."""
    options = message.controls(verb)[0]["options"]
    return [option["value"] for option in options if option.get("default")]


async def test_a_lobby_has_five_controls(server):
    lobby = await server.open_lobby(server.crew(2), computers=1)

    labels = [control["label"] for control in lobby.controls(enabled=False)]

    assert labels == ["Join", "Leave", "Start", "Add computer", "Setup"]


async def test_a_host_sets_up_and_starts_a_game_on_one_private_message(server):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada], computers=1)
    setup = await server.setup(ada)

    await ada.choose(setup, "preset", "quick")
    await ada.choose(setup, "level", "Barnacle:hard")
    await ada.choose(setup, "table_switches", "casual")
    form = await ada.tap(setup, "time")
    await ada.submit(form, move_seconds="45")

    assert setup.private
    for setting in ("5 rounds of 5", "hard", "Casual", "45 s"):
        assert setting in setup.text
        assert setting in lobby.text

    await ada.tap(setup, "start")
    assert setup.ids("bid")


async def test_someone_else_sees_what_is_set_and_can_change_nothing(server):
    ada, ben = server.crew(2)
    await server.open_lobby([ada, ben], extras=["kraken"])

    setup = await server.setup(ben)
    assert "Kraken" in setup.text
    assert setup.ids() == setup.ids("house")

    refusal = await ben.forge(setup, f"pace:{server.table_id}", ["async"])
    assert "Only the host can" in refusal.text
    table = await server.table()
    assert table.is_live


async def test_a_refused_choice_is_explained_and_the_menu_shows_what_holds(server):
    (ada,) = server.crew(1)
    await server.open_lobby([ada], computers=7)
    setup = await server.setup(ada)

    await ada.choose(setup, "preset", "classic")

    assert "seats 6" in setup.text
    assert chosen(setup, "preset") == ["standard"]


async def test_the_classic_edition_never_drops_the_pack_in_silence(server):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada])
    await server.house_rules(ada, pack=["pack"])

    refusal = await server.choose_rules(ada, edition="classic")

    assert "classic edition has none" in refusal.text
    assert "Expansion Pack" in lobby.text


async def test_going_async_says_that_the_clock_is_back_and_asks_for_a_zone(server):
    (ada,) = server.crew(1)
    await server.open_lobby([ada])
    page = await server.house_rules(ada, house=["no_clock"])
    await ada.tap(page, "setup")

    await ada.choose(page, "pace", "async")
    assert "**No clock** is now off" in page.text

    form = await ada.tap(page, "zone")
    await ada.submit(form, zone="Oslo")
    await ada.tap(page, "setup")
    assert chosen(page, "pace") == ["async"]
    assert not page.ids("zone")


async def test_a_thread_that_cannot_be_opened_is_explained(server):
    (ada,) = server.crew(1)
    server.channel = await server.channel_without("create_public_threads")
    await server.open_lobby([ada])
    setup = await server.setup(ada)

    await ada.choose(setup, "table_switches", "casual", "thread")

    assert "Create Public Threads" in setup.text
    assert chosen(setup, "table_switches") == ["casual"]


@pytest.mark.parametrize(
    ("verb", "values"),
    [("seats", None), ("time", None), ("pace", ["live"]), ("preset", ["standard"])],
)
async def test_the_controls_of_an_old_lobby_lead_to_setup(server, verb, values):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada])

    answer = await ada.forge(lobby, f"{verb}:{server.table_id}", values)

    assert answer.message.private
    assert answer.message.ids("pace")
    assert lobby.ids("join")


async def test_a_setup_that_is_left_open_changes_nothing_after_the_deal(server):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada], computers=1)
    setup = await server.setup(ada)
    await ada.tap(lobby, "start")

    await ada.choose(setup, "preset", "quick")

    assert "already started" in setup.text
    table = await server.table()
    assert len(table.rules.hand_sizes) == 10
