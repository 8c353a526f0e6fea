"""A game posts little, and its hands and its board stay in view."""

import asyncio

from club.clocks.units import DAY, HOUR
from cogs.delivery.chatter import LINES_THAT_BURY_A_BOARD, LINES_THAT_BURY_A_HAND
from cogs.delivery.open_hand import MAX_RETURNS_PER_TURN
from cogs.delivery.private_messages import PrivateMessage
from tests.support.practice import play_now


def channel_calls(server):
    return sum(call.path.startswith("/channels/") for call in server.calls)


def ids_in_channel(server):
    return [message.id for message in server.messages(private=True)]


async def chat(server, lines):
    """Have somebody say that many things in the channel, and return their messages."""
    talker = server.member("Zoe")
    messages = [server.chat(talker, "Ahoy") for _ in range(lines)]
    await server.wait(0)
    return messages


async def at_first_trick(server, people=3):
    """Play up to the first trick of three, and return the people, its leader first."""
    crew = server.crew(people)
    await server.start_game(crew, sizes="3, 3")
    await server.play_to(crew, "Trick 1 of 3")
    return await server.by_seat(crew)


# The public messages


async def test_the_lobby_becomes_the_board_and_only_the_result_follows_it(server):
    crew = server.crew(2)

    await server.start_game(crew, sizes="1, 2")
    await server.play_to(crew, "Round 2")
    during_the_game = [message.id for message in server.public]
    await server.play(crew)

    assert during_the_game == [server.lobby.id]
    board, result = server.public
    assert board.id == server.lobby.id
    assert result.ids("rematch")


async def test_the_call_to_start_is_for_those_without_a_hand_and_then_goes(server):
    ada, ben, cleo = crew = server.crew(3)
    lobby = await server.open_lobby(crew)

    started = await ada.tap(lobby, "start")
    (call,) = server.saying("sets sail")
    assert started.message.ids("bid"), "the host's hand opens with the same tap"
    assert call.pings == {ben.id, cleo.id}

    await ben.tap(call, "hand")
    await cleo.tap(call, "hand")
    assert not server.saying("sets sail")


async def test_the_board_changes_once_a_trick(server):
    first, second, third = await at_first_trick(server)
    calls_before = channel_calls(server)

    await first.move()
    await second.move()
    calls_before_last_card = channel_calls(server)
    await third.move()

    assert calls_before_last_card == calls_before
    assert channel_calls(server) == calls_before + 1
    assert "Trick 2 of 3" in server.board.text


async def test_the_shuffles_hash_is_behind_more(server):
    first, *_others = await at_first_trick(server)

    more = await first.tap(server.board, "more")

    assert "Shuffle hash" in more.text
    assert not server.saying("Shuffle hash")


async def test_a_closed_lobby_leaves_nothing_behind(server):
    ada, ben = server.crew(2)
    await server.open_lobby([ada, ben])

    answer = await ada.command("end")

    assert "closed" in answer.text
    assert server.public == []


async def test_a_lobby_that_expires_leaves_nothing_behind(server):
    await server.open_lobby(server.crew(2))

    await server.wait(2 * HOUR)

    assert server.public == []


async def test_an_async_result_calls_everybody_in_one_message(server):
    crew = server.crew(3)
    for person in crew:
        await person.command("settings", zone="Tokyo")  # It is morning there.
    await server.start_game(crew, pace="async", sizes="1")

    await server.play(crew)
    await server.wait(2 * DAY)

    (result,) = [message for message in server.public if message.pings]
    assert result.pings == {person.id for person in crew}
    assert result.ids("rematch")
    assert not result.silent
    assert not result.plain, "its notice has been edited into the result"


# A buried hand


async def test_a_buried_hand_comes_back_when_its_turn_comes(server):
    first, second, third = await at_first_trick(server)
    buried_id = second.hand.id
    thirds_id = third.hand.id
    await chat(server, LINES_THAT_BURY_A_HAND)
    assert second.hand.id == buried_id

    await first.move()

    assert ids_in_channel(server)[-1] == second.hand.id
    assert buried_id not in ids_in_channel(server)
    assert second.hand.private
    assert second.hand.ids("play")
    assert third.hand.id == thirds_id


async def test_a_hand_that_has_come_back_follows_the_game(server):
    first, second, _third = await at_first_trick(server)
    await chat(server, LINES_THAT_BURY_A_HAND)
    await first.move()

    await server.wait(91)

    assert "the stand-in moved for you" in second.hand.text


async def test_a_little_chat_or_deleted_chat_moves_no_hand(server):
    first, second, _third = await at_first_trick(server)
    hand_id = second.hand.id
    for message in await chat(server, LINES_THAT_BURY_A_HAND):
        server.delete(message)
    await chat(server, LINES_THAT_BURY_A_HAND - 1)

    await first.move()

    assert second.hand.id == hand_id


async def test_a_lively_chat_does_not_keep_snatching_the_hand_away(server):
    first, *_others = await at_first_trick(server)
    hand_ids = {first.hand.id}

    for _ in range(MAX_RETURNS_PER_TURN + 3):
        await chat(server, LINES_THAT_BURY_A_HAND)
        hand_ids.add(first.hand.id)

    assert len(hand_ids) == 1 + MAX_RETURNS_PER_TURN


async def test_a_hand_that_cannot_be_sent_again_is_kept_true_where_it_is(server):
    first, second, _third = await at_first_trick(server)
    hand_id = second.hand.id
    await chat(server, LINES_THAT_BURY_A_HAND)
    server.fail("POST", "/webhooks/*", 400, times=None)

    await first.move()

    assert second.hand.id == hand_id
    assert second.hand.ids("play")


# A buried board


async def test_the_bots_reminders_to_bid_move_no_hand(server):
    crew = server.crew(4)
    await server.start_game(crew)
    hand_ids = [person.hand.id for person in crew]

    await server.wait(30)

    assert len(server.saying("is waiting for you")) == len(crew)
    assert [person.hand.id for person in crew] == hand_ids


async def test_a_game_played_alone_comes_back_while_it_is_being_played(server):
    (ada,) = server.crew(1)
    hand = await play_now(ada)

    await chat(server, LINES_THAT_BURY_A_HAND)

    assert ids_in_channel(server)[-1] == hand.id


async def test_a_game_played_alone_does_not_push_a_live_one_out_of_sight(server):
    crew = ada, _ben = server.crew(2)
    practice_hand = await play_now(ada)
    practice_id = practice_hand.id
    await server.start_game(crew)

    await chat(server, LINES_THAT_BURY_A_HAND)

    assert practice_hand.id == practice_id
    assert ada.hand.id in ids_in_channel(server)[-2:]


async def test_a_game_played_alone_does_not_push_a_ready_check_out_of_sight(server):
    ada, *others = server.crew(4)
    find = await ada.command("find")
    await ada.choose(find.message, "wait", "live")
    practice_hand = await play_now(ada)
    practice_id = practice_hand.id
    for person in others:
        find = await person.command("find")
        await person.choose(find.message, "wait", "live")
    assert ada.id in server.public[-1].pings

    await chat(server, LINES_THAT_BURY_A_HAND)

    assert practice_hand.id == practice_id


async def test_a_buried_board_moves_down_between_rounds(server):
    crew = await at_first_trick(server)
    buried_id = server.board.id
    await chat(server, LINES_THAT_BURY_A_BOARD)

    await server.play_to(crew, "Trick 2 of 3")
    assert server.board.id == buried_id
    await server.play_to(crew, "Round 2")

    assert server.public[-1].id == server.board.id
    assert buried_id not in ids_in_channel(server)
    assert all(person.hand.id > server.board.id for person in crew)


async def test_boards_do_not_bury_each_other(server):
    crew = await at_first_trick(server)
    board_id = server.board.id
    for name in ("Una", "Vic", "Wes"):
        await server.member(name).command("new")

    await server.play_to(crew, "Round 2")

    assert server.board.id == board_id


async def test_a_buried_board_stays_if_no_new_one_can_be_sent(server):
    await server.start_game(server.crew(2))
    board_id = server.board.id
    await chat(server, LINES_THAT_BURY_A_BOARD)

    await server.deny("send_messages")
    await server.wait(1)

    assert server.board.id == board_id


async def test_a_board_that_has_often_moved_down_is_still_replaced_if_deleted(server):
    crew = server.crew(2)
    await server.start_game(crew, sizes="1, 2, 2, 2, 2, 2")
    for round_number in range(2, 6):
        await chat(server, LINES_THAT_BURY_A_BOARD)
        await server.play_to(crew, f"Round {round_number} of")

    server.delete(server.board)
    await server.wait(1)

    assert "Round 5 of" in server.board.text


async def test_a_tap_during_a_hands_return_keeps_the_hand_that_was_tapped(
    server, monkeypatch
):
    first, _second, _third = await at_first_trick(server)
    tapped_id = first.hand.id
    discord_answers = asyncio.Event()
    send_again = PrivateMessage.send_again

    async def send_slowly(message, screen):
        await server.runtime.idle(discord_answers.wait())
        return await send_again(message, screen)

    monkeypatch.setattr(PrivateMessage, "send_again", send_slowly)
    await chat(server, LINES_THAT_BURY_A_HAND)
    await first.move()
    discord_answers.set()
    await server.wait(1)

    assert first.hand.id == tapped_id
    hands = [shown for shown in server.messages(private=True) if shown.ids("scores")]
    assert len(hands) == 3
