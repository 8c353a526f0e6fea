"""What the script does with taps, motion and a broken connection."""

import asyncio

import pytest

from club.tables import play
from club.tables.pace import Pace
from game.moves import Decision
from tests.support.cards import card, stack_every_deal
from tests.support.chromium import eventually
from tests.support.driving import play_to_the_end, wait_for_move
from tests.support.parlour import CREW
from web.table.page import TablePage

MAX_FIRST_LOAD_BYTES = 300_000
HOSTILE_NAME = "<img src=x onerror=alert(1)>"

COUNT_ANIMATIONS = """() => {
  window.animationCount = document.getAnimations().length;
  const count = () => (window.animationCount += 1);
  addEventListener("animationstart", count);
  addEventListener("transitionrun", count);
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...options) {
    count();
    return animate.apply(this, options);
  };
}"""
FREEZE_MOTION = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...options) {
    const animation = animate.apply(this, options);
    animation.playbackRate = 1e-6;
    return animation;
  };
}"""


@pytest.fixture
async def table(parlour, monkeypatch):
    """A game of two rounds, in which Ada is to lead the first trick."""
    stack_every_deal(monkeypatch, "G7 Y1 B3", "G2 G9 Y5", "P9 P10 Y8")
    dealt = await parlour.deal("Ada", "Ben", HOSTILE_NAME, hand_sizes=(3, 3))
    return await parlour.play_until(dealt, lambda game: game.round(1).revealed)


@pytest.fixture
def gate(monkeypatch):
    """Hold each card at the server until the gate is set."""
    is_open = asyncio.Event()
    handle = TablePage.handle

    async def handle_later(page, command, line):
        if b"PlayCard" in command:
            await is_open.wait()
        await handle(page, command, line)

    monkeypatch.setattr(TablePage, "handle", handle_later)
    return is_open


def on_the_felt(tab):
    return tab.page.locator("#stage .played")


def in_the_hand(tab):
    return tab.page.locator("#hand li:visible")


async def moves_since(parlour, table):
    return (await parlour.scene.latest(table)).move_count - table.move_count


async def test_my_card_is_on_the_felt_before_the_server_answers(
    open_tab, parlour, table, gate
):
    tab = await open_tab(await parlour.link("Ada", table))

    await tab.button("Play green 7").dblclick()

    assert await on_the_felt(tab).count() == 1
    assert await in_the_hand(tab).count() == 2
    assert await moves_since(parlour, table) == 0

    gate.set()

    await tab.page.get_by_role("img", name="green 7").wait_for()
    await tab.settle()
    assert await on_the_felt(tab).count() == 1
    assert await moves_since(parlour, table) == 1


async def test_nothing_is_offered_for_a_tap_until_the_script_can_take_it(
    open_tab, parlour, table
):
    tab = await open_tab(await parlour.link("Ada", table))
    script_may_load = asyncio.Event()

    async def load_slowly(route):
        await script_may_load.wait()
        await route.continue_()

    await tab.page.route("**/playback.js", load_slowly)

    await tab.page.reload(wait_until="commit")

    await tab.page.get_by_role("heading", name="Round 1").wait_for()
    await tab.page.wait_for_function("document.readyState === 'interactive'")
    assert await tab.page.locator("button:visible").count() == 0
    assert await in_the_hand(tab).count() == 0

    script_may_load.set()
    await tab.tap("Play green 7")

    await wait_for_move(parlour.club, table)
    assert await moves_since(parlour, table) == 1


async def test_a_card_that_is_refused_goes_back_to_the_hand(
    open_tab, parlour, table, gate
):
    tab = await open_tab(await parlour.link("Ada", table), hurried=True)
    await tab.tap("Play green 7")

    await parlour.act("Ada", table, play.play, 1, 1, card("Y1"))
    gate.set()

    await tab.page.locator("#refusal").wait_for()
    await tab.settle()
    assert "yellow 1" in await on_the_felt(tab).get_attribute("aria-label")
    assert await in_the_hand(tab).count() == 2


async def test_a_move_whose_answer_is_lost_is_not_made_again(
    open_tab, parlour, table, monkeypatch
):
    tab = await open_tab(await parlour.link("Ada", table), hurried=True)
    handle = TablePage.handle
    cards_sent = []

    async def cut_off_after_first_card(page, command, line):
        if b"PlayCard" in command:
            cards_sent.append(command)
            if len(cards_sent) == 1:
                monkeypatch.setattr(line, "wake", lambda: None)
        await handle(page, command, line)
        if cards_sent == [command]:
            line.websocket._writer.transport.abort()

    monkeypatch.setattr(TablePage, "handle", cut_off_after_first_card)

    await tab.tap("Play green 7")

    await tab.settle()
    assert len(cards_sent) > 1
    assert await moves_since(parlour, table) == 1
    assert await on_the_felt(tab).count() == 1
    assert await tab.page.locator("#refusal").is_hidden()


async def test_a_move_is_kept_however_many_taps_wait_for_the_connection(
    open_tab, parlour, table, monkeypatch
):
    tab = await open_tab(await parlour.link("Ada", table), hurried=True)
    with monkeypatch.context() as patch:
        patch.setattr("web.core.open_sockets.MAX_SOCKETS", 0)
        await parlour.site.sockets.close_all()
        await tab.page.locator("#crowded").wait_for()
        for _ in range(6):
            await tab.tap("Rules")
            await tab.page.keyboard.press("Escape")

        await tab.tap("Play green 7")

    await wait_for_move(parlour.club, table)
    assert await moves_since(parlour, table) == 1


async def test_a_tap_during_motion_is_not_blocked(open_tab, parlour, table):
    tab = await open_tab(await parlour.link("Ada", table), hurried=True)
    await tab.page.evaluate(FREEZE_MOTION)
    table = await parlour.play_until(table, lambda game: game.round(1).tricks)
    table = await parlour.play_others(table)
    await on_the_felt(tab).nth(2).wait_for()
    assert await tab.page.locator("body.behind").count() == 1
    box = await tab.button("Play").bounding_box()

    await tab.page.mouse.click(
        box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    )

    table = await wait_for_move(parlour.club, table)
    assert len(table.game.round(1).hands[0]) == 1


async def test_a_motion_that_fails_does_not_stop_the_table(open_tab, parlour, table):
    tab = await open_tab(await parlour.link("Ada", table), hurried=True)
    await tab.page.evaluate(
        "() => { Element.prototype.animate = () => { throw new Error('No motion'); }; }"
    )

    await parlour.play_until(table, lambda game: len(game.rounds) == 2)

    await tab.button("Bid 0").wait_for()
    await tab.page.close()
    assert set(tab.errors) == {"No motion"}
    tab.errors.clear()


@pytest.mark.parametrize(
    ("wish", "moves"), [("reduce", False), ("no-preference", True)]
)
async def test_nothing_moves_for_one_who_asks_for_reduced_motion(
    open_tab, parlour, monkeypatch, wish, moves
):
    stack_every_deal(monkeypatch, "SK KRA", "PIR G2", "G3 Y8")
    table = await parlour.deal("Ada", computers=2, hand_sizes=(2, 2), kraken=True)
    link = await parlour.link("Ada", table)
    tab = await open_tab(link, hurried=True, reduced_motion=wish)
    await tab.page.evaluate(COUNT_ANIMATIONS)

    await tab.open_panel("Scores")
    await tab.close_panel()
    await play_to_the_end(tab, parlour.club, table)

    assert (await tab.page.evaluate("animationCount") > 0) is moves


async def test_a_long_press_explains_a_card_and_does_not_play_it(
    open_tab, parlour, table
):
    tab = await open_tab(await parlour.link("Ada", table), has_touch=True)
    box = await tab.button("Play black 3").bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = await tab.page.context.new_cdp_session(tab.page)
    title = tab.panel.get_by_role("heading", name="Black 3")

    async def touch(kind, *fingers):
        event = {"type": kind, "touchPoints": fingers}
        await screen.send("Input.dispatchTouchEvent", event)

    await touch("touchStart", finger)
    await title.wait_for()
    await touch("touchEnd")
    await tab.close_panel()

    await tab.page.mouse.move(**finger)
    await tab.page.mouse.down()
    await title.wait_for()
    await tab.page.mouse.up()
    await tab.close_panel()

    assert await moves_since(parlour, table) == 0
    await tab.button("Play black 3").tap()
    await wait_for_move(parlour.club, table)


async def test_a_reaction_is_shown_until_reactions_are_muted(open_tab, parlour, table):
    ada = await open_tab(await parlour.link("Ada", table))
    rival = await open_tab(await parlour.link(HOSTILE_NAME, table))
    spoken = ada.page.get_by_role("log")

    await rival.open_panel("Reactions")
    await rival.tap("Ahoy")
    await spoken.get_by_text(f"{HOSTILE_NAME}: Ahoy!").wait_for(state="attached")

    await ada.open_panel("Reactions")
    await ada.page.get_by_label("Mute").check()
    await ada.go_to(ada.page.url)
    await rival.open_panel("Reactions")
    await rival.tap("Oops")
    await rival.page.get_by_role("log").get_by_text("Oops").wait_for(state="attached")
    await ada.open_panel("Reactions")

    assert await ada.page.get_by_label("Mute").is_checked()
    assert "Oops" not in await spoken.text_content()
    assert await ada.page.locator(".bubble").count() == 0
    assert await ada.page.locator("img[src=x]").count() == 0


async def test_the_replay_is_stepped_through_with_the_arrow_keys(
    open_tab, parlour, table
):
    await parlour.play_out(table)
    tab = await open_tab(await parlour.link("Olive", table), hurried=True)
    await tab.page.get_by_role("link", name="Replay").click()
    await tab.page.locator("[data-live] .stepping").wait_for()

    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight"):
        await tab.page.keyboard.press(key)
    await on_the_felt(tab).nth(2).wait_for()
    await tab.page.keyboard.press("ArrowLeft")

    await on_the_felt(tab).nth(2).wait_for(state="detached")
    await tab.settle()
    assert await tab.page.locator("#stage .played:visible").count() == 2
    assert "step=3" in tab.page.url


async def test_the_first_load_of_a_full_table_is_small(open_tab, parlour):
    table = await parlour.deal_until(Decision.PEEK, CREW)

    tab = await open_tab(await parlour.link("Ada", table))
    await tab.page.wait_for_load_state("networkidle")

    total = tab.socket_bytes
    for request in tab.requests:
        if request.failure:  # The sign-in page is left before all of it has loaded.
            continue
        sizes = await request.sizes()
        total += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    assert any(request.url.endswith(".svg") for request in tab.requests)
    assert total <= MAX_FIRST_LOAD_BYTES


async def test_what_the_policy_blocks_would_be_noticed(open_tab, parlour, table):
    tab = await open_tab(await parlour.link("Ada", table))

    await tab.page.evaluate("document.body.setAttribute('style', 'color: red')")

    async def has_error():
        return tab.errors

    await eventually(has_error)
    assert "Content Security Policy" in tab.errors.pop()


async def test_a_tap_on_a_dimmed_card_says_why_it_may_not_be_played(
    open_tab, parlour, table
):
    table = await parlour.act("Ada", table, play.play, 1, 1, card("G7"))
    tab = await open_tab(await parlour.link("Ben", table))

    await tab.page.locator("#hand .illegal").click()

    await tab.page.get_by_role("alert").get_by_text("the suit that was led").wait_for()
    assert await moves_since(parlour, table) == 0


async def test_the_last_seconds_of_a_turn_are_counted_down(open_tab, parlour, table):
    view = await parlour.view("Ada", table)
    parlour.scene.now = view.seats[0].deadline - 14

    tab = await open_tab(await parlour.link("Ben", table))

    ring = tab.page.locator(".seat-0 .urgent[data-countdown]")
    assert int(await ring.get_attribute("data-countdown")) <= 14


async def test_back_leads_from_a_round_to_all_the_rounds(open_tab, parlour):
    table = await parlour.deal("Ada", "Ben", pace=Pace.AT_ONCE, hand_sizes=(2, 3))
    tab = await open_tab(await parlour.link("Ada", table))
    await tab.tap("Round 2")
    await tab.button("Bid 3").wait_for()

    await tab.page.go_back()

    await tab.button("Round 1").wait_for()
    assert tab.page.url.endswith(table.id)
