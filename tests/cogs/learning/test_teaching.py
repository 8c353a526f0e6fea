from club.learning.tutorial import EVERY_LESSON, replay
from cogs.learning.topics import TOPICS
from game.moves import encode


async def test_the_tutorial_is_played_to_the_end_through_mistakes_and_a_restart(server):
    (ada,) = server.crew(1)
    page, seen = (await ada.command("learn")).message, ""
    await server.restart()
    while "You are ready" not in page.text:
        await ada.tap(page, server.rng.choice(page.ids("learn")))
        seen += page.text
    assert "Not this time" in seen
    assert "the Mermaid captures the Skull King, +40" in seen
    assert (server.public, server.move_count) == ([], 0)
    assert "You are ready" in page.text


async def test_the_pack_has_a_tutorial_and_each_of_its_cards_a_topic(server):
    (ada,) = server.crew(1)
    page, seen = (await ada.command("learn", expansion=True)).message, ""
    while "You are ready" not in page.text:
        await ada.tap(page, server.rng.choice(page.ids("learn")))
        seen += page.text
    assert "the Plank took a Pirate out, so the highest green wins" in seen
    assert "only from other players' accounts" in (await ada.tap(page, "rules")).text
    titles = {
        **{
            "G7X": "New 7s",
            "0/14": "The 0/14s",
            "wild": "Wild 15",
            "mary": "Mary Thorne",
            "con": "First Mate",
        },
        **{
            "stingray": "Stingray",
            "davy jones": "Davy",
            "plank": "Walk",
            "volley": "The Last",
            "tiebreak": "House",
        },
    }
    for typed, title in titles.items():
        assert f"### {title}" in (await ada.command("rules", topic=typed)).text


def test_each_lesson_has_exactly_one_solution():
    def solutions(lesson, choices):
        progress = replay(lesson, choices)
        if progress.passed is not None:
            return progress.passed
        return sum(
            solutions(lesson, [*choices, encode(move)[1]])
            for move in progress.view.moves
        )

    assert [solutions(lesson, []) for lesson in EVERY_LESSON.values()] == [1] * len(
        EVERY_LESSON
    )


async def test_the_rules_are_those_of_the_callers_table(server):
    crew = ada, _ = server.crew(2)
    page = (await ada.command("rules")).message
    assert len(
        {(await ada.choose(page, "rules", topic)).text for topic in TOPICS}
    ) == len(TOPICS)
    await server.start_game(crew, edition="classic")
    assert [
        each["value"] for each in await ada.suggestions("rules", "topic", "Bon")
    ] == ["bonuses"]
    assert "**50**" in (await ada.command("rules", topic="bonus")).text
    assert "Not in use" in (await ada.command("rules", topic="kraken")).text
    assert "no such topic" in (await ada.command("rules", topic="rum")).text
    assert "Classic" in (await ada.tap(ada.hand, "rules")).text
    assert ada.hand.ids("bid")


async def test_the_judge_reads_cards_as_people_type_them(server):
    (ada,) = server.crew(1)
    for typed in ("green 7, pirate, black 14", "g7 PIR b14"):
        assert (
            "Card 2, PIR (Pirate), takes it: the first Pirate wins, +20"
            in (await ada.command("judge", cards=typed)).text
        )
    assert 'mean "pirate"' in (await ada.command("judge", cards="g7, pirtae")).text
    assert (
        "highest red" in (await ada.command("judge", cards="red 4 and yellow 5")).text
    )
    assert "mean" not in (await ada.command("judge", cards="green 16")).text
    assert (
        "+50"
        in (await ada.command("judge", cards="sk mermaid", edition="classic")).text
    )


async def test_a_ruling_can_be_shown_to_the_table_once(server):
    (ada,) = server.crew(1)
    long_name = "Maximiliana the Magnificent"
    ruling = (
        await ada.command(
            "judge", cards=f"{long_name}: green 7, <@{ada.id}>: pirate, b14"
        )
    ).message
    assert not server.public
    await ada.tap(ruling, "share_ruling")
    assert "shared already" in (await ada.tap(ruling, "share_ruling")).text
    (shown,) = server.public
    assert (shown.text, shown.ids()) == (ruling.text + "\n-# Shared by Ada", [])
    answers = (
        call.json["data"] for call in server.calls if call.path.endswith("/callback")
    )
    assert all(each["allowed_mentions"] == {"parse": []} for each in answers)
    assert "do not recognise" in (await ada.forge(shown, "share_ruling:")).text


async def test_help_names_every_command_and_a_new_server_is_welcomed(server):
    (ada,) = server.crew(1)
    shown = (await ada.command("help")).message
    commands = server.bot.tree.get_command("skullking").walk_commands()
    names = {
        each.qualified_name.removeprefix("skullking ")
        for each in commands
        if hasattr(each, "callback")
    }
    elsewhere = {"help", "learn", "rules", "event manage"}  # These have buttons.
    assert {
        name for name in names if f"</skullking {name}:" not in shown.text
    } == elsewhere
    guild = server.bot.get_guild(server.guild.id)
    guild._system_channel_id = server.channel.id
    await server.gateway_event("guild_join", guild)
    assert "Lesson 1" in (await ada.tap(server.saying("Ahoy")[0], "learn")).text
