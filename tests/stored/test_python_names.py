"""The Python names that a release offered stay, and gain only optional parameters."""

import inspect
import json
import pkgutil
from pathlib import Path

RELEASED = json.loads(Path(__file__).with_name("python-names.json").read_text())


def test_they_are_where_they_were_and_take_what_they_took():
    for name, released in RELEASED.items():
        offered = pkgutil.resolve_name(name)
        if not released:
            continue

        released_names = released.split()
        parameters = list(inspect.signature(offered).parameters.values())
        old = parameters[: len(released_names)]
        new = parameters[len(released_names) :]
        assert [parameter.name for parameter in old] == released_names, name
        assert all(parameter.default is not parameter.empty for parameter in new), name
        if hasattr(offered, "_fields"):
            assert not new, f"{name} is a tuple that people unpack"
