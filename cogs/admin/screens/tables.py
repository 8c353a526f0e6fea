"""The list of a server's open tables."""

from collections.abc import Sequence

from club.tables.views import TableView
from cogs.admin import routes
from cogs.core.routes import CHOSEN
from cogs.moderation import routes as moderation_routes
from cogs.table import routes as table_routes
from cogs.ui.controls import menu, page_buttons
from cogs.ui.parts import Screen, screen
from cogs.ui.table_menus import table_choices, table_line
from presentation.i18n import _
from presentation.text import join_lines

TABLES_PER_PAGE = 15


def tables(views: Sequence[TableView], page: int, has_more: bool) -> Screen:
    """Return one page of the open tables, with menus for stepping in at one of them."""
    if views:
        listing = join_lines(*(table_line(view) for view in views))
    else:
        listing = _("There are none.")
    # The handler gets the id of the chosen table in the place of `CHOSEN`.
    end_menu = menu(table_routes.end(CHOSEN), _("End a table…"), table_choices(views))
    games = [view for view in views if view.game]
    seat_menu = menu(
        moderation_routes.whose_seat(CHOSEN),
        _("Hand a seat to a stand-in…"),
        table_choices(games),
    )
    arrows = page_buttons(routes.tables, page, has_more)
    return screen("### " + _("Open tables"), listing, seat_menu, end_menu, *arrows)
