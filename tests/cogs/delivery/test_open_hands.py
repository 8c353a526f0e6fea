"""A hand is never out of date, and a person has one."""

import asyncio
import re

import pytest

from club.clocks.units import MINUTE
from cogs.delivery.private_messages import PrivateMessage
from cogs.ui.cards import brief
from game.cards import as_playable
from game.tricks import judge
from tests.support.cards import stack_every_deal

HAND_EDITS = "/webhooks/*"


def edits(server):
    return sum(
        call.method == "PATCH" and call.path.startswith("/webhooks/")
        for call in server.calls
    )


async def at_a_turn(server, people=2, **options):
    """Whoever leads the first trick of five, then the others in their order."""
    crew = server.crew(people)
    await server.start_game(crew, sizes="5, 5", **options)
    await server.play_to(crew, "Trick 1 of 5")
    return await server.by_seat(crew)


def flat(text):
    return re.sub(r"[*_]", "", text).replace("\u2003", " | ")


def shows_trick(text, rules, names, trick):
    cards = (
        f"{brief(rules, card)} {names[seat]}"
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    )
    return all(each in text for each in cards) and re.search(
        rf"{names[trick.winner]}(:| took it| \w+s | was)", text
    )


def check_hand(person, table, names):
    seat, round_, text = (
        table.seat_of(person.id),
        table.game.rounds[-1],
        flat(person.hand.text),
    )
    assert f"Round {round_.number} of 10" in text
    if not round_.revealed:
        assert len(person.hand.ids("bid")) == round_.size + 1
        if round_.bids[seat] is None:
            assert f"{4 - round_.bids.count(None)} of 4 have bid" in text
        else:
            assert f"You bid {round_.bids[seat]}." in text
            assert (
                f"Still to bid: {', '.join(n for n, b in zip(names, round_.bids, strict=True) if b is None)}"
                in text
            )
        return
    to_play, winning = (
        round_.owed()[0].seat,
        judge(table.rules, round_.trick).winner if round_.trick else None,
    )
    assert ("Your turn" if to_play == seat else f"{names[to_play]} to play") in text
    for position, (line, other) in enumerate(
        zip(re.findall("^## (.*)", text, re.M), round_.order, strict=True)
    ):
        played = position < len(round_.trick)
        card = (
            brief(table.rules, round_.trick[position])
            if played
            else "👉"
            if other == to_play
            else "▫️"
        )
        won, bid = (
            sum(trick.winner == other for trick in round_.tricks),
            round_.bids[other],
        )
        wants = "🎯" if won < bid else "💥" if won > bid else ""
        assert line == f"{card} {names[other]} {won}/{bid}{wants}" + " 👑" * (
            position == winning
        )
    need, left = (
        round_.bids[seat] - sum(t.winner == seat for t in round_.tricks),
        round_.size - len(round_.tricks),
    )
    assert (f"You need {need} more from {left} trick" in text) == (0 < need <= left)
    met = (
        "You have your bid: lose the rest"
        if round_.bids[seat]
        else "You bid zero: lose every trick"
    )
    assert (met in text) == (need == 0)
    held = as_playable(round_.hands[seat])
    assert all(
        each["custom_id"].endswith(f":{card}")
        for each, card in zip(person.hand.cards, held, strict=True)
    )
    assert [each.split(":", 4)[4] for each in person.hand.ids("play")] == [
        *map(str, round_.playable(seat))
    ]


def shape(hand):
    rows = [
        [each.get("label") for each in row["components"]]
        for row in hand.stored.components[1:]
    ]
    return hand.text.count("\n"), rows


async def test_all_four_hands_show_the_true_state_after_every_move_of_a_game(server):
    crew = server.crew(4)
    await server.start_game(crew)
    crew = await server.by_seat(crew)
    names, seen, shapes = [person.name for person in crew], set(), {}
    while not server.over:
        before = await server.table()
        mover = next(
            person for person in server.rng.sample(crew, 4) if person.next_tap()
        )
        await mover.move()
        table = await server.table()
        for person in crew:
            if not server.over:
                check_hand(person, table, names)
            same_phase = [
                (each.number, each.revealed)
                for each in (before.game.rounds[-1], table.game.rounds[-1])
            ]
            seat = table.seat_of(person.id)
            if (
                len(set(same_phase)) == 1
                and before.game.rounds[-1].hands[seat]
                == table.game.rounds[-1].hands[seat]
            ):
                assert shapes.get(person, shape(person.hand)) == shape(person.hand), (
                    "the buttons moved"
                )
            shapes[person] = shape(person.hand)
            for round_, earlier in zip(
                table.game.rounds, before.game.rounds, strict=False
            ):
                for number, trick in [*enumerate(round_.tricks)][len(earlier.tricks) :]:
                    assert shows_trick(
                        flat(person.hand.text), table.rules, names, trick
                    )
                    seen.add((person.name, round_.number, number))
    assert len(seen) == 4 * 55
    winner = names[table.game.totals.index(max(table.game.totals))]
    for person in crew:
        assert f"👑 **{winner}** wins!" in person.hand.text
        assert [each.split(":")[0] for each in person.hand.ids()] == [
            "rematch",
            "replay",
            "review",
        ]


async def test_a_failed_edit_is_tried_again_with_the_newest_state(server):
    first, second, third = await at_a_turn(server, 3)
    await first.move()
    server.fail("PATCH", HAND_EDITS, 503, times=None)
    await second.move()
    assert f"**{second.name}** to play" in first.hand.text
    await server.wait(MINUTE)
    server.heal()
    await server.wait(10)
    assert f"**{third.name}** to play" in first.hand.text
    assert third.hand.ids("play")


async def test_a_dismissed_hand_is_not_tried_again(server):
    first, second = await at_a_turn(server)
    server.delete(second.hand)
    await first.move()
    before = edits(server)
    await server.wait(MINUTE)
    assert edits(server) == before
    assert (await second.open_hand()).ids("play")


@pytest.fixture
def slow_edits(server, monkeypatch):
    """Makes each later edit of one person's hand take five seconds to land."""
    edit, landed = PrivateMessage.edit, []

    def slow_down(person):
        async def slowly(message, screen):
            if message.id == person.hand.id:
                await server.runtime.idle(asyncio.sleep(5))
                landed.append(screen)
            await edit(message, screen)

        monkeypatch.setattr(PrivateMessage, "edit", slowly)
        return landed

    return slow_down


async def test_edits_to_one_hand_merge(server, slow_edits):
    *others, last = await at_a_turn(server, 6)
    landed = slow_edits(last)
    for person in others:
        await person.move()
    await server.wait(MINUTE)
    assert len(landed) == 2
    assert last.hand.ids("play")


async def test_a_late_edit_does_not_stay_on_top_of_a_newer_answer(server, slow_edits):
    first, second = await at_a_turn(server)
    slow_edits(second)
    await first.move()
    await second.forge(
        second.hand, (await second.suggestions("play", "card"))[0]["value"]
    )
    await server.wait(15)
    assert "Trick 2 of 5" in second.hand.text


async def test_a_late_edit_does_not_stay_on_top_of_the_last_screen(
    server, slow_edits, monkeypatch
):
    stack_every_deal(monkeypatch, "G8 G5", "G2 G9")
    crew = server.crew(2)
    await server.start_game(crew, sizes="2")
    await server.play_to(crew, "Trick 1 of 2")
    first, second = await server.by_seat(crew)
    slow_edits(second)
    await first.play("G8")
    await second.forge(second.hand, f"play:{server.table_id}:1:1:G2")
    await server.wait(MINUTE)
    assert second.hand.ids("rematch")


@pytest.mark.parametrize("way", ["button", "hand", "bid", "play"])
async def test_opening_another_hand_takes_the_buttons_off_the_older_one(server, way):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, sizes="5")
    if way == "play":
        await server.play(crew, until=lambda: ada.hand.ids("play"))
    older = ada.hand
    if way == "button":
        answer = await ada.tap(server.board, "hand")
    elif way == "bid":
        answer = await ada.submit(await ada.command("bid"), bid=["1"])
    else:
        cards = await ada.suggestions("play", "card")
        answer = await ada.command(
            way, **({"card": cards[0]["value"]} if cards else {})
        )
    ada.hand = answer.message
    assert (older.ids(enabled=False), bool(ada.hand.ids())) == ([], True)
    await server.play([ada, ben])
    assert not older.ids(enabled=False)


async def test_a_tap_on_a_hand_from_before_a_restart_makes_it_the_only_one(server):
    first, _ = await at_a_turn(server)
    await server.restart()
    newer = (await first.command("hand")).message
    await first.move()
    assert (newer.ids(), bool(first.hand.cards)) == ([], True)


async def test_a_hand_that_came_as_a_follow_up_is_kept_true_too(server, monkeypatch):
    first, second = await at_a_turn(server)
    db, write, before = (
        server.bot.club.db,
        server.bot.club.db.write,
        server.messages(private=True),
    )

    async def slow(statements):
        monkeypatch.undo()
        await server.runtime.idle(asyncio.sleep(5))
        await write(statements)

    await server.wait(1)
    monkeypatch.setattr(db, "write", slow)
    assert (await second.tap(server.board, "hand")).result.deferred
    await server.wait(5)
    (late,) = server.messages(private=True)[len(before) :]
    await first.move()
    assert (bool(late.ids("play")), second.hand.ids()) == (True, [])


async def test_the_hand_by_dm_follows_every_card_and_keeps_its_buttons_beside_a_private_one(
    server,
):
    first, second, third = await at_a_turn(server, 3)
    await third.command("settings", dm_hand=True)
    await third.open_hand()
    await first.move()
    (by_dm,) = third.dms
    assert f"**{second.name}** to play" in by_dm.text
    await second.move()
    assert by_dm.ids("play") == third.hand.ids("play") != []


async def test_just_before_its_token_runs_out_a_hand_says_so_and_a_tap_wakes_it(server):
    first, second = await at_a_turn(server, pace="async-rounds")
    await server.wait(14 * MINUTE)
    assert "paused" not in first.hand.text + second.hand.text
    await server.wait(45)
    assert all("is paused" in person.hand.text for person in (first, second))
    assert [each.split(":")[0] for each in second.hand.ids()] == ["wake"], (
        "it claims nothing about the table"
    )
    await server.wait(MINUTE)
    await first.move()
    await second.tap(second.hand, "wake")
    await second.move()
    assert all(
        "Trick 2 of 5" in each.hand.text and "paused" not in each.hand.text
        for each in (first, second)
    )


async def test_hands_are_paused_when_the_bot_is_stopped(server):
    crew = await at_a_turn(server)
    with server.env._bot_scope():
        draining = asyncio.ensure_future(server.bot.drain(5))
    await server.env.settle()
    await draining
    assert all("paused" in person.hand.text for person in crew)


async def test_no_other_screen_is_drawn_over_the_hand(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, pace="async-rounds")
    settings = await ada.submit(await ada.forge(ada.hand, "zone:"), zone="Oslo")
    await ben.move()
    assert "Your settings" in settings.message.text
    assert (ada.hand.ids("zone"), bool(ada.hand.ids("bid"))) == ([], True)


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_no_repeated_tap_is_scolded_or_counted_twice(server, pace):
    crew = server.crew(2)
    await server.start_game(
        crew,
        pace=pace,
        extras=["powers", "rascal", "cannonball"],
        sizes="1, 10, 10, 10",
    )
    routes = set()
    while not server.over:
        person, tap_id = next(
            (each, tap_id) for each in crew if (tap_id := each.next_tap())
        )
        values = (
            person.hand.options("choose")[:2] if tap_id.endswith("discard") else None
        )
        await person.forge(person.hand, tap_id, values)
        before = server.move_count
        assert "⚠️" not in (await person.forge(person.hand, tap_id, values)).text
        assert server.move_count == before
        routes.add(
            tap_id.split(":")[4]
            if tap_id.startswith("choose")
            else tap_id.split(":")[0]
        )
    assert routes > {"bid", "play", "shot"}
