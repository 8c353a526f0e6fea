"""The private screen behind a pad's More button, and the questions that it leads to.

A pad is the score sheet for a game with real cards. Its writers are its players and its
keeper, who opened it. `pad.seating_version` goes into ids so that a tap is refused if
the seats have changed since the screen was drawn.
"""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from club.pad.guest_names import is_guest
from club.pad.pad import KEEPER, KIND, Pad, PadStage
from club.people.players import Caller
from cogs.core.routes import CHOSEN
from cogs.house import routes as house_routes
from cogs.pad import routes
from cogs.pad.codes import encode_seats
from cogs.pad.screens import scores, words
from cogs.pad.screens.rounds import round_menu
from cogs.ui.controls import Button, button, menu, menu_of_many, packed_rows, row
from cogs.ui.parts import Item, Screen, screen
from game.rules import MIN_SEATS
from presentation.i18n import _
from presentation.names import escaped_name, name_for_label
from presentation.options import rules_in_brief
from presentation.text import full_time, join_lines, join_with_dots, small_print

# These are the last arguments of ids, in which a yes is written as 1.
_CONFIRMED = 1
_EARLY = 1


def more(pad: Pad, caller: Caller, note: str = "") -> Screen:
    """Return a pad's standings, with everything that this caller can do with it."""
    if pad.lets_write(caller.user_id):
        menus = [_sitting_out_menu(pad), round_menu(pad, _("Correct a round…"))]
    else:
        menus = [round_menu(pad, _("See a round…"))]
    if pad.lets_write(caller.user_id) or caller.manager:
        menus.append(_guests_menu(pad))
    return screen(
        _heading(pad),
        _standings_or_names(pad),
        scores.score_sheet(pad),
        note,
        *menus,
        below=packed_rows(_buttons_for_caller(pad, caller)),
    )


def _heading(pad: Pad) -> str:
    kept_by = _("kept by {name}", name=escaped_name(pad.names[KEEPER]))
    details = join_lines(
        join_with_dots(full_time(pad.opened_at), kept_by),
        rules_in_brief(pad.sheet.rules),
    )
    if pad.stage is PadStage.FINISHED:
        title = words.result_headline(pad)
        details = join_lines(
            details, words.early_end_note(pad), words.why_no_winner(pad)
        )
    else:
        title = "📝 " + _("Score pad")
    return join_lines("### " + title, small_print(details))


def _standings_or_names(pad: Pad) -> str:
    if pad.stage is PadStage.FINISHED:
        return scores.final_standings(pad)
    if pad.sheet.scores:
        return scores.standings(pad)
    return ", ".join(words.bold_name(pad, seat) for seat in range(len(pad.players)))


def _sitting_out_menu(pad: Pad) -> Item | None:
    """Return a menu for ticking who sits out, or None if nobody could."""
    if not pad.open_round or len(pad.players) <= MIN_SEATS:
        return None
    choices = {
        seat: _("{name} sits out", name=name_for_label(pad.names[seat]))
        for seat in range(len(pad.players))
    }
    return menu_of_many(
        routes.pad_out(pad.id, pad.seating_version),
        _("Somebody leaves or sits out…"),
        choices,
        chosen=pad.sheet.entry(pad.open_round).out,
    )


def _guests_menu(pad: Pad) -> Item | None:
    choices = {
        seat: name_for_label(pad.names[seat])
        for seat, player in enumerate(pad.players)
        if is_guest(player)
    }
    menu_id = routes.pad_guest_in(pad.id, pad.seating_version, CHOSEN)
    return menu(menu_id, _("Rename or join a guest…"), choices)


def _buttons_for_caller(pad: Pad, caller: Caller) -> Iterator[Button]:
    yield button(_("Done"), routes.pad_done(), ButtonStyle.success)
    yield button(_("Rules"), house_routes.house(KIND, pad.id))
    if pad.sheet.scores:
        yield button(_("Spreadsheet"), routes.pad_csv(pad.id))
    if pad.lets_write(caller.user_id):
        yield from _buttons_for_writers(pad)
    if pad.seat_of(caller.user_id) is not None:
        yield button(_("Take me off…"), routes.leave_pad(pad.id))
    if pad.is_kept_by(caller.user_id) or caller.manager:
        yield button(_("Delete…"), routes.delete_pad(pad.id), ButtonStyle.danger)


def _buttons_for_writers(pad: Pad) -> Iterator[Button]:
    yield button(_("Post it here"), routes.repost_pad(pad.id))
    if pad.open_round:
        has_revealed_bids = bool(pad.shown_rounds)
        players_label = _("Add players") if has_revealed_bids else _("Players")
        yield button(players_label, routes.pad_players(pad.id))
        yield button(_("Seat order"), routes.pad_order(pad.id))
        if pad.sheet.scores:
            yield button(_("End early"), routes.finish_pad(pad.id, _EARLY))

    # A finished pad has no open round, but its sheet has one if rounds were left.
    ended_early = pad.stage is PadStage.FINISHED and pad.sheet.open_round is not None
    if ended_early:
        yield button(_("Play on"), routes.resume_pad(pad.id))


def order(pad: Pad, picked_seats: Sequence[int]) -> Screen:
    """Return the question of who sits next, after the seats picked so far."""
    if picked_seats:
        last_picked = words.bold_name(pad, picked_seats[-1])
        question = _("Who sits to the left of {name}?", name=last_picked)
    else:
        question = _("Who leads the first round?")
    order_so_far = " → ".join(escaped_name(pad.names[seat]) for seat in picked_seats)

    buttons = []
    for seat in range(len(pad.players)):
        if seat in picked_seats:
            continue
        seats_code = encode_seats([*picked_seats, seat])
        pick_id = routes.pad_order(pad.id, pad.seating_version, seats_code)
        buttons.append(
            button(name_for_label(pad.names[seat]), pick_id, ButtonStyle.primary)
        )
    buttons.append(button(_("Cancel"), routes.pad_done()))
    return screen(
        join_lines(question, small_print(order_so_far)), below=packed_rows(buttons)
    )


def confirm_leaving(pad: Pad) -> Screen:
    question = _(
        "Take your name off this pad's players for good? Any scores stay, as nobody's. "
        "If you are only going home, go back and sit out instead."
    )
    back = button(_("Back"), routes.pad(pad.id))
    leave_id = routes.leave_pad(pad.id, _CONFIRMED)
    leave = button(_("Take me off"), leave_id, ButtonStyle.danger)
    return screen(question, row(back, leave))


def confirm_deleting(pad: Pad) -> Screen:
    question = _(
        "Delete this pad for good? It leaves the history and everyone's statistics."
    )
    keep = button(_("Keep it"), routes.pad(pad.id))
    delete_id = routes.delete_pad(pad.id, _CONFIRMED)
    delete = button(_("Delete"), delete_id, ButtonStyle.danger)
    return screen(question, row(keep, delete))
