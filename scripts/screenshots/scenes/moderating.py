"""The scenes of a manager who deals with a member, and of a list of people to avoid."""

from scripts.screenshots.camera import Camera
from tests.support.moderation import open_member, suspend
from tests.support.server import Server

_REASON = "Letting the clock run out on every card, after two warnings."


async def moderating(server: Server, camera: Camera) -> None:
    """Show a seat going to a stand-in, and then a suspension."""
    ada, ben, cleo = crew = server.crew(3)
    boss = server.member("Boss", manager=True)
    await server.open_lobby([ben])
    await server.start_game(crew)
    await camera.shoot("open-tables", boss, await boss.admin("tables"))

    screen = await open_member(boss, ben)
    await camera.shoot("member", boss, screen)
    await boss.choose(screen, "take_seat", server.table_id)
    await camera.shoot("take-seat", boss, screen)
    await boss.tap(screen, "take_seat")
    await camera.shoot("seat-taken-hand", ben, ben.hand)
    await camera.shoot("seat-taken-board", ada, server.board)

    await camera.shoot("suspension-form", boss, await boss.tap(screen, "suspend"))
    await suspend(boss, ben, reason="Spam")
    answer = await suspend(boss, cleo, reason=_REASON)
    await camera.shoot("member-suspended", boss, answer)
    await camera.shoot("suspended-hand", cleo, cleo.hand)
    await camera.shoot("suspended-members", boss, await boss.admin("suspended"))


async def avoiding(server: Server, camera: Camera) -> None:
    """Show a list of people to avoid, and what one of them is told at a lobby."""
    ada, ben, cleo = server.crew(3)
    the_list = (await ada.command("avoid")).message
    await ada.choose(the_list, "avoid", ben.actor, cleo.actor)
    await camera.shoot("avoided-people", ada, the_list)

    lobby = await server.open_lobby([ada])
    await camera.shoot("avoided-at-a-lobby", ben, await ben.tap(lobby, "join"))
