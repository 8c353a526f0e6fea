"""A person on the simulated Discord, who uses commands, taps and fills in forms.

Each button and menu has an id such as `play:TABLE:3:1:G7`. The part before the first
colon is its verb, and is enough to find it on a message. A "hand" is the private
message that shows a player's cards as buttons. An "actor" is simcord's own object for a
person.
"""

from simcord.components import walk_components

from game.rules import MAX_ROUNDS
from tests.support.messages import Answer, FollowedHand

# These are Discord's numbers for the kinds of component.
RADIO_GROUP = 21
PICKERS = (3, 5, 6, 7, 8, 22)
"""Every kind of menu, and a group of checkboxes."""
_GREEN = 3
"""Discord's number for the style of a green button."""


class Member:
    """A member of a server. Most actions return the bot's `Answer`."""

    def __init__(self, server, actor):
        self.server = server
        self.actor = actor
        self.id = actor.id
        self.name = actor.name
        self._hand = None
        self._forms_seen = {}

    @property
    def hand(self):
        """The hand that this person opened last, wherever the bot has since put it."""
        return self._hand

    @hand.setter
    def hand(self, message):
        self._hand = message and FollowedHand(message, self.id)

    @property
    def dms(self):
        channel_id = self.server.env.backend.dm_channels.get(self.id)
        return self.server.messages(channel_id) if channel_id else []

    async def command(self, name, channel=None, root="skullking", **options):
        channel = channel or self.server.channel
        result = await self.actor.slash(channel, f"{root} {name}", **options)
        return Answer(self.server, result)

    async def admin(self, name, **options):
        return await self.command(name, root="skullking-admin", **options)

    async def use_apps_menu(self, name, member):
        """Pick the entry with that name in another member's Apps menu."""
        result = await self.actor.context_menu(self.server.channel, name, member.actor)
        return Answer(self.server, result)

    async def suggestions(self, name, option, typed="", root="skullking"):
        """Return what the bot suggests while that option of a command is typed."""
        return await self.actor.autocomplete(
            self.server.channel, f"{root} {name}", option, typed
        )

    async def tap(self, message, what):
        """Tap a button, given its whole id or the verb of the first enabled one."""
        actor = self._actor_in(message.channel_id)
        result = await actor.click(message.handle, custom_id=_whole_id(message, what))
        return Answer(self.server, result)

    async def choose(self, message, what, *values):
        """Pick those values in a menu, given its whole id or its verb."""
        actor = self._actor_in(message.channel_id)
        menu_id = _whole_id(message, what)
        result = await actor.select(message.handle, values, custom_id=menu_id)
        return Answer(self.server, result)

    async def submit(self, asked, **values):
        """Submit the form that the `Answer` in `asked` opened.

        A field that is not among the `values` keeps what it showed.
        """
        # Discord on a phone remembers a form by its id, and keeps showing the values
        # that the form had the first time. So this uses the first form with that id.
        form = self._forms_seen.setdefault(asked.form["custom_id"], asked.form)
        for field in walk_components(form["components"]):
            shown_value = _value_shown_in(field)
            if shown_value and "custom_id" in field:
                values.setdefault(field["custom_id"], shown_value)
            if field["type"] in PICKERS:
                _require_a_pick_if_discord_does(field, values)

        actor = self._actor_in(asked.result._interaction.channel_id)
        result = await actor.submit_modal(asked.result, values)
        return Answer(self.server, result)

    async def forge(self, message, tap_id, values=None):
        """Send an id that need not be on the message, as a stale client could."""
        answers = await self.server.at_once((self, message, tap_id, values))
        return answers[0]

    async def open_hand(self):
        """Open the hand at the newest table, and return its message."""
        answer = await self.tap(self.server.board, "hand")
        self.hand = answer.message
        return self.hand

    async def bid(self, tricks):
        return await self.tap(self.hand, self.hand.ids("bid")[tricks])

    async def play(self, card_id):
        await self.pass_offers()
        playable_ids = self.hand.ids("play")
        matching = [tap_id for tap_id in playable_ids if tap_id.endswith(f":{card_id}")]
        assert matching, f"{card_id} is not among {playable_ids}"
        return await self.tap(self.hand, matching[0])

    def next_tap(self, hand=None):
        """Return the id of a random move that the hand asks for, or else None."""
        hand = hand or self.hand
        # A secret choice keeps its buttons after it is made, so that it can be changed.
        # The one that was picked is then green. There are two such choices: the bid,
        # and the "shot", which is a choice of stake under one optional rule.
        for verb in ("play", "choose", "bid"):
            controls = hand.controls(verb)
            is_made = any(control.get("style") == _GREEN for control in controls)
            if controls and not is_made:
                return self.server.rng.choice(hand.ids(verb))
        return None

    async def accept_offer(self):
        """Say yes to any offer on the hand, and return whether it had one."""
        offer_ids = self.hand.ids("accept") or self._answers_about_losing
        if offer_ids:
            await self.tap(self.hand, offer_ids[0])
        return bool(offer_ids)

    async def decline_offer(self):
        """Tap past any offer or result on the hand, and return whether it had one."""
        skip_ids = self.hand.ids("skip") or self._answers_about_losing[1:]
        if not skip_ids and self.hand.ids("accept"):
            # Someone who has asked for offers is led on to the next one.
            skip_ids = self.hand.ids("offer")
        if skip_ids:
            await self.tap(self.hand, skip_ids[0])
        return bool(skip_ids)

    async def pass_offers(self):
        """Tap past every offer and result that stands before the next move."""
        for _round in range(MAX_ROUNDS + 1):
            has_declined = await self.decline_offer()
            if not has_declined:
                return
        raise AssertionError(f"the hand does not go on:\n{self.hand.text}")

    async def open_orders(self, hand=None):
        """Go from the hand to the page with every kind of order."""
        hand = hand or self.hand
        if not hand.ids("orders"):
            answer = await self.tap(hand, "offer")
            if not hand.ids("accept"):
                return answer  # Nothing is offered, so that tap has led there.
        return await self.tap(hand, "orders")

    @property
    def _answers_about_losing(self):
        """The ids of Yes, No and the rest, if the hand asks about losing the rest."""
        answer_ids = self.hand.ids("lose_the_rest")
        # The page of orders has a single such button, which takes a yes back.
        return answer_ids if len(answer_ids) > 1 else []

    async def move(self):
        """Make a random legal move, and return whether the hand asked for one.

        An offer that stands in its way is declined, and a round's result is passed.
        """
        await self.pass_offers()
        tap_id = self.next_tap()
        if tap_id is None:
            return False
        if tap_id.endswith("discard"):
            # Discarding is the one move that is made in a menu, and not by a button.
            count = self.hand.controls("choose")[0]["min_values"]
            cards = self.server.rng.sample(self.hand.options("choose"), count)
            await self.choose(self.hand, tap_id, *cards)
        else:
            await self.tap(self.hand, tap_id)
        return True

    async def visit(self):
        """Open the hand, make every move that it asks for, and return their number."""
        await self.open_hand()
        moves = 0
        while await self.move():
            moves += 1
        return moves

    def _actor_in(self, channel_id):
        """Return simcord's actor for that channel: a member, or in a DM a user."""
        is_a_dm = self.server.env.backend.get_channel(channel_id).guild_id is None
        return self.actor.user if is_a_dm else self.actor


async def play_out(crew):
    """Have the people move in turn, until none of their open hands asks for a move."""
    while True:
        have_moved = [await person.move() for person in crew]
        if not any(have_moved):
            return


def _whole_id(message, id_or_verb):
    if ":" in id_or_verb:
        return id_or_verb
    return message.ids(id_or_verb)[0]


def _value_shown_in(field):
    """Return what a field of a form holds before anybody touches it."""
    options = field.get("options", [])
    chosen = [option["value"] for option in options if option.get("default")]
    if not chosen:
        return field.get("value")
    return chosen[0] if field["type"] == RADIO_GROUP else chosen


def _require_a_pick_if_discord_does(field, values):
    """Fail if a menu is left empty where Discord would not let the form be sent."""
    field_id = field["custom_id"]
    has_a_pick = values.get(field_id) or field.get("default_values")
    if not has_a_pick:
        assert field.get("min_values") == 0, f"Discord wants a pick in {field_id}"
