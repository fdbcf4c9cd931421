"""All of LA Dick's content. A plot is read only when a case needs it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable

from ....content import bundled, load
from ....people import NameBook
from ..rules.tables import CaseType
from .color import Color
from .labels import Labels
from .plot import Plot
from .tables import Crime, Endings, Opposition, Pressure, Surprises, Territories


@dataclass(frozen=True)
class Library:
    plot_files: Mapping[str, Traversable]  # by id, such as "homicide/night-auditor"
    names: NameBook
    crime: Crime
    territories: Territories
    opposition: Opposition
    surprises: Surprises
    pressure: Pressure
    endings: Endings
    color: Color
    labels: Labels
    _plots: dict[str, Plot] = field(default_factory=dict)

    def plots_of(self, case_type: CaseType) -> list[str]:
        return [plot for plot in self.plot_files if plot.startswith(f"{case_type}/")]

    def plot(self, plot_id: str) -> Plot:
        if plot_id not in self._plots:
            self._plots[plot_id] = load(self.plot_files[plot_id], Plot)
        return self._plots[plot_id]


@cache
def bundled_library() -> Library:
    root = bundled("la_dick")
    tables = root / "tables"
    plot_files = {
        f"{folder.name}/{file.name.removesuffix('.yaml')}": file
        for folder in (root / "plots").iterdir()
        if folder.is_dir()
        for file in folder.iterdir()
        if file.name.endswith(".yaml")
    }
    return Library(
        plot_files=dict(sorted(plot_files.items())),
        names=load(root / "names.yaml", NameBook),
        crime=load(tables / "crime.yaml", Crime),
        territories=load(tables / "territories.yaml", Territories),
        opposition=load(tables / "opposition.yaml", Opposition),
        surprises=load(tables / "surprises.yaml", Surprises),
        pressure=load(tables / "pressure.yaml", Pressure),
        endings=load(tables / "endings.yaml", Endings),
        color=load(tables / "color.yaml", Color),
        labels=load(root / "labels.yaml", Labels),
    )
