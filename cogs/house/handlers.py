"""Changing rules. Whatever comes of a tap, the answer is the screen as it now is."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from club.house import presets
from club.refusals import Refused
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.routes import Malformed, parse
from cogs.core.tap import Tap
from cogs.house import routes
from cogs.house.screens import forms
from cogs.house.screens.rules import (
    SAVED,
    SWITCH_GROUPS,
    confirm_deleting,
    rules_screen,
)
from cogs.house.typed_points import read_points
from cogs.i18n import _
from cogs.ui.names import safe
from cogs.ui.reasons import REFUSALS, explain
from cogs.ui.rule_choices import CUSTOM
from game.presets import PRESETS
from game.rules import Edition, Rules
from game.schedules import read_schedule


@routes.house.handler
async def open_screen(tap: Tap, kind: str, key: str) -> None:
    await show(tap, kind, key)


async def show(tap: Tap, kind: str, key: str, note: str = "") -> None:
    held, saved = (
        await _held(tap, kind, key),
        await presets.saved(tap.club, tap.guild_id),
    )
    await tap.answer.edit_or_send(
        rules_screen(kind, key, held, saved, tap.caller.manager, note)
    )


@routes.house_preset.handler
async def use_preset(tap: Tap, kind: str, key: str) -> None:
    async def use() -> None:
        if tap.entered.choice.startswith(SAVED):
            chosen = await presets.named(
                tap.club, tap.guild_id, tap.entered.choice.removeprefix(SAVED)
            )
        else:
            chosen = parse(PRESETS.__getitem__, tap.entered.choice)
        await _apply(tap, kind, key, lambda _rules: chosen)

    await _attempt(tap, kind, key, use)


@routes.house_edition.handler
async def set_edition(tap: Tap, kind: str, key: str) -> None:
    await _edit(
        tap,
        kind,
        key,
        lambda rules: replace(rules, edition=parse(Edition, tap.entered.choice)),
    )


@routes.house_switches.handler
async def set_switches(tap: Tap, kind: str, key: str, group: str) -> None:
    _placeholder, options = parse(SWITCH_GROUPS.__getitem__, group)
    ticked = tap.entered.choices

    def switched(rules: Rules) -> Rules:
        """Unticking a switch takes its parts with it."""
        unticked = set(rules.switches).difference(ticked)
        on = [
            each
            for each in options
            if each.name in ticked and not (each.needs and each.needs[0] in unticked)
        ]
        switches: dict[str, Any] = {each.name: each in on for each in options}
        return replace(rules, **switches)

    await _edit(tap, kind, key, switched)


@routes.house_rounds.handler
async def set_rounds(tap: Tap, kind: str, key: str) -> None:
    if tap.entered.choice == CUSTOM:
        await tap.answer.open_form(
            forms.rounds_form(kind, key, (await _held(tap, kind, key)).rules)
        )
        return
    typed = tap.entered.fields.get("sizes") or tap.entered.choice
    await _edit(
        tap, kind, key, lambda rules: replace(rules, hand_sizes=read_schedule(typed))
    )


@routes.house_points.handler
async def set_points(tap: Tap, kind: str, key: str, group: str) -> None:
    """One bad field does not lose the others."""
    if group not in forms.POINT_GROUPS:
        raise Malformed
    rules = (await _held(tap, kind, key)).rules
    if not (points := forms.points_in(group, rules)):
        await show(
            tap,
            kind,
            key,
            "⚠️ " + _("The rules have changed, and those points are no longer in play."),
        )
    elif not tap.source.is_form:
        await tap.answer.open_form(forms.points_form(kind, key, group, rules))
    else:
        fields = tap.entered.fields
        typed = {
            point: (fields[point] or "").strip() for point in points if point in fields
        }
        read = {
            point: read_points(point, text) if text else rules.book[point]
            for point, text in typed.items()
        }
        good = {point: value for point, value in read.items() if value is not None}
        note = forms.not_saved(
            group, ((point, typed[point]) for point in typed if point not in good)
        )
        await _edit(tap, kind, key, lambda rules: rules.with_points(good), note)


@routes.book_points.handler
async def reset_points(tap: Tap, kind: str, key: str) -> None:
    await _edit(tap, kind, key, lambda rules: replace(rules, points=()))


@routes.save_preset.handler
async def save_preset(tap: Tap, kind: str, key: str) -> None:
    guild_id, rules = tap.managed_guild_id, (await _held(tap, kind, key)).rules

    async def save() -> str:
        name, replaced = await presets.save(
            tap.club, guild_id, tap.entered.fields.get("name") or "", rules
        )
        if replaced:
            return _(
                "The preset **{name}** now has these rules.",
                name=safe(name, presets.LONGEST_NAME),
            )
        return _("Saved as **{name}**.", name=safe(name, presets.LONGEST_NAME))

    if tap.source.is_form:
        await _attempt(tap, kind, key, save)
    else:
        await tap.answer.open_form(forms.name_form(kind, key))


@routes.delete_preset.handler
async def delete_preset(tap: Tap, kind: str, key: str, confirmed: str = "") -> None:
    guild_id = tap.managed_guild_id
    name = confirmed or tap.entered.choice
    if not confirmed:
        rules = await presets.named(tap.club, guild_id, name)
        await tap.answer.edit_or_send(confirm_deleting(kind, key, name, rules))
        return
    await presets.delete(tap.club, guild_id, name)
    await show(
        tap,
        kind,
        key,
        _('The preset "{typed}" has been deleted.', typed=safe(name, 60)),
    )


async def _held(tap: Tap, kind: str, key: str) -> HeldRules:
    holder = parse(tap.services.slots.rule_holders.__getitem__, kind)
    held: HeldRules = await holder(tap, key)
    return held


async def _apply(tap: Tap, kind: str, key: str, edit: Edit) -> None:
    if not (held := await _held(tap, kind, key)).edit:
        raise Refused(held.why_not)
    await held.edit(edit)


async def _edit(tap: Tap, kind: str, key: str, edit: Edit, note: str = "") -> None:
    await _attempt(tap, kind, key, lambda: _apply(tap, kind, key, edit), note)


async def _attempt(
    tap: Tap,
    kind: str,
    key: str,
    deed: Callable[[], Awaitable[str | None]],
    note: str = "",
) -> None:
    """A menu goes on showing a refused choice until it is drawn again."""
    try:
        note = await deed() or note
    except REFUSALS as refusal:
        note = f"⚠️ {explain(refusal, tap.services.slots.reasons)}"
    await show(tap, kind, key, note)
