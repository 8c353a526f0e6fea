"""Loading an arena entrant's file, and the modules beside it, whatever they are called.

An entrant is a computer player that a user has written for `skullking arena`.

Python has one module for each name, and names such as `bot`, `game` and `random` are
taken. An entrant's module with such a name is shadowed: an ordinary import would find
the other one. So each entrant's folder is also made a package, with a name of its own.
The folder's modules get an `__import__` that looks in that package for a shadowed name.
Imports anywhere else in the process are not affected.
"""

import builtins
import os
import pkgutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module, machinery
from importlib.machinery import FileFinder, ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any, Self

import game

# Having a `__path__` makes this module a package. Each folder's package is imported as
# a child of it, and is found by `_FolderFinder`.
__path__: list[str] = []

_ENGINE_MODULES = {module.name for module in pkgutil.iter_modules(game.__path__)}
"""The names of the modules in our own `game` package, which is the rules engine."""
_entry_numbers = count(1)


def load_entrant_file(file: Path) -> ModuleType:
    """Run the file as a new module and return it, even if it has been loaded before."""
    file = file.resolve()
    folder = _EntrantFolder(file.parent, entry_number=next(_entry_numbers))
    import_module(folder.package)
    # The modules beside the file that are not shadowed are imported in the usual way.
    if str(folder.path) not in sys.path:
        sys.path.append(str(folder.path))

    stem_without_dots = file.stem.replace(".", "_")
    module_name = f"{folder.package}.{stem_without_dots}"
    loader = _EntrantLoader(folder, module_name, str(file))
    spec = ModuleSpec(module_name, loader, origin=str(file))
    spec.has_location = True
    module = module_from_spec(spec)
    sys.modules[module_name] = module
    loader.exec_module(module)
    return module


@dataclass(frozen=True)
class _EntrantFolder:
    """The folder of an entrant's file, as a package."""

    path: Path
    entry_number: int
    """A number that gives each loaded file its own package, even in the same folder."""

    @property
    def package(self) -> str:
        """The package's name.

        It holds the path, so that an entrant's worker processes can import it too.
        """
        hex_path = os.fsencode(self.path).hex()
        return f"{__name__}.{self.entry_number}_{hex_path}"

    @classmethod
    def from_package(cls, package: str) -> Self:
        """Return the folder whose package has this name."""
        entry_number, hex_path = package.removeprefix(f"{__name__}.").split("_")
        path = Path(os.fsdecode(bytes.fromhex(hex_path)))
        return cls(path, int(entry_number))

    def install_loader(self, directory: str) -> None:
        """Have `_EntrantLoader` load the source files in a directory.

        The directory is this folder, or a package inside it.
        """
        source_loader: Any = partial(_EntrantLoader, self)
        sys.path_importer_cache[directory] = FileFinder(
            directory,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (source_loader, machinery.SOURCE_SUFFIXES),
            (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
        )

    def find_shadowed(self, name: str) -> ModuleSpec | None:
        """Return the spec of this folder's module of that name, if it is shadowed.

        A module is shadowed if an ordinary import of its name would not find it. Return
        None if the folder has no such module, or if an ordinary import does find it.
        """
        # `__main__` always means the running program.
        if name == "__main__":
            return None
        local_spec = PathFinder.find_spec(name, [str(self.path)])
        # A directory without an `__init__.py` has no origin, and counts as no module.
        if local_spec is None or local_spec.origin is None:
            return None

        usual_spec = find_spec(name)
        if usual_spec is None or not usual_spec.origin:
            return local_spec
        if Path(usual_spec.origin).resolve() == Path(local_spec.origin).resolve():
            return None
        return local_spec


class _EntrantLoader(SourceFileLoader):
    """The loader that runs a module from an entrant's folder and serves its imports."""

    def __init__(self, folder: _EntrantFolder, name: str, path: str) -> None:
        super().__init__(name, path)
        self._folder = folder

    def exec_module(self, module: ModuleType) -> None:
        namespace = vars(module)
        namespace["__builtins__"] = vars(builtins) | {"__import__": self._import}
        # If the module is a package, the modules inside it need this loader too.
        for directory in namespace.get("__path__", ()):
            self._folder.install_loader(directory)

        package, _dot, plain_name = self.name.rpartition(".")
        if package == self._folder.package and self._folder.find_shadowed(plain_name):
            # If the folder has a random.py, its other files get that for `import
            # random`, but may still expect `random.choice`. So an attribute that this
            # module lacks is taken from the module that an ordinary import finds.
            namespace["__getattr__"] = partial(_get_from_usual_module, plain_name)
        super().exec_module(module)

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        """Do what `__import__` does, but take a shadowed module from the folder."""
        is_relative = level > 0
        if is_relative or not self._means_shadowed_module(name, fromlist or ()):
            return builtins.__import__(name, globals, locals, fromlist, level)

        package = self._folder.package
        module = builtins.__import__(f"{package}.{name}", fromlist=fromlist)
        if fromlist:
            return module
        # `import a.b` binds the name `a`.
        top_name = name.partition(".")[0]
        return sys.modules[f"{package}.{top_name}"]

    def _means_shadowed_module(self, name: str, fromlist: Sequence[str]) -> bool:
        """Return whether an import is meant for a shadowed module in the folder."""
        top_name, *submodules = name.split(".")
        local_spec = self._folder.find_shadowed(top_name)
        if local_spec is None:
            return False

        is_single_file = local_spec.submodule_search_locations is None
        if is_single_file:
            # A single file has no submodules, so `import game.moves` cannot mean the
            # folder's game.py. Nor does `import random` in random.py mean that file.
            importing_file = self.path
            is_importing_itself = local_spec.origin == importing_file
            return not submodules and not is_importing_itself

        if top_name == "game":
            # The folder has a `game` package too. An import that names one of the
            # engine's modules still gets ours: cards compare by identity, so a player
            # with a second copy of the engine could make no legal move.
            names_in_game = [submodules[0]] if submodules else fromlist
            names_an_engine_module = any(
                module_name in _ENGINE_MODULES for module_name in names_in_game
            )
            return not names_an_engine_module
        return True


def _get_from_usual_module(module_name: str, attribute: str) -> Any:
    """Return an attribute of the module that an ordinary import finds by this name."""
    if attribute.startswith("__") or find_spec(module_name) is None:
        raise AttributeError(f"module {module_name!r} has no attribute {attribute!r}")
    return getattr(import_module(module_name), attribute)


class _FolderFinder:
    """The import hook that finds the package of an entrant's folder by its name."""

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> ModuleSpec | None:
        parent_package = name.rpartition(".")[0]
        if parent_package != __name__:
            return None
        folder = _EntrantFolder.from_package(name)
        folder.install_loader(str(folder.path))
        spec = ModuleSpec(name, loader=None, is_package=True)
        spec.submodule_search_locations = [str(folder.path)]
        return spec


sys.meta_path.append(_FolderFinder())
