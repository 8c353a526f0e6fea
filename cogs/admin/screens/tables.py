"""The list of a server's open tables."""

from collections.abc import Sequence

from club.tables.views import TableView
from cogs.admin import routes
from cogs.core.routes import CHOSEN
from cogs.table import routes as table_routes
from cogs.ui.controls import menu, page_buttons
from cogs.ui.parts import Screen, screen
from cogs.ui.table_menus import table_choices
from presentation.i18n import _
from presentation.text import join_lines, join_with_dots

TABLES_PER_PAGE = 15


def tables(views: Sequence[TableView], page: int, has_more: bool) -> Screen:
    """Return one page of the open tables, with a menu for ending one of them."""
    if views:
        listing = join_lines(*(_table_line(view) for view in views))
    else:
        listing = _("There are none.")
    # The handler gets the id of the chosen table in the place of `CHOSEN`.
    end_menu = menu(table_routes.end(CHOSEN), _("End a table…"), table_choices(views))
    arrows = page_buttons(routes.tables, page, has_more)
    return screen("### " + _("Open tables"), listing, end_menu, *arrows)


def _table_line(view: TableView) -> str:
    status = _("playing") if view.game else _("In the lobby")
    return join_with_dots(f"**{view.name}** <#{view.place_id}>", status)
