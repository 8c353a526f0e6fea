"""The scene of the chat while the card table in the browser is on."""

from dataclasses import replace

from scripts.screenshots.camera import Camera
from tests.support.server import Server


async def open_table(server: Server, camera: Camera) -> None:
    """Show each place that has the button Open table, and the link that it gives."""
    server.runtime = replace(server.runtime, web_url="https://cards.example")
    await server.restart()
    crew = server.crew(3)
    ada = crew[0]
    onlooker = server.member("Olga")

    await server.start_game(crew)
    await server.fast_forward(until=lambda game: len(game.rounds) == 7)
    await camera.shoot("open-table-bidding", ada, ada.hand)
    await server.play_to(crew, "Trick 2")
    await camera.shoot("open-table-hand", ada, ada.hand)
    await camera.shoot("open-table-link", ada, await ada.tap(ada.hand, "open_table"))
    watching = await onlooker.tap(server.board, "watch")
    await camera.shoot("open-table-watching", onlooker, watching)
    await camera.shoot("open-table-more", ada, await ada.tap(server.board, "more"))

    await server.fast_forward()
    await camera.shoot("open-table-finished", ada, ada.hand)
    await camera.shoot("open-table-result", ada, server.public[-1])
    await camera.shoot("open-table-privacy", ada, await ada.command("privacy"))

    await server.start_game(crew, pace="async", open_hands=False)
    await camera.shoot("open-table-ping", ada, server.public[-1])
