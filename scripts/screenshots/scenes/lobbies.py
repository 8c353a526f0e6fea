"""Scenes of setting up and ending a game, and of what reads typed text."""

from club.clocks.units import DAY
from game.rules import Rules
from scripts.screenshots.camera import Camera
from tests.support.server import Member, Server

LONG_NAMES = (
    "Christopher Columbus III",
    "Anne-Marie de la Fontaine",
    "Wolfgang_Amadeus",
    "xX_DreadPirateRoberts_Xx",
    "Christopher Robin",
    "Maximiliane",
    "Bartholomew",
    "Jo",
)


async def filling_up(server: Server, camera: Camera, players: int) -> None:
    """Show a lobby as it fills, and its Setup for the host and for someone else."""
    host, *guests = [server.member(name) for name in LONG_NAMES[: players - 1]]
    onlooker = server.member("Onlooker")
    message = await server.open_lobby([host])
    await camera.shoot("lobby-new", host, message)

    setup = await server.setup(host)
    if players > Rules().max_seats:
        await host.choose(setup, "preset", "expansion")
    if guests:
        await host.choose(setup, "reserve", *(guest.actor for guest in guests))
        await camera.shoot("invitation", host, server.public[-1])
    for guest in guests[:-1]:
        await guest.tap(message, "join")
    await host.tap(message, "computer")
    await camera.shoot("lobby", host, message)

    await camera.shoot("setup", host, await server.setup(host))
    await camera.shoot("setup-guest", onlooker, await server.setup(onlooker))
    await camera.shoot("setup-rules", host, await server.house_rules(host))


async def choosing_length_and_clock(server: Server, camera: Camera) -> None:
    """Show an async lobby and its Setup, as the host picks a length and a clock."""
    crew = server.crew(4)
    ada = crew[0]
    lobby = await server.open_lobby(crew, pace="async")
    await camera.shoot("async-lobby", ada, lobby)
    setup = await server.setup(ada)
    await camera.shoot("async-setup", ada, setup)
    time_form = await ada.tap(setup, "time")
    await camera.shoot("async-time-form", ada, time_form)
    clocks = await ada.command("rules", topic="clocks")
    await camera.shoot("async-clocks", ada, clocks)

    await ada.choose(setup, "length", "short")
    await ada.choose(setup, "named_clock", "brisk")
    await camera.shoot("async-lobby-brisk", ada, lobby)


async def ending_unseen(server: Server, camera: Camera) -> None:
    """Show how someone hears of the end of an async game that they stayed away from."""
    crew = server.crew(3)
    ada, ben, cleo = crew
    await server.start_game(crew, pace="async-rounds", sizes="2, 3, 3")
    while not server.over:
        for person in (ada, cleo):
            if not server.over:
                await person.visit()
        await server.wait(DAY / 4)

    (result,) = [message for message in server.public if message.ids("rematch")]
    await camera.shoot("unseen-result", ben, result)
    last_news = await ben.tap(result, "hand")
    await camera.shoot("unseen-news", ben, last_news)


async def setting_up(server: Server, camera: Camera) -> None:
    """Show a lobby's Time form, the settings, and the commands of a running game."""
    crew = server.crew(3)
    ada = crew[0]
    lobby = await server.open_lobby(
        crew, computers=1, extras=["kraken", "loot"], sizes="4, 5"
    )
    setup = await server.setup(ada)
    time_form = await ada.tap(setup, "time")
    await camera.shoot("time-form", ada, time_form)

    settings = await ada.command("settings", zone="Oslo")
    await camera.shoot("settings", ada, settings)
    zone_form = await ada.tap(settings.message, "zone")
    await camera.shoot("zone-form", ada, zone_form)

    await ada.tap(lobby, "start")
    bid_form = await ada.command("bid")
    await camera.shoot("bid-form", ada, bid_form)
    more = await ada.tap(server.board, "more")
    await camera.shoot("more", ada, more)
    away = await ada.command("away")
    await camera.shoot("away", ada, away)

    for person in crew:
        await person.open_hand()
    await server.play_to(crew, "Round 2")
    standings = await ada.command("standings")
    await camera.shoot("standings", ada, standings)


async def typing(server: Server, camera: Camera) -> None:
    """Show what the bot makes of typed cards, places and times."""
    (ada,) = server.crew(1)
    trick = "Ada: mermaid, Ben: 💀, scary mary as pirate"
    ruling = await ada.command("judge", cards=trick)
    await camera.shoot("judge", ada, ruling)

    await _show_typed_zones(camera, ada)
    await _show_typed_start(server, camera, ada)


async def _show_typed_zones(camera: Camera, person: Member) -> None:
    question = await person.command("settings", zone="London, Ontario")
    await camera.shoot("zone-question", person, question)

    unknown = await person.command("settings", zone="Timbuktoo")
    await camera.shoot("zone-unknown", person, unknown)
    minutes_ahead_of_utc = "60"
    zones_by_clock = await person.choose(unknown.message, "clock", minutes_ahead_of_utc)
    await camera.shoot("zone-by-clock", person, zones_by_clock)
    await person.choose(unknown.message, "zones", "Europe/Berlin")


async def _show_typed_start(server: Server, camera: Camera, host: Member) -> None:
    """Show how the start of an async game is typed, and how it is picked."""
    lobby = await server.open_lobby([host], computers=1, pace="async")
    form = await host.tap(await server.setup(host), "time")
    await camera.shoot("start-form", host, form)
    question = await host.submit(form, start="sat 8", turn_hours="90 min")
    await camera.shoot("start-question", host, question)

    form = await host.tap(await server.setup(host), "time")
    picker = await host.submit(form, day=["2026-01-03"])
    await camera.shoot("start-picker", host, picker)
    latest_time = picker.message.options("start_at")[-1]
    confirmation = await host.choose(picker.message, "start_at", latest_time)
    await camera.shoot("start-set", host, confirmation)

    await camera.shoot("start-lobby", host, lobby)
    early_start = await host.tap(lobby, "start")
    await camera.shoot("start-early", host, early_start)
