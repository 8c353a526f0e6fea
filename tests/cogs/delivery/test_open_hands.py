"""A hand is never out of date, and a person has one."""

import asyncio
import re

import pytest

from club.clocks.units import MINUTE
from cogs.delivery.private_messages import PrivateMessage
from game.cards import as_playable
from game.tricks import judge
from presentation.cards import card_in_brief, card_text
from tests.support.cards import stack_every_deal
from tests.support.server import text_of

HAND_EDITS = "/webhooks/*"
DIVIDER = 14
"""Discord's number for the component that is a dividing line."""


def edits(server):
    return sum(
        call.method == "PATCH" and call.path.startswith("/webhooks/")
        for call in server.calls
    )


def private_ids(server):
    return [message.id for message in server.messages(private=True) if message.private]


async def at_a_turn(server, people=2, **options):
    """Play up to the first trick of five, and return the people, its leader first."""
    crew = server.crew(people)
    await server.start_game(crew, sizes="5, 5", **options)
    await server.play_to(crew, "Trick 1 of 5")
    return await server.by_seat(crew)


def flat(text):
    return re.sub(r"[*_]", "", text).replace("\u2003", " | ")


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def shows_trick(text, rules, names, trick):
    """Return whether the text has each card of the trick, and names its winner."""
    for seat, card in zip(trick.seats, trick.cards, strict=True):
        if f"{names[seat]} {plain(card_in_brief(rules, card))}" not in text:
            return False
    return bool(re.search(rf"{names[trick.winner]}(:| took it| \w+s | was)", text))


def tricks_won(round_, seat):
    return sum(trick.winner == seat for trick in round_.tricks)


def check_hand(person, table, names):
    """Assert that a person's open hand shows the true state of the table."""
    seat = table.seat_of(person.id)
    round_ = table.game.rounds[-1]
    text = flat(person.hand.text)

    assert f"Round {round_.number} of 10" in text
    if not round_.revealed:
        check_bidding(person.hand, round_, seat, names)
        return

    to_play = round_.owed()[0].seat
    whose_turn = "Your turn" if to_play == seat else f"{names[to_play]} to play"
    assert whose_turn in text
    check_trick(text, table.rules, round_, names)
    check_goal(text, round_, seat)
    check_cards(person.hand, round_, seat)


def check_bidding(hand, round_, seat, names):
    text = flat(hand.text)
    assert len(hand.ids("bid")) == round_.size + 1
    if round_.bids[seat] is None:
        assert f"{4 - round_.bids.count(None)} of 4 have bid" in text
        return

    still_to_bid = [
        name for name, bid in zip(names, round_.bids, strict=True) if bid is None
    ]
    assert f"You bid {round_.bids[seat]}." in text
    assert f"Still to bid: {', '.join(still_to_bid)}" in text


def check_trick(text, rules, round_, names):
    """Assert that each player's line has their card, their tricks and their bid."""
    to_play = round_.owed()[0].seat
    winning = judge(rules, round_.trick).winner if round_.trick else None
    lines = re.findall(r"^(.*)\n-#  \|  \| (.*)", text, re.M)

    for position, (line, seat) in enumerate(zip(lines, round_.order, strict=True)):
        if position < len(round_.trick):
            card = plain(card_text(rules, round_.trick[position]))
        elif seat == to_play:
            card = "👉"
        else:
            card = "▫️"

        card_and_name, details = line
        assert card_and_name.startswith(card)
        assert names[seat] in card_and_name
        assert card_and_name.endswith("👑") == (position == winning)
        assert f"bid {round_.bids[seat]}, won {tricks_won(round_, seat)}" in details


def check_goal(text, round_, seat):
    need = round_.bids[seat] - tricks_won(round_, seat)
    left = round_.size - len(round_.tricks)
    if round_.bids[seat]:
        met = "You have your bid: lose the rest"
    else:
        met = "You bid zero: lose every trick"

    assert (f"You need {need} more from {left} trick" in text) == (0 < need <= left)
    assert (met in text) == (need == 0)


def check_cards(hand, round_, seat):
    held = as_playable(round_.hands[seat])
    for button, card in zip(hand.cards, held, strict=True):
        assert button["custom_id"].endswith(f":{card}")

    offered = [tap_id.split(":", 4)[4] for tap_id in hand.ids("play")]
    assert offered == [str(card) for card in round_.playable(seat)]


def shape(hand):
    """Return the number of lines from the hand's last divider on, and its buttons."""
    parts = hand.stored.components[0]["components"]
    dividers = [index for index, part in enumerate(parts) if part["type"] == DIVIDER]
    lower_parts = parts[max(dividers, default=0) :]
    rows = [
        [button.get("label") for button in row["components"]]
        for row in hand.stored.components[1:]
    ]
    return text_of(lower_parts).count("\n"), rows


def is_waiting_with_the_same_cards(person, before, after):
    """Return whether a move left the round, its phase and this person's cards alone."""
    old_round = before.game.rounds[-1]
    new_round = after.game.rounds[-1]
    seat = after.seat_of(person.id)
    return (
        old_round.number == new_round.number
        and old_round.revealed == new_round.revealed
        and old_round.hands[seat] == new_round.hands[seat]
    )


def tricks_finished_between(before, after):
    """Yield each newly finished trick, after its round's number and its own index."""
    for round_, earlier in zip(after.game.rounds, before.game.rounds, strict=False):
        for number in range(len(earlier.tricks), len(round_.tricks)):
            yield round_.number, number, round_.tricks[number]


async def test_all_four_hands_show_the_true_state_after_every_move_of_a_game(server):
    crew = server.crew(4)
    await server.start_game(crew)
    crew = await server.by_seat(crew)
    names = [person.name for person in crew]
    seen = set()
    shapes = {}
    while not server.over:
        before = await server.table()
        shuffled = server.rng.sample(crew, 4)
        mover = next(person for person in shuffled if person.next_tap())
        await mover.move()
        table = await server.table()
        for person in crew:
            if not server.over:
                check_hand(person, table, names)
            if is_waiting_with_the_same_cards(person, before, table):
                earlier_shape = shapes.get(person, shape(person.hand))
                assert earlier_shape == shape(person.hand), "the buttons moved"
            shapes[person] = shape(person.hand)
            for round_number, number, trick in tricks_finished_between(before, table):
                assert shows_trick(flat(person.hand.text), table.rules, names, trick)
                seen.add((person.name, round_number, number))

    assert len(seen) == 4 * 55

    winner = names[table.game.totals.index(max(table.game.totals))]
    for person in crew:
        assert f"👑 **{winner}** wins!" in person.hand.text
        verbs = [tap_id.split(":")[0] for tap_id in person.hand.ids()]
        assert verbs == ["rematch", "replay", "review", "scores"]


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

    hand = await second.open_hand()
    assert hand.ids("play")


@pytest.fixture
def slow_edits(server, monkeypatch):
    """Return a function that makes each edit of one person's hand take five seconds."""
    edit = PrivateMessage.edit
    landed = []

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
    cards = await second.suggestions("play", "card")
    await second.forge(second.hand, cards[0]["value"])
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
async def test_opening_another_hand_deletes_the_older_one(server, way):
    crew = ada, _ben = server.crew(2)
    await server.start_game(crew, sizes="5")
    if way == "play":
        await server.play(crew, until=lambda: ada.hand.ids("play"))
    older_id = ada.hand.id
    if way == "button":
        answer = await ada.tap(server.board, "hand")
    elif way == "bid":
        form = await ada.command("bid")
        answer = await ada.submit(form, bid=["1"])
    else:
        cards = await ada.suggestions("play", "card")
        options = {"card": cards[0]["value"]} if cards else {}
        answer = await ada.command(way, **options)
    ada.hand = answer.message

    assert older_id not in private_ids(server)
    hands = [shown for shown in server.messages(private=True) if shown.ids("scores")]
    assert len(hands) == len(crew)


async def test_a_tap_on_a_hand_from_before_a_restart_makes_it_the_only_one(server):
    first, _ = await at_a_turn(server)
    await server.restart()
    newer = (await first.command("hand")).message
    await first.move()

    assert newer.id not in private_ids(server)
    assert first.hand.cards


async def test_a_hand_that_came_as_a_follow_up_is_kept_true_too(server, monkeypatch):
    first, second = await at_a_turn(server)
    db = server.bot.club.db
    write = server.bot.club.db.write
    older_id = second.hand.id

    async def slow(statements):
        monkeypatch.undo()
        await server.runtime.idle(asyncio.sleep(5))
        await write(statements)

    await server.wait(1)
    monkeypatch.setattr(db, "write", slow)
    answer = await second.tap(server.board, "hand")
    assert answer.result.deferred

    await server.wait(5)
    late = server.messages(private=True)[-1]
    await first.move()
    assert late.ids("play")
    assert older_id not in private_ids(server)


async def test_a_dm_hand_follows_every_card_and_keeps_its_buttons_beside_a_private_one(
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
    verbs = [tap_id.split(":")[0] for tap_id in second.hand.ids()]
    assert verbs == ["wake"], "it claims nothing about the table"

    await server.wait(MINUTE)
    await first.move()
    await second.tap(second.hand, "wake")
    await second.move()
    for person in (first, second):
        assert "Trick 2 of 5" in person.hand.text
        assert "paused" not in person.hand.text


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
    form = await ada.forge(ada.hand, "zone:")
    settings = await ada.submit(form, zone="Oslo")
    await ben.move()

    assert "Your settings" in settings.message.text
    assert ada.hand.ids("zone") == []
    assert ada.hand.ids("bid")


def first_with_a_move(crew):
    """Return the first person whose hand asks for a move, and the id of such a move."""
    for person in crew:
        tap_id = person.next_tap()
        if tap_id:
            return person, tap_id
    raise AssertionError("nobody's hand asks for a move")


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
        for person in crew:
            await person.pass_offers()
        person, tap_id = first_with_a_move(crew)
        values = None
        if tap_id.endswith("discard"):
            values = person.hand.options("choose")[:2]
        await person.forge(person.hand, tap_id, values)
        before = server.move_count

        repeated = await person.forge(person.hand, tap_id, values)

        assert "⚠️" not in repeated.text
        assert server.move_count == before
        parts = tap_id.split(":")
        routes.add(parts[4] if tap_id.startswith("choose") else parts[0])

    assert routes > {"bid", "play", "shot"}


async def test_an_old_hand_that_is_slow_to_go_does_not_hold_up_the_new_one(
    server, monkeypatch
):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew, sizes="5")
    older_id = ada.hand.id
    discord_answers = asyncio.Event()
    delete = PrivateMessage.delete

    async def delete_slowly(message):
        await server.runtime.idle(discord_answers.wait())
        await delete(message)

    monkeypatch.setattr(PrivateMessage, "delete", delete_slowly)
    await ada.open_hand()
    await ben.bid(0)
    assert "1 of 2 have bid" in ada.hand.text
    assert older_id in private_ids(server)

    discord_answers.set()
    await server.wait(1)
    assert older_id not in private_ids(server)


async def test_an_old_hand_is_deleted_once_discord_is_well_again(server):
    crew = ada, _ben = server.crew(2)
    await server.start_game(crew, sizes="5")
    older_id = ada.hand.id
    server.fail("DELETE", HAND_EDITS, 503, times=None)
    await ada.open_hand()
    assert older_id in private_ids(server)

    server.heal()
    await server.wait(MINUTE)

    assert older_id not in private_ids(server)
