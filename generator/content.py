"""Reading YAML into models, with every fault given its file and line."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from .errors import CasepressError

MAX_BYTES = 1_000_000
MAX_DEPTH = 20


class Model(BaseModel):
    """A piece of content: frozen, and strict about unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


M = TypeVar("M", bound=Model)
Path = tuple[str | int, ...]


class ContentError(CasepressError):
    def __init__(self, source: object, faults: list[tuple[int, str]]) -> None:
        super().__init__("\n".join(f"{source}, line {line}: {cause}" for line, cause in faults))


def bundled(*parts: str) -> Traversable:
    return files("casepress.data").joinpath(*parts)


def load(source: Traversable, model: type[M]) -> M:
    """Every scalar stays text until the model asks otherwise, so `11:30` and `no` are safe."""
    plain, lines = read(source)
    try:
        return model.model_validate(plain)
    except ValidationError as error:
        faults = [
            (_line_of(fault["loc"], lines), _explain(fault["loc"], fault["type"], fault["msg"]))
            for fault in error.errors()
        ]
        raise ContentError(source, sorted(faults)) from None


def read(source: Traversable) -> tuple[object, dict[Path, int]]:
    """The file as dicts, lists and text, and the line of each value."""
    with source.open("rb") as stream:
        raw = stream.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise CasepressError(f"{source} is larger than the limit of {MAX_BYTES:,} bytes.")
    try:
        return _build(source, raw)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ContentError(source, [(line, f"this is not YAML: {error.problem}")]) from None
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise ContentError(source, [(line, f"{error.reason}; save it as UTF-8")]) from None


def _build(source: Traversable, raw: bytes) -> tuple[object, dict[Path, int]]:
    # Built from parser events, so that deep nesting and aliases are refused before they cost.
    events = yaml.parse(raw, Loader=yaml.CBaseLoader)
    lines: dict[Path, int] = {}

    def refuse(event: yaml.Event, cause: str) -> ContentError:
        return ContentError(source, [(_line(event), cause)])

    def value(event: yaml.Event, path: Path) -> object:
        lines.setdefault(path, _line(event))
        if len(path) > MAX_DEPTH:
            raise refuse(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.ScalarEvent):
            return event.value.strip()
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[object] = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                items.append(value(item, (*path, len(items))))
            return items
        if not isinstance(event, yaml.MappingStartEvent):
            raise refuse(event, "aliases (*name) are not read; write the value out")
        entries: dict[str, object] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise refuse(key, "a key must be plain text; quote text that starts with {")
            if key.value in entries:
                raise refuse(key, f"'{key.value}' is given twice; keep one")
            lines[*path, key.value] = _line(key)
            entries[key.value] = value(next(events), (*path, key.value))
        return entries

    documents: list[object] = []
    for event in events:
        if isinstance(event, yaml.DocumentStartEvent):
            if documents:
                raise refuse(event, "a second document starts here; keep one")
            documents.append(value(next(events), ()))
    return (documents[0] if documents else {}), lines


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _line_of(path: Path, lines: dict[Path, int]) -> int:
    known = (lines[path[:end]] for end in range(len(path), -1, -1) if path[:end] in lines)
    return next(known, 1)


def _explain(path: Path, kind: str, message: str) -> str:
    name = ".".join(str(part) for part in path if part != "[key]") or "the file"
    if kind == "missing":
        return f"{name} is missing"
    if kind == "extra_forbidden":
        return f"{name} is not a known key"
    return f"{name}: {message.removeprefix('Value error, ')}"
