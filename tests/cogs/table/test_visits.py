"""A visit to an async game: its offers, its run of waiting rounds, and its end."""

import re
from functools import partial

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from tests.support.cards import stack_every_deal

QUESTION = "When your bid is met, shall I lose the rest for you?"
YES, NO, ALWAYS, NEVER = range(4)


async def deal_at(server, monkeypatch, sizes="4 4 4", pace="async", crew=None):
    """Deal the same hands in every round. Return the people, from round 1's leader."""
    stack_every_deal(monkeypatch, "G8 G5 Y8 P8", "G2 G9 Y3 PIR", "G1 Y1 P1 B1")
    crew = crew or server.crew(3)
    await server.start_game(crew, pace=pace, sizes=sizes)
    return await server.by_seat(crew)


@pytest.fixture
def deal(server, monkeypatch):
    return partial(deal_at, server, monkeypatch)


async def bid_everywhere(person, tricks):
    while "How many tricks" in person.hand.text:
        await person.bid(tricks)


async def answer(person, choice):
    return await person.tap(person.hand, person.hand.ids("lose_the_rest")[choice])


async def all_bid(crew, bids=(2, 1, 0)):
    for person, tricks in zip(crew, bids, strict=True):
        await bid_everywhere(person, tricks)
        await person.decline_offer()


def cards_by_order(server):
    rows = server.sql("SELECT round, payload FROM moves WHERE author = 'order'")
    return sorted(rows)


def come_back_by(person):
    return int(re.search(r"Come back by\*\* <t:(\d+):F>", person.hand.text)[1])


# Losing the rest


async def test_the_question_comes_after_the_last_bid_and_stays_until_answered(
    server, deal
):
    first, _, _ = await deal()
    await first.bid(2)
    await first.bid(2)
    assert QUESTION not in first.hand.text

    await first.bid(2)
    assert QUESTION in first.hand.text
    await server.restart()
    await first.open_hand()
    assert QUESTION in first.hand.text

    await answer(first, NO)
    await first.open_hand()
    assert QUESTION not in first.hand.text
    await first.forge(first.hand, f"bid:{server.table_id}:1:3")
    assert QUESTION not in first.hand.text


@pytest.mark.parametrize("has_opened_the_hand", [False, True])
async def test_a_kept_yes_also_holds_for_bids_that_the_stand_in_made(
    server, has_opened_the_hand
):
    crew = ada, ben = server.crew(2)
    settings = await ada.command("settings")
    await ada.choose(settings.message, "losing", "yes")
    await server.start_game(crew, pace="async", sizes="9 10", open_hands=False)
    if has_opened_the_hand:
        await ada.open_hand()
    await ben.visit()
    await server.wait(55 * HOUR)

    await ada.open_hand()

    table = await server.table()
    assert set(table.seats[table.seat_of(ada.id)].orders.plans) == {1, 2}


async def test_a_changed_bid_does_not_bring_back_a_cancelled_plan(server, deal):
    first, _, _ = await deal()
    await bid_everywhere(first, 0)
    await answer(first, YES)
    assert "I lose the rest for you" in first.hand.text
    await first.open_orders()
    await first.tap(first.hand, "unorder")

    await first.forge(first.hand, f"bid:{server.table_id}:1:3")

    assert set((await server.table()).seats[0].orders.plans) == {2, 3}


async def test_a_yes_plays_only_once_the_bid_is_met(server, deal):
    first, second, third = await deal(sizes="4")
    for person, tricks in ((first, 2), (second, 1), (third, 0)):
        await person.bid(tricks)
        await answer(person, YES)

    await first.play("G8")
    assert cards_by_order(server) == []

    await second.play("G9")
    assert cards_by_order(server) == [(1, "G1"), (1, "G2"), (1, "P1")]


async def test_the_question_stays_while_the_others_bid_and_play(server, deal):
    first, second, third = await deal(sizes="4")
    await second.bid(1)
    await all_bid([first, third], bids=(2, 0))

    await first.play("G8")

    assert QUESTION in second.hand.text
    await answer(second, NO)
    assert second.hand.ids("play")


@pytest.mark.parametrize(("choice", "plan_count"), [(ALWAYS, 3), (NEVER, 0)])
async def test_an_answer_can_be_kept_for_all_games(server, deal, choice, plan_count):
    crew = await deal()
    ada = crew[0]
    await bid_everywhere(ada, 1)
    await answer(ada, choice)

    await deal(crew=crew)
    await bid_everywhere(ada, 1)

    table = await server.table()
    assert QUESTION not in ada.hand.text
    assert len(table.seats[table.seat_of(ada.id)].orders.plans) == plan_count


async def test_the_settings_bring_the_question_back(server, deal):
    crew = await deal(sizes="4")
    ada = crew[0]
    await ada.bid(1)
    await answer(ada, ALWAYS)
    settings = await ada.command("settings")
    await ada.choose(settings.message, "losing", "ask")

    await deal(sizes="4", crew=crew)
    await ada.bid(1)

    assert QUESTION in ada.hand.text


async def test_round_by_round_a_yes_holds_until_it_is_taken_back(server, deal):
    crew = await deal(pace="async-rounds")
    ada = crew[0]
    await ada.bid(4)
    await answer(ada, YES)
    await server.play(crew, until=lambda: "Round 2 of 3" in ada.hand.text)

    await ada.bid(4)
    assert QUESTION not in ada.hand.text
    assert (await server.table()).seats[0].orders.plans.get(2)

    await ada.tap(ada.hand, "offer")
    await ada.tap(ada.hand, "lose_the_rest")
    assert not (await server.table()).seats[0].orders.plans


async def test_nobody_is_asked_or_offered_anything_in_a_live_game_or_alone(server):
    ada, ben = server.crew(2)
    for people, pace in (([ada, ben], "live"), ([ada], "async")):
        await server.start_game(people, computers=1, pace=pace, sizes="4")
        while not server.over:
            for person in people:
                assert not person.hand.ids("lose_the_rest") + person.hand.ids("accept")
                await person.move()


async def test_a_changed_bid_says_what_became_of_the_order(server, deal):
    first, _, _ = await deal()
    await bid_everywhere(first, 2)
    await answer(first, YES)
    await first.forge(first.hand, f"plan:{server.table_id}:make:2")

    await first.forge(first.hand, f"bid:{server.table_id}:2:3")
    assert "cancelled your order in round 2" in first.hand.text
    assert "Round 2: bid **3**" in first.hand.text

    await first.forge(first.hand, f"bid:{server.table_id}:1:3")
    assert "is not cancelled" in first.hand.text


# The offer after a card


@pytest.mark.parametrize("pace", ["async", "async-rounds"])
async def test_one_tap_after_a_card_gives_the_order_which_plays_the_next_trick(
    server, deal, pace
):
    crew = first, second, third = await deal(sizes="4", pace=pace)
    await all_bid(crew)

    await first.play("G8")
    assert "try to win trick 2" in first.hand.text
    board_before = server.board.text
    await first.tap(first.hand, "accept")
    assert "Come back by" in first.hand.text
    assert server.board.text == board_before

    await server.restart()
    await second.open_hand()
    await second.play("G2")
    assert "I keep ⚔️" in second.hand.text
    await second.tap(second.hand, "skip")
    await third.open_hand()
    await third.play("G1")
    assert cards_by_order(server) == [(1, "P8")]


async def test_the_other_orders_are_one_tap_behind_the_offer(server, deal):
    crew = first, _, _ = await deal(sizes="4")
    await all_bid(crew)
    await first.play("G8")
    assert not first.hand.ids("plan")

    await first.tap(first.hand, "orders")

    assert first.hand.ids("plan")


async def test_an_offer_gives_way_to_the_turn_and_a_late_yes_orders_nothing(
    server, deal
):
    crew = first, second, third = await deal(sizes="4")
    await all_bid(crew)
    await first.play("G8")
    (accept_id,) = first.hand.ids("accept")
    await second.play("G2")
    await third.play("G1")
    assert first.hand.ids("play")

    await first.play("G5")
    await first.forge(first.hand, accept_id)

    assert "⚠️" in first.hand.text
    assert not (await server.table()).seats[0].orders.queued


async def test_a_double_tap_on_a_card_accepts_nothing(start_server, monkeypatch):
    server = await start_server(double_tap=1)
    crew = first, _, _ = await deal_at(server, monkeypatch, sizes="4")
    for person, tricks in zip(crew, (2, 1, 0), strict=True):
        await person.bid(tricks)
        await server.wait(2)
        await person.decline_offer()
    await server.wait(2)
    await first.play("G8")

    await first.tap(first.hand, "accept")

    assert "double tap" in first.hand.text
    assert first.hand.ids("accept")
    assert not (await server.table()).seats[0].orders.queued


async def test_offers_can_be_turned_off_and_are_still_there_under_orders(server, deal):
    crew = first, _, _ = await deal(sizes="4")
    await all_bid(crew)
    settings = await first.command("settings")
    await first.tap(settings.message, "prefer:offers:0")

    await first.play("G8")
    assert "That is all for now" in first.hand.text

    await first.tap(first.hand, "offer")
    assert first.hand.ids("accept")


async def test_orders_at_the_end_of_a_visit_leads_through_every_round(server, deal):
    crew = first, _, _ = await deal()
    await all_bid(crew)
    await first.visit()
    await first.tap(first.hand, "offer")

    await first.accept_offer()
    await first.decline_offer()
    await first.accept_offer()

    assert "I play your next card in 2 rounds" in first.hand.text
    assert set((await server.table()).seats[0].orders.queued) == {1, 3}


# The run of waiting rounds, and its end


async def test_a_visit_counts_its_rounds_even_across_a_restart(server, deal):
    crew = first, _, _ = await deal(sizes="9x4")
    await all_bid(crew)
    assert "Round 1 · 1 of 3" in first.hand.text

    await first.play("G8")
    await first.accept_offer()
    assert "Round 4 · 2 of 3" in first.hand.text

    await server.restart()
    await first.open_hand()
    assert "Round 4 · 2 of 3" in first.hand.text

    await server.wait(HOUR)
    await first.open_hand()
    assert "Round 4 · 1 of 2" in first.hand.text


async def test_a_round_that_my_card_ends_shows_its_result_before_the_next(server, deal):
    crew = first, second, third = await deal(sizes="4 4")
    await all_bid(crew)
    for person in (first, second):
        await person.forge(person.hand, f"plan:{server.table_id}:make:1")
    await second.visit()

    await third.open_hand()
    for _trick in range(3):
        await third.tap(third.hand, "play")
    assert "Round 1 result" in third.hand.text
    assert not third.hand.ids("play")

    await third.tap(third.hand, "skip")
    assert "Round 2" in third.hand.text
    assert third.hand.ids("play")


@pytest.mark.parametrize("pace", ["async", "async-rounds"])
async def test_whoever_comes_back_when_told_to_is_in_time(server, deal, pace):
    crew = first, second, third = await deal(sizes="4", pace=pace)
    await first.command("settings", zone="Oslo")
    await all_bid(crew)
    await first.play("G8")
    await first.decline_offer()
    promised = come_back_by(first)
    assert promised > server.now + DAY

    await server.wait(15 * MINUTE)
    assert "paused" in first.hand.text
    assert come_back_by(first) == promised

    for person, card in ((second, "G2"), (third, "G1")):
        await person.open_hand()
        await person.play(card)
    await server.wait(promised - server.now - 1)
    moves = await first.visit()
    assert moves > 0
    assert (await server.table()).seats[0].timing.reserve_used == 0


async def test_a_round_is_a_picture_unless_cards_are_words(start_server, monkeypatch):
    server = await start_server(pictures=True)
    crew = first, second, _ = await deal_at(server, monkeypatch)
    await second.command("settings", cards_as_words=True)
    await all_bid(crew)

    assert first.hand.handle.attachments
    assert "bid 2" not in first.hand.text
    assert not second.hand.handle.attachments
    assert "Trick 1 of 4" in second.hand.text
    assert "still to play" in second.hand.text


async def test_whoever_takes_a_seat_over_is_asked_for_their_own_answer(server, deal):
    _, _, third = await deal(pace="async-rounds")
    await third.bid(0)
    await answer(third, YES)
    leaving = await third.command("leave")
    await third.tap(leaving.message, "quit")
    newcomer = server.member("Newcomer")

    claimed = await newcomer.tap(server.board, "claim")

    table = await server.table()
    assert QUESTION in claimed.text
    assert not table.seats[table.seat_of(newcomer.id)].orders.plans


async def test_the_time_to_come_back_is_after_ones_time_away(server, deal):
    first, _, _ = await deal()
    await bid_everywhere(first, 1)
    await answer(first, NO)

    await first.forge(first.hand, f"away:{server.table_id}:3")

    await first.open_hand()
    assert come_back_by(first) > server.now + 4 * DAY
