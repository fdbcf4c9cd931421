"""A game's plot files. Each is read only when a case needs it."""

from collections.abc import Iterator, Mapping
from importlib.resources.abc import Traversable

from .content import M, load
from .errors import CasepressError


class Plots(Mapping[str, M]):
    """By id, which is a file's path under the folder: "homicide/night-auditor"."""

    def __init__(self, folder: Traversable, model: type[M]) -> None:
        self._files = dict(sorted(_yaml_files(folder, "")))
        self._model = model
        self._read: dict[str, M] = {}

    def __getitem__(self, plot_id: str) -> M:
        if plot_id not in self._files:
            raise CasepressError(f"There is no plot called {plot_id!r}.")
        if plot_id not in self._read:
            self._read[plot_id] = load(self._files[plot_id], self._model)
        return self._read[plot_id]

    def __contains__(self, plot_id: object) -> bool:
        return plot_id in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def _yaml_files(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _yaml_files(entry, f"{prefix}{entry.name}/")
        elif entry.name.endswith(".yaml"):
            yield prefix + entry.name.removesuffix(".yaml"), entry
