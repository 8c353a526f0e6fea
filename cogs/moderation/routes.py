"""The ids of the buttons, menus and forms for dealing with a member.

The route of the screen about a member is in `cogs.core.member_screen`.
"""

from cogs.core.routes import DiscordId, at_table, route


@route
def suspend(user_id: DiscordId, /) -> None:
    """Open the form for suspending a member, or suspend them when it comes back."""


@route
def lift(suspension_id: int, user_id: DiscordId, /) -> None:
    """Lift a suspension, and show its member again."""


@route
def suspended(page: int = ..., /) -> None:
    """List who is suspended."""


@route
def lift_listed(suspension_id: int, page: int, /) -> None:
    """Lift a suspension, and show that page of the list again."""


@at_table
def whose_seat() -> None:
    """Ask whose seat at the table is to go to a stand-in."""


@at_table
def take_seat(user_id: DiscordId, confirmed: int = ..., /) -> None:
    """Hand a member's seat to a stand-in, after asking the manager to confirm."""
