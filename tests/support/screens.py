"""What must hold for a screen that is read aloud."""

import re

# Whatever stands for a card, a suit, a stake, a place or a computer player.
MEANINGFUL = re.compile("<:\\w+:|[🦜💰🗺🔥⚓💣🎲🥇🥈🥉🤖👉▫✅❌◀▶🟩⬛🔒▁]|☠")


def all_in_words(message):
    buttons = [each for each in message.controls(enabled=False) if each["type"] == 2]
    assert not MEANINGFUL.search(
        message.text + " ".join(each["label"] for each in buttons)
    ), message.text
    assert all(re.search(r"\w", each["label"]) for each in buttons)
    assert not any("emoji" in each for each in message.cards)
    assert not message.stored.attachments
