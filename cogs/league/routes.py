"""Its buttons, menus and forms."""

from club.league.profiles import Metric
from cogs.core.routes import at_table, route


@route
def board(
    metric: Metric, scope: int = ..., page: int = ..., game_format: str = ..., /
) -> None: ...
@route
def season(season_id: int = ..., /) -> None: ...
@at_table
def void(is_void: int = ..., /) -> None: ...
@route
def server_zone() -> None: ...
@route
def share_board(metric: Metric, scope: int, page: int, game_format: str, /) -> None: ...
