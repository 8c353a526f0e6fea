"""Which order an async game offers after a card, and what that order plays."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.tables.offers import OFFERED_KINDS, offered_order
from club.tables.order_rules import card_for
from club.tables.seat import Order
from game.moves import Play
from game.views import view_round
from tests.club.tables.test_orders import view_after_lead
from tests.support.cards import bid, card, games, play, random_steps, stacked

WIN, HOLD_BACK, LOSE = OFFERED_KINDS


def view_after_my_lead(hand, my_bid):
    """Return the first seat's view, once it has led the first of those cards."""
    game = bid(stacked(hand, "P1 P2 P3 P4"), my_bid, 0)
    game = play(game, hand.split()[0])
    return view_round(game.round(1), 0)


@pytest.mark.parametrize(
    ("hand", "my_bid", "kind"),
    [
        ("G1 G2 B14 SK", 0, LOSE),
        ("G1 G2 G3 B14", 1, WIN),
        ("G1 G2 G3 PIR", 1, HOLD_BACK),
        ("G1 G2 G3 PIR", 2, WIN),
        ("G1 G2 MER TIG", 2, HOLD_BACK),
        ("G1 SK MER PIR", 1, WIN),
    ],
)
def test_the_offer_follows_from_the_tricks_needed_and_the_cards_held(
    hand, my_bid, kind
):
    view = view_after_my_lead(hand, my_bid)

    assert offered_order(view) == Order(2, kind)


def test_nothing_is_offered_on_ones_turn_or_for_a_last_card():
    on_my_turn = view_after_lead("G8", "G2 G7 G9 PIR", 1)
    game = play(bid(stacked("G1 G2", "P1 P2"), 1, 0), "G1")
    with_one_card_left = view_round(game.round(1), 0)

    assert offered_order(on_my_turn) is None
    assert offered_order(with_one_card_left) is None


@pytest.mark.parametrize(
    ("led", "hand", "my_bid", "kind", "played"),
    [
        ("G8", "G2 G9 G13 PIR", 1, WIN, "G9"),
        ("SK", "G2 G9 G13 PIR", 1, WIN, "G2"),
        ("G8", "G2 G7 G13 PIR", 0, WIN, "G7"),
        ("G8", "G2 G7 G13 PIR", 1, HOLD_BACK, "G7"),
        ("SK", "G2 G7 G13 PIR", 1, HOLD_BACK, "G13"),
        ("G1", "G2 G7 G13 TIG", 1, HOLD_BACK, "G2"),
        ("SK", "G2 G7 G13 PIR", 0, HOLD_BACK, "PIR"),
        ("SK", "G2 G7 G13 PIR", 0, LOSE, "PIR"),
        ("G1", "G2 G7 G13 PIR", 0, LOSE, "G2"),
    ],
)
def test_what_an_offered_order_plays(led, hand, my_bid, kind, played):
    view = view_after_lead(led, hand, my_bid)

    assert card_for(Order(1, kind), view) is card(played)


@pytest.mark.parametrize(
    ("kind", "played"), [(WIN, "PIR"), (HOLD_BACK, "G2"), (LOSE, "G2")]
)
def test_what_an_offered_order_leads(kind, played):
    game = bid(stacked("G2 B9 PIR", "P1 P2 P3"), 1, 0)
    view = view_round(game.round(1), 0)

    assert card_for(Order(1, kind), view) is card(played)


@given(games(), st.sampled_from(OFFERED_KINDS))
def test_an_offered_order_always_has_a_legal_card(start, kind):
    for game, move in random_steps(*start):
        if isinstance(move, Play):
            view = view_round(game.round(move.round), move.seat)
            assert card_for(Order(view.trick_number, kind), view) in view.playable
