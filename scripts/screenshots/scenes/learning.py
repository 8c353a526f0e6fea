"""Scenes of learning the game: the help, the lessons and the coach."""

from scripts.screenshots.camera import Camera
from scripts.screenshots.playing import choose_sensible_tap
from tests.support.server import Server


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
    review = await ada.tap(ada.hand, "review")
    await camera.shoot("review", ada, review)
