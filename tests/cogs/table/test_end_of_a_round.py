"""A live round's last trick is played in sight, and then its result has a moment."""

import pytest

from club.tables.pacing import RESULT_LASTS_CARDS
from tests.support.cards import stack_every_deal
from tests.support.practice import play_now

CARD_SECONDS = 1.5
RESULT_SECONDS = RESULT_LASTS_CARDS * CARD_SECONDS


@pytest.fixture
async def server(start_server):
    return await start_server(computer_delay=CARD_SECONDS)


async def before_the_last_trick(server, monkeypatch):
    """Play the first trick of two, and return the people. The first leads the last."""
    stack_every_deal(monkeypatch, "G9 Y2", "G4 Y8", "G1 B3")
    crew = server.crew(3)
    await server.start_game(crew, sizes="2, 2")
    crew = await server.by_seat(crew)
    for person in crew:
        await person.bid(1)
    for person, card in zip(crew, ("G9", "G4", "G1"), strict=True):
        await person.play(card)
    return crew


async def at_the_result(server, monkeypatch):
    crew = await before_the_last_trick(server, monkeypatch)
    for _ in crew:
        await server.wait(CARD_SECONDS)
    return crew


async def test_the_last_cards_play_themselves_one_at_a_time(server, monkeypatch):
    first, second, third = await before_the_last_trick(server, monkeypatch)
    assert "Your last card plays itself" in first.hand.text
    assert not first.hand.ids("play")

    await server.wait(CARD_SECONDS)
    assert f"💰2 **{first.name}** 👑" in third.hand.text
    assert "💰8" not in third.hand.text

    await server.wait(CARD_SECONDS)
    assert f"💰8 **{second.name}** 👑" in first.hand.text


async def test_the_result_is_shown_alone_and_then_the_bids_take_over(
    server, monkeypatch
):
    first, _second, third = await at_the_result(server, monkeypatch)
    assert f"Last trick: **{third.name}** took it" in first.hand.text
    assert f"{third.name} **+20** · bid 1, won 1" in first.hand.text
    assert not first.hand.ids("bid")

    await server.wait(RESULT_SECONDS)

    assert first.hand.ids("bid")
    assert "Round 1: you scored **+20**" in first.hand.text


async def test_the_result_takes_no_time_from_a_clock(server, monkeypatch):
    await at_the_result(server, monkeypatch)
    await server.wait(RESULT_SECONDS)
    moves_before = server.move_count

    await server.wait(89)
    assert server.move_count == moves_before

    await server.wait(1)
    assert server.move_count > moves_before


async def test_a_player_can_bid_without_waiting_for_the_others(server, monkeypatch):
    first, second, _third = await at_the_result(server, monkeypatch)

    await first.tap(first.hand, "round")
    await first.bid(0)

    assert "You bid **0**" in first.hand.text
    assert "Round 1 result" in second.hand.text


async def test_a_restart_during_the_last_trick_holds_nothing_up(server, monkeypatch):
    first, *_others = await before_the_last_trick(server, monkeypatch)

    await server.restart()
    for _ in range(3):
        await server.wait(CARD_SECONDS)
    await server.wait(RESULT_SECONDS)

    hand = await first.open_hand()
    assert hand.ids("bid")


async def test_alone_against_computers_one_plays_the_last_card_and_never_waits(server):
    (ada,) = server.crew(1)
    hand = await play_now(ada)

    await ada.bid(0)
    assert hand.ids("play")
    await ada.move()

    assert "took it" in ada.hand.text
    assert "Round 1 result" in ada.hand.text
    assert ada.hand.ids("bid")


async def test_no_clock_runs_while_last_cards_play_themselves(server, monkeypatch):

    await before_the_last_trick(server, monkeypatch)

    table = await server.table()
    assert [seat.timing.deadline for seat in table.seats] == [None] * 3


async def test_the_score_sheet_gives_way_when_the_next_bids_are_due(
    server, monkeypatch
):
    first, *_others = await at_the_result(server, monkeypatch)
    await first.tap(first.hand, "scores")

    await server.wait(RESULT_SECONDS)

    assert first.hand.ids("bid")


async def test_the_score_sheet_gives_way_to_the_end_of_the_game(server, monkeypatch):
    stack_every_deal(monkeypatch, "G9", "G4")
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, sizes="1")
    await ada.bid(0)
    await ada.tap(ada.hand, "scores")

    await ben.bid(0)
    await server.wait(10)

    assert ada.hand.ids("rematch")
