"""What is said of a bid and its bonuses holds under the table's own scoring."""

import pytest

from club.tables.views import view_table
from cogs.table.screens.pictures import rare_capture
from tests.support.cards import stack_every_deal


async def bids_in(server, monkeypatch, hands, bids, **switches):
    """Start a casual game of two rounds, and return its players in seat order."""
    stack_every_deal(monkeypatch, *hands)
    crew = server.crew(len(hands))
    lobby = await server.open_lobby(crew, table=["casual"])
    size = len(hands[0].split())
    await server.set_rules(hand_sizes=(size, size), **switches)
    await crew[0].tap(lobby, "start")
    crew = await server.by_seat(crew)
    for person, tricks in zip(crew, bids, strict=True):
        await person.open_hand()
        await person.bid(tricks)
    return crew


async def play_trick(*plays):
    for person, card_id in plays:
        await person.play(card_id)


async def pick_shots(crew, shot):
    for person in crew:
        await person.tap(person.hand, person.hand.ids("choose")[shot])


def pictured(message):
    parts = message.stored.components[0]["components"]
    return [item["description"] for part in parts for item in part.get("items", [])]


HIGH_AND_LOW = ["G9 Y9 P9 B9", "G1 Y1 P1 B1"]


async def test_a_zero_bid_that_is_one_off_still_pays_half_under_rascal_scoring(
    server, monkeypatch
):
    high, low = await bids_in(server, monkeypatch, HIGH_AND_LOW, (0, 0), rascal=True)

    await play_trick((high, "G9"), (low, "G1"))
    hand = high.hand.text
    await high.tap(high.hand, "hint")

    assert "One off still pays half" in hand
    assert "sunk" not in hand
    assert "sank" not in hand + server.board.text
    assert "pays half" in high.hand.text.partition("💡")[2]


async def test_the_second_trick_sinks_it(server, monkeypatch):
    high, low = await bids_in(server, monkeypatch, HIGH_AND_LOW, (0, 0), rascal=True)

    await play_trick((high, "G9"), (low, "G1"), (high, "Y9"), (low, "Y1"))

    assert "Your zero bid is sunk" in high.hand.text
    assert "sank a zero bid" in server.board.text


async def test_a_bid_that_will_fall_one_short_pays_half_too(server, monkeypatch):
    high, low = await bids_in(server, monkeypatch, HIGH_AND_LOW, (1, 4), rascal=True)

    await play_trick((high, "G9"), (low, "G1"), (high, "Y9"))
    await low.tap(low.hand, "hint")

    goal, _, hint = low.hand.text.partition("💡")
    assert "Win the rest: one off pays half" in goal
    assert "pays half" in hint, "even where the card is forced"


async def test_a_cannonball_pays_no_half(server, monkeypatch):
    crew = high, low = await bids_in(
        server, monkeypatch, HIGH_AND_LOW, (0, 0), rascal=True, cannonball=True
    )
    await pick_shots(crew, 1)

    await play_trick((high, "G9"), (low, "G1"))
    await high.tap(high.hand, "hint")

    assert "Your zero bid is sunk" in high.hand.text
    assert "more tricks cost nothing" in high.hand.text
    assert "half" not in high.hand.text


async def test_a_zero_bid_is_not_sunk_while_harry_may_change_it(server, monkeypatch):
    first, second = await bids_in(
        server, monkeypatch, ["PIR5 Y9 P9", "G1 Y1 P1"], (0, 0), powers=True
    )

    await play_trick((first, "PIR5"), (second, "G1"))

    assert "Harry may still change your bid" in first.hand.text
    assert "sank" not in server.board.text


async def test_a_bid_is_not_out_of_reach_for_the_holder_of_harry(server, monkeypatch):
    first, second = await bids_in(
        server, monkeypatch, ["G1 PIR5 P9", "G9 Y1 P1"], (3, 1), powers=True
    )

    await play_trick((first, "G1"), (second, "G9"))

    assert "Harry may still change your bid" in first.hand.text


@pytest.mark.parametrize(
    ("bid", "switches", "said", "described"),
    [
        (1, {}, "King! +40", "for 40 points"),
        (2, {}, "King! bonus of 40 lost", "bonus of 40 lost"),
        (2, {"rascal": True}, "King! +20 (half)", "for 20 points"),
        (2, {"bonus_after_miss": True}, "King! +40", "for 40 points"),
    ],
)
async def test_a_result_says_what_became_of_a_capture(
    start_server, monkeypatch, bid, switches, said, described
):
    server = await start_server(pictures=True)
    king, mermaid = await bids_in(
        server, monkeypatch, ["SK G9", "MER1 G1"], (1, bid), **switches
    )

    await play_trick((king, "SK"), (mermaid, "MER1"))
    onlooker = server.member("Zoe")
    sheet = await onlooker.forge(king.hand, f"standings:{server.table_id}")
    tricks = await onlooker.choose(sheet.message, "round", "1")

    for shown in (tricks, mermaid.hand):
        assert said in shown.text
    view = view_table(await server.table())
    assert described in rare_capture(view, view.rounds[0].tricks).alt


async def test_a_bonus_is_called_lost_as_soon_as_the_bid_is(server, monkeypatch):
    king, mermaid = await bids_in(
        server, monkeypatch, ["SK G9 G8", "MER1 G1 G2"], (1, 0)
    )

    await play_trick((king, "SK"), (mermaid, "MER1"))

    assert "+40 lost" in server.board.text


async def test_the_points_of_the_pack_are_not_announced_after_a_miss(
    server, monkeypatch
):
    hands = ["KRA G9", "DAV G1", "G7X Y1"]
    switches = {"pack": True, "kraken": True, "locker": True}
    kraken, locker, seven = await bids_in(
        server, monkeypatch, hands, (0, 2, 0), **switches
    )

    await play_trick((kraken, "KRA"), (locker, "DAV"), (seven, "G7X"))

    verdict = next(
        line for line in locker.hand.text.splitlines() if "the Locker took" in line
    )
    assert "bonus of 20 lost" in verdict
    assert "−5" not in verdict


@pytest.mark.parametrize(
    ("switches", "topic", "said"),
    [
        ({"rascal": True}, "bonuses", "half when one off"),
        ({"rascal": True, "cannonball": True}, "scoring", "only for an exact bid"),
        (
            {"rascal": True, "bonus_after_miss": True},
            "scoring",
            "even if you miss your bid",
        ),
    ],
)
async def test_the_rules_of_a_table_say_what_a_miss_pays_there(
    server, monkeypatch, switches, topic, said
):
    first, _ = await bids_in(server, monkeypatch, HIGH_AND_LOW, (0, 0), **switches)
    more = await first.tap(server.board, "more")
    rules = await first.tap(more.message, "rules")

    page = await first.choose(rules.message, "rules", topic)

    assert said in page.text
