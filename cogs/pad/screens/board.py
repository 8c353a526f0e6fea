"""A score pad's public message: while it is set up, during the game, and at the end.

The pad's keeper is whoever opened it. A width in ems is in multiples of the font size.
The open round is the one being played. A round is `revealed`, and among the pad's
`shown_rounds`, once its bids are visible to everyone.
"""

from discord import ButtonStyle

from club.pad.pad import KEEPER, KIND, Pad, PadStage
from cogs.house import routes as house_routes
from cogs.pad import routes
from cogs.pad.screens import scores, words
from cogs.pad.screens.corrections import describe_corrections
from cogs.ui.controls import Button, button, packed_rows
from cogs.ui.parts import GOLD, GREEN, GREY, SEA, Screen, divider, screen
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.options import rules_in_brief
from presentation.text import join_lines, join_with_dots, small_print

MAX_FEATS_LISTED = 6


def board(pad: Pad) -> Screen:
    if pad.stage is PadStage.SETUP:
        return _setup_board(pad)
    if pad.stage is PadStage.PLAYING:
        return _playing_board(pad)
    return _finished_board(pad)


# Before the game


def _setup_board(pad: Pad) -> Screen:
    subtitle = _(
        "For a game with real cards, kept by {name}.",
        name=escaped_name(pad.keeper.name),
    )
    has_nothing_to_order = len(pad.players) < 2
    buttons = [
        button(_("Start"), routes.start_pad(pad.id), ButtonStyle.success),
        button(_("Rules"), house_routes.house(KIND, pad.id)),
        button(_("Players"), routes.pad_players(pad.id)),
        button(
            _("Seat order"), routes.pad_order(pad.id), disabled=has_nothing_to_order
        ),
        _more_button(pad),
    ]
    return screen(
        join_lines("### 📝 " + _("Score pad"), small_print(subtitle)),
        _list_players(pad),
        rules_in_brief(pad.sheet.rules),
        below=packed_rows(buttons),
    )


def _list_players(pad: Pad) -> str:
    if not pad.players:
        return small_print(_("Nobody is on it yet."))
    listed = []
    for seat, player in enumerate(pad.players):
        guest_label = None if player.user_id else _("guest")
        out_label = _("sits out") if seat in pad.sheet.entry(1).out else None
        seat_and_name = f"`{seat + 1}` {words.bold_name(pad, seat)}"
        listed.append(join_with_dots(seat_and_name, guest_label, out_label))
    return join_lines(
        *listed, small_print(_("They sit clockwise, and the first leads."))
    )


# During the game


def _playing_board(pad: Pad) -> Screen:
    """Return the round that is being played, if any, above the standings so far."""
    round_number = pad.open_round
    colour = SEA
    if round_number is None:
        heading = "### 📝 " + _("All rounds are in")
        status = _("Add any last bonuses, and tap **Finish**.")
        buttons = [button(_("Finish"), routes.finish_pad(pad.id), ButtonStyle.success)]
    else:
        heading = _round_heading(pad, round_number)
        status = join_lines(
            scores.describe_bids(pad, round_number),
            small_print(_list_feats(pad, round_number)),
        )
        buttons = _entry_buttons(pad, round_number)
        if pad.sheet.entry(round_number).revealed:
            colour = GREEN

    buttons += _bonus_buttons(pad)
    buttons.append(_more_button(pad))
    return screen(
        heading,
        status,
        divider() if pad.sheet.scores else None,
        _standings_with_notes(pad),
        below=packed_rows(buttons),
        colour=colour,
    )


def _round_heading(pad: Pad, round_number: int) -> str:
    title = join_with_dots(
        words.round_of_total(pad, round_number), words.card_count(pad, round_number)
    )
    names = words.short_names(pad, max_ems=6)
    dealer_and_leader = _(
        "**{dealer}** deals · **{leader}** leads",
        dealer=names[pad.sheet.dealer(round_number)],
        leader=names[pad.sheet.leader(round_number)],
    )
    return join_lines(f"### {title}", dealer_and_leader)


def _entry_buttons(pad: Pad, round_number: int) -> list[Button]:
    """Return the buttons for a round's bids, or for its tricks once the bids are in."""
    if pad.sheet.entry(round_number).revealed:
        tricks_id = routes.pad_tricks(pad.id, round_number)
        return [button(_("Enter tricks"), tricks_id, ButtonStyle.success)]

    buttons = []
    # Only a member of the server can bid for themselves. A guest has no user id.
    has_members = any(player.user_id for player in pad.players)
    if has_members:
        own_bid_id = routes.pad_bid(pad.id, round_number)
        buttons.append(button(_("My bid"), own_bid_id, ButtonStyle.primary))
    all_bids_id = routes.pad_bids(pad.id, round_number)
    buttons.append(button(_("Enter bids"), all_bids_id, ButtonStyle.primary))
    return buttons


def _bonus_buttons(pad: Pad) -> list[Button]:
    """Return the buttons that lead to the bonuses of the latest rounds.

    The last scored round gets a button, and so does the open round once its bids are
    in. People often remember a bonus only after they have bid for the next round.
    """
    last_scored_round = len(pad.sheet.scores)
    buttons = []
    for round_number in pad.shown_rounds:
        if round_number >= last_scored_round:
            label = _("Round {number} bonuses", number=round_number)
            buttons.append(button(label, routes.pad_round(pad.id, round_number)))
    return buttons


def _standings_with_notes(pad: Pad) -> str:
    if not pad.sheet.scores:
        return small_print(describe_corrections(pad))

    last_scored_round = len(pad.sheet.scores)
    legend = _(
        "Totals · {round}: won/bid, points",
        round=words.round_title(pad, last_scored_round),
    )
    notes = join_lines(
        scores.describe_missing_tricks(pad, last_scored_round),
        _list_feats(pad, last_scored_round),
        describe_corrections(pad),
    )
    return join_lines(small_print(legend), scores.standings(pad), small_print(notes))


def _list_feats(pad: Pad, round_number: int) -> str:
    """List the last few of a round's feats, such as captures and wagers."""
    names = words.short_names(pad, max_ems=5)
    entry = pad.sheet.entry(round_number)
    feats = list(words.describe_feats(names, entry).values())
    if len(feats) > MAX_FEATS_LISTED:
        return join_lines("…", *feats[-MAX_FEATS_LISTED:])
    return join_lines(*feats)


# After the game


def _finished_board(pad: Pad) -> Screen:
    subtitle = join_with_dots(
        _("Score pad"),
        _("kept by {name}", name=escaped_name(pad.names[KEEPER])),
        words.early_end_note(pad),
    )
    buttons = [
        button(_("Again, same people"), routes.pad_again(pad.id), ButtonStyle.success),
        button(_("Spreadsheet"), routes.pad_csv(pad.id)),
        _more_button(pad),
    ]
    if pad.is_abandoned:
        buttons.insert(1, button(_("Play on"), routes.resume_pad(pad.id)))
    details = join_lines(subtitle, words.why_no_winner(pad))
    return screen(
        join_lines(f"## {words.result_headline(pad)}", small_print(details)),
        scores.podium(pad),
        join_lines(scores.final_standings(pad), small_print(describe_corrections(pad))),
        below=packed_rows(buttons),
        colour=GREY if pad.is_abandoned else GOLD,
    )


# The parts that several stages share


def _more_button(pad: Pad) -> Button:
    return button(_("More"), routes.pad(pad.id))
