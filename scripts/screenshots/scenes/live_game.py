"""Scenes of a live game, at any size of table."""

from presentation import moments
from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import (
    add_sensible_crew,
    get_newest_game,
    play_one_move,
)
from tests.support.server import Member, Server

EXTRAS = ["kraken", "whale", "loot", "powers"]
MOST_SEATS_WITHOUT_PACK = 8
SECONDS_PER_CARD = 1.5


async def live(server: Server, camera: Camera, players: int) -> None:
    """Show the last rounds of a game and its end. Larger tables have more extras."""
    crew = add_sensible_crew(server, max(2, players - 1))
    ada = crew[0]
    await _start_game(server, crew, players)
    await camera.shoot("hand-first", ada, ada.hand)

    await server.play(crew, until=lambda: _is_trick_under_way(server, 9, tricks_left=2))
    await _show_end_of_round(server, camera, crew)
    await _show_last_round(server, camera, crew)

    await server.play(crew)
    await camera.shoot("hand-final", ada, ada.hand)
    await camera.shoot("final", ada, server.public[-1])


async def _start_game(server: Server, crew: list[Member], players: int) -> None:
    host, *guests = crew
    extra_count = players // 2 - 1
    lobby = await server.open_lobby([host], extras=EXTRAS[: min(extra_count, 3)])
    if players > MOST_SEATS_WITHOUT_PACK:
        await server.set_rules(pack=True)
    for guest in guests:
        await guest.tap(lobby, "join")
    if players > len(crew):
        await host.tap(lobby, "computer")
    await host.tap(lobby, "start")
    for person in crew:
        await person.open_hand()


def _is_trick_under_way(server: Server, round_number: int, tricks_left: int) -> bool:
    round_ = get_newest_game(server).rounds[-1]
    has_come_that_far = len(round_.tricks) >= round_.size - tricks_left
    return round_.number == round_number and has_come_that_far


async def _show_end_of_round(
    server: Server, camera: Camera, crew: list[Member]
) -> None:
    """Play a round's last two tricks at the real pace, and show its result."""
    ada = crew[0]
    server.bot.club.world.computer_delay = SECONDS_PER_CARD
    has_shown_last_trick = False
    while not get_newest_game(server).round(9).scores:
        is_last_trick = _is_trick_under_way(server, 9, tricks_left=1)
        cards_on_table = get_newest_game(server).round(9).trick
        if is_last_trick and cards_on_table and not has_shown_last_trick:
            await camera.shoot("hand-last-trick", ada, ada.hand)
            has_shown_last_trick = True
        have_moved = [await person.move() for person in crew]
        if not any(have_moved):
            await server.wait(SECONDS_PER_CARD)

    await camera.shoot("hand-result", ada, ada.hand)
    await server.wait(10)
    server.bot.club.world.computer_delay = 0


async def _show_last_round(server: Server, camera: Camera, crew: list[Member]) -> None:
    ada, ben = crew[:2]

    def are_bids_revealed() -> bool:
        return get_newest_game(server).rounds[-1].revealed

    def is_ada_to_move_in_a_later_trick() -> bool:
        round_ = get_newest_game(server).rounds[-1]
        is_late_enough = round_.trick or len(round_.tricks) > 3
        return bool(round_.tricks and is_late_enough and ada.hand.ids("play"))

    await ben.move()
    await camera.shoot("table-bidding", ada, server.board)
    await camera.shoot("hand-bidding", ada, ada.hand)

    await server.play(crew, until=are_bids_revealed)
    await camera.shoot("reveal", ada, ada.hand)

    await server.play(crew, until=is_ada_to_move_in_a_later_trick)
    await camera.shoot("table", ada, server.board)
    await camera.shoot("hand", ada, ada.hand)
    onlooker = server.member("Zoe")
    await camera.shoot("watching", onlooker, await onlooker.tap(server.board, "watch"))
    await camera.shoot("scores", ada, await ada.tap(ada.hand, "scores"))
    await ada.tap(ada.hand, "wake")  # This leads back to her cards.

    await ben.tap(ben.hand, "card")  # Out of turn, this only highlights a card.
    await camera.shoot("hand-waiting", ben, ben.hand)
    await camera.shoot("orders", ben, await ben.tap(ben.hand, "orders"))
    await ben.tap(ben.hand, "wake")

    await ada.command("settings", cards_as_words=True)
    await camera.shoot("hand-in-words", ada, ada.hand)
    await ada.command("settings", cards_as_words=False)


async def steady(server: Server, camera: Camera, players: int) -> None:
    """Show one hand after each card of a round of ten.

    The pictures show whether the hand's height is steady. It should change only when
    its owner plays.
    """
    crew = add_sensible_crew(server, players)
    ada = crew[0]
    await server.start_game(crew, extras=EXTRAS[: players // 2], sizes="10")
    await server.play(crew, until=lambda: get_newest_game(server).rounds[0].revealed)

    while not server.over:
        name = f"steady-{server.move_count:02}-holding-{len(ada.hand.cards)}"
        await camera.shoot(name, ada, ada.hand)
        await play_one_move(server, crew)


async def rare(server: Server, camera: Camera, players: int) -> None:
    """Show a trick in which the Skull King falls, or takes two Pirates."""
    crew = server.crew(players)
    ada = crew[0]

    def is_last_trick_rare() -> bool:
        tricks = get_newest_game(server).rounds[-1].tricks
        return bool(tricks) and moments.is_rare(tricks[-1])

    # A game may end without such a trick, and then another is played.
    while True:
        await server.start_game(crew, extras=EXTRAS, sizes="10x10")
        await server.play(crew, until=is_last_trick_rare)
        if not server.over:
            break
    await camera.shoot("moment-hand", ada, ada.hand)
    await camera.shoot("moment-table", ada, server.board)
