"""All of the classroom's content. A plot is read only when a lesson needs it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable

from ...content import bundled, load
from ...mystery.reasoning import Reasoning
from ...people import NameBook
from .plot import Plot
from .words import Words


@dataclass(frozen=True)
class Library:
    plot_files: Mapping[str, Traversable]  # by id, such as "meteorite"
    names: NameBook
    reasoning: Reasoning
    words: Words
    _plots: dict[str, Plot] = field(default_factory=dict)

    def plot(self, plot_id: str) -> Plot:
        if plot_id not in self._plots:
            self._plots[plot_id] = load(self.plot_files[plot_id], Plot)
        return self._plots[plot_id]


@cache
def bundled_library() -> Library:
    root = bundled("classroom")
    files = (file for file in (root / "plots").iterdir() if file.name.endswith(".yaml"))
    return Library(
        plot_files=dict(sorted((file.name.removesuffix(".yaml"), file) for file in files)),
        names=load(root / "names.yaml", NameBook),
        reasoning=load(root / "reasoning.yaml", Reasoning),
        words=load(root / "lesson.yaml", Words),
    )
