"""The rules by topic, as they apply at one table."""

import discord

from cogs.i18n import N_, _
from cogs.ui.cards import suit_text, symbol
from cogs.ui.options import OPTIONS, rules_in_brief
from cogs.ui.parts import CHOSEN, Screen, custom_id, lines, menu, screen, small
from game.cards import ESCAPES, MERMAIDS, PIRATES, SKULL_KING, Suit
from game.rules import Rules

TOPICS = {
    "basics": N_("How to play"),
    "tricks": N_("Who takes the trick"),
    "following": N_("Following suit"),
    "scoring": N_("Scoring"),
    "bonuses": N_("Bonuses"),
    **{name: label for name, (label, _about) in OPTIONS.items()},
}
_OPTION_RULES = {
    "kraken": N_(
        "The Kraken destroys the trick: nobody takes it, and it pays no bonus. Whoever would have won "
        "leads next. If the White Whale is in the same trick, the one played later acts."
    ),
    "whale": N_(
        "Under the White Whale no special card can win. The highest number does, whatever its suit; of "
        "equals, the first. With no number the trick is destroyed, and whoever would have won leads next."
    ),
    "loot": N_(
        "Loot plays as an Escape, and allies you with whoever takes the trick. If you both make your bids, "
        "you each get 20."
    ),
    "powers": N_(
        "Win a trick with a named Pirate, and you use its power at once. After the last trick only "
        "Harry's works.\n"
        "- **Rosie**: name who leads next\n"
        "- **Bendt**: draw two undealt cards, then discard any two\n"
        "- **Rascal**: wager 0, 10 or 20 on making your bid\n"
        "- **Juanita**: see the undealt cards\n"
        "- **Harry**: raise or lower your bid by one"
    ),
    "rascal": N_(
        "A round is worth 10 for each card dealt, plus your bonuses. An exact bid earns all of it, one "
        "off earns half, and anything else nothing. A zero bid is not special."
    ),
    "cannonball": N_(
        "When the bids are shown, everyone picks in secret. **Grapeshot** is plain Rascal scoring. "
        "A **cannonball** pays 15 for each card dealt plus bonuses, but only for an exact bid."
    ),
    "graybeard": N_(
        "Graybeard is a third hand for two players. He turns up his top card, ignores suit, and never "
        "bids or scores. He plays second, unless he took the last trick and leads."
    ),
}


def rulebook(rules: Rules, table_id: str, topic: str) -> Screen:
    options = [
        discord.SelectOption(label=_(label), value=key, default=key == topic)
        for key, label in TOPICS.items()
        if key not in OPTIONS or key in (topic, *rules.switches) or not table_id
    ]
    unused = table_id and topic in OPTIONS and topic not in rules.switches
    return screen(
        lines(
            "### " + _(TOPICS[topic]),
            small(_("Not in use at your table") if unused else rules_in_brief(rules)),
        ),
        _(_OPTION_RULES[topic]) if topic in OPTIONS else _text(rules, topic),
        menu(custom_id("rules", table_id, CHOSEN), _("Topic…"), options),
    )


def _text(rules: Rules, topic: str) -> str:
    match topic:
        case "basics":
            return lines(
                _(
                    "Each round, look at your cards and bid in secret how many tricks you will take. "
                    "Then everyone plays one card to each trick, and its winner leads the next. **Exact "
                    "bids score best**, and the highest total after the last round wins."
                ),
                _ranking(rules),
            )
        case "tricks":
            wild = _("Scary Mary") if rules.classic else _("Tigress")
            return lines(
                _ranking(rules),
                _(
                    "Of equal special cards, the first wins. A Mermaid who meets the Skull King wins "
                    "even if a Pirate is there. **{card}**: a Pirate or an Escape, as you choose when "
                    "you play her.",
                    card=wild,
                ),
            )
        case "following":
            return lines(
                _("A special card is always legal. A number must be of the suit to follow, if you hold one."),
                _("The first number played sets the suit.")
                if rules.classic
                else _(
                    "The first number sets the suit, if only Escapes came before it. If another special "
                    "card did, there is no suit to follow."
                ),
            )
        case "scoring" if rules.rascal:
            return _(_OPTION_RULES["rascal"])
        case "scoring":
            return _(
                "- **Exact bid**: 20 a trick, plus bonuses\n"
                "- **Missed bid**: −10 for each trick over or under\n"
                "- **Zero bid**: 10 for each card dealt if you take no trick, and minus as much if you do"
            )
        case _ if rules.classic:
            return _(
                "With an exact bid:\n"
                "- **30** for each Pirate, and Scary Mary, that your Skull King captures\n"
                "- **50** when your Mermaid captures the Skull King"
            )
        case _:
            return _(
                "With an exact bid:\n- **10** for each 14 in your tricks, and **20** for the black one\n"
                "- **20** for each Mermaid that your Pirate captures\n"
                "- **30** for each Pirate that your Skull King captures\n"
                "- **40** when your Mermaid captures the Skull King"
            )


def _ranking(rules: Rules) -> str:
    return _(
        "From the top:\n"
        "1. {king} Skull King, who loses only to a Mermaid\n"
        "2. {pirate} Pirate\n"
        "3. {mermaid} Mermaid\n"
        "4. the highest {trump}\n"
        "5. the highest card of the suit that was led\n"
        "6. {escape} Escape",
        trump=suit_text(rules, Suit.BLACK),
        king=symbol(rules, SKULL_KING),
        pirate=symbol(rules, PIRATES[0]),
        mermaid=symbol(rules, MERMAIDS[0]),
        escape=symbol(rules, ESCAPES[0]),
    )
