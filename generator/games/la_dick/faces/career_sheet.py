"""The kit's last page: what an investigator keeps from one case to the next."""

from dataclasses import dataclass

from ....pieces import Open, Ref
from ..rules.investigator import Investigator
from ..secrets import REOPENING


@dataclass(frozen=True)
class CareerSheet(Open):
    template = "la_dick/career_sheet.html"
    bookmark = "Career sheet"

    investigator: Investigator
    reopening: Ref


def career_sheet(investigator: Investigator) -> Open:
    return CareerSheet(investigator, REOPENING)
