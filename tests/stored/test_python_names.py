"""The Python names that a release offered, each with its parameters. They may only gain optional ones."""

import inspect
import json
import pkgutil
from pathlib import Path

RELEASED = json.loads(Path(__file__).with_name("python-names.json").read_text())


def test_they_are_where_they_were_and_take_what_they_took():
    for name, released in RELEASED.items():
        offered = pkgutil.resolve_name(name)
        if released:
            parameters = [*inspect.signature(offered).parameters.values()]
            old, new = (
                parameters[: len(released.split())],
                parameters[len(released.split()) :],
            )
            assert [each.name for each in old] == released.split(), name
            assert all(each.default is not each.empty for each in new), name
            assert not (new and hasattr(offered, "_fields")), (
                f"{name} is a tuple that people unpack"
            )
