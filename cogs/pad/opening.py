"""Opening a pad, and setting it up: players, their order and the rules."""

from dataclasses import replace
from functools import partial

from club.pad import arranging, service
from club.pad.pad import Name, PadReason, Stage
from club.pad.typed import read_guests
from club.refusals import Refused
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.picked import picked_people
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.pad import access, verbs
from cogs.pad.codes import read_seats
from cogs.pad.screens import forms, menus
from cogs.ui.controls import button
from cogs.ui.names import safe
from cogs.ui.text import lines
from game.pad.checks import Impossible
from game.rules import MOST_SEATS, Rules


@verbs.new_pad.handler
async def new(tap: Tap) -> None:
    if problem := await tap.why_no_table():
        await tap.say(problem)
    elif not tap.is_form:
        await tap.ask(forms.players(verbs.new_pad(), [Name("", user_id=tap.caller.user_id)]))
    else:
        players, left_out = await _entered_players(tap)
        last = await service.last_rules(tap.club, tap.guild_id, await tap.club.player_id(tap.caller.user_id))
        await _open(tap, players, last or (await tap.settings()).default_rules)
        await (tap.tell(left_out) if left_out else tap.dismiss())


@verbs.pad_again.handler
async def again(tap: Tap, pad_id: str) -> None:
    """However many of them tap, there is one new pad."""
    async with tap.club.lock(f"again after {pad_id}"):
        pad = access.to_write(tap, pad_id)
        if (following := service.find(tap.club, pad.again)) and following.stage is not Stage.FINISHED:
            await tap.say(_("The next pad is open already, in {place}.", place=f"<#{following.channel_id}>"))
        elif problem := await tap.why_no_table():
            await tap.say(problem)
        else:
            await _open(tap, [each for each in pad.players if each.name], pad.sheet.rules, pad.id)
            await tap.dismiss()


@verbs.pad_players.handler
async def set_players(tap: Tap, pad_id: str) -> None:
    pad = access.to_keep(tap, pad_id)
    arranging.require_setup(pad)
    if not tap.is_form:
        await tap.ask(forms.players(verbs.pad_players(pad.id), pad.players))
        return
    players, left_out = await _entered_players(tap)
    await access.change(tap, pad, partial(arranging.set_players, players=players))
    await (tap.tell(left_out) if left_out else tap.dismiss())


@verbs.pad_order.handler
async def set_order(tap: Tap, pad_id: str, code: str = "") -> None:
    pad = access.to_keep(tap, pad_id)
    arranging.require_setup(pad)
    seats = read_seats(pad, code)
    if len(rest := [seat for seat in range(len(pad.players)) if seat not in seats]) > 1:
        await tap.update(menus.order(pad, seats))
        return
    await access.change(tap, pad, partial(arranging.set_order, seats=seats + rest))
    await tap.dismiss()


@verbs.start_pad.handler
async def start(tap: Tap, pad_id: str) -> None:
    await access.change(tap, access.to_write(tap, pad_id), arranging.start)
    await tap.dismiss()


async def held_rules(tap: Tap, pad_id: str) -> HeldRules:
    pad = access.to_read(tap, pad_id)

    async def edit(edited: Edit) -> None:
        try:
            await access.change(tap, pad, lambda pad: arranging.set_rules(pad, edited(pad.sheet.rules)))
        except Impossible as impossible:
            raise Refused(PadReason.RULES_DO_NOT_FIT, str(impossible.round)) from None

    return HeldRules(
        _("Score pad"),
        pad.sheet.rules,
        edit if pad.is_kept_by(tap.caller.user_id) else None,
        _("A change counts for every round, those already played too.") if pad.sheet.scores else "",
        [button(_("Done"), verbs.pad_done())],
        PadReason.KEEPER_ONLY,
    )


async def _open(tap: Tap, players: list[Name], rules: Rules, after: str = "") -> None:
    tap.services.reposts.admit(tap.caller.user_id)
    person, language = await tap.person(), await tap.public_language(tap.interaction.locale)
    keeper = Name(person.name, person.player.id, tap.caller.user_id)
    rules = replace(rules, no_clock=False)
    pad = service.draw(tap.club, tap.guild_id, tap.channel_id, language, keeper, players, rules)
    await service.add(tap.club, pad, after)


async def _entered_players(tap: Tap) -> tuple[list[Name], str]:
    """And a word about anyone who was left out, so that the rest need not be entered again."""
    entered, known = tap.fields, {str(each.user_id): each for each in picked_people(tap)}
    picked = [known[each] for each in entered.get("members") or () if each in known]
    named = [Name(each.name, user_id=each.user_id) for each in picked if not each.is_bot]
    named += map(Name, read_guests(entered.get("guests") or ""))
    players = [
        each._replace(player_id=(await tap.club.person(each.user_id, "")).player.id) if each.user_id else each
        for each in named[:MOST_SEATS]
    ]
    beyond = ", ".join(safe(each.name) for each in named[MOST_SEATS:][:MOST_SEATS])
    return players, lines(
        _("A bot cannot hold cards, so I left it out.") if any(each.is_bot for each in picked) else None,
        _("A pad has {most} places, so I left out {names}.", most=MOST_SEATS, names=beyond)
        if beyond
        else None,
    )
