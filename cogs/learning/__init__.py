"""Help, the rules, the tutorial, the judge and the coach."""

from functools import partial

from club.learning.coaching import Coach
from cogs.core.commands import Bot, Input
from cogs.i18n import N_
from cogs.learning import coach, teaching  # noqa: F401  (handlers join their routes on import)
from cogs.learning.screens.coach import REASONS
from cogs.learning.screens.help import help_screen, ways_in
from cogs.ui.options import EDITIONS


def setup(bot: Bot) -> None:
    services, add = bot.services, bot.commands.add
    bot.club.features.add(Coach(bot.club))
    services.slots.reasons |= REASONS
    services.slots.ways_in.append(ways_in)
    services.slots.joined.append(partial(teaching.greet, services.post))

    topic = Input(N_("What you want to know about"), suggest=teaching.topic_suggestions)
    cards = Input(N_("In the order played, such as: green 7, pirate, black 14"))
    edition = Input(
        N_("If left out, the cards' names decide, or else modern"), EDITIONS
    )
    pack = Input(N_("The cards of the Expansion Pack, if you know the game"))
    add(
        "learn",
        N_("Learn the game by playing it, in three minutes"),
        teaching.start_learning,
        expansion=pack,
    )
    add("rules", N_("The rules of your table"), teaching.rules_typed, topic=topic)
    add(
        "judge",
        N_("Settle who takes a trick at a real table"),
        teaching.judge,
        cards=cards,
        edition=edition,
    )
    add(
        "help",
        N_("What this bot can do"),
        lambda tap: tap.answer.send_private(help_screen()),
    )
