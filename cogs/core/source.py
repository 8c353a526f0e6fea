"""What a tap (an interaction) came from: a command, a form, or a kind of message."""

import discord

from cogs.delivery.open_hands import OpenHands


class TapSource:
    """The kind of thing that was tapped. A handler has this as `tap.source`.

    A form that was opened from a message counts as both a form and that message.
    """

    def __init__(self, interaction: discord.Interaction, hands: OpenHands) -> None:
        self._interaction = interaction
        self._message = interaction.message
        self._hands = hands

    @property
    def is_form(self) -> bool:
        return self._interaction.type is discord.InteractionType.modal_submit

    @property
    def is_message(self) -> bool:
        return self._message is not None

    @property
    def is_ephemeral(self) -> bool:
        """Whether the tapped message is ephemeral, so that only the caller sees it."""
        return self._message is not None and self._message.flags.ephemeral

    @property
    def is_open_hand(self) -> bool:
        """Whether the tapped message is a private hand that the bot keeps current."""
        if self._message is None:
            return False
        return self._hands.is_open(self._interaction.channel_id or 0, self._message.id)

    def is_deleted_hand_at(self, table_id: str) -> bool:
        """Return whether the tap was on a hand that a newer message has replaced."""
        if self._message is None:
            return False
        user_id = self._interaction.user.id
        return self._hands.is_deleted(table_id, user_id, self._message.id)

    @property
    def is_lasting_dm(self) -> bool:
        """Whether the tapped message is a DM and not ephemeral: a hand or a ping."""
        in_dm = self._interaction.guild_id is None
        return in_dm and self.is_message and not self.is_ephemeral
