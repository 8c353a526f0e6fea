"""The button Open table, and the private link with which it is answered."""

from discord import ui

from club.browser.sign_ins import TICKET_SECONDS
from club.clocks.units import MINUTE
from cogs.browser import routes
from cogs.ui.controls import Button, button, row
from cogs.ui.parts import Screen, screen
from presentation.i18n import _
from presentation.text import join_lines, small_print


def open_table_button(table_id: str) -> Button:
    """Return a button that holds no secret, and so may be in a public message."""
    return button(_("Open table"), routes.open_table(table_id))


def private_link(table_name: str, link: str) -> Screen:
    warning = _(
        "This link works once, for {minutes} minutes. "
        "It signs a browser in as you, so do not share it.",
        minutes=TICKET_SECONDS // MINUTE,
    )
    text = join_lines(f"**{table_name}**", small_print(warning))
    follow: Button = ui.Button(label=_("Open in browser"), url=link)
    return screen(text, row(follow))
