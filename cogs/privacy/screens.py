"""The screens that list what is stored about a player, and ask before deleting it."""

from discord import ButtonStyle

from cogs.browser import routes as browser_routes
from cogs.privacy import routes
from cogs.ui.controls import Button, button, row
from cogs.ui.parts import Screen, screen
from presentation.i18n import _, ngettext
from presentation.text import join_lines, small_print


def overview(table_count: int, in_server: bool, page_is_on: bool = False) -> Screen:
    """Return the list of what is stored, with buttons to download and to delete it.

    `page_is_on` says whether the bot serves the card table in the browser.
    """
    tables = ngettext(
        "your name and moves at {n} table",
        "your name and moves at {n} tables",
        table_count,
    )
    text = join_lines(
        "### " + _("Your data"),
        "- " + _("your Discord id and your settings"),
        "- " + tables,
        "- " + _("the ratings and statistics that follow from them"),
        "- " + _("your places in queues, and your name and results in events"),
        "- " + _("your name and scores on score pads"),
        "- " + _("your list of people to avoid, and any suspension"),
    )
    sign_out = None
    if page_is_on:
        sign_ins = _("your sign-ins in browsers, and the tables that you watch there")
        text = join_lines(text, "- " + sign_ins)
        sign_out = button(_("Sign out everywhere"), browser_routes.sign_out())
    if in_server:
        scope = _("This is for this server. Ask in a DM to see every server's.")
        text = join_lines(text, small_print(scope))

    download = button(_("Download"), routes.export())
    return screen(text, row(download, _erase_button()), row(sign_out))


def nothing_stored(failure_notes: str = "") -> Screen:
    """Return the screen for somebody who is no player.

    It is the same whether or not they are on a list of people to avoid.
    """
    text = _(
        "Nothing is stored about you, unless your name is on somebody's private list "
        "of people to avoid. I never say whether it is, but deleting your data takes "
        "your name off every such list."
    )
    return screen(failure_notes or text, row(_erase_button()))


def _erase_button() -> Button:
    return button(_("Delete my data…"), routes.erase(), ButtonStyle.danger)


def confirm_erasure() -> Screen:
    question = _(
        "Delete your data **in every server**? You leave all your tables, and lose "
        "your settings, ratings and history for good. Your seats in past games stay, "
        "without your name."
    )
    keep = button(_("Keep it"), routes.privacy())
    confirmed = 1
    erase = button(_("Delete for good"), routes.erase(confirmed), ButtonStyle.danger)
    return screen(question, row(keep, erase))
