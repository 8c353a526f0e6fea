"""Making moves in a tab of Chromium, in step with the club."""

from game.moves import Decision
from tests.support.chromium import eventually

_COMMANDS = {
    Decision.BID: "PlaceBid",
    Decision.SHOT: "PickShot",
    Decision.PLAY: "PlayCard",
}


def buttons_for(tab, game, owed):
    """Return the enabled buttons that answer that decision, and not an earlier one."""
    command = _COMMANDS.get(owed.decision, "Decide")
    start = f'{{"do":"{command}","round":{owed.round},'
    if owed.decision not in (Decision.BID, Decision.SHOT):
        start += f'"trick":{len(game.round(owed.round).tricks) + 1},'
    if command == "Decide":
        start += f'"decision":"{owed.decision}"'
    return tab.page.locator(f"[data-send^='{start}']:enabled")


async def wait_for_move(club, table):
    """Wait until the game has gone on from that state, and return the table."""

    async def has_moved_on():
        return (await club.tables.get(table.id)).move_count > table.move_count

    await eventually(has_moved_on)
    return await club.tables.get(table.id)


async def make_move(tab, club, table, owed):
    """Tap the first answer to a decision, and return the table after that move."""
    if owed.decision is Decision.DISCARD:
        await _pick_cards_to_discard(tab, table.game.round(owed.round), owed.seat)
    await buttons_for(tab, table.game, owed).first.click()
    return await wait_for_move(club, table)


async def _pick_cards_to_discard(tab, round_, seat):
    for card in round_.options(seat)[0].cards:
        await tab.page.locator(
            f"#hand [data-key='{card.id}'] [aria-pressed=false]"
        ).click()


async def play_to_the_end(tab, club, table):
    """Make every move in one tab, at a table whose other seats are computers."""
    while not table.game.finished:
        table = await make_move(tab, club, table, table.game.owed()[0])
    await tab.final_scores.wait_for()
    return table
