import pytest

from club.orders import card_for
from club.seat import Order, OrderKind
from game.views import view_round
from tests.support.cards import bid, card, play, stacked

LOSE, TAKE = Order(1, OrderKind.LOSE), Order(1, OrderKind.TAKE)
BY_SUIT = Order(1, OrderKind.BY_SUIT, by_suit={"G": "G9", "Y": "B2"})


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
    game = play(bid(stacked(f"{led} P1 P2 P3", hand), 0, my_bid), led)
    assert card_for(order, view_round(game.round(1), 1)) is (played and card(played))


def test_on_the_lead_only_an_escape_is_sure_enough_to_lose():
    view = view_round(bid(stacked("G1 ESC", "G2 G3"), 0, 0).round(1), 0)
    assert (card_for(LOSE, view), card_for(TAKE, view)) == (card("ESC"), None)
