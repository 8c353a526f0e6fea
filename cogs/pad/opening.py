"""Opening a pad, its rules, and its start."""

from dataclasses import replace

from club.pad import arranging, service
from club.pad.pad import PadReason, PadStage, Sitter
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.hosting import public_language, why_no_table
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.pad import access, routes
from cogs.pad.dismissing import dismiss
from cogs.pad.players import entered_players
from cogs.pad.screens import forms
from cogs.ui.controls import button
from game.rules import Rules


@routes.new_pad.handler
async def new(tap: Tap) -> None:
    player_id = await tap.club.people.player_id(tap.caller.user_id)
    await service.require_room(tap.club, tap.guild_id, player_id)
    if problem := await why_no_table(tap):
        await tap.answer.send_private(problem)
    elif not tap.source.is_form:
        await tap.answer.open_form(
            forms.players(
                _("Who is playing?"),
                routes.new_pad(),
                [Sitter("", user_id=tap.caller.user_id)],
            )
        )
    else:
        tap.services.reposts.admit(tap.caller.user_id)
        players, left_out = await entered_players(tap)
        last = await service.last_rules(tap.club, tap.guild_id, player_id)
        await _open(tap, players, last or (await tap.settings()).default_rules)
        if left_out:
            await tap.answer.edit_or_send(left_out)
        else:
            await dismiss(tap)


@routes.pad_again.handler
async def again(tap: Tap, pad_id: str) -> None:
    """However many of them tap, there is one new pad."""
    async with tap.club.locks[f"again after {pad_id}"]:
        pad = access.to_write(tap, pad_id)
        if (
            following := service.find(tap.club, pad.again)
        ) and following.stage is not PadStage.FINISHED:
            await tap.answer.send_private(
                _(
                    "The next pad is open already, in {place}.",
                    place=f"<#{following.place.channel_id}>",
                )
            )
        elif problem := await why_no_table(tap):
            await tap.answer.send_private(problem)
        else:
            tap.services.reposts.admit(tap.caller.user_id)
            stayed = (
                pad.players[seat]
                for seat in pad.sheet.entry(len(pad.rounds) or 1).playing
            )
            await _open(
                tap, [each for each in stayed if each.name], pad.sheet.rules, pad.id
            )
            await dismiss(tap)


@routes.start_pad.handler
async def start(tap: Tap, pad_id: str) -> None:
    await access.change(tap, access.to_write(tap, pad_id), arranging.start)
    await dismiss(tap)


async def held_rules(tap: Tap, pad_id: str) -> HeldRules:
    pad = access.to_read(tap, pad_id)

    async def edit(edited: Edit) -> None:
        await access.change(
            tap, pad, lambda pad: arranging.set_rules(pad, edited(pad.sheet.rules))
        )

    return HeldRules(
        _("Score pad"),
        pad.sheet.rules,
        edit if pad.lets_write(tap.caller.user_id) else None,
        _("A change counts for every round, those already played too.")
        if pad.sheet.scores
        else "",
        [button(_("Done"), routes.pad_done())],
        PadReason.WRITERS_ONLY,
    )


async def _open(tap: Tap, players: list[Sitter], rules: Rules, after: str = "") -> None:
    person = await tap.person()
    language = await public_language(tap, tap.interaction.locale)
    keeper = Sitter(person.name, person.player.id, tap.caller.user_id)
    pad = service.draw(
        tap.club,
        access.place(tap),
        language,
        keeper,
        players,
        replace(rules, no_clock=False),
    )
    await service.add(tap.club, pad, after)
