"""Lines for the moments that a plot leaves unwritten. They come from open facts alone."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..rules.doors import Verb
from ..rules.results import Result
from ..rules.tables import CaseType
from ..schema.color import Color
from .pen import Pen


@dataclass(frozen=True)
class Asides:
    source: str
    suspicion: str
    field_note: str
    results: Mapping[Result, Mapping[Verb, str]]  # best first


def asides(color: Color, case_type: CaseType, pen: Pen) -> Asides:
    """`case_type` is the one on the cover, which a Family may yet correct."""
    return Asides(
        source=pen.one_of("aside/source", color.sources[case_type]),
        suspicion=pen.one_of("aside/suspicion", color.suspicion),
        field_note=pen.one_of("aside/field-note", color.field_notes),
        results={
            result: {
                verb: pen.one_of(f"aside/{verb}/{result}", color.results[verb][result])
                for verb in Verb
            }
            for result in reversed(Result)
        },
    )
