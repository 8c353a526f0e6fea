"""A message that the bot has sent to the fake Discord, and reading what it shows."""

import time
from dataclasses import dataclass, field

from tests.support.loopback import payloads

# These are Discord's message flags. A message made of components has no `content`.
EPHEMERAL = 1 << 6
IS_MADE_OF_COMPONENTS = 1 << 15


@dataclass
class Posted:
    id: int
    channel: int
    body: dict
    """The JSON that the bot last sent for this message."""
    private: bool = False
    sent_at: float = field(default_factory=time.monotonic)
    edited_at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return self.body.get("content") or text_of(self._components)

    @property
    def _components(self):
        return self.body.get("components", [])

    def edit(self, body):
        self.body = body
        self.edited_at = time.monotonic()

    def ids(self, route):
        """Return the ids of the enabled controls that have that route."""
        ids = []
        for control in walk(self._components):
            control_id = control.get("custom_id", "")
            if control_id.startswith(f"{route}:") and not control.get("disabled"):
                ids.append(control_id)
        return ids

    @property
    def offered_moves(self):
        """The ids of a hand's buttons that make a move which the game awaits."""
        # A bid keeps its buttons once it is made, so only the text shows if it is due.
        if "How many tricks" in self.text:
            return self.ids("bid")
        return self.ids("play")

    @property
    def offered_answers(self):
        """The ids of a hand's buttons that answer an offer, or pass a result."""
        return self.ids("accept") + self.ids("skip") + self.ids("lose_the_rest")[:2]

    def payload(self):
        flags = self.body.get("flags", 0)
        if self.private:
            flags |= EPHEMERAL
        return payloads.message(self.id, self.channel, self._components, flags)


def walk(components):
    """Yield each component, followed by all that it holds."""
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        if "accessory" in component:
            yield from walk([component["accessory"]])


def text_of(components):
    texts = [part["content"] for part in walk(components) if "content" in part]
    return "\n".join(texts)
