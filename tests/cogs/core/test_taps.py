"""Double, stale, forged and slow taps are all answered, and give no secret away."""

import asyncio
import logging
import re
from random import Random

import pytest

from club.store.errors import StoreError
from club.tables.views import view_table
from cogs.core.routes import ROUTES
from cogs.table.screens import board, hand, scores, watching
from presentation.cards import card_text
from tests.support.cards import redealt


async def at_a_turn(server, people=2, **options):
    """Play on to round 4, and return whoever is to lead, then the others."""
    crew = server.crew(people)
    await server.start_game(crew, **options)
    await server.play_to(crew, "Trick 1 of 4")
    return sorted(crew, key=lambda person: not person.hand.ids("play"))


async def test_a_double_tap_makes_one_move(server):
    leader, _ = await at_a_turn(server)
    before = server.move_count
    first, second, *_ = leader.hand.ids("play")
    answers = await server.at_once(
        *((leader, leader.hand, tap_id) for tap_id in (first, first, second))
    )

    assert "already played" in answers[-1].text
    assert server.move_count == before + 1
    assert not leader.hand.ids("play")


async def test_simultaneous_last_bids_reveal_once_and_every_hand_catches_up(server):
    crew = server.crew(3)
    await server.start_game(crew)
    await server.play_to(crew, "Round 3")
    before = server.move_count
    await server.at_once(
        *((person, person.hand, person.hand.ids("bid")[1]) for person in crew * 2)
    )

    assert server.move_count == before + 3
    assert "Yo-ho-ho" in server.board.text
    assert all(person.hand.cards for person in crew)
    assert sum(bool(person.hand.ids("play")) for person in crew) == 1


async def test_a_bid_can_be_changed_until_the_last_is_in(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    zero, one = ada.hand.ids("bid")
    await ada.tap(ada.hand, zero)
    shown = server.board.text
    await ada.tap(ada.hand, one)
    assert server.board.text == shown

    await ben.move()
    refusal = await ada.forge(ada.hand, zero)
    assert "not being played" in refusal.text
    assert "bid 1" in ada.hand.text


async def test_a_stale_card_is_never_played_in_a_later_trick(server):
    crew = leader, _ = await at_a_turn(server)
    stale = leader.hand.ids("play")
    await leader.tap(leader.hand, stale[0])
    await server.play(crew, until=lambda: leader.hand.ids("play"))
    before = server.move_count
    for tap_id in stale[1:]:
        refusal = await leader.forge(leader.hand, tap_id)
        assert "earlier trick" in refusal.text

    assert server.move_count == before
    assert leader.hand.ids("play")


async def test_forged_ids_change_nothing_and_each_gets_an_answer(server):
    leader, other = await at_a_turn(server)
    table = server.table_id
    stranger = server.member("Stranger")
    before = server.move_count
    for tap_id in (
        "",
        "play",
        "nonsense:1",
        f"play:{table}:4:1:G99",
        f"play:{table}:-1:1:G1",
        f"bid:{table}:4:x",
        "hand:'--",
    ):
        answer = await leader.forge(leader.hand, tap_id)
        assert answer.text

    refusal = await other.forge(other.hand, leader.hand.ids("play")[0])
    assert "not your turn" in refusal.text

    refusal = await stranger.forge(server.board, leader.hand.ids("play")[0])
    assert "no seat" in refusal.text

    everything = (
        "SELECT state, (SELECT count(*) FROM moves WHERE table_id = id) "
        "FROM tables WHERE id = ?"
    )
    state = server.sql(everything, table)
    for verb in ROUTES:
        for arguments in (
            "",
            table,
            f"{table}:1",
            f"{table}:4:1",
            f"{table}:{'9' * 30}:1:G",
        ):
            await stranger.forge(server.board, f"{verb}:{arguments}", values=["?"])
    assert server.sql(everything, table) == state
    assert state[0][1] == before


async def test_a_table_cannot_be_reached_from_another_server_or_a_strangers_dm(server):
    leader, _ = await at_a_turn(server)
    table = server.table_id
    elsewhere = server.env.create_guild("Elsewhere")
    abroad = server.member("", manager=True, guild=elsewhere, user=leader.actor.user)
    channel = elsewhere.create_text_channel("games")
    lobby = await abroad.command("new", channel=channel)
    refusal = await abroad.forge(lobby.message, f"close:{table}")
    assert "do not know that table" in refusal.text

    stranger = server.member("Stranger")
    await stranger.command("settings", dm_hand=True)
    await server.start_game([stranger], computers=1)
    refusal = await stranger.forge(stranger.dms[0], f"standings:{table}")
    assert "do not know that table" in refusal.text


async def test_the_second_half_of_a_double_tap_does_not_play_in_the_next_round_shown(
    start_server,
):
    server = await start_server(double_tap=0.6)
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=2, pace="async")
    while not ada.hand.ids("play"):
        await ada.move()
        await server.wait(1)
    await ada.move()
    before = server.move_count
    await ada.move()
    assert "double tap" in ada.hand.text
    assert server.move_count == before

    await ada.move()
    assert server.move_count > before


async def test_a_typed_card_is_played_or_explained(server):
    leader, other = await at_a_turn(server)

    out_of_turn = await other.command("play", card="g7")
    assert "not your turn" in out_of_turn.text

    misspelt = await leader.command("play", card="pirtae")
    assert 'Did you mean "pirate"' in misspelt.text

    not_held = await leader.command("play", card="kraken")
    assert "not in your hand" in not_held.text

    before = server.move_count
    cards = await leader.suggestions("play", "card")
    card_name = cards[0]["name"].split(" · ")[0]
    await leader.command("play", card=card_name)
    assert server.move_count == before + 1


async def test_a_slow_save_is_deferred_and_then_answered(server, monkeypatch):
    leader, _ = await at_a_turn(server)
    db = server.bot.club.db
    write = server.bot.club.db.write

    async def slow(statements):
        monkeypatch.undo()
        await server.runtime.idle(asyncio.sleep(5))
        await write(statements)

    monkeypatch.setattr(db, "write", slow)
    tapped = asyncio.ensure_future(leader.tap(leader.hand, "play"))
    answer = await tapped
    assert answer.result.deferred

    await server.wait(5)
    assert not leader.hand.ids("play")


@pytest.mark.logs_errors
async def test_a_move_that_cannot_be_saved_is_reported_and_can_be_made_again(
    server, monkeypatch
):
    leader, _ = await at_a_turn(server)
    before = server.move_count

    async def full(_statements):
        raise StoreError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(server.bot.club.db, "write", full)
        refusal = await leader.tap(leader.hand, "play")
        assert "could not save" in refusal.text
    await leader.move()
    assert server.move_count == before + 1


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_nothing_public_or_logged_holds_a_hand_or_a_secret_bid(
    server, caplog, pace
):
    for ours in ("cogs", "club"):
        caplog.set_level(logging.DEBUG, ours)
    crew = server.crew(3)
    watcher = server.member("Watcher")
    rng = Random(1)
    await server.start_game(crew, pace=pace)

    def drawn(table, user_id):
        view = view_table(table, user_id)
        screens = []
        if user_id is None:
            screens.append(board.board(view))
            screens += [watching.one_round(view, round_) for round_ in view.rounds]
        screens.append(hand.hand(view))
        screens.append(scores.standings(view))
        return [screen.to_components() for screen in screens]

    for _ in range(70):
        table = await server.table()
        for user_id in (None, *(person.id for person in crew)):
            other = table.copy()
            seat = None if user_id is None else table.seat_of(user_id)
            other.game = redealt(table.game, seat, rng)
            assert drawn(other, user_id) == drawn(table, user_id)
        if pace == "live":
            board_text = server.board.text
            watchers_hand = await watcher.tap(server.board, "hand")
            seen = board_text + watchers_hand.text
            hands = table.game.rounds[-1].hands
            held = {card for cards in hands for card in cards if card.suit}
            for earlier_round in table.game.rounds[-2:-1]:
                # The board still shows that round's last trick, from another deal.
                held -= set(earlier_round.tricks[-1].cards)
            assert not [
                card
                for card in held
                if re.search(card_text(table.rules, card) + r"\b", seen)
            ]
        # Play stops at its second check, which is after one move.
        steps = iter([False, True])
        await server.play(crew, until=lambda steps=steps: next(steps))

    assert not any(message.cards or message.ids("bid") for message in server.public)
    assert all(person.hand.private for person in crew)
    assert not re.search(
        rf"\b[GYPB]\d+\b|bid:|{table.seed}",
        caplog.text + repr(table) + repr(table.game),
    )


async def test_names_cannot_format_or_ping(server):
    rogue = server.member("**@everyone** <@1>")
    await server.start_game([rogue], computers=1)
    assert "\\*\\*\\@\u200beveryone" in server.board.text
    assert all(
        call.json["allowed_mentions"]["parse"] == []
        for call in server.calls
        if "/messages" in call.path and call.method != "DELETE"
    )
