"""The menu for somebody who starts the bot at a terminal, and has no token yet."""

from enum import Enum

from cli import EXIT_INTERRUPTED, Failed, terminal

_MENU = """\
Skull King has no Discord token yet. What would you like to do?

  1. Set up the bot for your Discord server, and start it.
  2. Play a game against the computer in your browser, with no Discord.
  3. See the demo: the bot on a simulated Discord, in your browser.
"""


class Choice(Enum):
    SET_UP = "set up"
    PLAY = "play"
    DEMO = "demo"
    QUIT = "quit"


_CHOICES_BY_ANSWER = {
    **dict.fromkeys(["", "1", "setup", "set up", "set-up"], Choice.SET_UP),
    **dict.fromkeys(["2", "play", "game"], Choice.PLAY),
    **dict.fromkeys(["3", "demo"], Choice.DEMO),
    **dict.fromkeys(["q", "quit", "exit"], Choice.QUIT),
}


def ask() -> Choice:
    print(_MENU)
    try:
        return terminal.ask_choice(
            "Type 1, 2 or 3, and press Enter [1]: ",
            _CHOICES_BY_ANSWER,
            reminder="That is not one of the choices. To leave, type q.",
        )
    except EOFError:
        raise Failed("\nNothing was started.") from None
    except KeyboardInterrupt:
        raise Failed("\nNothing was started.", EXIT_INTERRUPTED) from None
