"""Which card a player's order or plan plays for them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.tables.order_rules import card_for, planned_card
from club.tables.seat import Order, OrderKind, Plan
from game.moves import Play
from game.views import view_round
from tests.support.cards import bid, card, games, play, random_steps, stacked

LOSE = Order(1, OrderKind.LOSE)
TAKE = Order(1, OrderKind.TAKE)
BY_SUIT = Order(1, OrderKind.BY_SUIT, by_suit={"G": "G9", "Y": "B2"})


def view_after_lead(led, hand, my_bid):
    """Return the second seat's view, once the first has led that card."""
    game = stacked(f"{led} P1 P2 P3", hand)
    game = bid(game, 0, my_bid)
    game = play(game, led)
    return view_round(game.round(1), 1)


@pytest.mark.parametrize(
    ("led", "hand", "my_bid", "order", "played"),
    [
        ("G8", "G2 G7 G9 PIR", 0, LOSE, "G7"),
        ("G8", "G2 G7 G9 PIR", 2, LOSE, "G2"),
        ("G1", "G2 G7 G9 PIR", 0, LOSE, None),
        ("G1", "G2 G7 G9 TIG", 0, LOSE, "TIG:E"),
        ("G8", "G2 G9 G13 PIR", 1, TAKE, "G9"),
        ("G8", "Y2 B1 B9 SK", 1, TAKE, "B1"),
        ("SK", "G2 B14 MER PIR", 1, TAKE, "MER"),
        ("PIR2", "G2 B14 MER PIR", 1, TAKE, None),
        ("G8", "G2 G9 B2 PIR", 1, Order(1, OrderKind.CARD, "G2"), "G2"),
        ("G8", "G2 G9 B2 PIR", 1, Order(1, OrderKind.CARD, "B2"), None),
        ("G8", "G2 G9 B2 PIR", 1, Order(2, OrderKind.CARD, "G2"), None),
        ("G8", "G2 G9 B2 PIR", 1, BY_SUIT, "G9"),
        ("Y8", "G2 G9 B2 PIR", 1, BY_SUIT, "B2"),
        ("B8", "G2 G9 B2 PIR", 1, BY_SUIT, None),
        ("ESC", "G2 G9 B2 PIR", 1, BY_SUIT, None),
    ],
)
def test_what_an_order_plays(led, hand, my_bid, order, played):
    view = view_after_lead(led, hand, my_bid)
    expected = card(played) if played else None

    assert card_for(order, view) is expected


def test_on_the_lead_only_an_escape_is_sure_enough_to_lose():
    game = bid(stacked("G1 ESC", "G2 G3"), 0, 0)
    view = view_round(game.round(1), 0)

    assert card_for(LOSE, view) == card("ESC")
    assert card_for(TAKE, view) is None


@pytest.mark.parametrize(
    ("led", "hand", "my_bid", "plan", "played"),
    [
        ("G8", "G2 G7 G9 PIR", 2, Plan.LOSE, "G7"),
        ("SK", "G2 B14 TIG PIR", 0, Plan.LOSE, "PIR"),
        ("G1", "G5 G7 G9 PIR", 0, Plan.LOSE, "G5"),
        ("G1", "G5 G7 PIR TIG", 0, Plan.LOSE, "TIG:E"),
        ("G8", "G2 G9 G13 PIR", 1, Plan.MAKE_BID, "G9"),
        ("G8", "Y2 Y14 B1 SK", 1, Plan.MAKE_BID, "B1"),
        ("G8", "G2 G3 TIG PIR", 1, Plan.MAKE_BID, "PIR"),
        ("PIR2", "G2 B14 MER TIG", 1, Plan.MAKE_BID, "G2"),
        ("G8", "G2 G7 G9 PIR", 0, Plan.MAKE_BID, "G7"),
        ("G8", "G2 G7 G9 PIR", 0, Plan.LOSE_ONCE_MET, "G7"),
        ("G8", "G2 G7 G9 PIR", 1, Plan.LOSE_ONCE_MET, None),
    ],
)
def test_what_a_plan_plays(led, hand, my_bid, plan, played):
    view = view_after_lead(led, hand, my_bid)
    expected = card(played) if played else None

    assert planned_card(plan, view) is expected


def test_a_plan_leads_the_weakest_card_to_lose_and_the_strongest_to_take():
    game = bid(stacked("G14 B1 Y3 MER", "G2 G3 G4 G5"), 1, 0)
    view = view_round(game.round(1), 0)

    assert planned_card(Plan.LOSE, view) == card("Y3")
    assert planned_card(Plan.MAKE_BID, view) == card("MER")


@given(games(), st.sampled_from([Plan.LOSE, Plan.MAKE_BID]))
def test_a_plan_always_has_a_legal_card(start, plan):
    for game, move in random_steps(*start):
        if isinstance(move, Play):
            view = view_round(game.round(move.round), move.seat)
            assert planned_card(plan, view) in view.playable
