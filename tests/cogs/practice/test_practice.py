"""Play now deals a private game against computers, which counts for nothing."""

import json

from club.clocks.units import DAY, HOUR
from tests.support.games import stored_about_servers
from tests.support.practice import finish, levels_at, play_now
from tests.support.server import play_out


async def open_setup(person):
    answer = await person.tap(person.hand, "practice_setup")
    return answer.message


async def test_one_tap_deals_a_private_game_that_ends_with_review_and_play_again(
    server,
):
    ada = server.member("Ada")

    hand = await play_now(ada)
    assert hand.private
    assert hand.ids("bid")
    assert hand.ids("hint")

    await finish(server, won=False)
    first_table = server.table_id
    assert hand.ids("review")
    assert not hand.ids("play_level")

    again = await ada.tap(hand, "play_now")
    assert again.message.ids("bid")
    assert server.table_id != first_table
    assert hand.ids("review")
    assert server.public == []
    assert server.sql("SELECT * FROM outcomes") == []


async def test_a_game_by_other_rules_is_played_out_with_no_call_to_a_channel(server):
    ada = server.member("Ada")
    await play_now(ada)
    setup = await open_setup(ada)
    await ada.tap(setup, "house")
    await ada.choose(setup, "house_preset", "expansion")
    await ada.choose(setup, "house_rounds", "bedtime")
    await ada.tap(setup, "practice_setup")
    await ada.tap(setup, f"practice_play:{server.table_id}")
    ada.hand = setup

    await play_out([ada])

    assert ada.hand.ids("review")
    assert [call for call in server.calls if "/channels/" in call.path] == []


async def test_the_same_button_brings_the_game_back_after_weeks_and_a_restart(server):
    ada = server.member("Ada")
    await play_now(ada)
    await ada.bid(0)
    moves_made = server.move_count

    await server.restart(down_for=20 * DAY)
    hand = await play_now(ada)

    assert "as you left it" in hand.text
    assert server.move_count == moves_made
    assert len(server.sql("SELECT id FROM tables")) == 1


async def test_a_game_that_waited_too_long_is_said_to_have_closed(server):
    ada = server.member("Ada")
    await play_now(ada)

    await server.restart(down_for=31 * DAY)
    hand = await play_now(ada)

    assert "closed after 30 days" in hand.text


async def test_a_win_leads_on_to_the_next_level(server):
    ada = server.member("Ada")
    first_hand = await play_now(ada)
    await finish(server, won=True)
    assert "next game is at level **easy**" in first_hand.text

    second_hand = (await ada.tap(first_hand, "play_now")).message
    await finish(server, won=True)
    await ada.tap(second_hand, "play_level:medium")

    assert levels_at(await server.table()) == ["medium"] * 3


async def test_an_old_offer_of_the_next_level_changes_nothing_during_a_game(server):
    ada = server.member("Ada")
    hand = await play_now(ada)

    answer = await ada.forge(hand, "play_level:hard")

    assert "as you left it" in answer.text
    assert server.sql("SELECT * FROM practice_setups") == []


async def test_the_setup_leaves_a_game_alone_until_it_is_given_up(server):
    ada = server.member("Ada")
    await play_now(ada)
    first_table = await server.table()
    setup = await open_setup(ada)

    await ada.choose(setup, "practice_level", "medium")
    await ada.choose(setup, "practice_seats", "2")
    await ada.tap(setup, "house")
    await ada.choose(setup, "house_preset", "quick")
    await ada.tap(setup, "practice_setup")
    assert "goes on as it was dealt" in setup.text
    assert await server.table() == first_table

    await ada.tap(setup, f"practice_play:{first_table.id}")
    table = await server.table()
    assert setup.ids("bid")
    assert levels_at(table) == ["medium"]
    assert table.rules.hand_sizes == (5,) * 5


async def test_the_hand_of_a_game_that_is_given_up_leaves_no_stub(server):
    ada = server.member("Ada")
    old_hand_id = (await play_now(ada)).id
    setup = await open_setup(ada)

    await ada.tap(setup, f"practice_play:{server.table_id}")

    assert old_hand_id not in [shown.id for shown in server.messages(private=True)]
    assert setup.ids("bid")


async def test_the_rules_command_means_a_lobby_before_this_game(server):
    ada, ben = server.crew(2)
    await play_now(ada)
    await server.open_lobby([ben, ada])

    clocks = await ada.command("rules", topic="clock")

    assert "no clock" not in clocks.text
    assert "90" in clocks.text


async def test_a_size_that_the_rules_do_not_seat_is_refused_with_the_reason(server):
    ada = server.member("Ada")
    await play_now(ada)
    setup = await open_setup(ada)

    refusal = await ada.forge(setup, "practice_seats:?", ["9"])

    assert "the modern one 8" in refusal.text


async def test_nobody_else_can_see_the_game(server):
    ada = server.member("Ada")
    boss = server.member("Boss", manager=True)
    await play_now(ada)
    adas_table = await server.table()
    bosss_hand = await play_now(boss)

    refusal = await boss.forge(bosss_hand, f"hand:{adas_table.id}")
    await boss.forge(bosss_hand, f"practice_play:{adas_table.id}")

    assert "do not know" in refusal.text
    assert server.sql("SELECT DISTINCT status FROM tables") == [("playing",)]


async def test_the_commands_find_the_game(server):
    ada = server.member("Ada")
    await play_now(ada)
    await server.wait(HOUR)

    hand = await ada.command("hand")
    games = await ada.command("games")

    assert hand.message.ids("practice_setup")
    assert "Play now" in games.text


async def test_the_commands_turn_to_a_game_with_people_once_it_is_dealt(server):
    ada, ben = server.crew(2)
    await play_now(ada)
    await server.start_game([ada, ben])

    hand = await ada.command("hand")
    games = await ada.command("games")

    assert server.table_id in hand.message.ids("bid")[0]
    assert games.message.ids("hand")[0] == f"hand:{server.table_id}"


async def test_a_typed_card_does_not_go_to_a_game_that_was_put_down(server):
    ada, ben = server.crew(2)
    await play_now(ada)
    await server.fast_forward(until=lambda game: len(game.rounds) == 3)
    await ada.bid(0)
    assert await ada.suggestions("play", "card")

    await server.start_game([ada, ben])

    assert not await ada.suggestions("play", "card")


async def test_a_game_that_was_put_down_does_not_hide_the_channels_table(server):
    ada, ben, cleo = server.crew(3)
    await play_now(ada)
    await server.wait(HOUR)
    await server.start_game([ben, cleo])

    standings = await ada.command("standings")

    assert "Cleo" in standings.text


async def test_the_setup_is_in_the_download_and_the_games_go_with_the_server(server):
    ada = server.member("Ada")
    await play_now(ada)
    await ada.choose(await open_setup(ada), "practice_seats", "3")

    privacy = await ada.command("privacy")
    download = await ada.tap(privacy.message, "export")
    assert json.loads(download.message.file)["play_now"] == {"seats": 3}

    await server.kick_bot()
    await server.wait(30 * DAY)
    assert stored_about_servers(server) == {"practice_setups"}
