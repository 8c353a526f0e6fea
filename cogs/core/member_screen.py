"""The way back to the managers' screen about one member.

A feature adds a control to that screen through `Slots.member_tools`.
"""

from cogs.core.routes import DiscordId, route


@route
def member(user_id: DiscordId, /) -> None:
    """Show a manager what they can do about a member."""
