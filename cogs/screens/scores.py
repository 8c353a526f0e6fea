"""Scores in words: a round's result, the standings and the end of the game."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.league.entries import Participation
from club.league.policy import Counts
from club.status import Ending, Status
from club.views import TableView
from cogs.i18n import _, ngettext
from cogs.screens import pictures, tricks
from cogs.screens.names import name, safe
from cogs.screens.options import whether_rated
from cogs.screens.parts import (
    GOLD,
    GREY,
    Part,
    Screen,
    button,
    custom_id,
    divider,
    dotted,
    lines,
    number,
    place_mark,
    rows,
    screen,
    signed,
    small,
)
from cogs.screens.stats import achievement_text
from game.bonuses import Prize
from game.scoring import Score, Verdict, places
from game.views import RoundView


def itemised(score: Score) -> str:
    bid = {
        Verdict.MADE: _("bid {bid}, made", bid=score.bid),
        Verdict.ZERO_MADE: _("bid 0, made"),
    }.get(score.verdict) or _("bid {bid}, won {won}", bid=score.bid, won=score.won)
    prizes = {
        Prize.FOURTEEN: _("fourteens"),
        Prize.MERMAID: _("Mermaids"),
        Prize.PIRATE: _("Pirates"),
        Prize.SKULL_KING: _("Skull King"),
    }
    items = [f"{bid}: {signed(score.base)}"]
    if score.cannonball:
        items[0] = f"💣 {items[0]}"
    if score.verdict is Verdict.ONE_OFF and score.bonus:
        items.append(_("half the bonus {points}", points=signed(score.bonus)))
    elif score.bonus:
        for prize, label in prizes.items():
            if points := sum(bonus.points for bonus in score.captured if bonus.prize is prize):
                items.append(f"{label} {signed(points)}")
    elif missed := sum(bonus.points for bonus in score.captured):
        items.append(_("bonus of {points} missed", points=missed))
    if score.loot:
        items.append(_("Loot {points}", points=signed(score.loot)))
    if score.wager:
        items.append(_("wager {points}", points=signed(score.wager)))
    return dotted(*items)


def ranking(totals: Sequence[int]) -> list[tuple[int, int]]:
    """Place and seat, best first."""
    return sorted((place, seat) for seat, place in enumerate(places(totals)))


def standings_in_brief(view: TableView) -> str:
    assert view.game
    totals = view.game.totals
    return dotted(*(f"{name(view, seat)}\u00a0{number(totals[seat])}" for _place, seat in ranking(totals)))


def round_result(view: TableView, round_: RoundView) -> Screen:
    assert view.game
    totals = view.game.totals_after(round_.number)
    standings = (
        lines(
            dotted(
                f"`{place}` {name(view, seat)} {signed(round_.scores[seat].points)}",
                _("total **{points}**", points=number(totals[seat])),
            ),
            small(itemised(round_.scores[seat])),
        )
        for place, seat in ranking(totals)
    )
    return screen(
        lines("### " + dotted(_("Round {number} result", number=round_.number), view.name)),
        tricks.recap(view, round_, 0),
        divider(),
        pictures.score_sheet(view, round_.number),
        lines(*standings),
        colour=GREY,
    )


def standings(view: TableView) -> Screen:
    scored = sum(bool(round_.scores) for round_ in view.rounds)
    after = ngettext("after {n} round", "after {n} rounds", scored)
    return screen(lines("### " + dotted(_("Standings"), view.name), small(after)), _totals(view))


def final(view: TableView, awards: Sequence[tuple[str, Participation]] = ()) -> Screen:
    assert view.game
    if view.status is Status.FINISHED:
        winners = [name(view, seat) for place, seat in ranking(view.game.totals) if place == 1]
        headline = "## 👑 " + ngettext(
            "{names} wins!", "{names} share the win!", len(winners), names=", ".join(winners)
        )
    else:
        headline = "### " + why_closed(view)
    rematch = button(_("Rematch"), custom_id("rematch", view.id), ButtonStyle.success)
    looks_back = [
        button(_("Review"), custom_id("review", view.id)),
        button(_("Replay"), custom_id("replay", view.id)),
    ]
    return screen(
        lines(headline, small(view.name)),
        pictures.finish(view) if view.status is Status.FINISHED else None,
        _totals(view),
        *_awards(awards),
        small(whether_rated(view))
        if view.status is Status.FINISHED and view.counts is not Counts.RATED
        else None,
        *rows([rematch, *(looks_back if view.status is Status.FINISHED else ())]),
        colour=GOLD,
    )


def _awards(awards: Sequence[tuple[str, Participation]]) -> list[Part]:
    ratings = [
        f"**{safe(who)}** {round(each.rating)} ({signed(round(each.change or 0))})"
        for who, each in awards
        if each.rating is not None
    ]
    earned = [
        _(
            "**{name}** earned {achievements}",
            name=safe(who),
            achievements=", ".join(map(achievement_text, each.achievements)),
        )
        for who, each in awards
        if each.achievements
    ]
    heading = small(_("Ratings")) if ratings else None
    return [divider(), lines(heading, *ratings), lines(*earned)] if ratings or earned else []


def why_closed(view: TableView) -> str:
    assert view.ending
    return {
        Ending.BY_HOST: _("The host closed the table"),
        Ending.BY_PLAYERS: _("The players ended the game"),
        Ending.BY_MANAGER: _("A manager closed the table"),
        Ending.DESERTED: _("Everyone has left the table"),
        Ending.EXPIRED: _("The lobby stood idle and has closed"),
    }[view.ending]


def _totals(view: TableView) -> str:
    assert view.game
    scored = [round_.scores for round_ in view.rounds if round_.scores]
    medals = view.status is Status.FINISHED
    return lines(
        *(
            dotted(
                f"{place_mark(place, medals)} {name(view, seat)} **{number(view.game.totals[seat])}**",
                _("made {made} of {bids}", made=sum(each[seat].exact for each in scored), bids=len(scored))
                if scored
                else None,
            )
            for place, seat in ranking(view.game.totals)
        )
    )
