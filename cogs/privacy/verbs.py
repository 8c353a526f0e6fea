"""Its buttons, menus and forms."""

from cogs.core.verbs import verb


@verb
def privacy() -> None: ...
@verb
def export() -> None: ...
@verb
def erase(confirmed: int = ..., /) -> None: ...
