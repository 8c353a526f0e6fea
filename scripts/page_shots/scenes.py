"""The situations of which pictures are taken. Ada sits in the first seat."""

from itertools import count

from club.tables.pace import Pace
from game.cards import Kind
from game.computer.players import Medium
from game.deal import SeededDealer
from game.game import Game
from game.moves import Decision
from game.outcomes import Why
from game.rules import Rules
from game.views import view_turn
from tests.support.parlour import EVERY_CARD_AND_POWER

CREW = (
    "Ada",
    "Ben",
    "Cleo",
    "Dev",
    "Élodie",
    "美咲",
    "Bartholomew Roberts",
    "ليلى",
    "Ola",
)


def find_seed(seats, is_wanted, **rules):
    """Return the first seed with which sound play reaches a wanted state."""
    for seed in map(str, count(1)):
        game = Game.start(Rules(**rules), seats, SeededDealer(seed))
        while not game.finished:
            if is_wanted(game):
                return seed
            owed = game.owed()[0]
            game = game.apply(Medium("").choose(view_turn(game, owed.round, owed.seat)))
    raise AssertionError


def my_turn(round_number, trick_number, cards_down=0):
    """Return a test for Ada's turn from that trick on, with that many cards down."""

    def is_reached(game):
        round_ = game.rounds[-1]
        point = (round_.number, len(round_.tricks) + 1)
        is_mine = game.owed()[0][1:] == (0, Decision.PLAY)
        is_far_enough = point >= (round_number, trick_number)
        return is_mine and is_far_enough and len(round_.trick) >= cards_down

    return is_reached


async def reach(studio, seats, is_wanted, **rules):
    """Deal a game that reaches a state, play up to that, and open it as Ada."""
    seed = find_seed(seats, is_wanted, **rules)
    table = await studio.parlour.deal(*CREW[:seats], seed=seed, **rules)
    await studio.parlour.play_until(table, is_wanted)
    return table, await studio.open("Ada", table)


async def live_game(studio):
    parlour = studio.parlour
    table, tab = await reach(studio, 4, my_turn(7, 2, cards_down=3))
    await studio.shoot("turn", tab)
    await studio.shoot("onlooker", await studio.open("Zoe", table))

    await parlour.play_until(table, lambda game: len(game.rounds) == 10)
    await parlour.play_others(table)
    await tab.skip_motion()
    await studio.shoot("result", tab)
    await tab.page.locator("#stage").click()
    await studio.shoot("bidding", tab)

    await parlour.play_until(table, my_turn(10, 1))
    await tab.skip_motion()
    await studio.shoot("ten-cards", tab)
    await parlour.play_out(table)
    await tab.skip_motion()
    await studio.shoot("end", tab)


async def showcase(studio):
    """Find a position whose cards show the deck at its best."""
    is_my_turn = my_turn(7, 1, cards_down=3)

    def is_colourful(game):
        round_ = game.rounds[-1]
        if not is_my_turn(game):
            return False
        held = {card.suit or card.kind for card in round_.hands[0]}
        played = {card.suit or card.kind for card in round_.trick}
        has_stars = {Kind.SKULL_KING, Kind.MERMAID} <= held and Kind.PIRATE in played
        return (
            has_stars
            and len(held) >= 5
            and Kind.TIGRESS not in held
            and len(played) == 3
        )

    _table, tab = await reach(studio, 4, is_colourful)
    await studio.shoot("showcase", tab)


async def panels(studio):
    _table, tab = await reach(studio, 4, my_turn(7, 2, cards_down=2), powers=True)
    for tool in ("trick", "scores", "rules", "hint", "orders", "react"):
        await tab.page.locator(f".tool-{tool}").click()
        await tab.page.wait_for_timeout(2500 if tool == "hint" else 100)
        await studio.shoot(f"panel-{tool}", tab)
        await tab.page.keyboard.press("Escape")
    await tab.page.locator("#hand li:last-child").click(delay=700)
    await studio.shoot("panel-card", tab)


async def table_sizes(studio):
    for seats in (2, 3, 5, 6, 7, 8, 9):
        rules = {"hand_sizes": (3, 8)} | (EVERY_CARD_AND_POWER if seats == 9 else {})
        _table, tab = await reach(studio, seats, my_turn(2, 1, seats - 1), **rules)
        await studio.shoot(f"seats-{seats}", tab)
        await studio.close_tabs()


async def decisions(studio):
    rules = {"hand_sizes": (8,), **EVERY_CARD_AND_POWER}
    for decision in ("shot", "lead", "discard", "peek", "plank"):

        def is_asked(game, decision=decision):
            return game.owed()[0][1:] == (0, decision)

        seats = 9 if decision in ("shot", "lead") else 4
        _table, tab = await reach(studio, seats, is_asked, **rules)
        await studio.shoot(f"decision-{decision}", tab)
        await studio.close_tabs()


async def async_visit(studio):
    parlour = studio.parlour
    table = await parlour.deal(*CREW[:4], pace=Pace.AT_ONCE)
    tab = await studio.open("Ada", table)
    await studio.shoot("async-bids", tab)
    await parlour.play_until(table, lambda game: game.rounds[0].revealed)
    await parlour.play_others(table)
    await tab.skip_motion()
    await studio.shoot("async-question", tab)
    await tab.page.locator(".losing button").nth(1).click()
    await studio.shoot("async-rounds", tab)

    await tab.page.locator(".small-table").nth(5).click()
    await tab.page.locator("[data-plays]").first.click()
    await tab.settle()
    await studio.shoot("async-offer", tab)

    await parlour.play_out(await parlour.deal(*CREW[:3], hand_sizes=(2, 3)))
    await parlour.play_others(await parlour.deal("Ben", "Ada", computers=3))
    await tab.go_to(parlour.site.url)
    await studio.shoot("home", tab)


async def replay(studio):
    table = await studio.parlour.deal(*CREW[:4], hand_sizes=(5, 6))
    tab = await studio.open("Ada", table)
    # Ada plays carelessly, so that the coach has something to say.
    while not (await studio.parlour.play_others(table)).game.finished:
        await tab.skip_motion()
        await tab.page.locator("[data-move]").last.click()
        await tab.skip_motion()

    await tab.go_to(f"{studio.parlour.site.url}/tables/{table.id}/replay?step=8")
    await studio.shoot("replay", tab)
    await tab.page.locator(".tool-review").click()
    await tab.page.locator(".options button").last.wait_for(timeout=60_000)
    await studio.shoot("replay-review", tab)
    await tab.page.locator(".options button").last.click()
    await studio.shoot("replay-remark", tab)


async def motion(studio):
    parlour = studio.parlour
    table, tab = await reach(
        studio, 4, lambda game: len(game.rounds[-1].tricks) == 2, hand_sizes=(4, 6)
    )
    await parlour.play_until(table, lambda game: len(game.rounds) == 2)
    await studio.shoot_in_motion("motion-card", tab, ".played", share=0.25)
    await tab.page.locator(".felt[data-winner]").wait_for()
    await tab.page.wait_for_timeout(900)
    await studio.shoot_in_motion("motion-sweep", tab, ".played", share=0.65)
    await studio.shoot_in_motion("motion-count", tab, ".sum", share=0.3)
    await studio.shoot_in_motion("motion-deal", tab, "#hand .card", share=0.6)
    await parlour.play_until(table, lambda game: game.rounds[-1].revealed)
    await studio.shoot_in_motion("motion-bids", tab, ".token", share=0.3)
    await parlour.play_out(table)
    await tab.page.wait_for_timeout(200)
    await studio.shoot_in_motion("motion-end", tab, ".standings", share=1)

    for name, why in _MOMENTS.items():
        await _shoot_moment(studio, name, why)


_MOMENTS = {
    "capture": Why.MERMAID_CAPTURES_KING,
    "kraken": Why.KRAKEN,
    "whale": Why.WHALE_HIGHEST_NUMBER,
}


async def _shoot_moment(studio, name, why):
    def has_happened(game):
        return any(trick.outcome.why is why for trick in game.rounds[0].tricks)

    rules = {"hand_sizes": (8,), "kraken": True, "whale": True}
    seed = find_seed(4, has_happened, **rules)
    rehearsal = await studio.parlour.deal(*CREW[:4], seed=seed, **rules)
    move_count = (await studio.parlour.play_until(rehearsal, has_happened)).move_count

    def is_about_to_happen(game):
        round_ = game.rounds[0]
        return 4 + 4 * len(round_.tricks) + len(round_.trick) == move_count - 1

    table = await studio.parlour.deal(*CREW[:4], seed=seed, **rules)
    await studio.parlour.play_until(table, is_about_to_happen)
    tab = await studio.open("Ada", table)
    await studio.parlour.play_until(table, has_happened)
    await studio.shoot_in_motion(f"motion-{name}", tab, ".scenery", share=0.45)


SCENES = {
    "showcase": showcase,
    "live": live_game,
    "panels": panels,
    "sizes": table_sizes,
    "decisions": decisions,
    "async": async_visit,
    "replay": replay,
    "motion": motion,
}
