"""The scenes of an async game, at any size of table."""

from itertools import count

from club.clocks.units import DAY, HOUR, MINUTE
from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import add_sensible_crew
from tests.support.server import Member, Message, Server, play_out

ZONES = ("Los Angeles", "São Paulo", "Oslo", "Tokyo")


async def days(server: Server, camera: Camera, players: int) -> None:
    """Show a game with all rounds at once, which takes several days."""
    crew = add_sensible_crew(server, players)
    ada, ben = crew[:2]
    # The first eight people have a zone.
    for person, zone in zip(crew, ZONES * 2, strict=False):
        await person.command("settings", zone=zone)
    await server.start_game(crew, pace="async")

    await _show_bidding(camera, ada)

    # Everyone visits four times in turn. The slice drops the visit Ada just had.
    visitors = (crew * 4)[1:]
    for person in visitors:
        await server.wait(HOUR / 2)
        await person.visit()
    await server.wait(6 * HOUR)

    await _show_later_visit(server, camera, ada)
    await _show_timeout(server, camera, active=ada, absent=ben)

    await _visit_until_over(server, crew)
    await server.wait(DAY)
    (result,) = [message for message in server.public if message.ids("rematch")]
    await camera.shoot("async-end", ada, result)
    await camera.shoot("async-parent", ada, server.lobby)


async def visits(server: Server, camera: Camera, players: int) -> None:
    """Show every page that one person sees in a game, at one visit a day.

    Everyone accepts every offer.
    """
    crew = add_sensible_crew(server, players)
    for person, zone in zip(crew, ZONES * 2, strict=False):
        await person.command("settings", zone=zone)
    await server.start_game(crew, pace="async", open_hands=False, schedule=["short"])
    ada = crew[0]

    for day in count(1):
        for person in crew:
            await server.wait(DAY / players)
            if server.over:
                await _show_ending(server, camera, ada)
                return
            await person.open_hand()
            for page in count(1):
                if person is ada:
                    await camera.shoot(f"visit-{day}-{page:02}", ada, ada.hand)
                has_answered = await _answer_page(person)
                if not has_answered:
                    break


async def one_visit(server: Server, camera: Camera) -> None:
    """Show the three kinds of page in a visit, for the manual."""
    crew = add_sensible_crew(server, len(ZONES))
    await server.start_game(crew, pace="async", schedule=["short"])
    ada = crew[0]
    for person in crew * 3:
        await server.wait(2 * HOUR)
        await person.visit()

    await ada.open_hand()
    await camera.shoot("visit-round", ada, ada.hand)
    while not ada.hand.ids("accept"):
        await ada.move()
    await camera.shoot("visit-offer", ada, ada.hand)
    has_answered = True
    while has_answered:
        has_answered = await _answer_page(ada)
    await camera.shoot("visit-end", ada, ada.hand)


async def _answer_page(person: Member) -> bool:
    """Make one tap on the open page, and return whether it asked for any."""
    for answer in (person.accept_offer, person.decline_offer, person.move):
        has_answered = await answer()
        if has_answered:
            return True
    return False


async def _show_ending(server: Server, camera: Camera, person: Member) -> None:
    (result,) = [message for message in server.public if message.ids("rematch")]
    await camera.shoot("visit-result", person, result)
    last_news = await person.tap(result, "hand")
    await camera.shoot("visit-last-news", person, last_news)


async def _show_bidding(camera: Camera, person: Member) -> None:
    """Show the hand after four bids, and again after all of them."""
    for _ in range(4):
        await person.move()
    await camera.shoot("async-bidding", person, person.hand)
    await person.visit()
    await camera.shoot("async-bids", person, person.hand)


async def _show_later_visit(server: Server, camera: Camera, person: Member) -> None:
    """Show what someone sees who comes back, moves, gives orders and leaves again."""
    await camera.shoot("async-table", person, server.board)
    await person.open_hand()
    await camera.shoot("async-story", person, person.hand)
    await person.move()
    await camera.shoot("async-next", person, person.hand)
    await play_out([person])
    await camera.shoot("async-done", person, person.hand)
    await person.tap(person.hand, "rounds")
    await camera.shoot("async-rounds", person, person.hand)

    last_round_id = person.hand.ids("round")[-1]
    last_round = await person.tap(person.hand, last_round_id)
    await camera.shoot("async-round", person, last_round)
    orders = await person.open_orders()
    await camera.shoot("async-orders", person, orders)

    await person.tap(person.hand, "plan")
    # A hand that is left alone for this long stops updating, and says it is paused.
    await server.wait(15 * MINUTE)
    await camera.shoot("paused", person, person.hand)


async def _show_timeout(
    server: Server, camera: Camera, active: Member, absent: Member
) -> None:
    """Have `active` play on until `absent` times out, and show what `absent` sees."""
    while not _list_pings(server, absent, "time ran out"):
        await server.wait(4 * HOUR)
        await active.visit()
    notice = _list_pings(server, absent, "time ran out")[0]
    await camera.shoot("timeout", absent, notice)

    games = await absent.command("games")
    await camera.shoot("games", absent, games)


async def _visit_until_over(server: Server, crew: list[Member]) -> None:
    while True:
        for person in crew:
            if server.over:
                return
            await person.visit()


def _list_pings(server: Server, person: Member, text: str) -> list[Message]:
    """Return the messages with that text that notify this person and nobody else."""
    return [message for message in server.saying(text) if message.pings == {person.id}]
