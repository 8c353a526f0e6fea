"""The managers' screen about one member."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.moderation.suspensions import Suspension
from club.tables.status import Status
from club.tables.views import TableView
from cogs.core.routes import CHOSEN, DiscordId
from cogs.moderation import routes
from cogs.moderation.screens.suspensions import until_and_why
from cogs.table import routes as table_routes
from cogs.ui.controls import button, menu, row
from cogs.ui.members import mention_users
from cogs.ui.parts import Part, Screen, divider, screen
from cogs.ui.settings_parts import headed, setting
from cogs.ui.table_menus import table_choices, table_line
from presentation.i18n import _, ngettext
from presentation.text import join_lines, small_print

_MAX_TABLES_LISTED = 8
"""Only this many tables get a line. The menus have them all."""


def about_member(
    user_id: DiscordId,
    suspension: Suspension | None,
    views: Sequence[TableView],
    feature_parts: Sequence[Part],
    note: str = "",
) -> Screen:
    """Return the screen about a member who sits at the tables in `views`."""
    return screen(
        note,
        "### " + mention_users([user_id]),
        *_suspension_parts(user_id, suspension),
        divider(),
        *_table_parts(user_id, views),
        divider() if feature_parts else None,
        *feature_parts,
    )


def _suspension_parts(user_id: DiscordId, suspension: Suspension | None) -> list[Part]:
    if suspension is None:
        suspend = button(_("Suspend…"), routes.suspend(user_id), ButtonStyle.danger)
        return [setting(_("Suspension"), _("They are free to play."), suspend)]

    lift = button(_("Lift"), routes.lift(suspension.id, user_id), ButtonStyle.primary)
    change = button(_("Change"), routes.suspend(user_id))
    return [headed(_("Suspension"), until_and_why(suspension)), row(lift, change)]


def _table_parts(user_id: DiscordId, views: Sequence[TableView]) -> list[Part]:
    if not views:
        return [headed(_("Their tables"), _("There are none."))]

    lines = [table_line(view) for view in views[:_MAX_TABLES_LISTED]]
    left_out_count = len(views) - _MAX_TABLES_LISTED
    if left_out_count > 0:
        left_out = ngettext(
            "{n} more is in the menu.", "{n} more are in the menu.", left_out_count
        )
        lines.append(small_print(left_out))

    games = [view for view in views if view.status is Status.PLAYING]
    return [
        headed(_("Their tables"), join_lines(*lines)),
        menu(
            routes.take_seat(CHOSEN, user_id),
            _("Hand a seat to a stand-in…"),
            table_choices(games),
        ),
        menu(table_routes.end(CHOSEN), _("End a table…"), table_choices(views)),
    ]
