"""A score pad's bids, scores and standings, as lines of text and as a picture.

Widths are in ems, which are multiples of the font's size.
"""

from functools import partial

from club.pad.pad import Pad
from cogs.pad.screens import words
from cogs.ui.parts import Picture
from cogs.ui.pictures import charts
from cogs.ui.pictures.canvas import drawable_name
from cogs.ui.pictures.score_sheet import SheetCell, SheetRow
from cogs.ui.score_sheet import score_sheet_picture
from game.outcomes import Score
from game.pad.entry import RoundEntry
from presentation import phrases
from presentation.fitting import PLAIN_LINE_EMS, wrap_cells
from presentation.i18n import _, ngettext
from presentation.names import name_for_label
from presentation.results import itemised_score
from presentation.text import (
    EN_SPACE,
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    signed,
    small_print,
    symbol_or_words,
)

_DIGIT_WIDE_SPACE = "\u2007"

_BIDS_LINE_EMS = PLAIN_LINE_EMS + 4
"""The width at which the list of bids wraps, a little more than a phone's line."""


# One round


def describe_round(pad: Pad, round_number: int) -> str:
    """List each player's score in a round, or the bids if it is not scored yet."""
    sheet = pad.sheet
    if round_number > len(sheet.scores):
        return describe_bids(pad, round_number)

    names = words.short_names(pad, max_ems=7)
    listed = []
    for seat in sheet.entry(round_number).playing:
        score = sheet.scores[round_number - 1][seat]
        listed.append(f"**{names[seat]}**{EN_SPACE}{_describe_score(score)}")
        has_points_besides_bid = score.points != score.base
        # Captures and extras are itemised even if they earned nothing, as after a miss.
        if has_points_besides_bid or score.captured or score.extras:
            listed.append(small_print(itemised_score(score)))
    return join_lines(*listed, small_print(describe_missing_tricks(pad, round_number)))


def describe_bids(pad: Pad, round_number: int) -> str:
    """List a round's bids. Until all of them are in, say only who has yet to bid."""
    entry = pad.sheet.entry(round_number)
    names = words.short_names(pad, max_ems=6)
    if not entry.revealed:
        return _describe_secret_bids(entry, names)

    bids = entry.final_bids
    cells = [f"{names[seat]}{NO_BREAK_SPACE}**{bids[seat]}**" for seat in entry.playing]
    tricks = ngettext("{n} trick", "{n} tricks", pad.sheet.cards_dealt(round_number))
    sum_of_bids = _("Bids in all: {bids}, for {tricks}", bids=sum(bids), tricks=tricks)
    return join_lines(
        *wrap_cells(cells, " · ", _BIDS_LINE_EMS), small_print(sum_of_bids)
    )


def _describe_secret_bids(entry: RoundEntry, names: list[str]) -> str:
    yet_to_bid = [names[seat] for seat in entry.playing if entry.bids[seat] is None]
    player_count = len(entry.playing)
    bid_count = player_count - len(yet_to_bid)
    progress = "⏳ " + phrases.how_many_have_bid(bid_count, player_count)
    if bid_count == 0:
        return progress
    reminder = phrases.still_to_bid(", ".join(yet_to_bid))
    return join_lines(progress, small_print(reminder))


def describe_missing_tricks(pad: Pad, round_number: int) -> str:
    """Say how many of a round's tricks no player took, if any.

    The rules may allow that, but a typing mistake would look just the same.
    """
    sheet = pad.sheet
    missing = sheet.cards_dealt(round_number) - sum(sheet.entry(round_number).won)
    if missing == 0:
        return ""
    if sheet.rules.extra_hands:  # Graybeard, or the like, takes tricks too.
        return ngettext(
            "{n} trick to neither player", "{n} tricks to neither player", missing
        )
    return ngettext("{n} trick destroyed", "{n} tricks destroyed", missing)


def _describe_score(score: Score) -> str:
    """Return a seat's tricks against its bid, followed by its points for the round."""
    verdict = "✅" if score.exact else "❌"
    in_symbols = f"{verdict}{NO_BREAK_SPACE}{score.won}/{score.bid}"
    if score.cannonball:
        in_symbols += "💣"
    in_words = phrases.bid_and_won(score.bid, score.won) + ":"
    return f"{symbol_or_words(in_symbols, in_words)}{EN_SPACE}{signed(score.points)}"


# The whole game


def standings(pad: Pad) -> str:
    """List the totals in a column, best first, each with the latest round's result.

    At least one round must have been scored.
    """
    sheet = pad.sheet
    names = words.short_names(pad, max_ems=6)
    totals = [number_text(total) for total in sheet.totals]
    column_width = max(len(total) for total in totals)
    latest_entry = sheet.entry(len(sheet.scores))
    # A seat that has played no round is unplaced, and comes last.
    placed_seats = [seat for _place, seat in sheet.ranking]

    listed = []
    for seat in placed_seats + sheet.unplaced:
        aligned_total = totals[seat].rjust(column_width, _DIGIT_WIDE_SPACE)
        name_and_total = symbol_or_words(
            f"`{aligned_total}` **{names[seat]}**",
            words=f"**{names[seat]}** {totals[seat]} ·",
        )
        if seat in latest_entry.out:
            latest_result = _("sat out")
        else:
            latest_result = _describe_score(sheet.scores[-1][seat])
        listed.append(f"{name_and_total}{EN_SPACE}{latest_result}")
    return join_lines(*listed)


def final_standings(pad: Pad) -> str:
    """List each place, total and count of bids made, and then who never played."""
    sheet = pad.sheet
    names = words.short_names(pad, max_ems=6)
    listed = []
    for place, seat in sheet.ranking:
        total = number_text(sheet.totals[seat])
        shown_place = medal_or_number(place, medals=not pad.is_abandoned)
        standing = f"{shown_place} **{names[seat]}** **{total}**"
        bids_made = phrases.bids_made(sheet.bids_made(seat), len(sheet.played(seat)))
        listed.append(join_with_dots(standing, bids_made))
    for seat in sheet.unplaced:
        listed.append(join_with_dots(f"**{names[seat]}**", _("played no round")))
    return join_lines(*listed)


def score_sheet(pad: Pad) -> Picture | None:
    """Return every round's bids, tricks and points, or None until a round is scored."""
    if not pad.sheet.scores:
        return None
    rows = [_sheet_row(pad, seat) for _place, seat in pad.sheet.ranking]
    return score_sheet_picture(rows)


def _sheet_row(pad: Pad, seat: int) -> SheetRow:
    sheet = pad.sheet
    cells: list[SheetCell | None] = []
    for round_number, scores in enumerate(sheet.scores, start=1):
        if seat in sheet.entry(round_number).out:
            cells.append(None)
        else:
            score = scores[seat]
            cells.append(SheetCell(score.bid, score.won, score.points))
    return SheetRow(pad.names[seat], sheet.totals[seat], cells)


def podium(pad: Pad) -> Picture | None:
    """Return the picture for a finished pad, or None if it has no winner."""
    sheet = pad.sheet
    if pad.is_abandoned or not sheet.scores:
        return None
    players = [_chart_player(pad, place, seat) for place, seat in sheet.ranking]
    totals = ", ".join(
        f"{name_for_label(pad.names[seat])} {sheet.totals[seat]}"
        for _place, seat in sheet.ranking
    )
    alt = _("The podium, and the scores from round to round: {totals}", totals=totals)
    return Picture(partial(charts.draw_final_result, players), alt)


def _chart_player(pad: Pad, place: int, seat: int) -> charts.ChartedPlayer:
    return charts.ChartedPlayer(
        place=place,
        # `drawable_name` is empty for a name that the font cannot draw.
        name=drawable_name(pad.names[seat]) or f"#{place}",
        points_by_round=[scores[seat].points for scores in pad.sheet.scores],
    )
