"""The answer to an id that no handler can read, such as that of a retired button."""

from club.refusals import Refused
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.tap import Tap
from cogs.core.ways_in import offer_ways_in
from cogs.ui.focus import Focus
from presentation.i18n import _


async def show_fresh_screen(tap: Tap) -> None:
    """Show the caller's hand at the table that the id names.

    If it names none, offer the buttons for starting to play.
    """
    table = await _find_named_table(tap)
    if table is None:
        text = _("I do not recognise that button. Try `/skullking hand`.")
        await offer_ways_in(tap, text)
        return

    focus = Focus(note="⚠️ " + _("I do not recognise that button."))
    view = tap.tables.view(table)
    # Only a private message is replaced by the hand. Otherwise it is a new message.
    await show_hand(tap, view, focus, fresh=not tap.source.is_ephemeral)


async def _find_named_table(tap: Tap) -> Table | None:
    """Return the table that the id's first argument names, if the caller may see it."""
    _route, *arguments = tap.entered.custom_id.split(":")
    if not arguments:
        return None
    try:
        return await tap.tables.load(arguments[0])
    except Refused:
        return None
