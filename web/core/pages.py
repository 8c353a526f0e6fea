"""What a page has to do, and the updates that it sends to the browser.

A page is made of regions, each of which is an element with an id. An update replaces
the contents of some of them. What has happened since the last update is told in beats,
such as one for each card, which the browser plays one after another.
"""

from collections.abc import Coroutine, Hashable
from typing import Any, Protocol

from msgspec import Struct

Regions = dict[str, str]
"""The HTML for some regions of a page, by their ids."""


class Beat(Struct, omit_defaults=True):
    """One step of what has happened, and how the page looks after it."""

    regions: Regions
    kind: str = ""
    """The motion that goes with the step. `static/motion.js` has one for each kind."""
    say: str = ""
    """The words for a screen reader."""


class Reaction(Struct):
    """A few fixed words that a seat has sent to the table."""

    seat: int
    text: str
    say: str


class Update(Struct, omit_defaults=True):
    beats: list[Beat] = []
    """The steps to play. The last one leaves the page as it should be now."""
    at_once: Regions = {}
    """The regions that must not wait for the beats, such as the cards to tap."""
    reactions: list[Reaction] = []
    address: str = ""
    """The address at which a reload finds the page as it is now."""

    # The socket fills in the rest.
    answers: int = 0
    """The number of the latest command that has been carried out or refused."""
    refusal: str = ""
    """The reason, in HTML, for which that command was refused."""
    now: float = 0
    """The server's time, by which the browser runs the clocks."""
    version: str = ""

    @property
    def final_regions(self) -> Regions:
        """Every region that the update sets, as it is after the last beat."""
        regions = dict(self.at_once)
        for beat in self.beats:
            regions |= beat.regions
        return regions


class Line(Protocol):
    """The socket, as the page that it carries can use it."""

    def wake(self) -> None:
        """Have the page drawn again soon."""

    def run_aside(self, work: Coroutine[Any, Any, None]) -> None:
        """Do slow work, such as the coach's, without holding up the next command.

        The page is drawn again afterwards. If the work is refused, the person is told.
        """


class LivePage(Protocol):
    """A page as one person has it open."""

    template: str
    """The template of the whole document, which has the page's regions."""
    topic: Hashable
    """The table's id, or the user's id, for whose changes the page is drawn again."""

    async def load(self) -> None:
        """Get the newest state. Raise `Refused` if the person may not see it."""

    async def check_membership(self) -> None:
        """Ask Discord whether the person is still in the server, or raise `Refused`."""

    def draw(self) -> Update:
        """Return the page in its loaded state, after any beats that lead up to it."""

    async def handle(self, command: bytes, line: Line) -> None:
        """Carry out a command in JSON. Raise a refusal, or `msgspec.DecodeError`."""
