"""An onlooker gets a private view that follows every card, and holds no secret."""

from club.clocks.units import MINUTE
from tests.support.cards import stack_every_deal


async def watched_game(server, monkeypatch):
    stack_every_deal(monkeypatch, "G9 Y2 P3", "G4 SK B8")
    crew = server.crew(2)
    await server.start_game(crew, sizes="3")
    first, second = await server.by_seat(crew)
    onlooker = server.member("Zoe")
    answer = await onlooker.tap(server.board, "watch")
    return first, second, onlooker, answer.message


async def test_the_view_follows_every_card_and_shows_no_secret(server, monkeypatch):
    first, second, _onlooker, view = await watched_game(server, monkeypatch)

    await first.bid(3)
    assert view.private
    assert f"**{first.name}** · has bid" in view.text
    assert "bid 3" not in view.text

    await second.bid(1)
    await first.play("G9")
    assert f"🦜9 **{first.name}** 👑" in view.text
    assert f"**{second.name}** to play" in view.text
    assert "Skull King" not in view.text
    assert not view.cards

    await server.play([first, second])
    assert "Last trick" in view.text
    assert "Round 1 result" in view.text
    assert "The game is over" in view.text


async def test_a_player_who_taps_watch_gets_their_hand(server, monkeypatch):
    first, *_rest = await watched_game(server, monkeypatch)

    answer = await first.tap(server.board, "watch")

    assert answer.message.ids("bid")


async def test_the_view_says_when_it_pauses_and_a_tap_wakes_it(server):
    crew = server.crew(2)
    await server.start_game(crew, pace="async-rounds")
    onlooker = server.member("Zoe")
    view = (await onlooker.tap(server.board, "watch")).message

    await server.wait(15 * MINUTE)
    assert "paused" in view.text

    await onlooker.tap(view, "wake")
    assert "You are watching" in view.text


async def test_a_crowded_table_takes_no_more_onlookers(server, monkeypatch):
    monkeypatch.setattr("cogs.delivery.open_hands.MAX_HANDS_FOR_ONLOOKERS", 3)
    first, _second, onlooker, _view = await watched_game(server, monkeypatch)

    refused = await server.member("Yan").tap(server.board, "watch")
    watching_again = await onlooker.tap(server.board, "watch")
    hand = await first.open_hand()

    assert "Too many people" in refused.text
    assert "You are watching" in watching_again.text
    assert hand.ids("bid")
