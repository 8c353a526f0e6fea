"""The routes of the league's buttons and menus.

A leaderboard's scope is the period that it covers: a season's id, or a constant for the
current season or for all time. A void game counts for nothing in the league.
"""

from club.league.profiles import Metric
from cogs.core.routes import DiscordId, at_table, route


@route
def board(
    metric: Metric, scope: int = ..., page: int = ..., game_format: str = ..., /
) -> None:
    """Show a page of a leaderboard. The arguments make up a `LeaderboardQuery`."""


@route
def share_board(metric: Metric, scope: int, page: int, game_format: str, /) -> None:
    """Post a page of a leaderboard in the channel."""


@route
def export_board(metric: Metric, season_id: int, /) -> None:
    """Send a manager a season's leaderboard as spreadsheets."""


@route
def season(season_id: int = ..., /) -> None:
    """End the season with this id. Without an id, offer to end the current one."""


@at_table
def void(is_void: int = ..., /) -> None:
    """Void a game (1), or make it count again (0). Without the number, ask first."""


@route
def member_games(user_id: DiscordId, season_id: int, /) -> None:
    """Show a manager how many of a member's games count in a season."""


@route
def void_member_games(user_id: DiscordId, season_id: int, is_void: int, /) -> None:
    """Void all of a member's games in a season (1), or undo that (0)."""


@route
def server_zone() -> None:
    """Save the time zone that was picked in a menu as the server's."""


# The managers' pages for ratings and seasons


@route
def rating_settings() -> None:
    """Show the page for ratings."""


@route
def min_people() -> None:
    """Save how many people a rated game needs, as picked in a menu."""


@route
def rating_switch(name: str, turn_on: int, /) -> None:
    """Switch the setting of this name on (1) or off (0)."""


@route
def title_games() -> None:
    """Open the form for the number of games that a title takes, or save that form."""


@route
def season_settings() -> None:
    """Show the page for seasons."""


@route
def season_length() -> None:
    """Save how long a season lasts, as picked in a menu."""


@route
def type_server_zone() -> None:
    """Open the form for the server's time zone, or save that form."""


@route
def champion_role() -> None:
    """Save the role for a season's winners that was picked in a menu, or none."""


@route
def podium_channel() -> None:
    """Save the channel for podiums that was picked in a menu, or none."""
