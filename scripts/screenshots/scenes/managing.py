"""The scene of a manager who changes the server's settings."""

from club.clocks.units import DAY
from scripts.screenshots.camera import Camera
from scripts.screenshots.scenes.lobbies import LONG_NAMES
from tests.support.server import Server

_VERBS_OF_PAGES = {
    "ratings": "rating_settings",
    "seasons": "season_settings",
    "alerts": "alert_settings",
    "organisers": "organisers",
}


async def managing(server: Server, camera: Camera) -> None:
    """Show the settings page, the pages behind it, and the daily post."""
    boss = server.member("Boss", manager=True)
    page = (await boss.admin("settings")).message
    await camera.shoot("server-settings", boss, page)

    for name, verb in _VERBS_OF_PAGES.items():
        await boss.tap(page, verb)
        await camera.shoot(f"server-{name}", boss, page)
        await boss.tap(page, "server_settings")

    await boss.choose(page, "daily_channel", server.channel)
    for name in LONG_NAMES[:4]:
        player = server.member(name)
        await player.command("daily")
        await server.fast_forward()
    result = await player.command("daily")
    await camera.shoot("daily-result", player, result)

    await server.wait(DAY)
    await camera.shoot("daily-post", boss, server.public[-1])
