"""What is stored about a player, and the question before deleting it."""

from discord import ButtonStyle

from cogs.i18n import _, ngettext
from cogs.privacy import routes
from cogs.ui.controls import button, row
from cogs.ui.parts import Screen, screen
from cogs.ui.text import lines, small


def overview(count: int, in_server: bool) -> Screen:
    tables = ngettext(
        "your name and moves at {n} table", "your name and moves at {n} tables", count
    )
    stored_here = lines(
        "### " + _("Your data"),
        "- " + _("your Discord id and your settings"),
        f"- {tables}",
        "- " + _("the ratings and statistics that follow from them"),
        "- " + _("your places in queues, and your name and results in events"),
        "- " + _("your name and scores on score pads"),
        small(_("This is for this server. Ask in a DM to see every server's."))
        if in_server
        else None,
    )
    erase = button(_("Delete my data…"), routes.erase(), ButtonStyle.danger)
    return screen(stored_here, row(button(_("Download"), routes.export()), erase))


def confirm_erasure() -> Screen:
    question = _(
        "Delete your data **in every server**? You leave all your tables, and lose your settings, "
        "ratings and history for good. Your seats in past games stay, without your name."
    )
    erase = button(_("Delete for good"), routes.erase(1), ButtonStyle.danger)
    return screen(question, row(button(_("Keep it"), routes.privacy()), erase))
