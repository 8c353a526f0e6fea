"""The screens mark the reveal, a rare trick, a round's result and a game's end."""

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
    parts = message.stored.components[0]["components"]
    return [item["description"] for part in parts for item in part.get("items", [])]


async def test_the_reveal_shows_every_bid_and_their_sum(server, monkeypatch):
    first, second = await bids_in(server, monkeypatch, ["G1 G2 G3", "Y1 Y2 Y3"], (3, 1))

    for hand in (first.hand, second.hand):
        assert f"{first.name} **3**\u2003{second.name} **1**" in hand.text
    assert f"{first.name} **0** · bid 3, won 0" in server.board.text
    for shown in (first.hand, second.hand, server.board):
        assert "4 bid for 3 tricks" in shown.text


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

    for shown in (first.hand, second.hand, server.board):
        assert shout.format(second.name) in shown.text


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
    for shown in (first.hand, second.hand):
        assert effect in shown.text

    await second.play("G1")
    assert effect not in first.hand.text
    says_trick_is_lost = f"lost, so **{second.name}** leads" in first.hand.text
    assert says_trick_is_lost == (monster == "KRA")


async def test_a_round_of_one_card_still_shows_its_bids(server, monkeypatch):
    first, second = await bids_in(
        server, monkeypatch, ["G1", "G2"], (1, 0), sizes="1, 1"
    )

    assert f"{first.name} **−10** · bid 1, won 0" in first.hand.text
    assert f"{second.name} **−10** · bid 0, won 1" in first.hand.text


async def test_only_a_captured_king_gets_a_picture_and_it_is_described(
    start_server, monkeypatch
):
    server = await start_server(pictures=True)
    first, second = await bids_in(
        server, monkeypatch, ["G9 SK P2 P3", "G1 MER1 P4 P5"], (1, 2), sizes="4"
    )
    await first.play("G9")
    await second.play("G1")
    assert not pictured(server.board)

    await first.play("SK")
    await second.play("MER1")
    described = f"{second.name} plays Mermaid and captures Skull King, for 40 points"
    assert pictured(server.board) == [described]


async def test_a_round_ends_with_both_closing_tricks_and_every_score(
    server, monkeypatch
):
    hands = ["PIR1 G5 Y2", "PIR4 G7 Y9"]
    first, second = await bids_in(server, monkeypatch, hands, (0, 3), extras=["powers"])
    for person, card in ((first, "G5"), (second, "G7"), (second, "Y9"), (first, "Y2")):
        await person.play(card)
    for person in (first, second):
        assert f"`2` **{second.name}**: the highest yellow wins" in person.hand.text
        last_cards = f"**{second.name}** ⚔️ Juanita\u2003{first.name} ⚔️ Rosie"
        assert last_cards in person.hand.text
        assert "Your last card played itself." in person.hand.text
        assert f"✅ {second.name} **+60** · bid 3, won 3" in person.hand.text
        assert f"**{second.name}** takes the lead: 60!" in person.hand.text
    assert f"{second.name} **60** · +60" in server.board.text


async def test_only_players_open_the_rematch_which_keeps_the_preset_but_nobody_erased(
    server,
):
    *crew, watcher = ada, ben, cleo, _ = server.crew(4)
    lobby = await server.open_lobby(crew, pace="async")
    setup = await server.setup(ada)
    await ada.choose(setup, "preset", "quick")
    await ada.tap(lobby, "start")
    for person in crew:
        await person.open_hand()
    await server.play(crew)
    (final,) = server.saying("🥇")
    privacy = await cleo.command("privacy")
    confirmation = await cleo.tap(privacy.message, "erase")
    await cleo.tap(confirmation.message, "erase")
    refusal = await watcher.tap(final, "rematch")
    assert "Only those who played" in refusal.text

    await ben.tap(ben.hand, "rematch")
    (rematch,) = server.saying("(host)")
    setup = await server.setup(ben, rematch)
    presets = setup.controls("preset")[0]["options"]
    assert [preset["value"] for preset in presets if preset["default"]] == ["quick"]
    assert rematch.text.count("kept for") == 1
    assert "kept for Ada" in rematch.text

    await watcher.tap(final, "rematch")
    assert "**Dev**" in rematch.text


async def test_a_rematch_from_a_dm_opens_where_the_game_was(server):
    crew = ada, ben = server.crew(2)
    await ada.command("settings", dm_hand=True)
    await server.start_game(crew, sizes="2")
    await server.play(crew)
    answer = await ada.tap(ada.dms[0], "rematch")
    assert f"in <#{server.channel.id}>" in answer.text

    await ben.tap(ben.hand, "rematch")
    assert "**Ada** (host)\n🙂 **Ben**" in server.saying("(host)")[0].text


async def test_someone_who_is_no_longer_in_the_server_gets_no_rematch_from_a_dm(server):
    crew = ada, _ = server.crew(2)
    await ada.command("settings", dm_hand=True)
    await server.start_game(crew, sizes="2")
    await server.play(crew)
    await server.remove(ada)

    refusal = await ada.tap(ada.dms[0], "rematch")

    assert "cannot open a table there" in refusal.text
    assert not server.saying("(host)")
