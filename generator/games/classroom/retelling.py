"""The lesson's content again, in plain words.

Whole passages give way to simpler ones that an author wrote, and no word is swapped inside one.
Our plain words retell only our own: whatever a user has written, or changed, stays as it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel

from ...kit.passage import holds
from ...loading.content import BUNDLED_ALONE, Content, bundled, validated
from ...loading.yaml_file import At, ContentError, Parsed
from ...model import M, Model
from .kinds import Methods
from .plot import Plot
from .words import Reasoning, Words

FILE = "classroom/plain.yaml"

Passages = dict[str, Any]  # in the shape of what they retell, which checks them


class Retelling(Model):
    briefing: tuple[str, ...] = ()
    question: str = ""
    solution: str = ""
    ending: str = ""
    discussion: tuple[str, ...] = ()
    suspects: dict[str, Passages] = {}  # noqa: RUF012  # by role
    threads: dict[str, Passages] = {}  # noqa: RUF012


class PlainWords(Model):
    reasoning: Passages
    jobs: dict[str, Annotated[str, holds(45)]]  # by badge
    kinds: dict[str, Passages]
    plots: dict[str, Retelling]


@dataclass(frozen=True)
class Reteller:
    content: Content

    def plot(self, plot_id: str, plot: Plot) -> Plot:
        told = self._words.plots.get(plot_id)
        is_rewritten = f"classroom/plots/{plot_id}.yaml" in self.content.own.files
        if is_rewritten and told:
            own = self.content.own.files.get(FILE)
            plots = own.plain.get("plots", {}) if own and isinstance(own.plain, dict) else {}
            told = Retelling.model_validate(plots[plot_id]) if plot_id in plots else None
        if not told:
            return plot
        at, roles = ("plots", plot_id), [suspect.role for suspect in plot.suspects]
        if strangers := [role for role in told.suspects if role not in roles]:
            cause = f"the plot has no suspect whose role is {strangers[0]!r}"
            raise ContentError([self._file.fault((*at, "suspects", strangers[0]), cause)])
        passages = told.model_dump(exclude_defaults=True)
        passages["suspects"] = {roles.index(role): each for role, each in told.suspects.items()}
        return self._retold(plot, passages, at, roles)

    def methods(self, methods: Methods) -> Methods:
        ours = dict(BUNDLED_ALONE.load("classroom/kinds.yaml", Methods))
        kept = {kind for kind, method in methods if method != ours[kind]}
        told = {kind: each for kind, each in self._words.kinds.items() if kind not in kept}
        return self._retold(methods, told, ("kinds",))

    def reasoning(self, said: Reasoning) -> Reasoning:
        ours = dict(BUNDLED_ALONE.load("classroom/reasoning.yaml", Reasoning))
        kept = {key for key, text in said if text != ours[key]}
        told = {key: text for key, text in self._words.reasoning.items() if key not in kept}
        return self._retold(said, told, ("reasoning",))

    def words(self, words: Words) -> Words:
        ours = BUNDLED_ALONE.load("classroom/lesson.yaml", Words).roles_by_seat
        *roles, sixth = (
            role.model_copy(update={"job": self._words.jobs[role.badge]}) if role in ours else role
            for role in words.roles_by_seat
        )
        return words.model_copy(update={"roles": tuple(roles), "sixth_role": sixth})

    @property
    def _words(self) -> PlainWords:
        return self.content.load(FILE, PlainWords)

    @property
    def _file(self) -> Parsed:
        return self.content.own.files.get(FILE) or Parsed(str(bundled(FILE)), None, {})

    def _retold(self, said: M, passages: Passages, at: At, roles: Sequence[str] = ()) -> M:
        lines = {
            tuple(roles.index(step) if step in roles else step for step in key[len(at) :]): line
            for key, line in self._file.lines.items()
            if key[: len(at)] == at
        }
        return validated(Parsed(self._file.source, _over(said, passages), lines), type(said))


def _over(said: Any, passages: Any) -> Any:
    """A mapping retells some of what it is laid over, even of a list. All else is said whole."""
    if isinstance(said, BaseModel):
        said = {key: part for key, part in said if key in said.model_fields_set}
    if isinstance(passages, dict) and isinstance(said, dict):
        return said | {key: _over(said.get(key), part) for key, part in passages.items()}
    if isinstance(passages, dict) and isinstance(said, tuple):
        return [_over(each, passages[n]) if n in passages else each for n, each in enumerate(said)]
    return passages
