"""Whatever the rules and the language, a page offers just the legal moves."""

import json
import re
from random import Random

import msgspec
import pytest

from club.people.players import Caller
from club.tables.change import Change, World
from game.moves import Bid, Decision, Discard, Play
from game.options.powers import POWERS
from game.rules import Edition
from presentation.faces import PIRATE_NAMES
from presentation.i18n import _, using_language
from tests.support.pages import text_of
from tests.support.parlour import CREW, EVERY_CARD_AND_POWER, LANGUAGES
from web.core.refusals import something_went_wrong
from web.table import actions, commands
from web.ui.commands import OpenPanel

MOVES = ("PlaceBid", "PickShot", "PlayCard", "Decide")
ASKED_BY_AN_OPTION = sorted(
    set(Decision) - {Decision.BID, Decision.PLAY, Decision.CONCEDE}
)
LEFT_OVER_MARKUP = re.compile(r"\*\*|`|\\|-# |<[t#@:]|[{}]|\bNone\b")


def move_made_by(parlour, name, table, button):
    """Try a button's command on a draft of the table, and return the move it makes."""
    command = msgspec.json.decode(button.command, type=commands.TableCommand)
    change = Change(table.copy(), parlour.scene.now, World())
    actions.carry_out(change, Caller(parlour.user_id(name)), command)
    return change.moves[-1].move


def is_move(button):
    return json.loads(button.command)["do"] in MOVES


async def check_buttons(parlour, name, page, table, round_number, language):
    """Check that the buttons of a round's page make just the seat's legal moves."""
    round_ = (await parlour.view(name, table)).rounds[round_number - 1]
    if round_.my_decision is Decision.DISCARD:
        move = round_.moves[-1]
        for card in move.cards:
            await page.do(commands.PickCard(card.id))
        legal_moves = {move}
    else:
        legal_moves = set(round_.moves)

    buttons = [button for button in page.buttons() if is_move(button)]
    names = {move_made_by(parlour, name, table, one): one.name for one in buttons}
    assert set(names) == legal_moves
    if language != "en":
        return
    for move, button_name in names.items():
        if isinstance(move, Bid):
            assert button_name == f"Bid {move.tricks}"
        elif isinstance(move, Play):
            assert button_name.startswith("Play ")
    assert set(page.names("Bid|Play")) <= set(names.values())


async def open_every_panel(page):
    """Open each panel that has a tool, but for the coach's, and yield its name."""
    for tool in page.buttons(region="tools"):
        if json.loads(tool.command)["panel"] != "hint":
            await page.do(tool.command)
            assert page.select("h2", "panel"), tool.name
            assert_reads_well(page.regions["panel"])
            yield tool.name
    await page.catch_up()


def assert_reads_well(html):
    text = text_of(html)
    assert not LEFT_OVER_MARKUP.search(text), text


def assert_beats_read_well(page):
    assert any(beat.get("kind") == "trick" for beat in page.beats)
    for beat in page.beats:
        assert not LEFT_OVER_MARKUP.search(beat.get("say", "")), beat["say"]
        for region in beat["regions"].keys() & {"heading", "call", "notes"}:
            assert_reads_well(beat["regions"][region])


@pytest.mark.parametrize(("seed", "language"), list(enumerate(2 * LANGUAGES)))
async def test_a_random_game_is_played_with_the_buttons_alone(parlour, seed, language):
    rng = Random(seed)
    table, names = await parlour.deal_at_random(rng, hand_sizes=(1, 4))
    pages = {name: await parlour.open_page(name, table, language) for name in names}
    onlooker = await parlour.open_page("Olive", table, language)

    while not table.game.finished:
        owed = rng.choice(table.game.owed())
        name = names[owed.seat]
        page = pages[name]
        await page.do(commands.ShowRound(owed.round))
        await check_buttons(parlour, name, page, table, owed.round, language)
        if rng.random() < 0.15:
            opened = [panel async for panel in open_every_panel(page)]
            assert len(opened) >= 3
        await page.do(rng.choice(list(filter(is_move, page.buttons()))).command)
        table = await parlour.scene.latest(table)

    for page in (pages["Ada"], onlooker):
        await page.catch_up()
        assert page.select(".standings li")
        assert not list(filter(is_move, page.buttons()))
        assert_reads_well(page.regions["stage"])
    assert_beats_read_well(pages["Ada"])


@pytest.mark.parametrize("decision", ASKED_BY_AN_OPTION)
async def test_each_decision_is_offered_to_its_seat_alone(parlour, decision):
    table = await parlour.deal_until(decision)
    onlooker = await parlour.open_page("Olive", table)
    ben = await parlour.open_page("Ben", table)

    for language in LANGUAGES:
        ada = await parlour.open_page("Ada", table, language)
        await check_buttons(parlour, "Ada", ada, table, 1, language)
        assert_reads_well(ada.regions["call"] + ada.regions["tray"])
    await check_buttons(parlour, "Ben", ben, table, 1, "en")
    assert not list(filter(is_move, onlooker.buttons()))

    await ada.do(next(filter(is_move, ada.buttons())).command)

    assert (await parlour.view("Ada", table)).rounds[0].my_decision is not decision


async def test_any_two_cards_can_be_picked_for_bendt(parlour):
    table = await parlour.deal_until(Decision.DISCARD)
    page = await parlour.open_page("Ada", table)
    first, second, third, *_others = page.buttons(region="hand")

    for card in (first, second, second, third, second):
        await page.do(card.command)

    picked = [card.name for card in page.buttons(region="hand") if card.is_pressed]
    assert picked == [second.name, third.name]
    (discard,) = page.buttons("Discard")
    move = move_made_by(parlour, "Ada", table, discard)
    hand = table.game.round(1).hands[0]
    assert move == Discard(1, 0, hand[1:3])


async def test_no_button_in_a_panel_is_named_like_a_move(parlour):
    table = await parlour.deal_until(Decision.PLAY, CREW[:3])
    page = await parlour.open_page("Ada", table)

    named_like_moves = {
        panel: page.names("Bid|Play", "panel") async for panel in open_every_panel(page)
    }

    assert {"Orders", "Rules"} <= named_like_moves.keys()
    assert not any(named_like_moves.values()), named_like_moves


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "rules",
    [EVERY_CARD_AND_POWER, {"edition": Edition.CLASSIC}],
    ids=["all", "classic"],
)
async def test_every_card_and_every_topic_has_its_help(parlour, language, rules):
    table = await parlour.deal("Ada", computers=2, **rules)
    page = await parlour.open_page("Ada", table, language)

    for card in table.rules.deck:
        await page.do(OpenPanel("card", card.id))
        assert page.select(".card-help div p, .card-help div li", "panel"), card
        assert_reads_well(page.regions["panel"])

    await page.do(OpenPanel("rules"))
    titles = set()
    topics = page.select("nav button", "panel")
    for topic in topics:
        await page.do(topic["data-send"])
        titles.add(page.select("h2", "panel")[0].text)
        assert_reads_well(page.regions["panel"])
    assert len(titles) == len(topics) > 5


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_pirates_help_has_their_own_power_and_no_other(parlour, language):
    table = await parlour.deal("Ada", computers=2, **EVERY_CARD_AND_POWER)
    page = await parlour.open_page("Ada", table, language)

    for pirate in POWERS:
        await page.do(OpenPanel("card", pirate.id))

        with using_language(language):
            name = _(PIRATE_NAMES[pirate])
        lines = [line.text for line in page.select("li", "panel")]
        assert len(lines) == 1, name
        assert lines[0].startswith(name)


@pytest.mark.parametrize("decision", sorted(set(Decision) - {Decision.CONCEDE}))
async def test_any_move_that_is_sent_twice_is_made_once(parlour, decision):
    table = await parlour.deal_until(decision)
    page = await parlour.open_page("Ada", table)
    if decision is Decision.DISCARD:
        for card in page.buttons(region="hand")[:2]:
            await page.do(card.command)
    command = page.select("[data-move][data-send]")[-1]["data-send"]

    await page.do(command)
    await page.do(command)

    assert (await parlour.scene.latest(table)).move_count == table.move_count + 1


@pytest.mark.parametrize("seed", range(6))
async def test_any_button_that_was_ever_shown_can_be_tapped(parlour, seed):
    """A fresh button is never refused, and a stale one never breaks the page."""
    rng = Random(seed)
    table, _names = await parlour.deal_at_random(rng, hand_sizes=(4, 6, 3))
    page = await parlour.open_page("Ada", table)
    seen = []

    for _tap in range(120):
        fresh = [one.command for one in page.buttons() if "hint" not in one.command]
        seen += fresh
        assert all(map(is_move, page.buttons("Bid|Play")))
        if rng.random() < 0.3:
            refusal = await page.send(rng.choice(seen))
            assert refusal != something_went_wrong()
        else:
            await page.do(rng.choice(fresh))
        if rng.random() < 0.25 and not page.select(".ending"):
            await parlour.move_at_random(table, rng, 3)
            await page.catch_up()
