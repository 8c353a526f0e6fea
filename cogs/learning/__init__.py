"""Learning the game: the tutorial, the rulebook, the judge and the coach.

Start with `teaching.py`, which has the handlers for the tutorial and the
rulebook. `topic_search.py` finds the rulebook's page for a typed question. The judge
settles a trick played with real cards: `judging.py` has its handlers, and `rulings.py`
the part that the command line shares. `coach.py` has the handlers for reviews and
hints.
"""

from club.learning.coaching import Coach
from cogs.core.commands import Bot, CommandOption, Commands
from cogs.core.services import WayIn

# Importing `coach` joins its handlers to their routes.
from cogs.learning import coach, judging, teaching  # noqa: F401
from cogs.learning.screens.tutorial import learn_button
from presentation.i18n import N_
from presentation.learning.hints import REASONS
from presentation.options import EDITIONS


def setup(bot: Bot) -> None:
    bot.club.features.add(Coach(bot.club))

    # Slots are where a feature adds its own texts and buttons to shared screens.
    slots = bot.services.slots
    slots.reasons |= REASONS
    slots.ways_in.append(WayIn(learn_button, needs_server=False))

    _add_commands(bot.commands)


def _add_commands(commands: Commands) -> None:
    commands.add(
        "learn",
        N_("Learn the game by playing it, in three minutes"),
        teaching.learn_command,
        expansion=CommandOption(
            N_("The cards of the Expansion Pack, if you know the game")
        ),
    )
    commands.add(
        "rules",
        N_("The rules of your table"),
        teaching.rules_command,
        topic=CommandOption(
            N_("What you want to know about"), suggest=teaching.suggest_topics
        ),
    )
    commands.add(
        "judge",
        N_("Settle who takes a trick at a real table"),
        judging.judge_command,
        cards=CommandOption(
            N_("In the order played, such as: green 7, pirate, black 14")
        ),
        edition=CommandOption(
            N_("If left out, the cards' names decide, or else modern"), choices=EDITIONS
        ),
    )
