"""An async game tells each player what they missed.

The simulated clock starts at midnight UTC.
"""

import re

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from tests.support.cards import stack_every_deal
from tests.support.server import play_out


def pings_for(server, person):
    return [message for message in server.public if message.pings == {person.id}]


def by_stand_in(server):
    return server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in'")[0][0]


async def three_rounds_bid(server, monkeypatch):
    """Start three rounds and bid in them all. Return the people in seat order.

    Each person leads one round, and the first hand dealt takes every trick.
    """
    stack_every_deal(monkeypatch, "B7 B8 B9", "G1 G2 G3", "Y1 Y2 Y3")
    crew = server.crew(3)
    await server.start_game(crew, pace="async", sizes="3, 3, 3")
    crew = await server.by_seat(crew)
    for person, tricks in zip(crew, (3, 0, 0), strict=True):
        for _ in range(3):
            await person.bid(tricks)
        await person.decline_offer()
    return crew


async def test_coming_back_opens_with_what_happened_by_name_and_then_the_decision(
    server, monkeypatch
):
    first, second, third = await three_rounds_bid(server, monkeypatch)
    await second.forge(second.hand, f"plan:{server.table_id}:lose:1")
    await server.wait(HOUR)
    for person in (first, third) * 3:
        await person.visit()

    hand = await second.open_hand()
    story, _, decision = hand.text.partition("Round 2 of 3")
    assert story.startswith("### Since you last looked")
    assert f"Round 1: **{first.name}** took 3 tricks · you scored **+30**" in story
    assert "Played by your orders · Round 1: 🦜3, 🦜2" in story
    assert f"**{first.name}** takes the lead: 60!" in story
    assert "Your turn" in decision

    hand = await second.open_hand()
    assert "Since you last looked" in hand.text, "opening it twice loses nothing"

    await play_out([second])
    hand = await second.open_hand()
    assert "Since you last looked" not in hand.text

    await server.wait(HOUR)
    hand = await second.open_hand()
    assert "Since you last looked" not in hand.text


async def test_news_of_many_rounds_is_summed_up(server, monkeypatch):
    stack_every_deal(monkeypatch, "B7 B8 B9", "G1 G2 G3")
    crew = server.crew(2)
    await server.start_game(crew, pace="async", sizes="3, 3, 3, 3, 3")
    strong, weak = await server.by_seat(crew)
    for person, bids in ((strong, (3, 1, 0, 1, 3)), (weak, (0,) * 5)):
        for tricks in bids:
            await person.bid(tricks)
        await person.decline_offer()
    await strong.tap(strong.hand, "rounds")
    await strong.choose(strong.hand, "plans", "make")
    await strong.forge(strong.hand, f"plan:{server.table_id}:lose:3")
    await server.wait(HOUR)
    for number, trick, card in (
        (1, 1, "G1"),
        (1, 2, "G2"),
        (2, 1, "G1"),
        (3, 1, "G1"),
        (4, 1, "G1"),
    ):
        await weak.forge(weak.hand, f"play:{server.table_id}:{number}:{trick}:{card}")

    hand = await strong.open_hand()

    assert hand.text.splitlines()[1:7] == [
        f"🚩 **{strong.name}** takes the lead: 60!",
        "You scored: Round 1 **+60**",
        "✋ Bid met in rounds 2, 4",
        "💥 Too many in round 3",
        "-# Tricks taken: you 6",
        "-# 📌 Your orders played 7 cards. Each round shows which.",
    ]


async def test_round_by_round_a_scored_round_is_told_once(server, monkeypatch):
    stack_every_deal(monkeypatch, "B7", "G1")
    crew = server.crew(2)
    await server.start_game(crew, pace="async-rounds", sizes="1, 1")
    first, second = await server.by_seat(crew)
    await first.bid(1)
    await server.wait(HOUR)
    await second.bid(0)
    shown = (await first.open_hand()).text

    assert shown.count("Round 1 result") == 1
    assert "you scored" not in shown
    assert shown.count("takes the lead") == 1


async def test_the_story_is_told_to_someone_who_comes_back_by_the_tables_menu(
    server, monkeypatch
):
    first, second, third = await three_rounds_bid(server, monkeypatch)
    await second.forge(second.hand, f"plan:{server.table_id}:lose:1")
    await server.wait(HOUR)
    for person in (first, third) * 3:
        await person.visit()

    second_round = await second.choose(server.board, "round", "2")

    assert "you scored **+30**" in second_round.text
    assert f"✅ Round 1 · +60 for {first.name}" in server.board.text


async def test_a_timeout_is_told_to_someone_who_comes_back_by_a_command(server):
    crew = ada, ben = server.crew(2)
    await ben.command("settings", notify="never")
    await server.start_game(crew, pace="async-rounds", sizes="1, 3")
    await ada.move()
    await server.wait(2 * DAY + 7 * HOUR)

    form = await ben.command("bid")
    answer = await ben.submit(form, bid=["1"])

    assert "Your time ran out" in answer.text


async def test_agreeing_with_the_stand_ins_bid_takes_the_seat_back(server):
    crew = _, ben = server.crew(2)
    await server.start_game(crew, pace="async-rounds", sizes="3")
    away = await ben.command("away")
    await ben.tap(away.message, "standin")
    assert "A stand-in plays for you" in ben.hand.text

    stand_ins_bid = int(re.search(r"You bid \*\*(\d)", ben.hand.text)[1])
    await ben.bid(stand_ins_bid)
    assert "plays for" not in server.board.text


async def test_a_hand_that_moves_on_to_another_round_says_how_the_trick_ended(
    server, monkeypatch
):
    first, second, third = await three_rounds_bid(server, monkeypatch)
    await first.play("B7")
    assert "Round 2 of 3" in second.hand.text, (
        "a round that starts to wait does not take the place of another"
    )

    await second.play("G1")
    await second.play("G1")
    await third.forge(third.hand, "prefer:offers:0")
    await third.open_hand()
    await third.forge(third.hand, f"play:{server.table_id}:1:1:Y2")
    assert "Round 1: you played 💰2" in third.hand.text
    assert (
        f"**{first.name}** ☠️7\u2003{second.name} 🦜1\n-# {third.name} 💰2"
        in third.hand.text
    )


async def test_your_rounds_puts_what_waits_first_and_has_the_tricks_one_tap_away(
    server, monkeypatch
):
    first, second, third = await three_rounds_bid(server, monkeypatch)
    for person, card_id in ((first, "B7"), (second, "G1"), (third, "Y1")):
        await person.forge(person.hand, f"play:{server.table_id}:1:1:{card_id}")
    await third.decline_offer()
    listed = (await third.tap(third.hand, "rounds")).text
    assert re.search(
        r"Waiting on you\*\*\nRound 3 · you want none\n\*\*Waiting on others", listed
    )
    assert f"Round 1: **{first.name}**" in listed

    await third.tap(third.hand, f"round:{server.table_id}:1")
    assert f"`1` **{first.name}**: the highest black trumps" in third.hand.text

    await first.forge(first.hand, f"play:{server.table_id}:1:2:B8")
    assert f"**{second.name}** to play" in third.hand.text, (
        "the page stays, and is kept true"
    )


async def test_who_never_opened_their_hand_has_no_reserve_and_is_told_of_the_timeout(
    server,
):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew[::-1], pace="async", open_hands=False)
    await server.wait(29 * HOUR)
    await ada.open_hand()
    await server.wait(HOUR)
    assert by_stand_in(server) == 10, "starting the game is not opening one's hand"
    (told,) = pings_for(server, ben)
    assert "Your time ran out" in told.text
    assert "10 secret bids" in told.text
    assert "a bid of" not in told.text

    bids = server.sql("SELECT round, payload FROM moves WHERE author = 'stand_in'")
    shown = (await ben.open_hand()).text
    assert all(f"Round {number}: a bid of {bid}" in shown for number, bid in bids)


@pytest.mark.parametrize(("pace", "limit"), [("live", 90), ("async-rounds", 54 * HOUR)])
async def test_the_first_timeout_names_the_card_until_the_player_moves_again(
    server, monkeypatch, pace, limit
):
    stack_every_deal(monkeypatch, "G1 Y2 Y3", "G9 P2 P3", "G3 B2 B3")
    crew = server.crew(3)
    await server.start_game(crew, pace=pace, sizes="3")
    await server.play_to(crew, "Trick 1")
    first, second, third = await server.by_seat(crew)
    await first.play("G1")
    await server.wait(limit)
    (told,) = pings_for(server, second)
    hand = await second.open_hand()
    for shown in (told, hand):
        assert (
            "Your time ran out, so the stand-in moved for you.\n-# Round 1: 🦜9"
            in shown.text
        )

    await third.visit()
    await second.move()
    assert "stand-in" not in second.hand.text
    assert not server.saying("stand-in")


async def test_the_list_of_games_says_when_a_stand_in_holds_my_seat(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, pace="async")
    away = await ben.command("away")
    await ben.tap(away.message, "standin")

    bens_games = await ben.command("games")
    adas_games = await ada.command("games")

    assert "A stand-in holds your seat" in bens_games.text
    assert "stand-in" not in adas_games.text


async def test_the_end_is_told_once_outside_quiet_hours_and_the_winner_is_shown(
    server,
):
    crew = ada, ben, cleo, dev, eir = server.crew(5)
    await ada.command("settings", zone="Tokyo")
    await ben.command("settings", zone="UTC")
    for person in (cleo, dev):
        await person.command("settings", zone="UTC", notify="dm")
    await eir.command("settings", zone="Tokyo", notify="never")
    await server.start_game(crew, pace="async", sizes="2, 3")
    await server.play(crew)
    server.close_dms(dev)

    def times_told(person):
        messages = (*pings_for(server, person), *person.dms)
        return sum("has ended" in message.text for message in messages)

    def endings_sent():
        return sum(
            call.method == "POST" and "has ended" in str(call.json)
            for call in server.calls
        )

    winner = re.search("👑 .*", server.saying("🥇")[0].text)[0]
    assert winner in server.lobby.text
    (result,) = server.saying("🥇")
    assert result.notified == {ada.id, ben.id}
    assert result.silent, "Ben is asleep"

    await server.wait(7 * HOUR - MINUTE)
    assert [times_told(person) for person in crew] == [0, 0, 0, 0, 0]

    await server.restart()
    await server.wait(MINUTE)
    assert [times_told(person) for person in crew] == [0, 0, 1, 1, 0]
    assert len(cleo.dms) == 1
    assert dev.dms == []
    told_to_cleo = "You win" if winner == "👑 **Cleo** wins!" else winner
    assert told_to_cleo in cleo.dms[0].text

    sent_before = endings_sent()
    await ada.tap(result, "rematch")
    await server.restart()
    await server.wait(2 * DAY)
    assert endings_sent() == sent_before


async def test_the_end_is_not_told_to_those_who_want_no_pings_by_then_nor_long_after(
    server,
):
    crew = ada, ben = server.crew(2)
    await ada.command("settings", zone="UTC", notify="never")
    await ben.command("settings", zone="UTC")
    await server.start_game(crew, pace="async", sizes="2")
    await server.play(crew)
    await ben.command("settings", notify="never")
    await server.wait(12 * HOUR)
    await ada.command("settings", notify="dm")
    await server.restart()
    await ben.tap(server.saying("🥇")[0], "rematch")

    assert server.saying("has ended") == []
    assert ada.dms == []
