"""Players give standing orders, which play their cards for them."""

import pytest

from club.clocks.units import HOUR
from tests.support.cards import stack_every_deal


def authors(server):
    return dict(
        server.sql(
            "SELECT author, count(*) FROM moves WHERE kind = 'play' GROUP BY author"
        )
    )


def tap_for(person, card_id):
    return next(
        button["custom_id"]
        for button in person.hand.cards
        if button["custom_id"].endswith(f":{card_id}")
    )


@pytest.fixture
def dealt(server, monkeypatch):
    async def deal(pace="async-rounds", bids=(2, 1), sizes="4"):
        stack_every_deal(monkeypatch, "G8 G5 Y8 P8", "G2 G9 Y3 PIR", "G1 Y1 P1 B1")
        crew = server.crew(3)
        await server.start_game(crew, pace=pace, sizes=sizes)
        crew = await server.by_seat(crew)
        for person, tricks in zip(crew, (*bids, 0), strict=True):
            while "How many tricks" in person.hand.text:
                await person.bid(tricks)
            await person.pass_offers()
        return crew

    return deal


@pytest.mark.parametrize("pace", ["live", "async-rounds"])
async def test_two_taps_queue_a_card_in_private_and_it_survives_a_restart(
    server, dealt, pace
):
    leader, second, _ = await dealt(pace)
    shown = server.board.text
    await second.tap(second.hand, tap_for(second, "G9"))
    assert "Tap it again" in second.hand.text
    assert tap_for(second, "G9").startswith("queue:")

    await second.tap(second.hand, tap_for(second, "G9"))
    assert "Queued: play 🦜9" in second.hand.text
    assert server.board.text == shown

    await server.restart()
    await leader.play("G8")
    assert authors(server) == {"person": 1, "order": 1}

    hand = await second.open_hand()
    assert "Played for you: 🦜9" in hand.text
    assert "order" not in server.board.text


async def test_two_taps_queue_a_card_even_if_both_land_before_the_hand_is_redrawn(
    server, dealt
):
    _, second, _ = await dealt()
    tap = (second, second.hand, tap_for(second, "G9"))

    await server.at_once(tap, tap)

    assert "Queued: play 🦜9" in second.hand.text


async def test_the_hand_by_dm_keeps_its_page_while_orders_are_given_and_others_play(
    server, dealt
):
    leader, second, third = await dealt()
    await third.command("settings", dm_hand=True)
    (by_dm,) = third.dms
    await third.open_orders(by_dm)
    await third.choose(by_dm, "order", "by_suit")
    menus = by_dm.ids("order")
    await third.choose(by_dm, menus[1], "Y1")
    await leader.play("G8")
    assert by_dm.ids("order") == menus

    await second.play("G2")
    assert by_dm.ids("play")


async def test_a_refusal_goes_at_the_next_tap_and_the_page_shows_the_order_in_force(
    server, dealt
):
    leader, second, third = await dealt()
    await second.forge(second.hand, f"play:{server.table_id}:1:1:G9")
    after_next_tap = await second.tap(second.hand, "card")
    assert "⚠️" not in after_next_tap.text

    await second.forge(second.hand, f"plan:{server.table_id}:make:1")
    await leader.play("G8")
    await third.play("G1")
    await second.open_orders()
    labels = [button["label"] for button in second.hand.controls("plan")]
    assert "Take my bid, then lose · 📌" in labels


async def test_a_play_id_never_queues_and_one_tap_on_a_card_plays_nothing(
    server, dealt
):
    leader, second, _ = await dealt()
    refusal = await second.forge(second.hand, f"play:{server.table_id}:1:1:G9")
    assert "not your turn" in refusal.text

    first_tap = tap_for(second, "G9")
    await leader.play("G8")
    await second.forge(second.hand, first_tap)
    assert authors(server) == {"person": 1}
    assert second.hand.ids("play")


async def test_a_picked_card_stays_picked_as_others_play_unless_it_could_not_be_played(
    server, dealt
):
    leader, _, third = await dealt()
    await third.tap(third.hand, tap_for(third, "Y1"))
    queue = tap_for(third, "Y1")
    await leader.play("G8")
    assert "you must follow 🦜 green" in third.hand.text

    refusal = await third.forge(third.hand, queue)
    assert "must play that" in refusal.text

    await third.tap(third.hand, tap_for(third, "G1"))
    await leader.decline_offer()
    await leader.tap(leader.hand, "card")
    assert tap_for(third, "G1").startswith("queue:")


async def test_a_queued_card_is_taken_back_with_one_tap_and_any_order_from_its_page(
    server, dealt
):
    leader, second, _ = await dealt()
    await second.open_orders()
    await second.tap(second.hand, tap_for(second, "G9"))
    await second.tap(second.hand, "unqueue")
    assert "Queued" not in second.hand.text

    await second.open_orders()
    stale = second.hand.ids("order")[0]
    await second.choose(second.hand, "order", "lose")
    assert "lose this trick" in second.hand.text

    await second.open_orders()
    await second.tap(second.hand, "unorder")
    await leader.play("G8")
    assert "order" not in authors(server)

    await second.play("G2")
    refusal = await second.forge(second.hand, stale, ["take"])
    assert "nothing was queued" in refusal.text


@pytest.mark.parametrize(("led", "by_order"), [("G8", 1), ("Y8", None)])
async def test_an_order_that_does_not_apply_is_dropped_and_the_player_is_asked(
    server, dealt, led, by_order
):
    leader, second, _ = await dealt()
    await second.open_orders()
    await second.choose(second.hand, "order", "by_suit")
    for menu, card_id in zip(second.hand.ids("order")[::2], ("G9", "Y3"), strict=True):
        await second.choose(second.hand, menu, card_id)
    assert "on 🦜 play 🦜9, on 🗺️ play 💰3" in second.hand.text

    await leader.play(led)
    assert authors(server).get("order") == by_order
    was_dropped = not by_order
    assert ("did not apply" in second.hand.text) == was_dropped
    assert bool(second.hand.ids("play")) == was_dropped


async def test_lasting_orders_play_the_whole_round_as_orders_and_no_trick_goes_untold(
    server, dealt
):
    crew = leader, second, third = await dealt()
    for person, plan in ((third, "lose"), (second, "make"), (leader, "lose")):
        await person.open_orders()
        assert "On the lead" in person.hand.text
        await person.tap(person.hand, f"plan:{server.table_id}:{plan}:1")
    assert authors(server) == {"order": 9, "forced": 3}
    played = server.sql(
        "SELECT payload FROM moves WHERE kind = 'play' AND seat = 1 ORDER BY number"
    )
    assert played[:2] == [("G9",), ("G2",)], (
        "it takes a trick cheaply, and then leads its weakest"
    )
    assert all(
        f"`{number}`" in person.hand.text for person in crew for number in range(1, 5)
    )


async def test_a_queued_card_goes_before_a_lasting_order_which_then_stays_on(
    server, dealt
):
    leader, second, third = await dealt()
    await second.forge(second.hand, f"plan:{server.table_id}:lose:1")
    await second.forge(second.hand, f"queue:{server.table_id}:1:1:G9")
    await leader.play("G8")
    await third.play("G1")

    by_order = server.sql(
        "SELECT payload FROM moves WHERE author = 'order' ORDER BY number"
    )
    assert by_order == [
        ("G9",),
        ("G2",),
    ]


async def test_one_control_orders_every_round_where_it_fits(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, pace="async", sizes="4, 4, 4, 4")
    for tricks in (0, 2, 0, 2):
        await ada.bid(tricks)
    await ada.decline_offer()
    await ada.tap(ada.hand, "rounds")
    await ada.choose(ada.hand, "plans", "lose")
    await ada.choose(ada.hand, "round", "3")
    await ada.bid(1)
    await server.wait(HOUR)
    await ben.visit()
    ordered = server.sql("SELECT DISTINCT round FROM moves WHERE author = 'order'")
    assert ordered == [(1,)], "a new bid drops it"

    hand = await ada.open_hand()
    assert "Played by your orders" in hand.text

    await ada.tap(ada.hand, "rounds")
    await ada.choose(ada.hand, "plans", "make")
    assert ada.hand.text.count("📌") >= 3
    assert "then-lose" not in ada.hand.options("plans"), (
        "it would only take the place of a fuller order"
    )

    await ada.choose(ada.hand, "plans", "none")
    assert "📌" not in ada.hand.text.partition("Your rounds")[2]


async def test_the_page_of_orders_goes_on_to_the_next_round_so_each_is_one_tap(
    start_server,
):
    server = await start_server(double_tap=0.6)
    crew = ada, _ = server.crew(2)
    await server.start_game(crew, pace="async", sizes="4, 4, 4")
    for _round in range(3):
        await ada.move()
        await server.wait(1)
    await ada.decline_offer()
    await ada.open_orders()
    await server.wait(1)
    await ada.tap(ada.hand, "queue")
    refusal = await ada.tap(ada.hand, "queue")
    assert "double tap" in refusal.text

    for number in (2, 3):
        assert f"Orders · Round {number}" in ada.hand.text
        await ada.tap(ada.hand, "queue")
        await server.wait(1)
    table = await server.table()
    assert list(table.seats[table.seat_of(ada.id)].orders.queued) == [1, 2, 3]
    assert "Your bids are in" in ada.hand.text


@pytest.mark.parametrize("brought_up_by", ["an order", "another player"])
async def test_a_slip_does_not_play_another_rounds_card_that_comes_up_under_the_thumb(
    start_server, monkeypatch, brought_up_by
):
    server = await start_server(double_tap=0.6)
    stack_every_deal(monkeypatch, "G8 G5 Y8 P8", "G2 G9 Y3 PIR")
    crew = server.crew(2)
    await server.start_game(crew, pace="async", sizes="4, 4")
    first, second = await server.by_seat(crew)
    for person in (first, second) * 2:
        await person.bid(1)
        await server.wait(1)
    for person in (first, second):
        await person.decline_offer()
        await server.wait(1)
    if brought_up_by == "an order":
        await second.forge(second.hand, f"queue:{server.table_id}:1:1:G2")
    else:
        await second.move()
        await server.wait(1)
        await second.decline_offer()
        await first.play("G8")
    before = server.move_count
    refusal = await second.tap(second.hand, "play")
    assert "double tap" in refusal.text

    await second.tap(second.hand, "play")
    assert server.move_count == before + 1
