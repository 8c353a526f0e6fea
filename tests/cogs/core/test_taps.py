import asyncio
import logging
import re
from random import Random

import pytest

from club.store.errors import StoreError
from club.tables.views import view_table
from cogs.core.routes import ROUTES
from cogs.table.screens import board, hand
from cogs.ui.cards import card_text
from tests.support.cards import redealt


async def at_a_turn(server, people=2, **options):
    """Plays on to round 4, and returns whoever is to lead, then the others."""
    crew = server.crew(people)
    await server.start_game(crew, **options)
    await server.play_to(crew, "Trick 1 of 4")
    return sorted(crew, key=lambda person: not person.hand.ids("play"))


async def test_a_double_tap_makes_one_move(server):
    leader, _ = await at_a_turn(server)
    before, (first, second, *_) = server.move_count, leader.hand.ids("play")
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
    assert "not being played" in (await ada.forge(ada.hand, zero)).text
    assert "bid 1" in ada.hand.text


async def test_a_stale_card_is_never_played_in_a_later_trick(server):
    crew = leader, _ = await at_a_turn(server)
    stale = leader.hand.ids("play")
    await leader.tap(leader.hand, stale[0])
    await server.play(crew, until=lambda: leader.hand.ids("play"))
    before = server.move_count
    for tap_id in stale[1:]:
        assert "earlier trick" in (await leader.forge(leader.hand, tap_id)).text
    assert server.move_count == before
    assert leader.hand.ids("play")


async def test_forged_ids_change_nothing_and_each_gets_an_answer(server):
    leader, other = await at_a_turn(server)
    table, stranger = server.table_id, server.member("Stranger")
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
        assert (await leader.forge(leader.hand, tap_id)).text
    assert (
        "not your turn"
        in (await other.forge(other.hand, leader.hand.ids("play")[0])).text
    )
    assert (
        "no seat"
        in (await stranger.forge(server.board, leader.hand.ids("play")[0])).text
    )
    everything = "SELECT state, (SELECT count(*) FROM moves WHERE table_id = id) FROM tables WHERE id = ?"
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
    table, elsewhere = server.table_id, server.env.create_guild("Elsewhere")
    abroad = server.member("", manager=True, guild=elsewhere, user=leader.actor.user)
    lobby = (
        await abroad.command("new", channel=elsewhere.create_text_channel("games"))
    ).message
    assert (
        "do not know that table" in (await abroad.forge(lobby, f"close:{table}")).text
    )

    stranger = server.member("Stranger")
    await stranger.command("settings", dm_hand=True)
    await server.start_game([stranger], computers=1)
    assert (
        "do not know that table"
        in (await stranger.forge(stranger.dms[0], f"standings:{table}")).text
    )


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
    assert "not your turn" in (await other.command("play", card="g7")).text
    assert 'Did you mean "pirate"' in (await leader.command("play", card="pirtae")).text
    assert "not in your hand" in (await leader.command("play", card="kraken")).text
    before = server.move_count
    await leader.command(
        "play",
        card=(await leader.suggestions("play", "card"))[0]["name"].split(" · ")[0],
    )
    assert server.move_count == before + 1


async def test_a_slow_save_is_deferred_and_then_answered(server, monkeypatch):
    leader, _ = await at_a_turn(server)
    db, write = server.bot.club.db, server.bot.club.db.write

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
        assert "could not save" in (await leader.tap(leader.hand, "play")).text
    await leader.move()
    assert server.move_count == before + 1


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_nothing_public_or_logged_holds_a_hand_or_a_secret_bid(
    server, caplog, pace
):
    for ours in ("cogs", "club"):
        caplog.set_level(logging.DEBUG, ours)
    crew, watcher, rng = server.crew(3), server.member("Watcher"), Random(1)
    await server.start_game(crew, pace=pace)

    def drawn(table, user_id):
        view = view_table(table, user_id)
        public = (
            [board.round_board(view, each) for each in view.rounds]
            if user_id is None
            else []
        )
        return [
            each.to_components()
            for each in (
                *public,
                hand.hand(view),
                board.all_rounds_board(view_table(table))
                if pace == "async"
                else hand.hand(view),
            )
        ]

    for _ in range(70):
        table = await server.table()
        for user_id in (None, *(person.id for person in crew)):
            other = table.copy()
            other.game = redealt(table.game, user_id and table.seat_of(user_id), rng)
            assert drawn(other, user_id) == drawn(table, user_id)
        if pace == "live":
            seen = server.board.text + (await watcher.tap(server.board, "hand")).text
            held = [
                card
                for each in table.game.rounds[-1].hands
                for card in each
                if card.suit
            ]
            assert not [
                card
                for card in held
                if re.search(card_text(table.rules, card) + r"\b", seen)
            ]
        steps = iter([False, True])
        await server.play(crew, until=lambda steps=steps: next(steps))

    assert not any(each.cards or each.ids("bid") for each in server.public)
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
        if "/messages" in call.path
    )
