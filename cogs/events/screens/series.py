"""The private screen of a series: its next date, its standings, and invitations."""

from functools import partial

from discord import ButtonStyle

from club.events.series_service import SeriesView
from club.events.series_standings import SeriesStanding
from club.people.names import make_distinct
from cogs.events import routes
from cogs.events.screens import series_words, words
from cogs.events.screens.personal import STANDINGS_PER_PAGE
from cogs.events.screens.standings import points_text
from cogs.ui.controls import Button, button, page_buttons, page_of, row
from cogs.ui.parts import Part, Screen, screen
from presentation.i18n import _, ngettext
from presentation.names import escaped_name
from presentation.text import join_lines, join_with_dots, medal_or_number, small_print


def series_screen(view: SeriesView, page: int) -> Screen:
    night = view.night
    heading = join_lines(
        f"### {words.event_name(night)}",
        join_with_dots(_("Series"), series_words.cadence_in_brief(night)),
        words.describe_next_step(night),
        small_print(series_words.describe_future(night)),
    )
    return screen(
        heading,
        _describe_invitations(view),
        row(_open_night_button(view), _invitation_button(view)),
        *_standings_page(view, page),
    )


def _describe_invitations(view: SeriesView) -> str:
    if view.night.is_over or not view.night.repeats:
        return ""
    if view.is_invited:
        return "✅ " + _("I will mention you each time that a sign-up opens.")
    if view.has_played:
        return _("You get no invitations.")
    return small_print(_("Once you have played, you can ask to be invited each time."))


def _open_night_button(view: SeriesView) -> Button | None:
    night = view.night
    if night.is_over:
        return None
    if night.takes_entries and night.player_of(view.user_id) not in night.entries:
        return button(_("Enter"), routes.attend(night.id), ButtonStyle.success)
    return button(_("The event"), routes.event(night.id))


def _invitation_button(view: SeriesView) -> Button | None:
    if view.is_invited:
        return series_words.invitation_button(view.night, turn_on=False)
    if view.has_played and view.night.repeats:
        return series_words.invitation_button(view.night, turn_on=True)
    return None


def _standings_page(view: SeriesView, page: int) -> list[Part]:
    """Return one page of the standings, which always has the reader's own line."""
    ranking = view.standings
    if not ranking:
        return [small_print(_("The series has no results yet."))]

    shown = page_of(ranking, page, STANDINGS_PER_PAGE)
    on_page = list(shown.items)
    for standing in ranking:
        if standing.total.user_id == view.user_id and standing not in on_page:
            on_page.append(standing)

    totals = sorted(standing.total for standing in ranking)
    names = make_distinct({total.player_id: total.name for total in totals})
    lines = [
        _describe_standing(view, standing, names[standing.total.player_id])
        for standing in on_page
    ]
    explanation = _(
        "The points from every date are added up. A tie goes to whoever won more often."
    )
    assert view.night.series is not None
    id_for_page = partial(routes.series, view.night.series.id)
    return [
        join_lines("### " + _("Standings"), *lines),
        *page_buttons(id_for_page, shown.number, shown.has_more),
        small_print(explanation),
    ]


def _describe_standing(view: SeriesView, standing: SeriesStanding, name: str) -> str:
    total = standing.total
    place = medal_or_number(standing.place, medals=view.night.is_over)
    player = f"{place} **{escaped_name(name)}**"
    if total.user_id == view.user_id:
        player += " " + _("(you)")

    played = ngettext("played once", "played {n} times", total.nights)
    won = ngettext("won once", "won {n} times", total.wins) if total.wins else None
    return join_lines(
        join_with_dots(player, points_text(total.points)),
        small_print(join_with_dots(played, won)),
    )
