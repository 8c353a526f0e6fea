"""The texts for tricks that are decided by a sea monster."""

from typing import NamedTuple

from game.outcomes import Why
from presentation.i18n import N_


class Twist(NamedTuple):
    """The texts for one way in which a sea monster can decide a trick."""

    symbol: str
    why: str
    """The clause that explains the result."""
    cry: str
    """The shout when the trick is over. It may have the winner's `{name}`."""
    meanwhile: str
    """The reminder while the monster lies in a trick that is still being played."""


TWISTS = {
    Why.KRAKEN: Twist(
        symbol="🐙",
        why=N_("the Kraken destroys the trick"),
        cry=N_("**The Kraken** drags it under!"),
        meanwhile=N_("nobody takes it"),
    ),
    Why.WHALE_HIGHEST_NUMBER: Twist(
        symbol="🐳",
        why=N_("under the White Whale the highest number wins"),
        cry=N_("Whale! Top number: **{name}**"),
        meanwhile=N_("top number wins"),
    ),
    Why.WHALE_NO_NUMBER: Twist(
        symbol="🐳",
        why=N_("the White Whale destroys a trick with no numbers"),
        cry=N_("**The Whale** swallows it whole!"),
        meanwhile=N_("top number wins"),
    ),
    Why.STINGRAY_LOWEST_NUMBER: Twist(
        symbol="🐟",
        why=N_("under the Stingray the lowest number wins"),
        cry=N_("Stingray! Lowest: **{name}**"),
        meanwhile=N_("lowest wins"),
    ),
    Why.STINGRAY_NO_NUMBER: Twist(
        symbol="🐟",
        why=N_("the Stingray destroys a trick with no numbers"),
        cry=N_("**The Stingray** sinks it!"),
        meanwhile=N_("lowest wins"),
    ),
}
