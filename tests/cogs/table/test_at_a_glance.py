"""A hand shows the totals, the bids and whole names, and the score sheet is near."""

import re

import pytest

from tests.support.cards import stack_every_deal

LONG_NAMES = ["Captain Hook", "Captain Haddock", "Christopher-Alexander", "Christopher"]


async def in_round_two(server, monkeypatch):
    """Play a round in which the first seat makes its bid and the second misses it."""
    stack_every_deal(monkeypatch, "SK G9", "G1 Y1")
    crew = server.crew(2)
    await server.start_game(crew, sizes="2, 2")
    first, second = await server.by_seat(crew)
    await first.bid(2)
    await second.bid(1)
    await server.play_to(crew, "Round 2")
    return first, second


def line_with(text, hand):
    (line,) = [line for line in hand.text.splitlines() if text in line]
    return line


async def test_one_line_has_the_totals_with_who_leads_and_then_with_the_bids(
    server, monkeypatch
):
    first, second = await in_round_two(server, monkeypatch)
    totals = f"{first.name} **40** · {second.name} **−10**"
    assert f"**{second.name}** leads the first trick" in line_with(totals, first.hand)

    await first.bid(2)
    await second.bid(1)

    assert "3 bid for 2 tricks" in line_with(totals, first.hand)


async def test_the_score_sheet_is_one_tap_away_and_keeps_open_bids_secret(
    server, monkeypatch
):
    first, second = await in_round_two(server, monkeypatch)
    await second.bid(0)
    hand_id = first.hand.id

    await first.tap(first.hand, "scores")

    sheet = first.hand.text
    assert f"**{first.name}**\n-# Bid: 2\n-# Won: 2\n-# Points: +40" in sheet
    assert f"**{second.name}**\n-# Bid: 1\n-# Won: 0\n-# Points: −10" in sheet

    await first.tap(first.hand, "wake")
    assert first.hand.id == hand_id
    assert first.hand.ids("bid")


async def test_the_score_sheet_has_every_round_of_a_long_game(server):
    crew = ada, _ben = server.crew(2)
    await server.start_game(crew, sizes=", ".join(["1"] * 20))
    await server.fast_forward()

    sheet = await ada.tap(server.public[-1], "standings")

    rows = re.findall("(?:Bid|Won|Points): (.*)", sheet.text)
    assert [len(row.split(", ")) for row in rows] == [20] * 6


async def test_a_special_card_is_named_on_the_table_and_in_the_last_trick(
    server, monkeypatch
):
    stack_every_deal(monkeypatch, "MER1 G9 G2", "B1 Y1 Y2")
    crew = server.crew(2)
    await server.start_game(crew, sizes="3")
    await server.play_to(crew, "Trick 1")
    first, second = await server.by_seat(crew)

    await first.play("MER1")
    assert "🧜‍♀️ Mermaid" in second.hand.text

    await second.play("B1")
    for shown in (second.hand, server.board):
        assert "🧜‍♀️ Mermaid" in shown.text
        assert "☠️1" in shown.text


@pytest.mark.parametrize("computers", [0, 4])
async def test_no_name_is_cut_in_the_middle_or_to_under_eight_letters(
    server, computers
):
    crew = [server.member(name) for name in LONG_NAMES]
    await server.start_game(crew, computers, sizes="2, 2")
    texts = []

    while not server.over:
        texts += [crew[0].hand.text, server.board.text]
        for person in crew:
            await person.move()

    cut_names = set(re.findall(r"C(?:aptain )?[\w-]*…\w*", " ".join(texts)))
    assert cut_names
    for cut_name in cut_names:
        start = cut_name.removesuffix("…")
        assert sum(name.startswith(start) for name in LONG_NAMES) == 1
        assert sum(char.isalpha() for char in start) >= 8


async def test_only_a_persons_first_hand_points_to_the_tutorial(server):
    crew = ada, _ben = server.crew(2)
    await server.start_game(crew, sizes="1, 1")

    lesson = await ada.tap(ada.hand, "learn")
    assert lesson.message.id != ada.hand.id

    await server.play_to(crew, "Round 2")
    assert not ada.hand.ids("learn")

    await server.play(crew)
    await server.start_game(crew)
    assert not ada.hand.ids("learn")
