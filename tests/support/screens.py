"""What must hold for a screen that is read aloud."""

import re

# These stand for a card, a suit, a stake, a place or a computer player.
MEANINGFUL = re.compile("<:\\w+:|[🦜💰🗺🔥⚓💣🎲🥇🥈🥉🤖👉▫✅❌◀▶🟩⬛🔒▁]|☠")
_BUTTON = 2


def all_in_words(message):
    """Assert that the message says nothing by an emoji or a picture alone."""
    controls = message.controls(enabled=False)
    labels = [control["label"] for control in controls if control["type"] == _BUTTON]
    assert not MEANINGFUL.search(message.text + " ".join(labels)), message.text
    assert all(re.search(r"\w", label) for label in labels)
    assert not any("emoji" in card for card in message.cards)
    assert not message.stored.attachments
