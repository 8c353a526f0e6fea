"""What is said of the tricks that a sea monster turns."""

from typing import NamedTuple

from cogs.i18n import N_
from game.outcomes import Why


class Twist(NamedTuple):
    symbol: str
    why: str
    cry: str
    meanwhile: str
    """While its card lies in a trick that is still being played."""


TWISTS = {
    Why.KRAKEN: Twist(
        "🐙",
        N_("the Kraken destroys the trick"),
        N_("**The Kraken** drags it under!"),
        N_("nobody takes it"),
    ),
    Why.WHALE_HIGHEST_NUMBER: Twist(
        "🐳",
        N_("under the White Whale the highest number wins"),
        N_("Whale! Top number: **{name}**"),
        N_("top number wins"),
    ),
    Why.WHALE_NO_NUMBER: Twist(
        "🐳",
        N_("the White Whale destroys a trick with no numbers"),
        N_("**The Whale** swallows it whole!"),
        N_("top number wins"),
    ),
    Why.STINGRAY_LOWEST_NUMBER: Twist(
        "🐟",
        N_("under the Stingray the lowest number wins"),
        N_("Stingray! Lowest: **{name}**"),
        N_("lowest wins"),
    ),
    Why.STINGRAY_NO_NUMBER: Twist(
        "🐟",
        N_("the Stingray destroys a trick with no numbers"),
        N_("**The Stingray** sinks it!"),
        N_("lowest wins"),
    ),
}
