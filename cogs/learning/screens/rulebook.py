"""The rules by topic, as they apply at one table."""

from cogs.core.routes import CHOSEN
from cogs.i18n import N_, _, translated
from cogs.learning import routes
from cogs.learning.screens.tutorial import pack_button
from cogs.learning.topics import CARDS_OF_THE_PACK, TOPICS
from cogs.ui.cards import suit_text, symbol
from cogs.ui.controls import menu, row
from cogs.ui.option_words import OPTION_WORDS, at_these_points
from cogs.ui.options import points_text, rules_in_brief
from cogs.ui.parts import Screen, screen
from cogs.ui.text import lines, small
from game.cards import CON, ESCAPES, MERMAIDS, PIRATES, SKULL_KING, Suit
from game.options import OF_THE_HOUSE
from game.points import Point
from game.rules import Rules

_OF_THE_PACK = {
    "seconds": N_(
        "Each suit has a second 7 and 8, which play as any number. Each new 8 in your tricks adds "
        "{eight} to your bonuses, and each new 7 takes {seven} off: your own too. Of equals, the first wins."
    ),
    "either": N_(
        "Each suit has a card that you play as a 0 or as a 14. It follows and sets the suit as any number "
        "does, and pays no bonus. Even a 0 beats an Escape, and a black 0 is trump."
    ),
    "wild": N_(
        "The Wild 15 is always legal, and holding it never binds you to a suit. It joins the green, yellow "
        "or purple that was led, as its highest card. Where black was led it has no suit, and can win only "
        "under the White Whale. With no suit to follow, you name its colour."
    ),
    "mary": N_(
        "Mary Thorne is a sixth Pirate. With pirate powers, when she wins you name a player, yourself if you "
        "like. A card is drawn at random from that hand, and must be played to the next trick, whatever the "
        "suit. Only its holder knows which."
    ),
}


def rulebook(rules: Rules, table_id: str, topic: str) -> Screen:
    in_use = {key for key in TOPICS if not table_id or _is_in_use(rules, key)}
    topics = {
        key: _(label) for key, label in TOPICS.items() if key in in_use or key == topic
    }
    applies = (
        rules_in_brief(rules) if topic in in_use else _("Not in use at your table")
    )
    rule = (
        OPTION_WORDS[topic].rule if topic in OPTION_WORDS else _OF_THE_PACK.get(topic)
    )
    return screen(
        lines("### " + _(TOPICS[topic]), small(applies)),
        lines(
            at_these_points(rules, rule) if rule else _text(rules, topic),
            _at_this_table(rules, topic),
        ),
        menu(routes.rules(table_id, CHOSEN), _("Topic…"), topics, topic),
        row(
            pack_button()
            if topic == "pack" or (topic == "basics" and rules.pack)
            else None
        ),
    )


def _is_in_use(rules: Rules, topic: str) -> bool:
    if topic == "house":
        return bool(rules.points) or any(
            option.is_house_rule for option in rules.options
        )
    if topic in CARDS_OF_THE_PACK:
        return CARDS_OF_THE_PACK[topic][0] in rules.deck
    return topic in rules.switches or topic not in OPTION_WORDS


def _at_this_table(rules: Rules, topic: str) -> str:
    """What another option adds to the topic."""
    if topic == "powers" and rules.pack:
        return "- " + _("**Mary**: name a player, who must play a random card next")
    if topic in ("pack", "graybeard") and rules.pack and rules.graybeard:
        return _(
            "With Graybeard, the 0/14s and the Wild 15 are left out, since he could not declare them."
        )
    if topic in ("scoring", "rascal", "cannonball"):
        return _what_else_changes_the_score(rules, topic)
    if topic in ("seconds", "locker") and not rules.bonus_after_miss:
        return _("These points count only with an exact bid.")
    return (
        _(OPTION_WORDS["no_mermaids"].rule)
        if topic in ("tricks", "con") and rules.no_mermaids
        else ""
    )


def _what_else_changes_the_score(rules: Rules, topic: str) -> str:
    switches = [
        name for name in ("cannonball", "bonus_after_miss") if name in rules.switches
    ]
    return lines(*(_(OPTION_WORDS[name].rule) for name in switches if name != topic))


def no_such_topic(table_id: str) -> Screen:
    topics = menu(routes.rules(table_id, CHOSEN), _("Topic…"), translated(TOPICS))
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
            mermaid = _(
                "A Mermaid who meets the Skull King wins even if a Pirate is there."
            )
            return lines(
                _ranking(rules),
                _("Black is trump: its lowest card beats every other suit."),
                " ".join(
                    [
                        _("Of equal special cards, the first wins."),
                        *[mermaid] * (not rules.no_mermaids),
                        _(
                            "**{card}**: a Pirate or an Escape, as you choose when you play her.",
                            card=wild,
                        ),
                    ]
                ),
            )
        case "following":
            return lines(
                _(
                    "A special card is always legal. A number must be of the suit to follow, if you hold one."
                ),
                _("The first number played sets the suit.")
                if rules.classic
                else _(
                    "The first number sets the suit, if only Escapes came before it. If another special "
                    "card did, there is no suit to follow."
                ),
                _(
                    "The Stingray, the Locker, the Plank and the Volley leave it open, as an Escape does."
                )
                if rules.pack
                else None,
            )
        case "scoring" if rules.rascal:
            return _(OPTION_WORDS["rascal"].rule)
        case "scoring":
            scoring = N_(
                "- **Exact bid**: {trick} a trick, plus bonuses\n"
                "- **Missed bid**: −{miss} for each trick over or under\n"
                "- **Zero bid**: {zero} for each card dealt if you take no trick, and minus as much if you do"
            )
            return at_these_points(rules, scoring)
        case "house":
            return _house_rules(rules)
        case _:
            return _bonuses(rules)


def _bonuses(rules: Rules) -> str:
    scary_mary = N_(
        "**{pirate}** for each Pirate, and Scary Mary, that your Skull King captures"
    )
    texts = {
        Point.FOURTEEN: N_(
            "**{fourteen}** for each 14 in your tricks, and **{black_fourteen}** for the black one"
        ),
        Point.MERMAID: N_("**{mermaid}** for each Mermaid that your Pirate captures"),
        Point.PIRATE: scary_mary
        if rules.classic
        else N_("**{pirate}** for each Pirate that your Skull King captures"),
        Point.SKULL_KING: N_(
            "**{skull_king}** when your Mermaid captures the Skull King"
        ),
        Point.EIGHT: N_(
            "**{eight}** for each new 8 in your tricks, and **−{seven}** for each new 7"
        ),
        Point.CON: N_("**{con}** when your Skull King or Mermaid captures Con"),
        Point.MONSTER: N_(
            "**{monster}** for each sea monster that your Locker takes out"
        ),
    }
    paying = [
        point for point in rules.earnable if rules.worth[point] or rules.book[point]
    ]
    listed = [
        f"- {at_these_points(rules, text)}"
        for point, text in texts.items()
        if point in paying
    ]
    if rules.bonus_after_miss:
        return lines(_("Whether or not you make your bid:"), *listed)
    if not rules.rascal:
        return lines(_("With an exact bid:"), *listed)
    return lines(
        _("In full with an exact bid, and half when one off:"),
        *listed,
        _("The points of the Expansion Pack need an exact bid.")
        if rules.pack
        else None,
        _("After a cannonball, every bonus needs an exact bid.")
        if rules.cannonball
        else None,
    )


def _house_rules(rules: Rules) -> str:
    """Those in use, or if there are none, all that a table could have."""
    switches = [
        each.name
        for each in OF_THE_HOUSE
        if each in rules.options or not _is_in_use(rules, "house")
    ]
    words = (OPTION_WORDS[name] for name in switches)
    return lines(
        _("A host can set points and switches under **House rules** in the lobby."),
        *(f"- **{_(each.label)}**: {_(each.rule)}" for each in words),
        "- " + _("House points: {points}", points=points_text(rules.points))
        if rules.points
        else None,
    )


def _ranking(rules: Rules) -> str:
    king = (
        _("Skull King")
        if rules.no_mermaids
        else _("Skull King, who loses only to a Mermaid")
    )
    con = (
        _("First Mate Con")
        if rules.no_mermaids
        else _("Con, who also loses to a Mermaid")
    )
    ranks = [
        f"{symbol(rules, SKULL_KING)} {king}",
        f"{symbol(rules, CON)} {con}" if rules.con else None,
        f"{symbol(rules, PIRATES[0])} " + _("Pirate"),
        None if rules.no_mermaids else f"{symbol(rules, MERMAIDS[0])} " + _("Mermaid"),
        _("the highest {trump}", trump=suit_text(rules, Suit.BLACK)),
        _("the highest card of the suit that was led"),
        f"{symbol(rules, ESCAPES[0])} " + _("Escape"),
    ]
    return lines(
        _("From the top:"),
        *(f"{n}. {rank}" for n, rank in enumerate(filter(None, ranks), start=1)),
    )
