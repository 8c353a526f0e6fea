"""Scenes of a live game, at any size of table."""

from cogs.ui import moments
from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import (
    add_sensible_crew,
    get_newest_game,
    play_one_move,
)
from tests.support.server import Server

EXTRAS = ["kraken", "whale", "loot", "powers"]


async def live(server: Server, camera: Camera, players: int) -> None:
    """Show the last round of a game and its end. Larger tables have more extras."""
    crew = add_sensible_crew(server, max(2, players - 1))
    ada, ben = crew[:2]
    extra_count = players // 2 - 1
    extras = ["kraken", "whale", "loot"][:extra_count]
    await server.start_game(crew, computers=players - len(crew), extras=extras)

    def are_bids_revealed() -> bool:
        return get_newest_game(server).rounds[-1].revealed

    def is_ada_to_follow_in_a_later_trick() -> bool:
        round_ = get_newest_game(server).rounds[-1]
        return bool(round_.tricks and round_.trick and ada.hand.ids("play"))

    await server.play_to(crew, "Round 10")
    await ben.move()
    await camera.shoot("table-bidding", ada, server.board)
    await camera.shoot("hand-bidding", ada, ada.hand)

    round_result = server.saying("Round 9 result")[0]
    await camera.shoot("round-result", ada, round_result)
    tricks = await ada.tap(round_result, "tricks")
    await camera.shoot("round-tricks", ada, tricks)

    await server.play(crew, until=are_bids_revealed)
    await camera.shoot("reveal", ada, ada.hand)

    await server.play(crew, until=is_ada_to_follow_in_a_later_trick)
    await camera.shoot("table", ada, server.board)
    await camera.shoot("hand", ada, ada.hand)

    await ben.tap(ben.hand, "card")  # Out of turn, this only highlights a card.
    await camera.shoot("hand-waiting", ben, ben.hand)
    orders = await ben.tap(ben.hand, "orders")
    await camera.shoot("orders", ben, orders)
    await ben.tap(ben.hand, "wake")  # This leads back from the orders to his cards.

    await ada.command("settings", cards_as_words=True)
    await camera.shoot("hand-in-words", ada, ada.hand)
    await ada.command("settings", cards_as_words=False)

    await server.play(crew)
    await camera.shoot("hand-final", ada, ada.hand)
    await camera.shoot("final", ada, server.public[-1])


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
    number = len(get_newest_game(server).rounds)
    await camera.shoot("moment-hand", ada, ada.hand)
    await camera.shoot("moment-table", ada, server.board)

    await server.play(crew, until=lambda: get_newest_game(server).round(number).scores)
    round_result = server.saying(f"Round {number} result")[-1]
    await camera.shoot("moment-result", ada, round_result)
