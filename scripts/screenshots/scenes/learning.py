"""Scenes of learning the game: the help, the lessons and the coach."""

from itertools import count

from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import choose_sensible_tap
from tests.support.server import Member, Server


async def newcomer(server: Server, camera: Camera) -> None:
    """Show the help, the rules and the first two lessons."""
    (ada,) = server.crew(1)
    help_screen = await ada.command("help")
    await camera.shoot("help", ada, help_screen)
    rules = await ada.command("rules")
    await camera.shoot("rules", ada, rules)

    answer = await ada.command("learn")
    lesson = answer.message
    await camera.shoot("lesson-1", ada, lesson)
    await ada.tap(lesson, lesson.ids("learn")[-1])
    await ada.tap(lesson, lesson.ids("learn")[0])
    await camera.shoot("lesson-passed", ada, lesson)
    await ada.tap(lesson, "learn")
    await camera.shoot("lesson-2", ada, lesson)


async def table_rules(server: Server, camera: Camera) -> None:
    """Show the rulebook's pages on how a table is run, without a table and at one."""
    crew = server.crew(3)
    ada = crew[0]
    clocks = await ada.command("rules", topic="clocks")
    await camera.shoot("rules-clocks-in-general", ada, clocks)

    await server.start_game(crew)
    for topic in ("leading", "orders", "clocks", "ratings"):
        page = await ada.command("rules", topic=topic)
        await camera.shoot(f"rules-{topic}", ada, page)


async def coaching(server: Server, camera: Camera) -> None:
    """Show the hints for a bid and for three cards, and the review of the game."""
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=3, sizes="3, 7, 10", table=["casual"])
    await server.play_to([ada], "Round 3")

    hint = await ada.tap(ada.hand, "hint")
    await camera.shoot("hint-for-a-bid", ada, hint)
    await ada.tap(ada.hand, choose_sensible_tap(ada))
    for trick_number in (1, 2, 3):
        hint = await ada.tap(ada.hand, "hint")
        await camera.shoot(f"hint-for-card-{trick_number}", ada, hint)
        await ada.tap(ada.hand, choose_sensible_tap(ada))

    await server.play([ada])
    await _shoot_review(camera, ada, "review")


async def reviewing(server: Server, camera: Camera, players: int) -> None:
    """Show each page of a review, with pictures and then in words."""
    crew = server.crew(players)
    ada = crew[0]
    lobby = await server.open_lobby([ada], sizes="8, 8")
    if players > 8:
        await server.house_rules(ada, pack=["pack"])
    for guest in crew[1:]:
        await guest.tap(lobby, "join")
    await ada.tap(lobby, "start")
    for person in crew:
        await person.open_hand()
    await server.play(crew)

    await _shoot_review(camera, ada, "review")
    await ada.command("settings", cards_as_words=True)
    await _shoot_review(camera, ada, "review-in-words")


async def _shoot_review(camera: Camera, player: Member, name: str) -> None:
    answer = await player.tap(player.hand, "review")
    review = answer.message
    for page in count(1):
        await camera.shoot(f"{name}-page-{page}", player, review)
        next_id = f"review_page:{player.server.table_id}:{page}"
        if next_id not in review.ids("review_page"):
            return
        await player.tap(review, next_id)
