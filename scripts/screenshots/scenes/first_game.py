"""The first game with which the manual opens: alone at first, and then with friends."""

from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import add_sensible_crew, get_newest_game
from tests.support.server import Member, Server, play_out

PICTURED_ROUND = 4


async def first_game(server: Server, camera: Camera) -> None:
    crew = add_sensible_crew(server, 3)
    await _against_computers(server, camera, crew[0])
    await _with_friends(server, camera, crew)


async def _against_computers(server: Server, camera: Camera, ada: Member) -> None:
    def is_pictured_round_dealt() -> bool:
        return len(get_newest_game(server).rounds) == PICTURED_ROUND

    def is_trick_half_played() -> bool:
        round_ = get_newest_game(server).rounds[-1]
        return bool(round_.tricks) and len(round_.trick) >= 2

    await server.member("Boss", manager=True).admin("panel")
    (panel,) = server.public
    await camera.shoot("first-panel", ada, panel)

    ada.hand = (await ada.tap(panel, "play_now")).message
    await camera.shoot("first-bid", ada, ada.hand)

    await server.play([ada], until=is_pictured_round_dealt)
    await camera.shoot("first-result", ada, ada.hand)
    await server.play([ada], until=is_trick_half_played)
    await camera.shoot("first-trick", ada, ada.hand)

    await play_out([ada])
    await camera.shoot("first-end", ada, ada.hand)
    await camera.shoot("first-scores", ada, await ada.tap(ada.hand, "scores"))


async def _with_friends(server: Server, camera: Camera, crew: list[Member]) -> None:
    def is_pictured_round_under_way() -> bool:
        round_ = get_newest_game(server).rounds[-1]
        return round_.number == PICTURED_ROUND and len(round_.tricks) == 2

    ada = crew[0]
    lobby = await server.open_lobby(crew)
    await camera.shoot("first-lobby", ada, lobby)

    await ada.tap(lobby, "start")
    for person in crew:
        await person.open_hand()
    await server.play(crew, until=is_pictured_round_under_way)
    await camera.shoot("first-board", ada, server.board)
