"""The short texts that a score pad's screens share, such as names and titles."""

from collections import Counter

from club.clocks.units import DAY
from club.pad.pad import MAX_IDLE_SECONDS, Pad
from game.pad.entry import RoundEntry
from game.pad.feats import Deed, Feat
from presentation import phrases
from presentation.fitting import cut_apart
from presentation.i18n import N_, _, ngettext, wants_words
from presentation.names import escaped_name
from presentation.text import join_with_dots, round_name

_IDLE_DAYS = round(MAX_IDLE_SECONDS / DAY)

# Players


def bold_name(pad: Pad, seat: int) -> str:
    return f"**{escaped_name(pad.names[seat])}**"


def short_names(pad: Pad, max_ems: float) -> list[str]:
    """Return the names by seat, cut to a width so that no two come out the same.

    The width is in multiples of the font's size. A reader who has asked for words in
    place of emojis and pictures gets the whole names.
    """
    names = [pad.names[seat] for seat in range(len(pad.players))]
    if not wants_words():
        names = cut_apart(names, max_ems)
    return [escaped_name(name) for name in names]


# Rounds


def round_title(pad: Pad, round_number: int) -> str:
    """Return a title such as "Round 3" or "Tiebreak 1"."""
    return round_name(round_number, len(pad.sheet.rules.hand_sizes))


def round_of_total(pad: Pad, round_number: int) -> str:
    """Return a title such as "Round 3 of 10" or "Tiebreak 1"."""
    scheduled_count = len(pad.sheet.rules.hand_sizes)
    if round_number > scheduled_count:
        return round_title(pad, round_number)
    return phrases.round_of(round_number, scheduled_count)


def round_and_cards(pad: Pad, round_number: int) -> str:
    """Return a title such as "Round 3 · 3 cards"."""
    return join_with_dots(round_title(pad, round_number), card_count(pad, round_number))


def card_count(pad: Pad, round_number: int) -> str:
    return ngettext("{n} card", "{n} cards", pad.sheet.cards_dealt(round_number))


# Feats, which are the captures and other things that a seat did in a round

_DEEDS_WITHOUT_AMOUNT = {
    Deed.FOURTEEN: N_("Took a green, yellow or purple 14"),
    Deed.BLACK_FOURTEEN: N_("Took the black 14"),
    Deed.SKULL_KING: N_("Mermaid took the Skull King"),
    Deed.CON: N_("Captured First Mate Con"),
    Deed.SEVEN: N_("Took a new 7"),
    Deed.EIGHT: N_("Took a new 8"),
    Deed.LOOT: N_("Loot made an alliance"),
}


def describe_feats(names: list[str], entry: RoundEntry) -> dict[Feat, str]:
    """Return a line for each of a round's feats, with a count on any that repeats."""
    descriptions = {}
    for feat, count in Counter(entry.feats).items():
        players = " + ".join(names[seat] for seat in feat.seats)
        description = f"{players}: {describe_deed(feat.deed, feat.amount)}"
        if count > 1:
            description += f" ×{count}"
        descriptions[feat] = description
    return descriptions


def describe_deed(deed: Deed, amount: int) -> str:
    """Put a kind of feat into words. `amount` is a count, wager or change of bid."""
    match deed:
        case Deed.PIRATES:
            return ngettext(
                "Skull King took {n} Pirate", "Skull King took {n} Pirates", amount
            )
        case Deed.MERMAIDS:
            return ngettext(
                "Pirate took {n} Mermaid", "Pirate took {n} Mermaids", amount
            )
        case Deed.MONSTERS:
            return ngettext(
                "Locker took {n} sea monster", "Locker took {n} sea monsters", amount
            )
        case Deed.WAGER:
            return _("Rascal wagered {points}", points=amount)
        case Deed.REBID if amount > 0:
            return _("Harry raised the bid by 1")
        case Deed.REBID:
            return _("Harry lowered the bid by 1")
        case _:
            return _(_DEEDS_WITHOUT_AMOUNT[deed])


def name_catch(deed: Deed, amount: int) -> str:
    """Name the cards that were taken in one of the `COMMON_CAPTURES`."""
    match deed:
        case Deed.FOURTEEN:
            return _("Coloured 14")
        case Deed.BLACK_FOURTEEN:
            return _("Black 14")
        case Deed.PIRATES:
            return ngettext("{n} Pirate", "{n} Pirates", amount)
        case Deed.MERMAIDS:
            return _("Mermaid")
        case _:
            return _("Skull King")


# The end of the game


def result_headline(pad: Pad) -> str:
    """Name the winners of a finished pad, or say that it has none."""
    if pad.is_abandoned:
        return _("Abandoned, with no winner")
    winners = [bold_name(pad, seat) for place, seat in pad.sheet.ranking if place == 1]
    return "👑 " + ngettext(
        "{names} wins!",
        "{names} share the win!",
        len(winners),
        names=", ".join(winners),
    )


def early_end_note(pad: Pad) -> str:
    """Say after how many rounds a finished game ended, unless all were played."""
    if not pad.sheet.open_round:  # No round was left to play.
        return ""
    return ngettext(
        "ended early, after {n} round",
        "ended early, after {n} rounds",
        len(pad.sheet.scores),
    )


def why_no_winner(pad: Pad) -> str:
    """Explain why a pad counts as abandoned, or return "" if it does not."""
    if not pad.is_abandoned:
        return ""
    if pad.timed_out:
        return _("It closed after {days} days without an entry.", days=_IDLE_DAYS)
    return _("A win takes a third of the rounds.")
