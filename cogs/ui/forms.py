"""Forms and their fields."""

import re
from collections.abc import Container

from discord import CheckboxGroupOption, RadioGroupOption, SelectOption, ui

from cogs.ui.controls import Choices, options
from cogs.ui.parts import Item

_OPENING = re.compile(r"~[0-9a-f]{1,16}$")


def id_for_opening(form_id: str, interaction_id: int) -> str:
    """Return an id that is used only once. A phone may show the values from the first time it saw an id."""
    return f"{form_id}~{interaction_id:x}"


def id_without_opening(submitted_id: str) -> str:
    """Return the id that a form was built with. One that lacks the mark of an opening is left as it is."""
    return _OPENING.sub("", submitted_id)


def form(title: str, form_id: str, *parts: Item | str) -> ui.Modal:
    modal = ui.Modal(title=title[:45], custom_id=form_id, timeout=None)
    for part in filter(None, parts):
        modal.add_item(ui.TextDisplay(part) if isinstance(part, str) else part)
    modal.stop()
    return modal


def labelled(label: str, component: Item, description: str | None = None) -> Item:
    return ui.Label(text=label, component=component, description=description)


def typed_field(
    name: str, label: str, value: object, hint: str | None = None, required: bool = True
) -> Item:
    box: Item = ui.TextInput(
        custom_id=name, default=str(value) or None, required=required, max_length=80
    )
    return labelled(label, box, hint)


def one_of(name: str, label: str, offered: Choices, chosen: object) -> Item:
    radios = options(RadioGroupOption, offered, [chosen])
    return labelled(label, ui.RadioGroup(custom_id=name, options=radios))


def any_of(name: str, label: str, offered: Choices, chosen: Container[object]) -> Item:
    boxes = options(CheckboxGroupOption, offered, chosen)
    # Discord wants one tick unless `min_values` says otherwise, even in a group that is not required.
    group: Item = ui.CheckboxGroup(
        custom_id=name,
        options=boxes,
        required=False,
        min_values=0,
        max_values=len(boxes),
    )
    return labelled(label, group)


def menu_field(
    name: str, label: str, offered: Choices, chosen: object, required: bool = True
) -> Item:
    listed = options(SelectOption, offered, [chosen])
    return labelled(
        label,
        ui.Select(
            custom_id=name, options=listed, required=required, min_values=int(required)
        ),
    )
