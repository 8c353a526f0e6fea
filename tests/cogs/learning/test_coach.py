"""The computers' levels, the hints in a casual game, and the review after a game."""

import asyncio
import json
import re

from club.learning.coaching import Coach
from game.computer import learned
from game.views import view_turn
from tests.support.cards import stack_every_deal
from tests.support.practice import play_now
from tests.support.server import running_server


async def test_each_computer_has_the_level_that_the_host_chose_also_in_a_rematch(
    server,
):
    (ada,) = server.crew(1)
    lobby = await server.open_lobby([ada], computers=2, sizes="2, 6")
    seats = await server.setup(ada, lobby)
    await ada.choose(seats, "level", "Barnacle:easy")
    await ada.choose(seats, "level", "Cutlass:hard")
    await ada.tap(lobby, "start")

    await ada.open_hand()
    await server.play_to([ada], "Round 2")
    table = await server.table()
    seat = [seat.computer for seat in table.seats].index("Cutlass")
    second_round = table.game.round(2)
    without_bids = second_round.but(bids=(None,) * 3)
    before_bidding = table.game.but(rounds=(table.game.round(1), without_bids))
    hard_bid = learned.choose(view_turn(before_bidding, 2, seat))
    assert second_round.bids[seat] == hard_bid.tricks

    await server.play([ada])
    await ada.tap(server.public[-1], "rematch")
    assert "Barnacle · easy" in server.public[-1].text
    assert "Cutlass · hard" in server.public[-1].text


async def test_the_review_is_private_and_only_for_players_of_a_finished_game(server):
    ada, watcher = server.crew(2)
    await server.start_game([ada], computers=3, sizes="3, 3")
    refusal = await ada.forge(ada.hand, f"review:{server.table_id}")
    assert "not over" in refusal.text

    # Ada bids for every trick, which is seldom wise.
    while not server.over:
        tap_ids = ada.hand.ids("play") or ada.hand.ids("bid")
        await ada.tap(ada.hand, tap_ids[-1])
    final = server.public[-1]
    review = (await ada.tap(final, "review")).message
    assert review.private
    pages = await read_every_page(ada, review)
    assert any("Your move: a bid of 3\nBetter: **a bid of" in page for page in pages)
    assert all(page.count("Your move:") == 1 for page in pages[:-1])
    assert "You bid high.** I would have bid less in 2 of 2 rounds" in pages[-1]

    refusal = await watcher.tap(final, "review")
    assert "no seat" in refusal.text
    refusal = await watcher.forge(final, f"review_page:{server.table_id}:1")
    assert "no seat" in refusal.text


async def read_every_page(reader, review):
    """Tap Next until the review ends, and return the text of each page."""
    pages = [review.text]
    while True:
        next_id = f"review_page:{reader.server.table_id}:{len(pages)}"
        if next_id not in review.ids("review_page"):
            return pages
        await reader.tap(review, next_id)
        pages.append(review.text)


async def review_a_thrown_zero(server, monkeypatch):
    """Have the last of three sink a zero bid. Return the people and the slip's page."""
    hands = "G9 G12", "G5 Y3", "G2 G11"
    crew = first, second, third = await start_casual_game(server, monkeypatch, *hands)
    await first.play("G9")
    await second.play("G5")
    await third.play("G11")
    await server.play(crew)

    answer = await third.tap(server.public[-1], "review")
    review = answer.message
    if "Your best move" in review.text:
        await third.tap(review, review.ids("review_page")[-1])
    return crew, review


async def test_without_pictures_a_remark_gives_the_position_and_bars_as_text(
    server, monkeypatch
):
    (first, second, _third), review = await review_a_thrown_zero(server, monkeypatch)

    assert re.search(rf"{first.name}: \S+9\n{second.name}: \S+5", review.text)
    assert re.search(r"Your move: \S+11\nBetter: \*\*\S+2\*\*", review.text)
    assert "11 is sure to take this trick" in review.text
    assert "▱▱▱▱▱▱▱▱▱▱ bid made: under 5%" in review.text


async def test_in_words_a_remark_has_no_symbols(server, monkeypatch):
    (_first, _second, third), review = await review_a_thrown_zero(server, monkeypatch)

    await third.command("settings", cards_as_words=True)
    await third.tap(review, review.ids("review_page")[-1])
    await third.tap(review, review.ids("review_page")[0])

    assert "Your cards: green 2, green 11" in review.text
    assert "bid made: under 5%" in review.text
    assert "▱" not in review.text


async def test_a_remark_has_a_picture_that_is_described_for_screen_readers(
    tmp_path, monkeypatch
):
    async with running_server(tmp_path / "skullking.db", pictures=True) as server:
        crew, review = await review_a_thrown_zero(server, monkeypatch)

        shown = json.dumps(review.stored.components)
        assert len(review.stored.attachments) == 1
        assert f"{crew[0].name}: green 9." in shown
        assert "Green 2 (Better)" in shown
        assert "Your cards" not in review.text


async def test_the_pages_of_a_review_are_the_same_after_a_restart(server, monkeypatch):
    (_first, _second, third), review = await review_a_thrown_zero(server, monkeypatch)
    slip = review.text
    await third.tap(review, review.ids("review_page")[-1])

    await server.restart()
    await third.tap(review, review.ids("review_page")[0])

    assert review.text == slip


async def test_a_page_that_a_review_lacks_leads_to_its_last(server, monkeypatch):
    (_first, _second, third), review = await review_a_thrown_zero(server, monkeypatch)

    await third.forge(review, f"review_page:{server.table_id}:99")

    assert "Your game as a whole" in review.text


async def test_hints_are_for_casual_games_only_and_make_no_move(server):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew)
    assert not ada.hand.ids("hint")

    refusal = await ada.forge(ada.hand, f"hint:{server.table_id}:1")
    assert "only for casual" in refusal.text

    await server.start_game(crew, table=["casual"])
    before = server.move_count
    hint = await ada.tap(ada.hand, "hint")
    assert "My choice: **a bid of" in hint.text
    assert len(re.findall(r"A bid of \d averages", ada.hand.text)) == 2
    assert server.move_count == before


async def start_casual_game(server, monkeypatch, *hands, extras=()):
    """Deal those hands, have everyone bid zero, and return the people by seat."""
    stack_every_deal(monkeypatch, *hands)
    crew = server.crew(len(hands))
    await server.open_lobby(
        crew, sizes=str(len(hands[0].split())), extras=list(extras), table=["casual"]
    )
    await server.house_rules(crew[0], pack=["pack", "plank"] if extras else [])
    await crew[0].tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()
        await person.bid(0)
    return await server.by_seat(crew)


async def test_a_hint_for_a_card_says_what_can_beat_the_other(server, monkeypatch):
    ada, ben, _cleo = await start_casual_game(server, monkeypatch, "G9", "TIG", "Y2")

    await ben.tap(ben.hand, "hint")

    hint = ben.hand.text[ben.hand.text.index("My choice") :].replace("\u00a0", " ")
    assert "You have bid zero." in hint
    assert re.search(
        r"Escape cannot take this trick.*"
        r"Pirate takes this trick unless \S+ Skull King follows",
        hint,
    )
    assert "My choice" not in ada.hand.text


async def test_every_power_has_a_hint_with_a_reason(server, monkeypatch):
    hands = "PIR1 PIR2 PIR3 PIR4 PIR5 PIR6 G1 G2 G3", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9"
    ada, ben = await start_casual_game(server, monkeypatch, *hands, extras=["powers"])
    reasons = {
        "PIR3": "not safe enough for higher stakes",
        "PIR5": "A bid of 1 averages",
        "PIR4": "You have no other choice.",
        "PIR6": f"{ben.name} wants no more tricks",
        "PIR1": "Then you play last",
    }

    for pirate, reason in reasons.items():
        await ada.play(pirate)
        await ben.move()
        hint = await ada.tap(ada.hand, "hint")
        assert reason in hint.text
        await ada.move()


async def test_a_hint_that_comes_after_the_move_is_not_shown(server, monkeypatch):
    ada, _ben = await start_casual_game(server, monkeypatch, "G9 Y1 Y5", "G3 Y2 Y3")
    real_hint = Coach.hint

    async def hint_once_a_card_is_played(coach, turn, user_id):
        while True:
            table = await server.table()
            if table.game.round(1).trick:
                return await real_hint(coach, turn, user_id)
            await asyncio.sleep(0)

    monkeypatch.setattr(Coach, "hint", hint_once_a_card_is_played)

    hinted, _played = await server.at_once(
        (ada, ada.hand, ada.hand.ids("hint")[0]),
        (ada, ada.hand, ada.hand.ids("play")[0]),
    )

    assert "Trick 1" in hinted.text
    assert "My choice" not in hinted.text


async def test_people_who_ask_together_each_get_one_review(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, sizes="2")
    await server.play(crew)
    final = server.public[-1]
    review_id = f"review:{server.table_id}"

    first, again, other = await server.at_once(
        (ada, final, review_id), (ada, final, review_id), (ben, final, review_id)
    )

    reviews = [answer for answer in (first, again) if "Page 1" in answer.text]
    assert len(reviews) == 1
    assert "still working" in first.text + again.text
    assert "Page 1" in other.text


async def test_a_player_whose_stand_in_made_every_move_is_told_so(server):
    crew = ada, _ben = server.crew(2)
    await server.start_game(crew, sizes="2")
    await server.finish_by_stand_ins(server.table_id)

    review = await ada.forge(ada.hand, f"review:{server.table_id}")
    assert "no bid or card to choose" in review.text


async def test_a_private_game_has_hints_and_a_review_whose_pages_turn(server):
    (ada,) = server.crew(1)
    await play_now(ada)
    hint = await ada.tap(ada.hand, "hint")
    hint_text = hint.text

    await ada.bid(1)
    await ada.move()
    await server.finish_by_stand_ins(server.table_id)
    answer = await ada.tap(ada.hand, "review")
    pages = await read_every_page(ada, answer.message)

    assert "My choice" in hint_text
    assert "Your game as a whole" in pages[-1]
    assert len(pages) > 1
    assert server.public == []
