"""Opening a new pad, setting its rules, and starting it.

A pad is the score sheet for a game with real cards. Its keeper is whoever opened it.
"""

from dataclasses import replace

from club.pad import arranging, seating, service
from club.pad.pad import Pad, PadPlayer, PadReason, PadStage
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.hosting import public_language, why_no_table
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.dismissing import dismiss
from cogs.pad.players import read_players_form
from cogs.pad.screens import forms
from cogs.ui.controls import button
from game.rules import Rules
from presentation.i18n import _


@routes.new_pad.handler
async def open_new_pad(tap: Tap) -> None:
    """Ask who is playing, and open a pad for them once that form is submitted.

    The pad starts with the rules of the caller's last pad, or else the server's.
    """
    access.require_not_barred(tap)
    player_id = await tap.club.people.player_id(tap.caller.user_id)
    # A keeper can have only so many pads open, and only where a table may be opened.
    await service.require_room(tap.club, tap.guild_id, player_id)
    problem = await why_no_table(tap)
    if problem:
        await tap.answer.send_private(problem)
        return

    if not tap.source.is_form:
        # The form picks members by their ids, and so needs no name.
        caller = PadPlayer(name="", user_id=tap.caller.user_id)
        form = forms.players(_("Who is playing?"), routes.new_pad(), [caller])
        await tap.answer.open_form(form)
        return

    tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
    players, left_out_note = await read_players_form(tap)
    rules = await service.find_last_rules(tap.club, tap.guild_id, player_id)
    if rules is None:
        settings = await tap.settings()
        rules = settings.default_rules
    await service.add(tap.club, await _new_pad_here(tap, players, rules))

    if left_out_note:
        await tap.answer.edit_or_send(left_out_note)
    else:
        await dismiss(tap)


@routes.pad_again.handler
async def open_next_pad(tap: Tap, pad_id: str) -> None:
    """Open another pad for the same people and rules, unless it is open already."""
    access.require_not_barred(tap)
    # The lock makes sure of one new pad, however many of the players tap at once.
    async with tap.club.locks[f"again after {pad_id}"]:
        pad = access.get_writable_pad(tap, pad_id)
        problem = await _why_no_next_pad(tap, pad)
        if problem:
            await tap.answer.send_private(problem)
            return

        tap.services.repost_limit.count_or_refuse(tap.caller.user_id)
        empty_pad = await _new_pad_here(tap, [], pad.sheet.rules)
        next_pad = seating.seat_same_people(empty_pad, earlier=pad)
        await service.add(tap.club, next_pad, after=pad.id)
        await dismiss(tap)


@routes.start_pad.handler
async def start_pad(tap: Tap, pad_id: str) -> None:
    pad = access.get_writable_pad(tap, pad_id)
    await access.change_pad(tap, pad, arranging.start)
    await dismiss(tap)


async def load_held_rules(tap: Tap, pad_id: str) -> HeldRules:
    """Return what the shared rules screen needs to show and change a pad's rules."""
    pad = access.get_readable_pad(tap, pad_id)

    async def save_edit(edit: Edit) -> None:
        def with_edited_rules(latest: Pad) -> Pad:
            rules = edit(latest.sheet.rules)
            return arranging.set_rules(latest, tap.caller.user_id, rules)

        await access.change_pad(tap, pad, with_edited_rules)

    warning = ""
    if pad.sheet.scores:
        warning = _("A change counts for every round, those already played too.")
    return HeldRules(
        title=_("Score pad"),
        rules=pad.sheet.rules,
        apply_edit=save_edit if pad.lets_write(tap.caller.user_id) else None,
        aside=warning,
        buttons=[button(_("Done"), routes.pad_done())],
        refusal_reason=PadReason.WRITERS_ONLY,
    )


async def _why_no_next_pad(tap: Tap, pad: Pad) -> str | None:
    """Explain why no pad can follow this one in the tapped channel, or return None."""
    next_pad = service.find(tap.club, pad.next_pad_id)
    if next_pad and next_pad.stage is not PadStage.FINISHED:
        channel = f"<#{next_pad.place.channel_id}>"
        return _("The next pad is open already, in {place}.", place=channel)
    return await why_no_table(tap)


async def _new_pad_here(tap: Tap, players: list[PadPlayer], rules: Rules) -> Pad:
    """Return a pad for the tapped channel, kept by the caller. It is not stored yet."""
    person = await tap.person()
    language = await public_language(tap, tap.interaction.locale)
    keeper = PadPlayer(
        person.name, player_id=person.player.id, user_id=tap.caller.user_id
    )
    return service.new_pad(
        tap.club,
        place=access.place_for_new_board(tap),
        language=language,
        keeper=keeper,
        players=players,
        # A pad is never timed, so "No clock" should not show among its rules.
        rules=replace(rules, no_clock=False),
    )
