"""Whole games against computers, in the chat and in the browser."""

import asyncio

from tests.support.chromium import open_tab, running_chromium
from tests.support.loopback import Discord, Posted

PLAYER_ID = 1
GAME_SECONDS = 180
SECONDS_BETWEEN_TAPS = 0.3  # The bot refuses the taps of somebody who is much quicker.
# A standard game has 10 bids and 55 cards. The bot plays each round's last card itself.
MOVES_IN_A_GAME = 10 + 45


async def play_in_the_chat(discord: Discord) -> None:
    """Open a lobby on the stand-in, and tap moves until the result is posted."""
    ((guild, (channel,)),) = discord.guilds.items()

    async def tap(message: Posted, tap_id: str) -> Posted:
        answer = await discord.tap(guild, PLAYER_ID, message, tap_id, timeout=30)
        return answer.message

    def is_over() -> bool:
        return any(message.ids("rematch") for message in discord.public(channel))

    async with asyncio.timeout(GAME_SECONDS):
        await discord.ready.wait()
        opened = await discord.command(guild, channel, PLAYER_ID, "new", timeout=30)
        lobby = opened.message
        table_id = lobby.ids("start")[0].split(":")[1]
        for verb in ("computer", "computer", "start"):
            await tap(lobby, f"{verb}:{table_id}")
        hand = await tap(lobby, f"hand:{table_id}")

        moves = set()
        while not is_over():
            await asyncio.sleep(SECONDS_BETWEEN_TAPS)
            if hand.offered_moves:
                move = hand.offered_moves[0]
                moves.add(move)
                hand = await tap(hand, move)

    assert len(moves) >= MOVES_IN_A_GAME, f"The game took only {len(moves)} moves."
    print(f"A game in the chat has reached its result, in {len(moves)} moves.")


async def play_in_the_browser(address: str) -> None:
    """Open the table of `skullking play`, and tap moves until the final scores."""
    async with asyncio.timeout(GAME_SECONDS), running_chromium() as browser:
        tab = await open_tab(browser, address, hurried=True, reduced_motion="reduce")
        move = tab.button("Bid|Play")
        taps = 0
        while True:
            await move.or_(tab.final_scores).first.wait_for()
            if await tab.final_scores.is_visible():
                break
            await move.click()
            taps += 1

    assert tab.errors == [], tab.errors
    assert taps >= MOVES_IN_A_GAME, f"The game took only {taps} taps."
    print(f"A game in the browser has reached its final scores, in {taps} taps.")
