"""Its buttons, menus and forms."""

from cogs.core.verbs import at_table, verb


@verb
def daily(table_id: str = ..., /) -> None: ...
@at_table
def share() -> None: ...
