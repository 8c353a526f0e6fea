"""The home page, which lists a person's games with those that wait for them first."""

from aiohttp import web

from web.home.page import deal, show_home

ROUTES = [web.get("/", show_home), web.post("/deal", deal)]
