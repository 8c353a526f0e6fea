"""The replay: a finished game, card by card, with every hand open.

`page.py` keeps the step that is shown, and `remarks.py` finds the coach's remark on it.
"""

from aiohttp import web

from web.replay.page import show_replay

ROUTES = [web.get("/tables/{table_id}/replay", show_replay)]
