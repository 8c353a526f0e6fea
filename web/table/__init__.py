"""The card table: a game as one of its players, or an onlooker, has it open.

Start with `page.py`. It keeps a `Focus`, which says what the person is looking at.
`commands.py` lists what their taps send, and `actions.py` turns a move into an action
of the club. `drawing.py` puts the page together from `hand`, `tray`, `rounds`, `ending`
and `panels`.
"""

from aiohttp import web

from web.table.page import show_table

ROUTES = [web.get("/tables/{table_id}", show_table)]
