"""Scenes of what a server keeps of its games: leaderboards, statistics and history."""

from cogs.delivery.errors import ErrorCode
from scripts.screenshots.camera import Camera
from tests.support.games import start_short
from tests.support.server import Member, Server, play_out
from tests.support.titles import walk_out, win

_SHORT_SCHEDULE = "even"
"""The schedule with hands of 2, 4, 6, 8 and 10 cards."""


async def league(server: Server, camera: Camera) -> None:
    """Show a season of four games, as a player and as a manager see it."""
    ada, ben, cleo, dev, eir = server.crew(5)
    boss = server.member("Boss", manager=True)
    await boss.admin("ratings", title_games=2)
    for third_player in (cleo, dev, eir, cleo):
        players = [ada, ben, third_player]
        await server.start_game(players, schedule=[_SHORT_SCHEDULE])
        await play_out(players)

    await _show_results(camera, ada, rival=ben)
    await _show_daily_deal(camera, ada)
    privacy = await ada.command("privacy")
    await camera.shoot("privacy", ada, privacy)
    stranger = server.member("Finn")
    await camera.shoot("privacy-stranger", stranger, await stranger.command("privacy"))
    await _show_admin_screens(server, camera, boss)

    question = await boss.admin("end-season")
    await boss.tap(question.message, "season")
    await camera.shoot("podium", ada, server.public[-1])


async def _show_results(camera: Camera, person: Member, rival: Member) -> None:
    leaderboard = await person.command("leaderboard")
    await camera.shoot("leaderboard", person, leaderboard)
    stats = await person.command("stats", versus=rival.actor)
    await camera.shoot("stats", person, stats)

    history = await person.command("history")
    await camera.shoot("history", person, history)
    first_listed = history.message.options("replay")[0]
    replay = await person.choose(history.message, "replay", first_listed)
    await camera.shoot("replay", person, replay)


async def _show_daily_deal(camera: Camera, person: Member) -> None:
    answer = await person.command("daily")
    person.hand = answer.message
    await play_out([person])
    results = await person.tap(person.hand, "daily")
    await camera.shoot("daily", person, results)


async def _show_admin_screens(server: Server, camera: Camera, manager: Member) -> None:
    settings = await manager.admin("settings")
    await camera.shoot("admin", manager, settings)
    passed_check = await manager.admin("check")
    await camera.shoot("check", manager, passed_check)

    server.fail("PATCH", "/channels/*/messages/*", status=400, code=ErrorCode.AUTOMOD)
    failed_check = await manager.admin("check")
    await camera.shoot("check-refused", manager, failed_check)


async def leaving(server: Server, camera: Camera) -> None:
    """Show a game that one player leaves, among people whose names look the same."""
    long_name = "Captain Jack Sparrow the"
    names = ("Robin", "Robin", f"{long_name} First", f"{long_name} Last")
    crew = [server.member(name) for name in names]
    robin = crew[0]
    quitter = server.member("Cleo")
    boss = server.member("Boss", manager=True)

    empty_leaderboard = await robin.command("leaderboard")
    await camera.shoot("board-empty", robin, empty_leaderboard)

    await server.start_game(crew + [quitter], schedule=[_SHORT_SCHEDULE])
    question = await quitter.command("leave")
    await camera.shoot("leave", quitter, question)
    await quitter.tap(question.message, "quit")

    await server.play_to(crew, "Trick 3 of 4")
    await camera.shoot("namesakes", robin, robin.hand)
    await play_out(crew)
    await camera.shoot("forfeit", robin, server.public[-1])

    history = await robin.command("history")
    await camera.shoot("forfeit-history", robin, history)
    leaderboard = await robin.command("leaderboard")
    await camera.shoot("board-namesakes", robin, leaderboard)
    shared_leaderboard = await robin.tap(leaderboard.message, "share_board")
    await camera.shoot("board-shared", boss, shared_leaderboard)
    voiding = await boss.admin("void", game="Robin")
    await camera.shoot("void", boss, voiding)


async def farming(server: Server, camera: Camera) -> None:
    """Show a friend who keeps leaving, and what a host and a manager can do."""
    ada, ben, cleo, dev, eir = server.crew(5)
    boss = server.member("Boss", manager=True)
    await win(server, cleo, dev, eir, ben)
    await win(server, ada, cleo)
    for _ in range(3):
        await start_short(server, [ada, ben])
        await walk_out(ben)
        await server.fast_forward()
    await camera.shoot("walkover", ada, server.public[-1])
    await camera.shoot("way-to-title", ada, await ada.command("leaderboard"))
    await camera.shoot("stats-of-leaver", ben, await ben.command("stats"))

    lobby = await server.open_lobby([ada, ben, cleo, boss])
    await camera.shoot("lobby-marks", dev, lobby)
    await ben.tap(lobby, "leave")
    setup = await server.setup(ada)
    await ada.choose(setup, "table_switches", "no_leavers")
    await camera.shoot("lobby-no-leavers", dev, lobby)
    await camera.shoot("kept-out", ben, await ben.tap(lobby, "join"))

    page = (await boss.admin("member", member=ben.actor)).message
    await camera.shoot("member-with-games", boss, page)
    await boss.tap(page, "member_games")
    await camera.shoot("void-all", boss, page)
    await boss.tap(page, "void_member_games")
    await camera.shoot("voided-all", boss, page)
