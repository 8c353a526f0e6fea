"""The notices that ping an event's people.

The first line of each must read well by itself, on a phone's lock screen.
"""

from collections.abc import Sequence

from discord import ButtonStyle

from club.events.event import Event, EventTopic
from cogs.events import routes
from cogs.events.screens import series_words, standings, words
from cogs.ui.controls import Button, button, row
from cogs.ui.members import mention_users
from cogs.ui.parts import Screen, notice
from presentation.i18n import N_, _
from presentation.text import join_lines, small_print

_HEADLINES = {
    EventTopic.REMINDER: N_(
        "**{event}** starts within the hour. I will call you to check in."
    ),
    EventTopic.CHECK_IN: N_(
        "Check in now for **{event}**. Only those who do are seated."
    ),
    EventTopic.POSTPONED: N_("**{event}** has a new time."),
    EventTopic.ABSENT: N_(
        "You did not finish your game in **{event}**. Are you back for the next?"
    ),
    EventTopic.LEFT_OUT: N_(
        "You had not checked in, so **{event}** goes on without you. "
        "Here for the next round?"
    ),
    EventTopic.BUSY: N_(
        "You are in another live game, "
        "so this round of **{event}** goes on without you."
    ),
    EventTopic.REMOVED: N_("The organiser has removed you from **{event}**."),
    EventTopic.TROUBLE: N_("**{event}** is held up."),
    EventTopic.HANDED_OVER: N_("You now organise **{event}**."),
    EventTopic.CANCELLED: N_("**{event}** is cancelled."),
    EventTopic.ENDED: N_("**{event}** is over."),
    EventTopic.ROUND_ENDING: N_(
        "You still have moves to make in **{event}**, and its round ends soon."
    ),
    EventTopic.ASKED_AGAIN: N_(
        "The next round of **{event}** is near. Are you back for it?"
    ),
    EventTopic.INVITED: N_("The sign-up for the next **{event}** is open."),
    EventTopic.SERIES_STOPPED: N_(
        "**{event}** has stopped repeating, because nobody came three times in a row."
    ),
}

_TOPICS_WITHOUT_DETAILS = (
    EventTopic.ABSENT,
    EventTopic.LEFT_OUT,
    EventTopic.BUSY,
    EventTopic.REMOVED,
    EventTopic.HANDED_OVER,
    EventTopic.SERIES_STOPPED,
)


def event_notice(event: Event, topic: EventTopic, user_ids: Sequence[int]) -> Screen:
    """Return the notice on a topic, which mentions these users."""
    mentions = mention_users(user_ids)
    text = join_lines(_headline(event, topic), _details(event, topic), mentions)
    return notice(text, row(*_buttons(event, topic)))


def _headline(event: Event, topic: EventTopic) -> str:
    name = words.event_name(event)
    if topic is EventTopic.CANCELLED and event.is_followed:
        return _("**{event}** is called off this time.", event=name)
    headline = _(_HEADLINES[topic], event=name)
    if topic is EventTopic.ENDED:
        headline += " " + standings.winners_headline(event)
    return headline


def _details(event: Event, topic: EventTopic) -> str:
    if topic in _TOPICS_WITHOUT_DETAILS:
        return ""
    if topic in (EventTopic.CANCELLED, EventTopic.ENDED):
        return series_words.describe_what_follows(event)
    if topic is EventTopic.ASKED_AGAIN:
        return words.describe_next_round(event)
    if topic is not EventTopic.TROUBLE:
        return words.describe_next_step(event)

    trouble = words.describe_trouble(event)
    if not event.has_channel_trouble:
        return trouble
    advice = _(
        "Nothing is lost. "
        "Use `/skullking event manage` in the channel that it should move to."
    )
    return join_lines(trouble, small_print(advice))


def _buttons(event: Event, topic: EventTopic) -> list[Button | None]:
    attend_id = routes.attend(event.id)
    withdraw = button(_("Withdraw"), routes.withdraw(event.id))
    match topic:
        case EventTopic.REMINDER | EventTopic.POSTPONED | EventTopic.BUSY:
            return [withdraw]
        case EventTopic.CHECK_IN:
            return [button(_("Check in"), attend_id, ButtonStyle.success), withdraw]
        case EventTopic.ABSENT | EventTopic.LEFT_OUT | EventTopic.ASKED_AGAIN:
            return [button(_("I'm back"), attend_id, ButtonStyle.success), withdraw]
        case EventTopic.ROUND_ENDING:
            my_table_id = routes.event_table(event.id)
            return [button(_("My table"), my_table_id, ButtonStyle.primary)]
        case EventTopic.TROUBLE if event.has_channel_trouble:
            return []  # This notice goes by DM, from where an event cannot be run.
        case EventTopic.TROUBLE | EventTopic.HANDED_OVER:
            return [button(_("Organise"), routes.organise(event.id))]
        case EventTopic.INVITED:
            enter = button(_("Enter"), attend_id, ButtonStyle.success)
            return [enter, series_words.invitation_button(event, turn_on=False)]
        case EventTopic.ENDED if event.repeats:
            invite = series_words.invitation_button(event, turn_on=True)
            return [series_words.enter_next_button(event), invite]
        case EventTopic.CANCELLED | EventTopic.ENDED:
            enter_next = series_words.enter_next_button(event)
            return [enter_next, series_words.series_button(event)]
        case EventTopic.REMOVED | EventTopic.SERIES_STOPPED:
            return []
