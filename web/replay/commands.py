"""What the buttons of a replay send."""

from web.ui.commands import ClosePanel, Command, Look, OpenPanel


class Step(Command, frozen=True):
    """Go on by that many positions, or back if the number is negative."""

    by: int


class GoTo(Command, frozen=True):
    step: int


class ShowHand(Command, frozen=True):
    seat: int


ReplayCommand = Step | GoTo | ShowHand | Look | OpenPanel | ClosePanel
