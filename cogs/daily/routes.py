"""Its buttons, menus and forms."""

from cogs.core.routes import at_table, route


@route
def daily(table_id: str = ..., /) -> None: ...
@at_table
def share() -> None: ...
