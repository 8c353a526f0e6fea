"""A pad's public message, from setting up to the podium."""

from discord import ButtonStyle

from club.pad.pad import KEEPER, KIND, Pad, PadStage
from cogs.house import routes as house
from cogs.i18n import _, ngettext
from cogs.pad import routes
from cogs.pad.screens import scores, words
from cogs.ui.controls import Button, button, packed
from cogs.ui.names import safe
from cogs.ui.options import rules_in_brief
from cogs.ui.parts import GOLD, GREEN, SEA, Screen, divider, screen
from cogs.ui.text import dotted, lines, small

FEATS_LISTED = 6


def board(pad: Pad) -> Screen:
    return {
        PadStage.SETUP: _setting_up,
        PadStage.PLAYING: _playing,
        PadStage.FINISHED: _finished,
    }[pad.stage](pad)


def _setting_up(pad: Pad) -> Screen:
    seats = (
        dotted(
            f"`{seat + 1}` {words.name(pad, seat)}",
            None if each.user_id else _("guest"),
        )
        for seat, each in enumerate(pad.players)
    )
    about = _("For a game with real cards, kept by {name}.", name=safe(pad.keeper.name))
    order = (
        _("They sit clockwise, and the first leads.")
        if pad.players
        else _("Nobody is on it yet.")
    )
    buttons = [
        button(_("Start"), routes.start_pad(pad.id), ButtonStyle.success),
        button(_("Rules"), house.house(KIND, pad.id)),
        button(_("Players"), routes.pad_players(pad.id)),
        button(
            _("Seat order"), routes.pad_order(pad.id), disabled=len(pad.players) < 2
        ),
        _more(pad),
    ]
    return screen(
        lines("### 📝 " + _("Score pad"), small(about)),
        lines(*seats, small(order)),
        rules_in_brief(pad.sheet.rules),
        below=packed(buttons),
    )


def _playing(pad: Pad) -> Screen:
    sheet, number = pad.sheet, pad.open_round
    if number is None:
        now = [
            "### 📝 " + _("All rounds are in"),
            _("Add any last bonuses, and tap **Finish**."),
        ]
        buttons = [button(_("Finish"), routes.finish_pad(pad.id), ButtonStyle.success)]
    else:
        entry, names = sheet.entry(number), words.short_names(pad, 6)
        who = _(
            "**{dealer}** deals · **{leader}** leads",
            dealer=names[sheet.dealer(number)],
            leader=names[sheet.leader(number)],
        )
        now = [
            lines(
                f"### {dotted(words.which_round(pad, number), words.cards(pad, number))}",
                who,
            ),
            lines(
                scores.bids(pad, entry, sheet.cards_dealt(number)),
                small(_feats(pad, number)),
            ),
        ]
        buttons = _for_the_round(pad, number)
    # The last round's may be remembered after the next bids are in.
    bonuses = (
        button(_("Round {number} bonuses", number=each), routes.pad_round(pad.id, each))
        for each in pad.shown_rounds
        if each >= len(sheet.scores)
    )
    return screen(
        *now,
        divider() if sheet.scores else None,
        _so_far(pad),
        below=packed([*buttons, *bonuses, _more(pad)]),
        colour=GREEN if number and sheet.entry(number).revealed else SEA,
    )


def _for_the_round(pad: Pad, number: int) -> list[Button]:
    if pad.sheet.entry(number).revealed:
        return [
            button(
                _("Enter tricks"),
                routes.pad_tricks(pad.id, number),
                ButtonStyle.success,
            )
        ]
    own = [button(_("My bid"), routes.pad_bid(pad.id, number), ButtonStyle.primary)]
    every = button(
        _("Enter bids"), routes.pad_bids(pad.id, number), ButtonStyle.primary
    )
    return [*own * any(each.user_id for each in pad.players), every]


def _so_far(pad: Pad) -> str:
    if not (last := len(pad.sheet.scores)):
        return small(_correction(pad))
    key = _("Totals · {round}: won/bid, points", round=words.round_title(pad, last))
    notes = lines(scores.missing_tricks(pad, last), _feats(pad, last), _correction(pad))
    return lines(small(key), scores.standings(pad), small(notes))


def _feats(pad: Pad, number: int) -> str:
    feats = [*words.feats(words.short_names(pad, 5), pad.sheet.entry(number)).values()]
    return lines("…" * (len(feats) > FEATS_LISTED), *feats[-FEATS_LISTED:])


def _correction(pad: Pad) -> str:
    if not pad.correction:
        return ""
    which = words.round_title(pad, pad.correction.round)
    return "✏️ " + _(
        "{round}: corrected by {name}",
        round=which,
        name=safe(pad.names[pad.correction.by]),
    )


def _finished(pad: Pad) -> Screen:
    buttons = [
        button(_("Again, same people"), routes.pad_again(pad.id), ButtonStyle.success),
        button(_("CSV"), routes.pad_csv(pad.id)),
        _more(pad),
    ]
    about = dotted(
        _("Score pad"), _("kept by {name}", name=safe(pad.names[KEEPER])), how_far(pad)
    )
    return screen(
        lines(f"## {headline(pad)}", small(about)),
        scores.picture(pad),
        lines(scores.final_standings(pad), small(_correction(pad))),
        below=packed(buttons),
        colour=GOLD,
    )


def headline(pad: Pad) -> str:
    winners = [words.name(pad, seat) for place, seat in pad.sheet.ranking if place == 1]
    return "👑 " + ngettext(
        "{names} wins!",
        "{names} share the win!",
        len(winners),
        names=", ".join(winners),
    )


def how_far(pad: Pad) -> str:
    """Empty for a game that was played to its end."""
    ended = ngettext(
        "ended early, after {n} round",
        "ended early, after {n} rounds",
        len(pad.sheet.scores),
    )
    return ended if pad.sheet.open_round else ""


def _more(pad: Pad) -> Button:
    return button(_("More"), routes.pad(pad.id))
