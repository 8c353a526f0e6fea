"""Its buttons, menus and forms."""

from cogs.core.routes import at_table, route


@route
def history(player_id: int = ..., page: int = ..., /) -> None: ...
@at_table
def replay(round_number: int = ..., trick: int = ..., way: str = ..., /) -> None: ...
@at_table
def record() -> None: ...
