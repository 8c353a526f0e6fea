"""Quick ways to a rated win and to a season's end."""

from club.clocks.units import HOUR
from tests.support.games import start_short


async def win(server, winner, loser):
    """Play a rated game that the loser walks out of, and return its table's id."""
    await start_short(server, [winner, loser])
    table_id = server.table_id
    question = await loser.command("leave")
    await loser.tap(question.message, "quit")
    await server.finish_by_stand_ins(table_id)
    return table_id


async def end_season(manager):
    await manager.server.wait(HOUR)
    question = await manager.admin("end-season")
    await manager.tap(question.message, "season")
