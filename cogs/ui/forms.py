"""Forms, which Discord calls modals, and their fields.

A field's `name` is the key under which its value comes back, in `tap.entered.fields`.
"""

import re
from collections.abc import Container

from discord import CheckboxGroupOption, RadioGroupOption, SelectOption, ui

from cogs.ui.controls import Choices, build_options
from cogs.ui.parts import Item

_MAX_TITLE_LENGTH = 45
_MAX_TYPED_LENGTH = 80
_OPENING_SUFFIX = re.compile(r"~[0-9a-f]{1,16}$")


def form(title: str, form_id: str, *parts: Item | str) -> ui.Modal:
    """Return a form made of fields and texts. Empty texts are skipped."""
    modal = ui.Modal(title=title[:_MAX_TITLE_LENGTH], custom_id=form_id, timeout=None)
    for part in parts:
        if not part:
            continue
        if isinstance(part, str):
            modal.add_item(ui.TextDisplay(part))
        else:
            modal.add_item(part)
    # The submission is routed by its id, so discord.py need not wait for it.
    modal.stop()
    return modal


def id_for_opening(form_id: str, interaction_id: int) -> str:
    """Return the form's id with a suffix that differs each time the form is opened.

    A phone may otherwise show the values from the first time that it saw the id.
    """
    return f"{form_id}~{interaction_id:x}"


def id_without_opening(submitted_id: str) -> str:
    """Remove the suffix that `id_for_opening` added to an id, if the id has one."""
    return _OPENING_SUFFIX.sub("", submitted_id)


def labelled(label: str, component: Item, description: str | None = None) -> Item:
    """Return a field made of a component and its label."""
    return ui.Label(text=label, component=component, description=description)


def typed_field(
    name: str,
    label: str,
    value: object,
    hint: str | None = None,
    required: bool = True,
    max_length: int = _MAX_TYPED_LENGTH,
) -> Item:
    """Return a field for one line of text, filled in with `value`."""
    text_input: Item = ui.TextInput(
        custom_id=name,
        default=str(value) or None,  # An empty text is sent as no default at all.
        required=required,
        max_length=max_length,
    )
    return labelled(label, text_input, hint)


def radio_field(name: str, label: str, choices: Choices, chosen: object) -> Item:
    """Return a field of radio buttons."""
    options = build_options(RadioGroupOption, choices, [chosen])
    return labelled(label, ui.RadioGroup(custom_id=name, options=options))


def checkbox_field(
    name: str, label: str, choices: Choices, chosen: Container[object]
) -> Item:
    """Return a field of checkboxes, of which any number may be ticked."""
    options = build_options(CheckboxGroupOption, choices, chosen)
    checkboxes: Item = ui.CheckboxGroup(
        custom_id=name,
        options=options,
        required=False,
        # Without this, Discord wants one tick even in a group that is not required.
        min_values=0,
        max_values=len(options),
    )
    return labelled(label, checkboxes)


def menu_field(
    name: str, label: str, choices: Choices, chosen: object, required: bool = True
) -> Item:
    """Return a field with a menu, in which one option is picked."""
    select: Item = ui.Select(
        custom_id=name,
        options=build_options(SelectOption, choices, [chosen]),
        required=required,
        min_values=1 if required else 0,
    )
    return labelled(label, select)
