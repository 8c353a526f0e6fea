"""All else that can be done with one pad, and the questions that come first."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from club.pad.pad import KEEPER, KIND, Pad, PadStage
from club.people.players import Caller
from cogs.house import routes as house
from cogs.i18n import _
from cogs.pad import routes
from cogs.pad.codes import seats_code
from cogs.pad.screens import board, scores, words
from cogs.pad.screens.rounds import round_menu
from cogs.ui.controls import Button, button, packed, row, ticks
from cogs.ui.names import plain, safe
from cogs.ui.options import rules_in_brief
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import dotted, full_time, lines, small
from game.rules import MIN_SEATS


def more(pad: Pad, caller: Caller, note: str = "") -> Screen:
    is_over, may_write = pad.stage is PadStage.FINISHED, pad.lets_write(caller.user_id)
    about = dotted(
        full_time(pad.opened_at), _("kept by {name}", name=safe(pad.names[KEEPER]))
    )
    everyone = ", ".join(words.name(pad, seat) for seat in range(len(pad.players)))
    return screen(
        lines(
            "### " + (board.headline(pad) if is_over else "📝 " + _("Score pad")),
            small(
                lines(
                    about,
                    rules_in_brief(pad.sheet.rules),
                    board.how_far(pad) if is_over else None,
                )
            ),
        ),
        scores.picture(pad),
        scores.final_standings(pad) if is_over else scores.standings(pad) or everyone,
        note,
        _sitting_out(pad) if may_write else None,
        round_menu(pad, _("Correct a round…") if may_write else _("See a round…")),
        below=packed(_offers(pad, caller)),
    )


def _sitting_out(pad: Pad) -> Item | None:
    if not pad.open_round or len(pad.players) <= MIN_SEATS:
        return None
    names = {seat: plain(pad.names[seat]) for seat in range(len(pad.players))}
    out = pad.sheet.entry(pad.open_round).out
    offered = {seat: _("{name} sits out", name=name) for seat, name in names.items()}
    return ticks(
        routes.pad_out(pad.id, pad.seating),
        _("Somebody leaves or sits out…"),
        offered,
        out,
    )


def _offers(pad: Pad, caller: Caller) -> Iterator[Button]:
    yield button(_("Done"), routes.pad_done(), ButtonStyle.success)
    yield button(_("Rules"), house.house(KIND, pad.id))
    if pad.sheet.scores:
        yield button(_("CSV"), routes.pad_csv(pad.id))
    if pad.lets_write(caller.user_id):
        yield button(_("Post it here"), routes.repost_pad(pad.id))
        if pad.open_round:
            yield button(
                _("Add players") if pad.shown_rounds else _("Players"),
                routes.pad_players(pad.id),
            )
            yield button(_("Seat order"), routes.pad_order(pad.id))
        if pad.open_round and pad.sheet.scores:
            yield button(_("End early"), routes.finish_pad(pad.id, 1))
        if pad.stage is PadStage.FINISHED and pad.sheet.open_round:
            yield button(_("Play on"), routes.resume_pad(pad.id))
    if pad.seat_of(caller.user_id) is not None:
        yield button(_("Take me off…"), routes.leave_pad(pad.id))
    if pad.is_kept_by(caller.user_id) or caller.manager:
        yield button(_("Delete…"), routes.delete_pad(pad.id), ButtonStyle.danger)


def order(pad: Pad, so_far: Sequence[int]) -> Screen:
    question = _("Who leads the first round?")
    if so_far:
        question = _(
            "Who sits to the left of {name}?", name=words.name(pad, so_far[-1])
        )
    rest = (
        button(
            plain(pad.names[seat]),
            routes.pad_order(pad.id, pad.seating, seats_code([*so_far, seat])),
            ButtonStyle.primary,
        )
        for seat in range(len(pad.players))
        if seat not in so_far
    )
    return screen(
        lines(question, small(" → ".join(safe(pad.names[seat]) for seat in so_far))),
        below=packed([*rest, button(_("Cancel"), routes.pad_done())]),
    )


def confirm_leaving(pad: Pad) -> Screen:
    question = _(
        "Take your name off this pad's players for good? Any scores stay, as nobody's. "
        "If you are only going home, go back and sit out instead."
    )
    leave = button(_("Take me off"), routes.leave_pad(pad.id, 1), ButtonStyle.danger)
    return screen(question, row(button(_("Back"), routes.pad(pad.id)), leave))


def confirm_deleting(pad: Pad) -> Screen:
    question = _(
        "Delete this pad for good? It leaves the history and everyone's statistics."
    )
    delete = button(_("Delete"), routes.delete_pad(pad.id, 1), ButtonStyle.danger)
    return screen(question, row(button(_("Keep it"), routes.pad(pad.id)), delete))
