"""Scenes of games by other rules: the options, the Expansion Pack and house rules."""

from dataclasses import replace
from unittest.mock import patch

from game.cards import sort_hand
from game.deal import Deal
from game.presets import PRESETS
from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import add_sensible_crew, play_one_move
from tests.support.cards import cards
from tests.support.server import Member, Server

FULL_TABLE = 9
"""The most players that the Expansion Pack allows."""

TEXT_BY_PACK_SCREEN = {
    "pack-plank": "which Pirate leaves",
    "pack-plank-told": "the Plank took",
    "pack-locker": "the Locker took",
    "pack-mary": "who must play",
    "pack-drawn": "Mary drew",
    "pack-con": "Con takes the power",
    "pack-volley": "your second card",
    "pack-sits-out": "sits out",
    "pack-bidding": "Round 10 of 10**",
}
"""The screens of the `pack` scene, each with a text that shows it has come up."""

TALLEST_HAND = "GZ YZ PZ BZ TIG W15 G7X Y8X PIR6 CON"
"""Ten cards, of which the first six need a button for each way of playing them."""


async def options(server: Server, camera: Camera) -> None:
    """Show the decisions that the options add to a game, each as it first comes up."""
    crew = server.crew(2)
    ada = crew[0]
    extras = ["graybeard", "powers", "rascal", "cannonball"]
    await server.start_game(crew, extras=extras, sizes="20x9", table=["casual"])

    await server.play(crew, until=lambda: ada.hand.ids("choose"))
    await camera.shoot("cannonball", ada, ada.hand)
    await ada.tap(ada.hand, "hint")
    await camera.shoot("hint", ada, ada.hand)

    unseen = {"lead", "discard", "peek", "rebid"}
    while unseen and not server.over:
        for person in crew:
            for decision in unseen & _find_offered_decisions(person):
                unseen.remove(decision)
                await camera.shoot(decision, person, person.hand)
            await person.move()


def _find_offered_decisions(person: Member) -> set[str]:
    """Return the decisions that the hand offers, other than bids and cards."""
    # An id is "choose:table:round:trick:decision:answer".
    return {tap_id.split(":")[4] for tap_id in person.hand.ids("choose")}


async def pack(server: Server, camera: Camera) -> None:
    """Show a game of nine players, with the Expansion Pack and every extra."""
    crew = add_sensible_crew(server, FULL_TABLE)
    ada, ben = crew[:2]
    await server.open_lobby([ada])
    await server.house_rules(
        ada, box=PRESETS["everything"].switches, pack=PRESETS["expansion"].switches
    )
    for guest in crew[1:]:
        await guest.tap(server.lobby, "join")
    await camera.shoot("pack-lobby", ben, server.lobby)

    await ada.tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()

    unseen = list(TEXT_BY_PACK_SCREEN)
    while not server.over:
        for name in unseen.copy():
            viewer = _find_person_who_sees(TEXT_BY_PACK_SCREEN[name], crew)
            if viewer is not None:
                await camera.shoot(name, viewer, viewer.hand)
                await camera.shoot(f"{name}-table", ben, server.board)
                unseen.remove(name)
        await play_one_move(server, crew)

    tricks = await ada.forge(ada.hand, f"tricks:{server.table_id}:10")
    await camera.shoot("pack-tricks", ada, tricks)
    await camera.shoot("pack-final", ada, server.public[-1])


def _find_person_who_sees(text: str, crew: list[Member]) -> Member | None:
    """Return the first person whose hand shows the text, if anyone's does."""
    for person in crew:
        if text in person.hand.text:
            return person
    return None


async def declaring(server: Server, camera: Camera) -> None:
    """Show the hand that needs the most buttons, at the largest table."""
    crew = server.crew(FULL_TABLE)
    host, *guests = crew
    await server.open_lobby([host], sizes="10", extras=["kraken"])
    await server.house_rules(host, pack=PRESETS["expansion"].switches)
    for guest in guests:
        await guest.tap(server.lobby, "join")
    with patch("game.deal.SeededDealer.deal", return_value=_deal_tallest_hand()):
        await host.tap(server.lobby, "start")

    holder, *others = await server.by_seat(crew)
    await holder.open_hand()
    await camera.shoot("declaring-bid", holder, holder.hand)

    for person in others + [holder]:
        await person.open_hand()
        await person.bid(1)
    await camera.shoot("declaring", holder, holder.hand)

    await holder.play("G7X")
    orders = await holder.tap(holder.hand, "orders")
    await camera.shoot("declaring-orders", holder, orders)


def _deal_tallest_hand() -> Deal:
    """Return a deal that gives seat 0 `TALLEST_HAND`, and shares out the rest."""
    rules = replace(PRESETS["expansion"], kraken=True)
    tallest_hand = sort_hand(cards(TALLEST_HAND, rules))
    other_cards = [card for card in rules.deck if card not in tallest_hand]

    hands = [tallest_hand]
    other_seats = FULL_TABLE - 1
    for first in range(other_seats):
        hands.append(sort_hand(other_cards[first::other_seats]))
    return Deal(tuple(hands))


async def house(server: Server, camera: Camera) -> None:
    """Show house rules as they are set, and the pack's lesson and a ruling on it."""
    boss = server.member("Boss", manager=True)
    ben = server.member("Ben")
    await server.open_lobby([boss, ben])
    plain_page = await server.house_rules(boss)
    await camera.shoot("house-plain", boss, plain_page)

    page = await server.house_rules(
        boss, box=["loot"], pack=["pack", "con"], house=["tiebreak"]
    )
    points_form = await boss.tap(page, "house_points")
    await camera.shoot("house-points", boss, points_form)
    await boss.submit(points_form, trick="30", miss="lots")
    await camera.shoot("house-refused", boss, page)
    preset_form = await boss.tap(page, "save_preset")
    await boss.submit(preset_form, name="Friday night")
    await camera.shoot("house", boss, page)

    guests_page = await ben.tap(await server.setup(ben), "house")
    await camera.shoot("house-guest", ben, guests_page)
    await camera.shoot("house-lobby", ben, server.lobby)
    topic = await ben.command("rules", topic="bonuses")
    await camera.shoot("house-topic", ben, topic)

    lesson = await ben.command("learn", expansion=True)
    await camera.shoot("pack-lesson", ben, lesson)
    ruling = await ben.command("judge", cards="Rosie, plank, Harry, new green 8")
    await camera.shoot("pack-judge", ben, ruling)
