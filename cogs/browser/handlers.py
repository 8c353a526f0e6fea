"""Handlers for giving out a sign-in link, and for signing out everywhere."""

from club.browser.sign_ins import SignIns
from club.tables.table import Table
from cogs.browser import routes, screens
from cogs.core.tap import Tap
from presentation.i18n import _, language_for


@routes.open_table.handler
async def send_link(tap: Tap, table: Table) -> None:
    web_url = tap.services.runtime.web_url
    if not web_url:  # The button is from a time when the page was on.
        await tap.answer.send_private(
            _("The table in the browser is switched off. You can still play here.")
        )
        return

    language = language_for(tap.interaction.locale)
    sign_ins = tap.club.features[SignIns]
    ticket = await sign_ins.issue_ticket(tap.tables.asker, table, language)
    # A browser does not send the part after the # to any server, so the ticket reaches
    # no log and no link preview.
    link = f"{web_url}/sign-in?table={table.id}#{ticket}"
    await tap.answer.send_private(screens.private_link(table.name, link))


@routes.sign_out.handler
async def sign_out_everywhere(tap: Tap) -> None:
    await tap.club.features[SignIns].sign_out_everywhere(tap.caller.user_id)
    await tap.answer.edit_or_send(
        _("You are signed out in every browser, and your unused links no longer work.")
    )
