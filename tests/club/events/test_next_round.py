"""An organiser starts a game night's next round while the last is still in play."""

from club.clocks.units import MINUTE
from club.events import organising
from club.events.service import Events
from game.rules import Rules
from tests.support.club import ADA, BEN, CLEO, DEV


async def test_the_next_round_is_seated_in_the_change_that_takes_in_the_last_results(
    scene,
):
    events = Events.of(scene.club)
    night = await scene.open_event(
        10 * MINUTE, [ADA, BEN, CLEO, DEV], rules=Rules(hand_sizes=(1,))
    )
    await scene.wait(10 * MINUTE)
    scene.seconds_a_reading = 0.001
    now = scene.club.clock()
    await events.change(
        night.id,
        lambda event: organising.start_next_round(event, rounds_seen=1, now=now),
    )

    await events.follow_tables(night.id)

    night = await events.get(night.id)
    assert len(night.rounds) == 2
    assert night.running_games
