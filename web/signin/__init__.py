"""Signing a browser in with a ticket, and out again.

A ticket comes in the fragment of a link, which browsers send to no server. It therefore
reaches no log, and a link preview cannot use it up. The page's script posts it.
"""

from aiohttp import web

from web.signin import handlers

ROUTES = [
    web.get("/sign-in", handlers.show_sign_in),
    web.post("/sign-in", handlers.sign_in),
    web.post("/sign-out", handlers.sign_out),
]
