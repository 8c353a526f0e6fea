"""Stepping through a finished game."""

import asyncio
import threading
from random import Random

import pytest

from club.tables import absence, play
from club.tables.pace import Pace
from game.cards import VOLLEY
from game.coach.findings import Review
from game.game import Game
from game.moves import Decision, Play, decode
from tests.support.cards import stack_every_deal
from tests.support.parlour import CREW, EVERY_CARD_AND_POWER, LANGUAGES
from web.replay import commands
from web.ui.commands import Look, OpenPanel
from web.ui.positions import list_positions

WHOLE_GAME = 10_000
"""More moves than any game has."""


def hand_on(page):
    return [card["data-key"] for card in page.select("li", "hand")]


async def hands_before_each_card(parlour, table):
    """Return every hand as the engine had it, by round, trick and cards played."""
    game = Game.start(table.rules, table.game.seats, table.game.dealer)
    hands = {}
    for made in await parlour.club.tables.load_moves(table):
        move = decode(made.round, made.seat, made.kind, made.payload)
        round_ = game.round(move.round)
        if isinstance(move, Play):
            hands[move.round, len(round_.tricks) + 1, len(round_.trick)] = round_.hands
        game = game.apply(move)
    return hands


async def hands_shown_before_each_card(parlour, table, seat, language="en"):
    """Step through the whole replay, and return one seat's hand at each position."""
    page = await parlour.open_replay("Olive", table, language)
    await page.do(commands.ShowHand(seat))
    hands = {}
    for position in await positions_of(parlour, table):
        hands[position[:3]] = hand_on(page)
        await page.do(commands.Step(1))
    assert hand_on(page) == []
    assert page.select(".result", "stage")
    return hands


async def positions_of(parlour, table):
    view = await parlour.view("Olive", table)
    return [position for round_ in view.rounds for position in list_positions(round_)]


async def assert_hands_are_right(parlour, table, seat, language="en"):
    real = await hands_before_each_card(parlour, table)
    shown = await hands_shown_before_each_card(parlour, table, seat, language)
    for position, hands in real.items():
        assert sorted(shown[position]) == sorted(card.id for card in hands[seat])


@pytest.mark.parametrize(("seed", "language"), list(enumerate(2 * LANGUAGES)))
async def test_a_hand_is_shown_as_it_was_at_every_card(parlour, seed, language):
    rng = Random(seed)
    table, _names = await parlour.deal_at_random(rng, hand_sizes=(1, 5, 2))
    table = await parlour.move_at_random(table, rng, WHOLE_GAME)
    seat = rng.randrange(len(table.game.round(1).hands))

    await assert_hands_are_right(parlour, table, seat, language)


async def test_a_hand_is_right_before_and_after_bendts_swap(parlour):
    table = await parlour.deal_until(Decision.DISCARD)
    table = await parlour.move_at_random(table, Random(1), WHOLE_GAME)

    await assert_hands_are_right(parlour, table, seat=0)


async def test_a_hand_is_right_around_the_volleys_second_card(parlour, monkeypatch):
    stack_every_deal(monkeypatch, "VOL G2 G3", "G7 Y1 B3", "P9 P10 Y8")
    table = await parlour.deal(*CREW[:3], hand_sizes=(3,), **EVERY_CARD_AND_POWER)
    await parlour.play_until(table, lambda game: game.round(1).choices)
    await parlour.act("Ada", table, play.play, 1, 1, VOLLEY)
    table = await parlour.play_out(table)
    assert table.game.round(1).tricks[0].seats.count(0) == 2

    await assert_hands_are_right(parlour, table, seat=0)


async def test_graybeards_hand_can_be_shown(parlour):
    table = await parlour.deal("Ada", "Ben", graybeard=True, hand_sizes=(4,))
    table = await parlour.play_out(table)

    await assert_hands_are_right(parlour, table, seat=2)


async def test_the_steps_stop_at_both_ends_and_a_reload_keeps_the_place(parlour):
    table = await parlour.deal("Ada", "Ben", hand_sizes=(1, 2), pace=Pace.AT_ONCE)
    await parlour.play_out(table)
    page = await parlour.open_replay("Olive", table)
    first_stage = page.regions["stage"]

    await page.do(commands.Step(-5))
    assert page.regions["stage"] == first_stage
    assert not page.buttons("Previous")

    await page.do(commands.GoTo(WHOLE_GAME))
    assert not page.buttons("Next")

    await page.tap("Previous round")
    await page.tap("Show the hand of Ben")
    reloaded = await parlour.open_page("Olive", table, path=page.address)
    assert len(hand_on(page)) == 2
    assert reloaded.regions == page.regions


@pytest.mark.parametrize("query", ["step=9999&seat=9999", "step=-1&seat=x", "step=²"])
async def test_an_address_with_bad_numbers_still_shows_the_replay(parlour, query):
    table = await parlour.deal("Ada", "Ben", hand_sizes=(1,))
    await parlour.play_out(table)

    path = f"/tables/{table.id}/replay?{query}"
    page = await parlour.open_page("Ben", table, path=path)

    assert page.address.endswith("&seat=1")


@pytest.mark.parametrize("command", [commands.ShowHand(2), commands.ShowHand(-1), "{}"])
async def test_a_bad_command_gets_a_reason_and_changes_nothing(parlour, command):
    table = await parlour.deal("Ada", "Ben", hand_sizes=(1,))
    await parlour.play_out(table)
    page = await parlour.open_replay("Olive", table)
    await page.tap("Show the hand of Ben")
    before = dict(page.regions)

    refusal = await page.send(command)

    assert refusal
    assert page.regions == before


async def test_each_of_the_coachs_remarks_leads_to_its_position(parlour):
    table = await parlour.deal(*CREW[:3], hand_sizes=(4,), powers=True)
    await parlour.move_at_random(table, Random(3), WHOLE_GAME)
    page = await parlour.open_replay("Ben", table)
    await page.tap("Show the hand of Ada")
    await page.do(Look())
    await page.tap("Review")
    await page.receive_until(lambda: page.buttons(region="panel"))

    for remark in page.buttons(region="panel"):
        await page.tap("Review")
        await page.do(remark.command)

        assert page.address.endswith("&seat=1")
        await page.tap("Why", "call")
        assert page.select("p", "panel")


async def test_an_onlooker_gets_no_review(parlour):
    table = await parlour.deal("Ada", "Ben", hand_sizes=(1,))
    await parlour.play_out(table)
    page = await parlour.open_replay("Olive", table)

    await page.do(OpenPanel("review"))

    assert not page.buttons("Review")
    assert not page.buttons(region="panel")


async def test_a_replay_that_is_opened_again_waits_for_the_same_review(
    parlour, monkeypatch
):
    may_finish = threading.Event()
    reviews_begun = []

    def slow_review(*_arguments):
        reviews_begun.append(True)
        may_finish.wait(timeout=30)
        return Review(slips=[], best=None, habit=None)

    monkeypatch.setattr("game.coach.review.review", slow_review)
    table = await parlour.deal("Ada", "Ben", hand_sizes=(1,))
    await parlour.play_out(table)
    closed_page = await parlour.open_replay("Ada", table)
    await closed_page.do(Look())
    while not reviews_begun:
        await asyncio.sleep(0.01)
    await closed_page.websocket.close()

    page = await parlour.open_replay("Ada", table)
    await page.tap("Review")
    await asyncio.sleep(0.05)
    may_finish.set()
    await page.receive_until(lambda: "no bid or card" in page.text("panel"))

    assert len(reviews_begun) == 1


async def test_somebody_who_left_the_game_sees_its_replay_from_their_own_seat(parlour):
    table = await parlour.deal("Ada", "Ben", "Cleo", hand_sizes=(2,))
    await parlour.act("Cleo", table, absence.give_up)
    await parlour.play_out(table)

    page = await parlour.open_replay("Cleo", table)

    assert page.address.endswith("&seat=2")
