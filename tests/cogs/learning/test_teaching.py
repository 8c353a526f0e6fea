"""The tutorials, the rules by topic and the judge."""

import pytest

from club.learning import tutorial
from club.learning.tutorial import EVERY_LESSON, replay
from game.moves import encode
from presentation.learning.topics import TOPICS


async def test_the_tutorial_is_played_to_the_end_through_mistakes_and_a_restart(server):
    (ada,) = server.crew(1)
    page = (await ada.command("learn")).message
    seen = ""
    await server.restart()

    while "You are ready" not in page.text:
        await ada.tap(page, server.rng.choice(page.ids("learn")))
        seen += page.text

    assert "Not this time" in seen
    assert "the Mermaid captures the Skull King, +40" in seen
    assert server.public == []
    assert server.move_count == 0
    assert "You are ready" in page.text


async def test_the_pack_has_a_tutorial_and_each_of_its_cards_a_topic(server):
    (ada,) = server.crew(1)
    page = (await ada.command("learn", expansion=True)).message
    seen = ""

    while "You are ready" not in page.text:
        await ada.tap(page, server.rng.choice(page.ids("learn")))
        seen += page.text

    assert "the Plank took a Pirate out, so the highest green wins" in seen

    rules = await ada.tap(page, "rules")
    assert "only from other players' accounts" in rules.text

    titles = {
        "G7X": "New 7s",
        "0/14": "The 0/14s",
        "wild": "Wild 15",
        "mary": "Mary Thorne",
        "con": "First Mate",
        "stingray": "Stingray",
        "davy jones": "Davy",
        "plank": "Walk",
        "volley": "The Last",
        "tiebreak": "House",
    }
    for typed, title in titles.items():
        topic = await ada.command("rules", topic=typed)
        assert f"### {title}" in topic.text


def test_each_lesson_has_exactly_one_solution():
    def count_solutions(lesson, choices):
        progress = replay(lesson, choices)
        if progress.passed is not None:
            return 1 if progress.passed else 0
        return sum(
            count_solutions(lesson, [*choices, encode(move)[1]])
            for move in progress.view.moves
        )

    for name, lesson in EVERY_LESSON.items():
        assert count_solutions(lesson, []) == 1, name


async def test_the_rules_are_those_of_the_callers_table(server):
    crew = ada, _ = server.crew(2)
    page = (await ada.command("rules")).message
    texts = set()
    for topic in TOPICS:
        menu = "rules" if topic in page.options("rules") else "pack_rules"
        answer = await ada.choose(page, menu, topic)
        texts.add(answer.text)
    assert len(texts) == len(TOPICS)

    await server.start_game(crew, edition="classic")
    suggestions = await ada.suggestions("rules", "topic", "Bon")
    assert [suggestion["value"] for suggestion in suggestions] == ["bonuses"]

    bonuses = await ada.command("rules", topic="bonus")
    assert "**50**" in bonuses.text

    kraken = await ada.command("rules", topic="kraken")
    assert "Not in use" in kraken.text

    unknown = await ada.command("rules", topic="rum")
    assert "no such topic" in unknown.text

    more = await ada.tap(ada.hand, "more")
    from_the_hand = await ada.tap(more.message, "rules")
    assert "Classic" in from_the_hand.text
    assert ada.hand.ids("bid")


async def test_the_judge_reads_cards_as_people_type_them(server):
    (ada,) = server.crew(1)

    for typed in ("green 7, pirate, black 14", "g7 PIR b14"):
        ruling = await ada.command("judge", cards=typed)
        assert (
            "Card 2, PIR (Pirate), takes it: the first Pirate wins, +20" in ruling.text
        )
    misspelt = await ada.command("judge", cards="g7, pirtae")
    assert 'mean "pirate"' in misspelt.text

    with_red = await ada.command("judge", cards="red 4 and yellow 5")
    assert "highest red" in with_red.text

    too_high = await ada.command("judge", cards="green 16")
    assert "mean" not in too_high.text

    classic = await ada.command("judge", cards="sk mermaid", edition="classic")
    assert "+50" in classic.text


async def test_a_ruling_can_be_shown_to_the_table_once(server):
    (ada,) = server.crew(1)
    long_name = "Maximiliana the Magnificent"
    cards = f"{long_name}: green 7, <@{ada.id}>: pirate, b14"

    ruling = (await ada.command("judge", cards=cards)).message
    assert not server.public

    await ada.tap(ruling, "share_ruling")
    refusal = await ada.tap(ruling, "share_ruling")
    assert "shared already" in refusal.text
    (shown,) = server.public
    assert shown.text == ruling.text + "\n-# Shared by Ada"
    assert shown.ids() == []
    answers = (
        call.json["data"] for call in server.calls if call.path.endswith("/callback")
    )
    assert all(answer["allowed_mentions"] == {"parse": []} for answer in answers)

    refusal = await ada.forge(shown, "share_ruling:")
    assert "do not recognise" in refusal.text


@pytest.mark.parametrize("last_page", list(tutorial.COURSES))
async def test_each_course_ends_by_offering_a_game(server, last_page):
    ada = server.member("Ada")
    lesson = await ada.command("learn")

    graduation = await ada.forge(lesson.message, f"learn:{last_page}")
    hand = await ada.tap(graduation.message, "play_now")

    assert hand.message.ids("bid")
