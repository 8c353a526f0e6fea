"""A person with a screen reader can have every private screen say it all in words."""

import discord

from tests.support.cards import stack_every_deal
from tests.support.screens import all_in_words


async def test_the_trick_and_the_buttons_are_spoken_and_only_for_those_who_ask(
    start_server, monkeypatch
):
    server = await start_server(pictures=True, emojis=True)
    stack_every_deal(monkeypatch, "G9 P2 SK", "Y12 G1 TIG")
    crew = server.crew(2)
    await server.start_game(crew, sizes="3")
    first, second = await server.by_seat(crew)
    settings = await second.command("settings")
    await second.tap(settings.message, "prefer:cards_as_words:1")
    assert "green 1, yellow 12, Tigress" in second.hand.text

    await first.bid(2)
    await second.bid(0)
    await first.play("G9")
    labels = ["green 1", "yellow 12", "Tigress as Pirate", "Tigress as Escape"]
    assert [button["label"] for button in second.hand.cards] == labels
    assert (
        f"**{first.name}** · green 9 · winning so far · bid 2, won 0"
        in second.hand.text
    )

    await second.play("G1")
    assert f"**{first.name}** green 9, {second.name} green 1" in second.hand.text
    assert all("<:green_9:" in shown.text for shown in (first.hand, server.board))


def has_button(message, verb):
    kinds = [control["type"] for control in message.controls(verb)]
    return discord.ComponentType.button.value in kinds


async def test_no_private_screen_of_a_whole_game_needs_sight(start_server):
    server = await start_server(pictures=True)
    crew = ada, ben = server.crew(2)
    await ada.command("settings", cards_as_words=True)
    extras = ["kraken", "whale", "loot", "powers", "rascal", "cannonball"]
    await server.start_game(
        crew, computers=1, pace="async", extras=extras, sizes="9, 9, 9"
    )
    while not server.over:
        all_in_words(ada.hand)
        if server.rng.random() < 0.2:
            for verb in ("rounds", "round", "orders", "wake"):
                if has_button(ada.hand, verb):
                    page = await ada.tap(ada.hand, verb)
                    all_in_words(page.message)
        has_moved = await ben.move()
        if not has_moved:
            adas_moves = await ada.visit()
            assert adas_moves

    for tap_id in (
        "replay:{}",
        "tricks:{}:1",
        "standings:{}",
        "rules:{}:tricks",
        "hand:{}",
    ):
        answer = await ada.forge(server.lobby, tap_id.format(server.table_id))
        all_in_words(answer.message)
    for command in ("stats", "leaderboard", "history", "games", "settings"):
        answer = await ada.command(command)
        all_in_words(answer.message)
