"""The handlers of the rules screen.

`kind` and `key` say whose rules are meant, such as "lobby" and the id of that lobby. A
"switch" or "option" is an optional rule that is either on or off. A "preset" is a set
of rules that is saved under a name.

Whether a change is saved or refused, the answer is the screen with the current rules.
A menu would otherwise go on showing a choice that was refused.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import replace
from typing import Any

from club.house import presets
from club.refusals import Refused
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.routes import MalformedId, parse
from cogs.core.tap import Tap
from cogs.house import routes
from cogs.house.screens import forms
from cogs.house.screens.rules import (
    SAVED_PRESET_PREFIX,
    SWITCH_GROUPS,
    confirm_deleting,
    rules_screen,
)
from cogs.house.typed_points import read_points
from cogs.ui.rule_choices import CUSTOM
from game.options.option import Option
from game.points import Point
from game.presets import PRESETS
from game.rules import Edition, Rules
from game.schedules import read_schedule
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.reasons import REFUSALS, explain

_MAX_QUOTED_NAME_LENGTH = 60


@routes.house.handler
async def open_rules_screen(tap: Tap, kind: str, key: str) -> None:
    await _show_rules(tap, kind, key)


# Changing the rules


@routes.house_edition.handler
async def set_edition(tap: Tap, kind: str, key: str) -> None:
    def with_chosen_edition(rules: Rules) -> Rules:
        return replace(rules, edition=parse(Edition, tap.entered.choice))

    await _edit_and_show(tap, kind, key, with_chosen_edition)


@routes.house_switches.handler
async def set_switches(tap: Tap, kind: str, key: str, group: str) -> None:
    """Save the switches of one menu, as they are ticked."""
    # `parse` turns the `KeyError` for an unknown group into `MalformedId`.
    options = parse(SWITCH_GROUPS.__getitem__, group).options
    ticked = tap.entered.choices
    await _edit_and_show(
        tap, kind, key, lambda rules: _with_switches(rules, options, ticked)
    )


def _with_switches(
    rules: Rules, options: Iterable[Option], ticked: Collection[str]
) -> Rules:
    """Return the rules with each of these options on only if its name is ticked.

    Unticking a switch also turns off the options that need it.
    """
    # This also has the switches that are on in other menus. That does no harm, since an
    # option is always in the same menu as the switch that it needs.
    on_before_but_unticked = set(rules.switches).difference(ticked)
    switches: dict[str, Any] = {}
    for option in options:
        if option.needs and option.needs.switch in on_before_but_unticked:
            switches[option.name] = False
        else:
            switches[option.name] = option.name in ticked
    return replace(rules, **switches)


@routes.house_rounds.handler
async def set_rounds(tap: Tap, kind: str, key: str) -> None:
    """Save hand sizes from the menu or the form, or open the form for custom ones."""
    if tap.entered.choice == CUSTOM:
        held = await _load_held_rules(tap, kind, key)
        await tap.answer.open_form(forms.rounds_form(kind, key, held.rules))
        return

    # The form sends typed sizes, and the menu sends the name of a list of sizes.
    schedule = tap.entered.fields.get("sizes") or tap.entered.choice
    await _edit_and_show(
        tap, kind, key, lambda rules: replace(rules, hand_sizes=read_schedule(schedule))
    )


@routes.house_points.handler
async def set_points(tap: Tap, kind: str, key: str, group: str) -> None:
    """Open the form for a group of points, or save it once it is submitted."""
    if group not in forms.POINT_GROUPS:
        raise MalformedId
    held = await _load_held_rules(tap, kind, key)

    if not forms.points_in(group, held.rules):
        warning = _("The rules have changed, and those points are no longer in play.")
        await _show_rules(tap, kind, key, note="⚠️ " + warning)
    elif tap.source.is_form:
        await _save_points_form(tap, kind, key, group, held.rules)
    else:
        await tap.answer.open_form(forms.points_form(kind, key, group, held.rules))


async def _save_points_form(
    tap: Tap, kind: str, key: str, group: str, rules: Rules
) -> None:
    """Save every field that can be read, and warn of the others.

    An empty field stands for the rulebook's value.
    """
    fields = tap.entered.fields
    values: dict[Point, int] = {}
    unreadable: list[tuple[Point, str]] = []
    for point in forms.points_in(group, rules):
        if point not in fields:
            continue
        typed = (fields[point] or "").strip()
        value = read_points(point, typed) if typed else rules.book[point]
        if value is None:
            unreadable.append((point, typed))
        else:
            values[point] = value

    warnings = forms.not_saved(group, unreadable)
    # The values go into the latest rules, in case `rules` is out of date by then.
    await _edit_and_show(
        tap, kind, key, lambda latest: latest.with_points(values), note=warnings
    )


@routes.book_points.handler
async def reset_points(tap: Tap, kind: str, key: str) -> None:
    await _edit_and_show(tap, kind, key, lambda rules: replace(rules, points=()))


# Presets


@routes.house_preset.handler
async def use_preset(tap: Tap, kind: str, key: str) -> None:
    async def apply_preset() -> None:
        preset = await _load_chosen_preset(tap)
        await _apply_edit(tap, kind, key, lambda _rules: preset)

    await _attempt_and_show(tap, kind, key, apply_preset)


async def _load_chosen_preset(tap: Tap) -> Rules:
    """Return the rules of the preset chosen in the menu: the server's, or built in."""
    choice = tap.entered.choice
    if choice.startswith(SAVED_PRESET_PREFIX):
        name = choice.removeprefix(SAVED_PRESET_PREFIX)
        return await presets.load_preset(tap.club, tap.guild_id, name)
    built_in: Rules = parse(PRESETS.__getitem__, choice)
    return built_in


@routes.save_preset.handler
async def save_preset(tap: Tap, kind: str, key: str) -> None:
    """Open the form for a preset's name, or save the preset once that is submitted."""
    guild_id = tap.managed_guild_id  # This refuses anyone without Manage Server.
    held = await _load_held_rules(tap, kind, key)
    if not tap.source.is_form:
        await tap.answer.open_form(forms.name_form(kind, key))
        return

    async def save_and_confirm() -> str:
        typed_name = tap.entered.fields.get("name") or ""
        preset = await presets.save(tap.club, guild_id, typed_name, held.rules)
        name = escaped_name(preset.name, presets.MAX_PRESET_NAME_LENGTH)
        if preset.replaced_another:
            return _("The preset **{name}** now has these rules.", name=name)
        return _("Saved as **{name}**.", name=name)

    await _attempt_and_show(tap, kind, key, save_and_confirm)


@routes.delete_preset.handler
async def delete_preset(
    tap: Tap, kind: str, key: str, confirmed_name: str = ""
) -> None:
    """Ask about deleting the preset chosen in the menu, or delete it once confirmed."""
    guild_id = tap.managed_guild_id
    if not confirmed_name:
        name = tap.entered.choice
        rules = await presets.load_preset(tap.club, guild_id, name)
        await tap.answer.edit_or_send(confirm_deleting(kind, key, name, rules))
        return

    await presets.delete(tap.club, guild_id, confirmed_name)
    quoted_name = escaped_name(confirmed_name, _MAX_QUOTED_NAME_LENGTH)
    note = _('The preset "{typed}" has been deleted.', typed=quoted_name)
    await _show_rules(tap, kind, key, note)


# The steps that the handlers share


async def _edit_and_show(
    tap: Tap, kind: str, key: str, edit: Edit, note: str = ""
) -> None:
    """Try to edit the rules, and show them with the note or with the refusal."""
    await _attempt_and_show(
        tap, kind, key, lambda: _apply_edit(tap, kind, key, edit), note
    )


async def _attempt_and_show(
    tap: Tap,
    kind: str,
    key: str,
    action: Callable[[], Awaitable[str | None]],
    note: str = "",
) -> None:
    """Run an action, and then show the rules with a note.

    A refusal, or any text that the action returns, takes the place of the given note.
    """
    try:
        confirmation = await action()
    except REFUSALS as refusal:
        note = f"⚠️ {explain(refusal, tap.services.slots.reasons)}"
    else:
        if confirmation:
            note = confirmation
    await _show_rules(tap, kind, key, note)


async def _apply_edit(tap: Tap, kind: str, key: str, edit: Edit) -> None:
    """Edit the rules and save them. Raise `Refused` if the caller may not."""
    held = await _load_held_rules(tap, kind, key)
    if held.apply_edit is None:
        raise Refused(held.refusal_reason)
    await held.apply_edit(edit)


async def _show_rules(tap: Tap, kind: str, key: str, note: str = "") -> None:
    held = await _load_held_rules(tap, kind, key)
    saved_presets = await presets.load_presets(tap.club, tap.guild_id)
    await tap.answer.edit_or_send(
        rules_screen(kind, key, held, saved_presets, tap.caller.manager, note)
    )


async def _load_held_rules(tap: Tap, kind: str, key: str) -> HeldRules:
    """Return the rules of a lobby or other holder, and whether the caller may edit."""
    load_rules = parse(tap.services.slots.rule_holders.__getitem__, kind)
    held: HeldRules = await load_rules(tap, key)
    return held
