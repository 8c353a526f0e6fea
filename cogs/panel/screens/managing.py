"""The managers' list of the panels that stand in their server's channels."""

from collections.abc import Sequence
from enum import Enum

from discord import ButtonStyle, ui

from club.panel.posted import PanelReason, PostedPanel
from cogs.admin import routes as admin_routes
from cogs.panel import routes
from cogs.ui.controls import button, packed_rows
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.settings_parts import changeable_setting, setting
from presentation.i18n import N_, _
from presentation.text import join_lines, small_print

REASONS: dict[Enum, str] = {
    PanelReason.TOO_MANY: N_(
        "A server can have {typed} panels. Delete one of their messages first."
    )
}


def settings_part(posted: Sequence[PostedPanel]) -> Item:
    """Return the panel's part of the managers' settings page."""
    heading = _("The panel")
    if not posted:
        summary = _("A lasting message with the buttons for starting a game")
        return setting(
            heading, summary, button(_("Post the panel here"), routes.post_panel())
        )
    channels = " ".join(f"<#{panel.channel_id}>" for panel in posted)
    return changeable_setting(heading, channels, routes.panels())


def panels(posted: Sequence[PostedPanel], channel_id: int, note: str = "") -> Screen:
    """Return the posted panels, with a button to post one in the caller's channel."""
    explanation = _(
        "The panel has the buttons for starting a game, and keeps its list of open "
        "tables up to date. Deleting its message removes it."
    )
    if any(panel.channel_id == channel_id for panel in posted):
        post = button(_("Move it to the bottom"), routes.post_panel())
    else:
        post = button(
            _("Post the panel here"), routes.post_panel(), ButtonStyle.success
        )
    settings = button(_("Server settings"), admin_routes.server_settings())

    return screen(
        join_lines("### " + _("The panel"), note, small_print(explanation)),
        *[_panel_section(panel) for panel in posted],
        below=packed_rows([post, settings]),
    )


def _panel_section(panel: PostedPanel) -> Item:
    remove = button(_("Remove"), routes.remove_panel(panel.id), ButtonStyle.danger)
    return ui.Section(f"<#{panel.channel_id}>", accessory=remove)
