"""Scenes of bringing people together: finding a game, and events of every kind."""

import discord

from club.clocks.units import DAY, HOUR, MINUTE
from scripts.screenshots.camera import Camera
from tests.support.events import Event
from tests.support.server import Message, Server, play_out


async def finding(server: Server, camera: Camera) -> None:
    """Show the alerts for open tables, the list of those tables, and the queue."""
    ada, ben, cleo, dev, eir, finn = server.crew(6)
    await _show_alert_role(server, camera)
    nothing_found = await dev.command("find")
    await camera.shoot("find-empty", dev, nothing_found)

    # There are two tables to find: a game that Cleo has left, and a lobby.
    await server.start_game([ada, ben, cleo])
    question = await cleo.command("leave")
    await cleo.tap(question.message, "quit")
    await server.open_lobby(
        [ada, ben], computers=1, pace="async", extras=["kraken", "loot"]
    )
    await server.wait(MINUTE)
    await camera.shoot("alert", dev, server.saying("looking for players")[0])

    found = await dev.command("find")
    await camera.shoot("find", dev, found.message)
    await dev.choose(found.message, "wait", "live")
    await dev.tap(found.message, "fill")
    await camera.shoot("find-waiting", dev, found.message)

    for person in (cleo, eir, finn):
        found = await person.command("find")
        await person.choose(found.message, "wait", "live")
    roll_call = server.saying("Are you here?")[0]
    await dev.tap(roll_call, "here")
    await camera.shoot("queue-call", cleo, roll_call)


async def _show_alert_role(server: Server, camera: Camera) -> None:
    """Show the server's owner picking the role that alerts mention."""
    role = server.guild.create_role(
        "Pirates", mentionable=True, permissions=discord.Permissions.none()
    )
    await server.env.settle()
    owner = server.member("", user=server.guild.owner)

    alerts = await owner.admin("alerts", role=role)
    await camera.shoot("alerts-picked", owner, alerts)
    await owner.tap(alerts.message, "own_alert_role")
    await camera.shoot("alerts-admin", owner, alerts)


async def night(server: Server, camera: Camera) -> None:
    """Show a game night of thirteen people, from its sign-up to its podium."""
    event = await Event.new(server, entrants=13, start="in 2h", sizes="2,3,4")
    await _show_sign_up(camera, event)
    await server.wait(2 * HOUR - 10 * MINUTE)
    await _show_check_in(server, camera, event)
    await server.wait(10 * MINUTE)
    await _show_first_round(server, camera, event)
    await server.wait(3 * MINUTE)
    await _show_later_rounds(server, camera, event)


async def _show_sign_up(camera: Camera, event: Event) -> None:
    organiser = event.organiser
    ada = event.people[0]
    event_form = await organiser.command("event new")
    await camera.shoot("event-form", organiser, event_form)
    panel = await event.desk()
    await camera.shoot("event-desk", organiser, panel)
    format_form = await organiser.tap(panel, "event_format")
    await camera.shoot("event-format", organiser, format_form)

    await camera.shoot("event-sign-up", ada, event.board)
    entry = await ada.tap(event.board, "attend")
    await camera.shoot("event-entered", ada, entry)


async def _show_check_in(server: Server, camera: Camera, event: Event) -> None:
    """Show the check-in when nine people have come, and then check in everyone."""
    ada = event.people[0]
    await event.check_in(event.people[:9])
    await camera.shoot("event-check-in-call", ada, server.saying("Check in now")[0])
    await camera.shoot("event-check-in", ada, event.board)
    await event.check_in()


async def _show_first_round(server: Server, camera: Camera, event: Event) -> None:
    """Show a round that the last entrant does not come to."""
    ada = event.people[0]
    present = event.people[:-1]
    absent = event.people[-1]
    await camera.shoot("event-round-1", ada, event.board)
    await camera.shoot("event-table-call", ada, server.saying("sets sail")[0])

    await event.play_round(present)
    panel = await event.desk()
    await camera.shoot("event-desk-playing", event.organiser, panel)

    # The absent player's table is held up until their clock runs out.
    while "is over" not in event.board.text:
        await server.wait(MINUTE)
        await play_out(present)
    notice = server.saying("did not finish your game")[0]
    await camera.shoot("event-missed", absent, notice)


async def _show_later_rounds(server: Server, camera: Camera, event: Event) -> None:
    """Show the start of the second round, and then the end of the event."""
    organiser = event.organiser
    ada = event.people[0]
    await camera.shoot("event-round-2", ada, event.board)
    panel = await event.desk()
    question = await organiser.tap(panel, "next_round")
    await camera.shoot("event-question", organiser, question)

    while not event.podium:
        await event.play_round()
        await server.wait(3 * MINUTE)
    await camera.shoot("event-podium", ada, event.podium)
    standings = await ada.tap(event.podium, "event")
    await camera.shoot("event-standings", ada, standings)
    event_list = await ada.command("event list")
    await camera.shoot("event-list", ada, event_list)


async def series(server: Server, camera: Camera) -> None:
    """Show a game night being made weekly, and what follows its first date."""
    event = await Event.new(server, entrants=5, sizes="2,3")
    organiser = event.organiser
    await event.set_format(rounds=["1"], also=["listed"])
    page = await event.desk()
    await organiser.tap(page, "event_repeat")
    await camera.shoot("series-zone", organiser, page)

    await organiser.command("settings", zone="Oslo")
    page = await event.desk()
    await organiser.tap(page, "event_repeat")
    await camera.shoot("series-offer", organiser, page)
    await organiser.choose(page, "series_cadence", "weekly")
    await organiser.choose(page, "series_skip", page.options("series_skip")[1])
    await camera.shoot("series-dates", organiser, page)

    await _show_first_date(server, camera, event)
    await _show_skipping(server, camera, event)

    form = await organiser.command("event new")
    mistyped = await organiser.submit(form, name="Cup", start="2o:00")
    await camera.shoot("event-mistyped", organiser, mistyped)
    form = await organiser.tap(mistyped.message, "new_event")
    await camera.shoot("event-form-again", organiser, form)


async def _show_first_date(server: Server, camera: Camera, event: Event) -> None:
    ada = event.people[0]
    await server.wait(2 * HOUR - MINUTE)
    await event.check_in()
    await server.wait(MINUTE)
    await event.play_round()
    await camera.shoot("series-podium", ada, event.podium)
    await camera.shoot("series-sign-up", ada, event.board)

    ending = _find_latest_with_invitation_button(server)
    await camera.shoot("series-date-over", ada, ending)
    standings = await ada.tap(ending, "series_invite")
    await camera.shoot("series-standings", ada, standings)


async def _show_skipping(server: Server, camera: Camera, event: Event) -> None:
    organiser = event.organiser
    ada = event.people[0]
    skipped_board = event.board
    await ada.tap(skipped_board, "attend")
    panel = await event.desk()
    await camera.shoot("series-desk", organiser, panel)
    await organiser.tap(panel, "cancel_event")
    await camera.shoot("series-skip", organiser, panel)
    await organiser.tap(panel, "cancel_event")
    await camera.shoot("series-skipped", ada, skipped_board)
    notices = [message for message in server.public if _offers_next_date(message)]
    await camera.shoot("series-skip-notice", ada, notices[-1])
    invitation = _find_latest_with_invitation_button(server)
    await camera.shoot("series-invitation", ada, invitation)


def _offers_next_date(message: Message) -> bool:
    return bool(message.plain and message.ids("attend") and message.ids("series"))


def _find_latest_with_invitation_button(server: Server) -> Message:
    return [message for message in server.public if message.ids("series_invite")][-1]


async def league_event(server: Server, camera: Camera) -> None:
    """Show a league being fitted to its players, and the end of its first round."""
    event = await Event.new(server, entrants=4, kind="league", sizes="")
    organiser = event.organiser
    ada, ben = event.people[:2]
    panel = await event.desk()
    await camera.shoot("league-desk", organiser, panel)
    format_form = await organiser.tap(panel, "event_format")
    await camera.shoot("league-format", organiser, format_form)
    misfit = await event.set_format(gap=["2"], clock=["brisk"], also=["listed"])
    await camera.shoot("league-misfit", organiser, misfit.message)
    await event.set_format(clock=["once-a-day"])
    await camera.shoot("league-games-before", ada, await ada.command("games"))

    await event.confirm("next_round")
    await event.sit_down()
    question = await ben.command("leave")
    await ben.tap(question.message, "quit")
    await server.wait(DAY)
    await camera.shoot("league-warning", ada, server.saying("still have moves")[0])
    await camera.shoot("league-asked-again", ben, server.saying("Are you back")[0])
    await server.start_game([ben, ada], pace="async")
    await camera.shoot("league-games-absent", ben, await ben.command("games"))
