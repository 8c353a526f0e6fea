"""Loading an arena entrant's file, and the modules beside it, whatever they are called.

Python has one module for each name, and names such as `bot`, `game` and `random` are taken. So each entrant's
folder is also a package with a name of its own. The folder's modules get an `__import__` that looks in that
package when a name is taken. Imports anywhere else in the process are not affected.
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

# This makes the module a package, so that the folders' packages can be imported below it.
__path__: list[str] = []

_ENGINE_MODULES = {module.name for module in pkgutil.iter_modules(game.__path__)}
_entry_numbers = count(1)


def load_entrant_file(file: Path) -> ModuleType:
    """Run the file as a new module, even if it has been entered before."""
    file = file.resolve()
    folder = _Folder(file.parent, next(_entry_numbers))
    import_module(folder.package)
    if str(folder.path) not in sys.path:
        sys.path.append(str(folder.path))

    name = f"{folder.package}.{file.stem.replace('.', '_')}"
    loader = _Loader(folder, name, str(file))
    spec = ModuleSpec(name, loader, origin=str(file))
    spec.has_location = True
    module = module_from_spec(spec)
    sys.modules[name] = module
    loader.exec_module(module)
    return module


@dataclass(frozen=True)
class _Folder:
    path: Path
    entry_number: int

    @property
    def package(self) -> str:
        """The package's name holds the path, so that an entrant's worker processes can import it too."""
        return f"{__name__}.{self.entry_number}_{os.fsencode(self.path).hex()}"

    @classmethod
    def from_package(cls, package: str) -> Self:
        entry_number, path = package.removeprefix(f"{__name__}.").split("_")
        return cls(Path(os.fsdecode(bytes.fromhex(path))), int(entry_number))

    def use_own_loader(self, directory: str) -> None:
        """Have `_Loader` load the source files in the directory, which is this folder or a package in it."""
        loader: Any = partial(_Loader, self)
        sys.path_importer_cache[directory] = FileFinder(
            directory,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (loader, machinery.SOURCE_SUFFIXES),
            (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
        )

    def find_shadowed(self, name: str) -> ModuleSpec | None:
        """Return this folder's module of that name, if an ordinary import would find another."""
        own = PathFinder.find_spec(name, [str(self.path)])
        if own is None or own.origin is None or name == "__main__":
            return None
        usual = find_spec(name)
        if (
            usual
            and usual.origin
            and Path(usual.origin).resolve() == Path(own.origin).resolve()
        ):
            return None
        return own


class _Loader(SourceFileLoader):
    """Runs a module from an entrant's folder, and answers its `import` statements."""

    def __init__(self, folder: _Folder, name: str, path: str) -> None:
        super().__init__(name, path)
        self._folder = folder

    def exec_module(self, module: ModuleType) -> None:
        namespace = vars(module)
        namespace["__builtins__"] = vars(builtins) | {"__import__": self._import}
        for directory in namespace.get("__path__", ()):
            self._folder.use_own_loader(directory)
        package, _dot, plain_name = self.name.rpartition(".")
        if package == self._folder.package and self._folder.find_shadowed(plain_name):
            # Beside an entrant called random.py, other files still expect `random.choice` to work.
            namespace["__getattr__"] = partial(_attribute_of_usual_module, plain_name)
        super().exec_module(module)

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level > 0 or not self._means_shadowed_module(name, fromlist or ()):
            return builtins.__import__(name, globals, locals, fromlist, level)
        package = self._folder.package
        module = builtins.__import__(f"{package}.{name}", fromlist=fromlist)
        if fromlist:
            return module
        # `import a.b` binds the name `a`.
        return sys.modules[f"{package}.{name.partition('.')[0]}"]

    def _means_shadowed_module(self, name: str, fromlist: Sequence[str]) -> bool:
        top_name, *submodules = name.split(".")
        own = self._folder.find_shadowed(top_name)
        if own is None:
            return False
        if own.submodule_search_locations is None:
            # A single file has no submodules, and does not mean to import itself.
            return not submodules and own.origin != self.path
        if top_name == "game":
            # Cards compare by identity, so a second copy of the engine could make no legal move.
            return _ENGINE_MODULES.isdisjoint(submodules[:1] or fromlist)
        return True


def _attribute_of_usual_module(module_name: str, attribute: str) -> Any:
    if attribute.startswith("__") or find_spec(module_name) is None:
        raise AttributeError(f"module {module_name!r} has no attribute {attribute!r}")
    return getattr(import_module(module_name), attribute)


class _FolderFinder:
    """Finds the package of an entrant's folder from its name."""

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> ModuleSpec | None:
        if name.rpartition(".")[0] != __name__:
            return None
        folder = _Folder.from_package(name)
        folder.use_own_loader(str(folder.path))
        spec = ModuleSpec(name, loader=None, is_package=True)
        spec.submodule_search_locations = [str(folder.path)]
        return spec


sys.meta_path.append(_FolderFinder())
