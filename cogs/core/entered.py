"""The data in an interaction: a button's id, a menu's choices, or a form's fields."""

from collections.abc import Iterator
from typing import Any

import discord

from club.refusals import Reason, Refused
from club.tables.limits import MAX_INPUT_LENGTH
from cogs.ui.forms import id_without_opening


class Entered:
    """What the caller tapped, picked or typed. A handler has this as `tap.entered`."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._type = interaction.type
        self._data: dict[str, Any] = dict(interaction.data or {})

    @property
    def custom_id(self) -> str:
        """The id that the button, menu or form was built with. A command's is empty."""
        custom_id: str = self._data.get("custom_id", "")
        if self._type is discord.InteractionType.modal_submit:
            # A form's id was given a unique suffix when the form was opened.
            return id_without_opening(custom_id)
        return custom_id

    @property
    def command_name(self) -> str:
        return str(self._data.get("name", ""))

    @property
    def choices(self) -> list[str]:
        """Every value that was picked in a menu."""
        return [str(value) for value in self._data.get("values", [])]

    @property
    def choice(self) -> str:
        """The first value that was picked in a menu, or an empty string."""
        choices = self.choices
        return choices[0] if choices else ""

    @property
    def resolved(self) -> dict[str, Any]:
        """Discord's details of the users and members who were picked."""
        return dict(self._data.get("resolved", {}))

    @property
    def fields(self) -> dict[str, Any]:
        """The values that were entered in a form, by the field's id.

        Reading this raises `Refused` if a text is too long.
        """
        fields = {}
        for component in _walk_components(self._data.get("components", [])):
            if "custom_id" not in component:
                continue
            # Menus and checkboxes send a list of "values", and other fields a "value".
            value = component.get("values", component.get("value"))
            if isinstance(value, str) and len(value) > MAX_INPUT_LENGTH:
                raise Refused(Reason.TOO_LONG, str(MAX_INPUT_LENGTH))
            fields[component["custom_id"]] = value
        return fields


def _walk_components(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Yield each component and those inside it. A row holds several, a label one."""
    for component in components:
        yield component
        if component.get("components"):
            yield from _walk_components(component["components"])
        elif component.get("component"):
            yield from _walk_components([component["component"]])
