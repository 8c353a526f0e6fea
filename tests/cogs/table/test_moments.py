"""The reveal, tricks worth a shout, a round's result and the end of a game."""

import pytest

from tests.support.cards import stack_every_deal

EXTRAS = ["kraken", "whale", "loot"]


async def bids_in(server, monkeypatch, hands, bids, sizes="3, 3", **rules):
    stack_every_deal(monkeypatch, *hands)
    crew = server.crew(len(hands))
    await server.start_game(crew, sizes=sizes, **{"extras": EXTRAS} | rules)
    crew = await server.by_seat(crew)
    for person, tricks in zip(crew, bids, strict=True):
        await person.bid(tricks)
    return crew


def pictured(message):
    return [
        item["description"]
        for each in message.stored.components[0]["components"]
        for item in each.get("items", [])
    ]


@pytest.mark.parametrize(
    ("bids", "mood"), [((3, 1), "hungry"), ((0, 1), "shy"), ((2, 1), "even")]
)
async def test_the_reveal_shows_the_bids_side_by_side_and_the_tables_appetite(
    server, monkeypatch, bids, mood
):
    first, second = await bids_in(server, monkeypatch, ["G1 G2 G3", "Y1 Y2 Y3"], bids)
    for shown in (first.hand, second.hand, server.board):
        assert (
            f"{first.name} **{bids[0]}**\u2003{second.name} **{bids[1]}**" in shown.text
        )
        assert f"{mood} table: {sum(bids)} wanted, 3 to take" in shown.text


@pytest.mark.parametrize(
    ("led", "answer", "shout"),
    [
        ("SK", "MER1", "**{}** lures the King! +40"),
        ("PIR1", "SK", "**{}** jails a Pirate! +30"),
        ("MER1", "PIR1", "**{}** nets a Mermaid! +20"),
        ("G9", "KRA", "**The Kraken** drags it under!"),
        ("WHA", "Y9", "Whale! Top number: **{}**"),
        ("WHA", "PIR1", "**The Whale** swallows it whole!"),
        ("G9", "B1", "**{}** took it, and sank a zero bid!"),
    ],
)
async def test_a_rare_trick_gets_a_shout_on_every_screen(
    server, monkeypatch, led, answer, shout
):
    first, second = await bids_in(
        server, monkeypatch, [f"{led} P1 P2", f"{answer} P3 P4"], (1, 0)
    )
    await first.play(led)
    await second.play(answer)
    assert all(
        shout.format(second.name) in each.text
        for each in (first.hand, second.hand, server.board)
    )


@pytest.mark.parametrize(
    ("monster", "effect"), [("KRA", "nobody takes it"), ("WHA", "top number wins")]
)
async def test_a_monster_on_the_table_says_what_it_does(
    server, monkeypatch, monster, effect
):
    first, second = await bids_in(
        server, monkeypatch, [f"{monster} P1 P2", "G1 P3 P4"], (1, 0)
    )
    await first.play(monster)
    assert all(effect in each.text for each in (first.hand, second.hand, server.board))
    await second.play("G1")
    assert effect not in first.hand.text
    assert (f"lost, so **{second.name}** leads" in first.hand.text) == (
        monster == "KRA"
    )


async def test_a_round_of_one_card_still_shows_its_bids(server, monkeypatch):
    first, second = await bids_in(
        server, monkeypatch, ["G1", "G2"], (1, 0), sizes="1, 1"
    )
    assert all(
        bid in first.hand.text
        for bid in (f"{first.name} **1**", f"{second.name} **0**")
    )


async def test_only_a_captured_king_gets_a_picture_and_it_is_described(
    start_server, monkeypatch
):
    server = await start_server(pictures=True)
    first, second = await bids_in(
        server, monkeypatch, ["G9 SK P2", "G1 MER1 P4"], (1, 2)
    )
    await first.play("G9")
    await second.play("G1")
    assert not pictured(server.board)
    await first.play("SK")
    await second.play("MER1")
    described = f"{second.name} plays Mermaid and captures Skull King, for 40 points"
    assert pictured(server.saying("Round 1 result")[0]) == [described]


async def test_a_round_ends_with_both_closing_tricks_and_a_result_that_leads_with_the_scores(
    server, monkeypatch
):
    hands = ["PIR1 G5 Y2", "PIR4 G7 Y9"]
    first, second = await bids_in(server, monkeypatch, hands, (0, 3), extras=["powers"])
    for person, card in ((first, "G5"), (second, "G7"), (second, "Y9"), (first, "Y2")):
        await person.play(card)
    for person in (first, second):
        assert f"`2` **{second.name}**: the highest yellow wins" in person.hand.text
        assert (
            f"⚔️Juanita **{second.name}**\u2003⚔️Rosie {first.name}" in person.hand.text
        )
        assert "Your last card played itself." in person.hand.text
        assert f"**{second.name}** takes the lead: 60!" in person.hand.text

    (result,) = server.saying("Round 1 result")
    assert result.text.splitlines()[1:3] == [
        f"✅ **{second.name}** 3/3 +60 → **60**",
        f"✅ **{first.name}** 0/0 +30 → **30**",
    ]
    assert "🦜" not in result.text
    tricks = (await server.member("Watcher").tap(result, "tricks")).message
    assert tricks.private
    assert f"🦜5 {first.name}\u2003🦜7 **{second.name}**" in tricks.text


async def test_long_names_that_start_alike_are_told_apart_when_they_are_cut(server):
    crew = [
        server.member(f"Captain Longbeard {each}") for each in ("One", "Two", "Six")
    ]
    await server.start_game(crew, sizes="3")
    await server.play_to(crew, "Trick 2")
    last_trick, _, on_the_table = crew[0].hand.text.partition("## ")
    assert all(
        f"…{each}" in on_the_table and f"…{each}" in last_trick
        for each in ("One", "Two", "Six")
    )


async def test_only_those_who_played_open_the_rematch_and_it_keeps_the_preset_but_nobody_erased(
    server,
):
    *crew, watcher = ada, ben, cleo, _ = server.crew(4)
    lobby = await server.open_lobby(crew, pace="async")
    await ada.choose(lobby, "preset", "quick")
    await ada.tap(lobby, "start")
    for person in crew:
        await person.open_hand()
    await server.play(crew)
    (final,) = server.saying("🥇")
    await cleo.tap(
        (await cleo.tap((await cleo.command("privacy")).message, "erase")).message,
        "erase",
    )
    assert "Only those who played" in (await watcher.tap(final, "rematch")).text

    await ben.tap(ben.hand, "rematch")
    (rematch,) = server.saying("(host)")
    assert [
        each["value"]
        for each in rematch.controls("preset")[0]["options"]
        if each["default"]
    ] == ["quick"]
    assert (rematch.text.count("kept for"), "kept for Ada" in rematch.text) == (1, True)
    await watcher.tap(final, "rematch")
    assert "**Dev**" in rematch.text


async def test_a_rematch_from_a_dm_opens_where_the_game_was(server):
    crew = ada, ben = server.crew(2)
    await ada.command("settings", dm_hand=True)
    await server.start_game(crew, sizes="2")
    await server.play(crew)
    assert f"in <#{server.channel.id}>" in (await ada.tap(ada.dms[0], "rematch")).text
    await ben.tap(ben.hand, "rematch")
    assert "**Ada** (host)\n🙂 **Ben**" in server.saying("(host)")[0].text


async def test_someone_who_is_no_longer_in_the_server_gets_no_rematch_from_a_dm(server):
    crew = ada, _ = server.crew(2)
    await ada.command("settings", dm_hand=True)
    await server.start_game(crew, sizes="2")
    await server.play(crew)
    await server.remove(ada)
    assert "cannot open a table there" in (await ada.tap(ada.dms[0], "rematch")).text
    assert not server.saying("(host)")
