"""The largest list of people to avoid, for the test against Discord's limits."""

from club.avoiding.lists import MAX_AVOIDED, AvoidedPerson
from cogs.avoiding.screens import avoided_people


def worst_screens(table):
    if table.game:
        return

    people = [AvoidedPerson(10**14 + key, b"", "_" * 32) for key in range(MAX_AVOIDED)]
    yield avoided_people(people, in_server=True, note="W" * 150)
    yield avoided_people(people[1:], in_server=True)
    yield avoided_people(people[1:], in_server=False)
