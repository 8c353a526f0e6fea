"""What the async queue plays, and what became of the queue for round by round."""

import pytest

from club.servers.settings import configure
from club.tables.pace import USUAL_LIMITS
from game.rules import SHORT_HANDS, STANDARD_SCHEDULE, Rules


async def queue_up(people, pace="async"):
    for person in people:
        found = await person.command("find")
        await person.choose(found.message, "wait", pace)


@pytest.mark.parametrize(
    ("default_rules", "hand_sizes"),
    [
        (Rules(), SHORT_HANDS),
        (Rules(kraken=True), SHORT_HANDS),
        (Rules(hand_sizes=STANDARD_SCHEDULE[::-1]), STANDARD_SCHEDULE[::-1]),
    ],
)
async def test_it_plays_rated_short_hands_unless_a_manager_has_set_a_schedule(
    server, default_rules, hand_sizes
):
    await configure(
        server.bot.club,
        server.guild.id,
        rules=default_rules.to_json(),
        rate_default_rules_only=True,
    )

    await queue_up(server.crew(4))

    table = await server.table()
    assert table.rules.hand_sizes == hand_sizes
    assert table.rules.kraken == default_rules.kraken
    assert table.terms.limits == USUAL_LIMITS
    assert table.terms.rating_verdict == "rated"


async def test_the_live_queue_keeps_the_full_game(server):
    crew = server.crew(4)
    await queue_up(crew, "live")

    for person in crew:
        await person.tap(server.saying("Are you here?")[0], "here")

    table = await server.table()
    assert table.rules.hand_sizes == STANDARD_SCHEDULE


async def test_the_screen_offers_two_queues_and_says_what_is_played(server):
    (ada,) = server.crew(1)

    found = (await ada.command("find")).message
    assert found.options("wait") == ["live", "async"]
    assert "10 rounds of 5" in found.text

    await ada.choose(found, "wait", "async")
    assert "10 rounds of 5" in found.text


async def test_old_buttons_for_round_by_round_act_on_the_async_queue(server):
    (ada,) = server.crew(1)
    found = (await ada.command("find")).message

    await ada.forge(found, "wait:async-rounds")
    assert "You are in the queue:** Async, all rounds at once" in found.text

    await ada.forge(found, "fill:async-rounds:1")
    assert "Computers fill the table" in found.text

    await ada.forge(found, "unwait:async-rounds")
    assert not server.sql("SELECT * FROM queue")


async def test_a_manager_can_have_the_queue_play_the_full_game(server):
    manager = server.member("Max", manager=True)
    settings = await manager.admin("settings")
    await manager.tap(settings.message, "short_hands:0")

    await queue_up(server.crew(4))

    table = await server.table()
    assert table.rules.hand_sizes == STANDARD_SCHEDULE
