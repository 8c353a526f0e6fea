"""What was played for a person is news on one visit, and not again on the next."""

import re

from club.clocks.units import DAY, HOUR
from tests.support.cards import stack_every_deal

ROUNDS = 6


async def with_orders_in_every_round(server, monkeypatch, by_dm=False):
    """Return the player who gave the orders, and the one who takes every trick."""
    stack_every_deal(monkeypatch, "G1 G2 G3 G4 G5 G6", "B1 B2 B3 B4 B5 B6")
    crew = server.crew(2)
    await server.start_game(crew, pace="async", sizes=", ".join(["6"] * ROUNDS))
    weak, strong = await server.by_seat(crew)
    await weak.command("settings", dm_hand=by_dm)
    for _ in range(ROUNDS):
        await weak.bid(0)
        await strong.bid(6)
    for person in crew:
        await person.decline_offer()
    await weak.tap(weak.hand, "rounds")
    await weak.choose(weak.hand, "plans", "lose")
    return weak, strong


async def an_hour_later_play(server, person, card_number, rounds):
    await server.wait(HOUR)
    for number in range(1, rounds + 1):
        await person.forge(
            server.board,
            f"play:{server.table_id}:{number}:{card_number}:B{card_number}",
        )


def cards_told(message):
    return int(re.search(r"Your orders played (\d+) cards", message.text)[1])


async def test_each_visit_counts_only_the_cards_since_the_last(server, monkeypatch):
    weak, strong = await with_orders_in_every_round(server, monkeypatch)
    await an_hour_later_play(server, strong, 1, rounds=6)
    await weak.open_hand()

    await an_hour_later_play(server, strong, 2, rounds=6)
    second_visit = cards_told(await weak.open_hand())
    await server.restart()
    await an_hour_later_play(server, strong, 3, rounds=5)
    third_visit = cards_told(await weak.open_hand())
    opened_again = cards_told(await weak.open_hand())

    assert second_visit == 6
    assert third_visit == 5
    assert opened_again == 5


async def test_the_hand_by_dm_drops_what_the_last_visit_told(server, monkeypatch):
    weak, strong = await with_orders_in_every_round(server, monkeypatch, by_dm=True)
    await an_hour_later_play(server, strong, 1, rounds=6)
    await weak.open_hand()

    await an_hour_later_play(server, strong, 2, rounds=5)

    (by_dm,) = [message for message in weak.dms if message.ids("more")]
    assert cards_told(by_dm) == 5
    assert f"Tricks taken: **{strong.name}** 5" in by_dm.text


async def after_a_missed_bid(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, pace="async-rounds", sizes="1, 3")
    await ada.move()
    await server.wait(2 * DAY + 7 * HOUR)
    return ben


async def test_a_move_of_the_stand_in_is_told_on_one_visit(server):
    ben = await after_a_missed_bid(server)

    first_visit = (await ben.open_hand()).text
    await server.wait(HOUR)
    second_visit = (await ben.open_hand()).text

    assert "the stand-in moved for you" in first_visit
    assert "stand-in" not in second_visit


async def test_a_bid_form_that_is_dismissed_uses_up_no_news(server):
    ben = await after_a_missed_bid(server)

    await ben.command("bid")
    await server.wait(HOUR)
    hand = await ben.open_hand()

    assert "the stand-in moved for you" in hand.text
