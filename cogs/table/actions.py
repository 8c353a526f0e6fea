"""What people do at a table besides playing: watching, pausing, going away and ending it."""

from club.refusals import Reason, Refused
from club.tables import absence, pauses
from club.tables.messages import board
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView
from cogs.core.hands import show_hand
from cogs.core.tap import Tap
from cogs.i18n import N_, _
from cogs.table import verbs
from cogs.table.screens import menus, scores
from cogs.table.sender import repost
from cogs.ui.focus import Focus
from cogs.ui.results import why_closed

_VOTED = N_("Your vote is in. The table shows it to the others.")


@verbs.more.handler
async def more(tap: Tap, table: Table) -> None:
    await tap.reply(menus.more(tap.view(table), tap.caller.manager))


@verbs.standings.handler
async def standings(tap: Tap, table: Table) -> None:
    if table.game is None:
        raise Refused(Reason.NOT_STARTED)
    await tap.update(scores.standings(tap.view(table)))


@verbs.table.handler
async def bring_down(tap: Tap, table: Table) -> None:
    if table.status.over:
        raise Refused(Reason.TABLE_CLOSED)
    tap.services.reposts.admit(tap.caller.user_id)
    here, place = tap.interaction.channel_id, f"<#{table.place_id}>"
    if not (here and await _is_homeless(tap, table)):
        await tap.tell(_("**{table}** is now at the bottom of {place}.", table=table.name, place=place))
        await tap.club.redraw(table, board(table), repost=True)
        tap.services.delivery.hurry(table.owner)
    elif problem := await tap.why_no_table():
        await tap.say(problem)
    else:
        await repost(tap.services, await tap.club.change(table.id, lambda change: change.move_to(here)))
        await tap.tell(_("**{table}** has moved here, because I cannot reach its channel.", table=table.name))


async def _is_homeless(tap: Tap, table: Table) -> bool:
    """Whether the caller may bring it here: they play at it or manage the server, and its channel is gone."""
    places = table.channel_id, table.thread_id
    elsewhere = tap.interaction.guild_id and tap.interaction.channel_id not in places
    entitled = table.origin.public and (tap.caller.manager or table.seat_of(tap.caller.user_id) is not None)
    return bool(elsewhere and entitled) and not await tap.services.post.can_reach(table.channel_id)


@verbs.claim.handler
async def claim(tap: Tap, table: Table, seat: int) -> None:
    view = await tap.sit_down(table, lambda change, person: absence.claim(change, person, seat))
    await show_hand(tap, view, Focus(), fresh=True)


@verbs.end.handler
async def end(tap: Tap, table: Table) -> None:
    if table.status is Status.PLAYING:
        await tap.update(menus.ending(tap.view(table), tap.caller.manager))
    else:
        await (close if tap.caller.manager else vote_to_end)(tap, table)


@verbs.vote.handler
async def vote_to_end(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(absence.vote_to_end))
    await tap.confirm(why_closed(view) if view.ending else _(_VOTED))


@verbs.unvote.handler
async def withdraw_vote(tap: Tap, table: Table) -> None:
    await tap.change(table, tap.by(absence.withdraw_vote_to_end))
    await tap.confirm(_("Your vote is withdrawn."))


@verbs.close.handler
async def close(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(absence.end_as_manager))
    await tap.confirm(why_closed(view))


@verbs.pause.handler
async def pause(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(pauses.pause))
    await tap.update(menus.more(view, tap.caller.manager))


@verbs.resume.handler
async def resume(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(pauses.resume))
    await show_hand(tap, view, Focus(), fresh=True)


@verbs.async_.handler
async def vote_for_async(tap: Tap, table: Table) -> None:
    view = await tap.change(table, tap.by(pauses.vote_for_async))
    await tap.confirm(_(_VOTED) if view.live else _("The game is async now."))


async def games(tap: Tap) -> None:
    def urgency(view: TableView) -> tuple[bool, float]:
        deadline = view.seats[view.own.seat].deadline if view.own else None
        return not view.awaiting_me, deadline or 0

    views = [tap.view(table) for table in await tap.club.tables_of(tap.caller.user_id, private_too=True)]
    await tap.reply(menus.games(sorted(views, key=urgency), tap.services.slots.origins))
