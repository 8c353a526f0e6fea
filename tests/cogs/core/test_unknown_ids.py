"""A button that no handler can read changes nothing, and gets a fresh screen."""

import pytest

NOT_RECOGNISED = "do not recognise"


@pytest.mark.parametrize(
    "tap_id",
    ["dropped:{table}", "dropped:{table}:1:G7", "orders:{table}", "bid:{table}:1:x"],
)
async def test_an_unknown_id_on_a_hand_redraws_it(server, tap_id):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    bids = ada.hand.ids("bid")

    await ada.forge(ada.hand, tap_id.format(table=server.table_id), ["1"])

    assert NOT_RECOGNISED in ada.hand.text
    assert ada.hand.ids("bid") == bids
    assert server.move_count == 0


async def test_an_unknown_id_on_a_public_message_opens_a_hand_that_follows_the_game(
    server,
):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    board_before = server.board.text

    answer = await ada.forge(server.board, f"dropped:{server.table_id}")

    assert answer.message.private
    assert NOT_RECOGNISED in answer.text
    assert server.board.text == board_before

    ada.hand = answer.message
    await ada.bid(0)
    await ben.bid(0)

    assert f"bid:{server.table_id}:2:0" in ada.hand.ids("bid")


@pytest.mark.parametrize(
    "tap_id", ["", "dropped", "dropped:", "dropped:no-such-table", "erase:1:2"]
)
async def test_an_unknown_id_that_names_no_table_gets_a_way_in(server, tap_id):
    ada = server.member("Ada")
    lobby = await server.open_lobby([ada])

    answer = await ada.forge(lobby, tap_id)

    assert answer.message.private
    assert NOT_RECOGNISED in answer.text
    assert answer.message.ids("learn")


async def test_an_unknown_id_tells_nothing_of_a_table_that_the_caller_may_not_see(
    server,
):
    ada, ben = server.crew(2)
    await ada.command("daily")
    adas_table = server.table_id
    anywhere = (await ben.command("help")).message

    hidden = await ben.forge(anywhere, f"dropped:{adas_table}")
    missing = await ben.forge(anywhere, "dropped:no-such-table")

    assert hidden.text == missing.text
    assert hidden.message.ids() == missing.message.ids()
