"""Scenes of starting to play: the panel, Play now, and waiting in a queue."""

from club.clocks.units import MINUTE
from club.finding.alerts import DELAY_SECONDS
from scripts.screenshots.camera import Camera
from tests.support.practice import finish
from tests.support.server import Server


async def panel(server: Server, camera: Camera) -> None:
    """Show a quiet and a busy panel, the managers' list of panels, and the help."""
    ada, ben, cleo, dev = server.crew(4)
    boss = server.member("Boss", manager=True)
    managing = await boss.admin("panel")
    (posted,) = server.public
    await camera.shoot("panel-managing", boss, managing)
    await camera.shoot("panel-quiet", ada, posted)

    await server.start_game([ada, ben])
    await server.open_lobby([cleo, ben], pace="async")
    await server.open_lobby([cleo])
    await dev.forge(posted, "wait:live")
    await server.wait(MINUTE)
    await camera.shoot("panel-busy", ada, posted)

    help_screen = await ada.command("help")
    await camera.shoot("help-busy", ada, help_screen)
    commands = await ada.tap(help_screen.message, "all_commands")
    await camera.shoot("all-commands", ada, commands)


async def play_now(server: Server, camera: Camera, players: int) -> None:
    """Show the tutorial's end, a first hand, the setup, and two wins."""
    ada = server.member("Adalberta von Hohenstaufen")
    lesson = await ada.command("learn")
    graduation = await ada.forge(lesson.message, "learn:done")
    await camera.shoot("tutorial-end", ada, graduation)

    hand = (await ada.tap(graduation.message, "play_now")).message
    await camera.shoot("play-now-first-hand", ada, hand)

    setup = (await ada.tap(hand, "practice_setup")).message
    if players == 9:
        await ada.tap(setup, "house")
        await ada.choose(setup, "house_preset", "expansion")
        await ada.tap(setup, "practice_setup")
    await ada.choose(setup, "practice_seats", str(players))
    await camera.shoot("play-now-setup", ada, setup)

    await ada.tap(setup, f"practice_play:{server.table_id}")
    await finish(server, won=True)
    await camera.shoot("play-now-first-win", ada, setup)

    hand = (await ada.tap(setup, "play_now")).message
    await finish(server, won=True)
    await camera.shoot("play-now-second-win", ada, hand)


async def waiting(server: Server, camera: Camera) -> None:
    """Show someone alone in a queue, the alert about them, and what they are told."""
    ada, ben = server.crew(2)
    await server.member("Boss", manager=True).admin("alerts")
    find = (await ada.command("find")).message
    await ada.choose(find, "wait", "live")
    await camera.shoot("waiting-alone", ada, find)

    await server.wait(DELAY_SECONDS)
    await camera.shoot("waiting-alert", ben, server.public[-1])

    await server.open_lobby([ben])
    await server.wait(DELAY_SECONDS)
    await camera.shoot("waiting-lobby-opened", ada, server.public[-1])

    await server.wait(30 * MINUTE)
    await camera.shoot("waiting-lapsed", ada, server.public[-1])
