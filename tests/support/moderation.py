"""What a manager does about a member, through the member's Apps menu."""

from club.clocks.units import DAY

REASON = "Stalling every game"


async def open_member(manager, member):
    """Open the screen about a member, and return its message."""
    answer = await manager.use_apps_menu("Moderate in Skull King", member)
    return answer.message


async def suspend(manager, member, seconds=DAY, reason=REASON):
    """Fill in the form for a suspension, and return the answer."""
    screen = await open_member(manager, member)
    form = await manager.tap(screen, "suspend")
    return await manager.submit(form, length=str(seconds), reason=reason)
