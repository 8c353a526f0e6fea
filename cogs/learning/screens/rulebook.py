"""The rules by topic, as they apply at one table."""

from cogs.core.verbs import CHOSEN
from cogs.i18n import _, translated
from cogs.learning import verbs
from cogs.learning.topics import TOPICS
from cogs.ui.cards import suit_text, symbol
from cogs.ui.controls import menu
from cogs.ui.option_words import OPTION_WORDS
from cogs.ui.options import rules_in_brief
from cogs.ui.parts import Screen, screen
from cogs.ui.text import lines, small
from game.cards import ESCAPES, MERMAIDS, PIRATES, SKULL_KING, Suit
from game.rules import Rules


def rulebook(rules: Rules, table_id: str, topic: str) -> Screen:
    hidden = OPTION_WORDS.keys() - {topic, *rules.switches} if table_id else ()
    topics = {key: _(label) for key, label in TOPICS.items() if key not in hidden}
    unused = table_id and topic in OPTION_WORDS and topic not in rules.switches
    applies = _("Not in use at your table") if unused else rules_in_brief(rules)
    return screen(
        lines("### " + _(TOPICS[topic]), small(applies)),
        _(OPTION_WORDS[topic].rule) if topic in OPTION_WORDS else _text(rules, topic),
        menu(verbs.rules(table_id, CHOSEN), _("Topic…"), topics, topic),
    )


def no_such_topic(table_id: str) -> Screen:
    topics = menu(verbs.rules(table_id, CHOSEN), _("Topic…"), translated(TOPICS))
    return screen(_("I have no such topic. Pick one of these."), topics)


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
                _("Black is trump: its lowest card beats every other suit."),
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
            return _(OPTION_WORDS["rascal"].rule)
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
