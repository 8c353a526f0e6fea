"""Deal the hidden cards again, and every byte that is sent to a viewer is the same.

A game is played first, and its states are kept. A viewer is then taken through these
states twice: as they were, and with every secret drawn anew.
"""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from club.refusals import Refused
from club.tables import orders
from club.tables.seat import Plan
from game.moves import Decision
from tests.support.cards import redealt
from tests.support.parlour import LANGUAGES
from web.table import commands
from web.table.page import TablePage
from web.ui.commands import ClosePanel, OpenPanel

ONLOOKER = "Olive"
PANELS = ("trick", "scores", "rules", "orders", "undealt", "react")
POWERS = (Decision.DISCARD, Decision.PEEK, Decision.PRESS, Decision.SHOT)


async def record_states(parlour, table, names, rng, most=12):
    """Play on at random, and return the states of the game before its end."""
    states = []
    while not table.game.finished and len(states) < most:
        states.append(table)
        with suppress(Refused):
            plan = Plan.LOSE_ONCE_MET
            await parlour.act(rng.choice(names), table, orders.give_plan, plan)
        if not (await parlour.scene.latest(table)).game.finished:
            await parlour.move_at_random(table, rng, rng.choice([1, 1, 2, 9]))
        table = await parlour.scene.latest(table)
    return states


def with_new_secrets(table, seat, rng):
    """Return the table with another seed, other hidden cards, and no rival's orders."""
    twin = replace(table.copy(), game=redealt(table.game, seat, rng), seed="another")
    for index, other in enumerate(twin.seats):
        if index != seat:
            other.orders.cancel_all()
    return twin


async def all_that_is_sent(parlour, name, states, language="en"):
    """Take a viewer through the states, and return every document and message."""
    cache = parlour.club.tables._kind.cache
    cache.put(states[0])
    page = await parlour.open_page(name, states[0], language)
    home = await parlour.open_page(name, states[0], language, path="/")
    documents = []

    for step, table in enumerate(states):
        cache.put(table)
        await page.catch_up()
        await home.catch_up()
        await look_at_everything(page, table, Random(step))
        replay = await page.browser.get(f"/tables/{table.id}/replay")
        documents += [await page.document(), await home.document(), await replay.text()]

    await parlour.close_pages()
    return page.messages + home.messages + documents


async def look_at_everything(page, table, rng):
    round_ = rng.choice(table.game.rounds)
    await page.send(commands.ShowAllRounds())
    await page.send(commands.ShowRound(round_.number))
    for panel in PANELS:
        await page.send(OpenPanel(panel))

    # Nor may asking about a card tell who holds it.
    card = rng.choice(table.rules.deck)
    await page.send(OpenPanel("card", card.id))
    await page.send(ClosePanel())
    await page.send(commands.PickCard(card.id))
    await page.send(commands.PlayCard(round_.number, 99, card.id))


async def find_differences(parlour, name, states, language="en"):
    seat = states[0].seat_of(parlour.user_id(name))
    twins = [with_new_secrets(table, seat, Random(0)) for table in states]
    sent = await all_that_is_sent(parlour, name, states, language)
    sent_for_twins = await all_that_is_sent(parlour, name, twins, language)
    pairs = zip(sent, sent_for_twins, strict=True)
    return [(one, other) for one, other in pairs if one != other]


@pytest.mark.parametrize("seed", range(8))
async def test_a_seat_and_an_onlooker_are_sent_nothing_of_hidden_cards(parlour, seed):
    rng = Random(seed)
    table, names = await parlour.deal_at_random(rng, hand_sizes=(2, 7, 4))
    table = await parlour.move_at_random(table, rng, rng.choice([0, 10, 20]))
    states = await record_states(parlour, table, names, rng, most=8)

    for name in (rng.choice(names), ONLOOKER):
        differences = await find_differences(
            parlour, name, states, rng.choice(LANGUAGES)
        )
        assert differences == []


@pytest.mark.parametrize("decision", POWERS)
async def test_what_a_power_shows_to_one_seat_is_sent_to_nobody_else(parlour, decision):
    table = await parlour.deal_until(decision)
    states = [table, await parlour.move_at_random(table, Random(1))]

    for name in ("Ada", "Ben", ONLOOKER):
        differences = await find_differences(parlour, name, states)
        assert differences == []


async def test_a_hint_does_not_depend_on_hidden_cards(parlour):
    table = await parlour.deal_until(Decision.PLAY, ("Ada", "Ben"), hand_sizes=(3,))
    hints = []

    for state in (table, with_new_secrets(table, 0, Random(1))):
        parlour.club.tables._kind.cache.put(state)
        page = await parlour.open_page("Ada", table)
        await page.tap("Hint")
        await page.receive_until(lambda page=page: page.select(".hinted"))
        hints.append(page.regions)

    assert hints[0] == hints[1]


@pytest.mark.parametrize("name", ["Ada", ONLOOKER])
@pytest.mark.parametrize(
    "secret",
    [
        pytest.param(lambda table: table.game.round(1).hands[1][0].id, id="card"),
        pytest.param(lambda table: table.game.round(1).undealt[0].id, id="undealt"),
        pytest.param(lambda table: table.game.round(1).bids[1:], id="bids"),
        pytest.param(lambda table: table.seed, id="seed"),
    ],
)
async def test_a_page_that_gave_a_secret_away_would_be_caught(
    parlour, monkeypatch, name, secret
):
    table = await parlour.deal("Ada", computers=3, hand_sizes=(9,))
    draw = TablePage.draw

    def draw_with_secret(page):
        update = draw(page)
        update.at_once["tools"] += f"<!-- {secret(page._table)} -->"
        return update

    monkeypatch.setattr(TablePage, "draw", draw_with_secret)

    differences = await find_differences(parlour, name, [table])

    assert differences
