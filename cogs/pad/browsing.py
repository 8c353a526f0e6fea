"""Finding a pad, and looking back on those that are over."""

from club.pad import history, service
from cogs.core.hosting import why_no_table
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import lists, menus
from cogs.pad.spreadsheet import rounds_file


@routes.pads.handler
async def home(tap: Tap) -> None:
    own = await service.open_with(
        tap.club, tap.guild_id, await tap.club.people.player_id(tap.caller.user_id)
    )
    await tap.answer.edit_or_send(lists.home(own))


@routes.past_pads.handler
async def past(tap: Tap, page: int = 0) -> None:
    await tap.answer.edit_or_send(lists.every_pad(await access.in_sight(tap), page))


@routes.pad_stats.handler
async def statistics(tap: Tap, page: int = 0) -> None:
    records = history.records(await access.in_sight(tap))
    await tap.answer.edit_or_send(lists.statistics(records, tap.caller.user_id, page))


@routes.pad.handler
async def show(tap: Tap, pad_id: str) -> None:
    await tap.answer.edit_or_send(menus.more(access.to_read(tap, pad_id), tap.caller))


@routes.pad_csv.handler
async def as_file(tap: Tap, pad_id: str) -> None:
    await tap.answer.send_private(rounds_file(access.to_read(tap, pad_id)))


@routes.repost_pad.handler
async def repost(tap: Tap, pad_id: str) -> None:
    """It is also the way on for a pad whose message or channel is gone."""
    pad = access.to_write(tap, pad_id)
    if problem := await why_no_table(tap):
        await tap.answer.send_private(problem)
        return
    tap.services.reposts.admit(tap.caller.user_id)
    await service.repost(tap.club, pad.id, access.place(tap))
    tap.services.delivery.retry_now(pad.owner)
    await dismiss(tap)


@routes.pad_done.handler
async def done(tap: Tap) -> None:
    await dismiss(tap)
