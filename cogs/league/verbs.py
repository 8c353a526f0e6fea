"""Its buttons, menus and forms."""

from club.league.profiles import Metric
from cogs.core.verbs import at_table, verb


@verb
def board(
    metric: Metric, scope: int = ..., page: int = ..., game_format: str = ..., /
) -> None: ...
@verb
def season(season_id: int = ..., /) -> None: ...
@at_table
def void(is_void: int = ..., /) -> None: ...
@verb
def server_zone() -> None: ...
@verb
def share_board(metric: Metric, scope: int, page: int, game_format: str, /) -> None: ...
