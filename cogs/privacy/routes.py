"""Its buttons, menus and forms."""

from cogs.core.routes import route


@route
def privacy() -> None: ...
@route
def export() -> None: ...
@route
def erase(confirmed: int = ..., /) -> None: ...
