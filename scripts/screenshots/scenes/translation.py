"""The scene for checking a translation, which works with any `--language`."""

from game.round import Round
from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import get_newest_game
from tests.support.server import Member, Server

PLAYERS = 4
LAST_ROUND = 3
COMMANDS = ("stats", "leaderboard", "settings", "rules", "learn", "find")


async def translated(server: Server, camera: Camera) -> None:
    """Show the main screens, and reach them without reading any of their text."""
    crew = server.crew(PLAYERS)
    ada = crew[0]
    help_screen = await ada.command("help")
    await camera.shoot("help", ada, help_screen)
    lobby = await server.open_lobby(crew, extras=["kraken", "loot"], sizes="8, 8, 10")
    await camera.shoot("lobby", ada, lobby)
    house_rules = await server.house_rules(ada)
    await camera.shoot("house", ada, house_rules)

    await ada.tap(lobby, "start")
    for person in crew:
        await person.open_hand()
    await _show_game(server, camera, crew)

    for command in COMMANDS:
        answer = await ada.command(command)
        await camera.shoot(command, ada, answer)


async def _show_game(server: Server, camera: Camera, crew: list[Member]) -> None:
    """Play the game, and show two moments of its last round and its final scores."""
    ada, ben = crew[:2]
    by_seat = await server.by_seat(crew)
    while not server.over:
        round_ = get_newest_game(server).rounds[-1]
        mover = by_seat[round_.owed()[0].seat]

        if round_.number == LAST_ROUND and _are_two_bids_missing(round_):
            await camera.shoot("hand-bidding", mover, mover.hand)
        if round_.number == LAST_ROUND and _is_last_card_of_second_trick_due(round_):
            await camera.shoot("hand", mover, mover.hand)
            await camera.shoot("table", ada, server.board)
            waiting = ben if mover is ada else ada
            await camera.shoot("hand-waiting", waiting, waiting.hand)

        if round_.revealed:
            await mover.tap(mover.hand, "play")
        else:
            await mover.bid(2)
    await camera.shoot("final", ada, server.public[-1])


def _are_two_bids_missing(round_: Round) -> bool:
    return round_.bids.count(None) == 2


def _is_last_card_of_second_trick_due(round_: Round) -> bool:
    return len(round_.tricks) == 1 and len(round_.trick) == PLAYERS - 1
