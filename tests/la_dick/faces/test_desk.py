from dataclasses import replace
from itertools import product

import pypdfium2
import pytest

from casepress.chance import Chance
from casepress.games.la_dick.faces.desk import desk_pages
from casepress.games.la_dick.rules.doors import Trait
from casepress.games.la_dick.rules.investigator import (
    Carried,
    Evolution,
    Item,
    Reputation,
    Specialization,
    Vice,
    WarDetail,
)
from casepress.games.la_dick.rules.tables import (
    Client,
    Complication,
    Nature,
    Posture,
    Territory,
    Wrinkle,
)
from tests.la_dick.dealing import ROSTER
from tests.la_dick.paper.deals import investigator_from, scenario_from
from tests.preview import proved
from tests.sweep import size

LONG_NAME = "The Wilshire Boulevard Methodist Women’s Annex"
FULL = Carried(
    heat=7,
    ticks=2,
    leads=4,
    facts=1,
    reveals=2,
    wounded=True,
    bad_year=True,
    comedown=True,
    word_of_mouth=-1,
    knows_territory=True,
    city_memory=True,
    sealed_brief=True,
    contacts=("Wilhelmina Montgomery",) * 6,
)


def printed(opening, investigator):
    names = {door.id: LONG_NAME for door in opening.doors}
    pdf = pypdfium2.PdfDocument(proved(desk_pages(opening, investigator, names)))
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


@pytest.mark.parametrize("investigator", ROSTER, ids=lambda each: each.specialization)
def test_a_ready_made_investigator_prints_on_two_pages(investigator):
    pages = printed(scenario_from(Chance(investigator.name)).opening, investigator)
    assert len(pages) == 2
    assert investigator.name in pages[1]


STARTS_WATCHED = 8  # a seed whose Heat starts in the fullest box
CROWDED = [
    (Specialization.FILER, WarDetail.NAVY, Vice.MORPHINE),
    (Specialization.HANDLER, WarDetail.ITALY, Vice.DRINK),
    (Specialization.READER, WarDetail.MARINE, Vice.HORSES),
    *product(Specialization, WarDetail, [Vice.WIRE]),
]


@pytest.mark.parametrize("leans, network", [(4, None), (5, "Wilhelmina Montgomery-Oyelaran")])
@pytest.mark.parametrize("trade, war, vice", CROWDED[: size(sample=2, full=len(CROWDED))])
def test_the_most_crowded_desk_passes_proof(trade, war, vice, leans, network):
    opening = scenario_from(Chance("crowded"), leans).opening
    traits = frozenset({Trait.INSTITUTIONAL, Trait.FINANCIAL, Trait.CHURCH})
    opening = replace(
        opening,
        doors=tuple(replace(door, traits=traits) for door in opening.doors),
        card=replace(
            opening.card,
            nature=Nature.PAPER,
            wrinkle=Wrinkle.PRIOR_DETECTIVE,
            territory=Territory.BOYLE_HEIGHTS,
            posture=Posture.THREATENED,
            complication=Complication.SUBJECT_WATCHING,
            client=Client.FAMILY,
        ),
    )
    items = Item.CAMERA, Item.SOURCE_CREDIT, Item.PRIOR_FILE_ACCESS, Item.LAWYERS_BRIEF
    veteran = replace(
        ROSTER[0],
        name="Wilhelmina Montgomery-Oyelaran",
        specialization=trade,
        war_detail=war,
        vice=vice,
        items=items,
        reputation=Reputation.BY_NAME,
        evolutions=frozenset(Evolution),
        carried=replace(FULL, network_source=network),
    )
    assert "Wilhelmina" in printed(opening, veteran)[1]


@pytest.mark.parametrize("seed", size(sample=(0, 1, STARTS_WATCHED), full=range(100)))
def test_any_legal_investigator_passes_proof(seed):
    chance = Chance(f"desk {seed}")
    opening = scenario_from(chance, leans=4 + seed % 2).opening
    assert len(printed(opening, investigator_from(chance))) == 2
