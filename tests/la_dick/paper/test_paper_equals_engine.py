"""On the same choices and dice, the printed pages and the engine agree after every step."""

import ast
from dataclasses import replace
from enum import Enum
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from casepress.chance import Chance
from casepress.games.la_dick import secrets
from casepress.games.la_dick.directions import Deed as Word
from casepress.games.la_dick.directions import MarkHeat, VoidFacts
from casepress.games.la_dick.engine.log import Phase
from casepress.games.la_dick.engine.play import Play
from casepress.games.la_dick.engine.prompts import Ask, Deed, Roll
from casepress.games.la_dick.faces.desk import desk_pages
from casepress.games.la_dick.lookups.passages import passage_directions
from casepress.games.la_dick.lookups.sit_down import sit_down_page
from casepress.games.la_dick.rules.doors import Verb
from casepress.games.la_dick.rules.investigator import Evolution, Specialization, Vice, WarDetail
from casepress.games.la_dick.rules.sit_down import Close
from casepress.games.la_dick.rules.tables import Client, Complication, Posture, Territory
from tests.la_dick.paper.deals import investigator_from, scenario_from
from tests.la_dick.paper.player import PaperPlayer
from tests.la_dick.paper.script import Script
from tests.sweep import size

GAMES = size(sample=200, full=2000)
# Any legal move may come up, but not so often that few games reach a Sit-Down.
WEIGHTS = {Deed.END_SESSION: 3, Deed.CONCEDE: 1, Deed.SIT_DOWN: 30}
ALIKE = ("bar", "shut", "struck", "silent", "suspicion", "contact", "answered")
ENGINE_DOOR = attrgetter("mark", "successes", "cooperated", *ALIKE)
PAPER_DOOR = attrgetter("ring", "tally", "favor", *ALIKE)


def dealt(seed):
    chance = Chance(f"paper {seed}")
    scenario = scenario_from(chance.stream("case"), leans=4 + seed % 2)
    return scenario, investigator_from(chance.stream("investigator")), chance.stream("play")


def engine_game(scenario, investigator, chance):
    play, script = Play(scenario, investigator), Script()
    while prompt := play.prompt:
        if isinstance(prompt, Roll):
            script.add_die(prompt.needed, die := chance.die())
            play.roll(die)
        elif prompt.ask is Ask.RETIRE_LEAD:
            play.choose(False)  # It never helps, so the kit leaves it to the rulebook.
        elif prompt.ask is Ask.MOVE:
            move = chance.pick([m for m in prompt.options for _ in range(WEIGHTS.get(m.deed, 12))])
            moves = [(each.deed, each.door) for each in prompt.options]
            script.add_choice(prompt.ask, moves, (move.deed, move.door))
            play.choose(move)
        else:
            # A crossed Code rules out Blown Bad, so it is mostly kept.
            option = chance.pick([*prompt.options, *[None] * 6 * (prompt.ask is Ask.CROSS)])
            script.add_choice(prompt.ask, prompt.options, option)
            play.choose(option)
    return play.log, script


def engine_state(step):
    desk = step.desk
    return {
        "phase": step.phase,
        "tracks": (desk.session, desk.file, desk.heat, desk.leads, desk.leverage),
        "clock": (desk.fires, desk.clock),
        "targets": desk.revealed,
        "read": set(desk.read),
        "once a case": set(desk.knacks),
        "posture": desk.posture_fired,
        "waiting": (desk.file_reveals, desk.void_facts),
        "costs": (desk.wound, desk.numbed, desk.arrested, desk.client_lost, desk.crossed),
        "counts double": desk.compromised,
        "close": desk.close,
    } | {tag: ENGINE_DOOR(ladder) for tag, ladder in desk.ladders.items()}


def paper_state(phase, paper):
    numbed, client_lost = (word in paper.flags for word in (Word.NUMB, Word.LOSE_CLIENT))
    return {
        "phase": phase,
        "tracks": (paper.session, paper.file, paper.heat, paper.leads, paper.leverage),
        "clock": (paper.fires, paper.clock[min(paper.fires, 1)]),
        "targets": {target: paper.written[target][0] for target in paper.ticked},
        "read": {ref.secret for ref in paper.paragraphs},
        "once a case": set(paper.unspent),
        "posture": paper.posture_read,
        "waiting": (paper.lines["FILE"].stars, paper.notes.count(VoidFacts())),
        "costs": (paper.wound, numbed, paper.arrested, client_lost, paper.crossed),
        "counts double": Word.COUNT_DOUBLE in paper.flags,
        "close": paper.close if phase is Phase.CLOSE else None,
    } | {tag: PAPER_DOOR(line) for tag, line in paper.lines.items()}


def compare(seed, misprint=lambda kit: None):
    """Plays one game both ways, and returns the engine's log."""
    scenario, investigator, chance = dealt(seed)
    log, script = engine_game(scenario, investigator, chance)
    names = {door.id: "A door" for door in scenario.opening.doors}
    kit = {
        "pages": list(desk_pages(scenario.opening, investigator, names)),
        "sit_down": sit_down_page(scenario, investigator),
        "passages": passage_directions(scenario, investigator),
        "nature": scenario.opening.card.nature,  # from the cover
    }
    misprint(kit)
    steps = iter(log)

    def watch(phase):
        on_paper, in_engine = paper_state(phase, paper), engine_state(next(steps))
        wrong = {k: (v, in_engine[k]) for k, v in on_paper.items() if v != in_engine[k]}
        assert not wrong, f"game {seed}, {phase}: paper and engine have {wrong}"

    paper = PaperPlayer(**kit, script=script, watch=watch)
    paper.play()
    assert not script.left_over()
    return log


def test_paper_equals_engine():
    met = set()
    for seed in range(GAMES):
        log = compare(seed)
        scenario, who, _ = dealt(seed)
        card, last = scenario.final, log[-1].desk
        rows = [card.complication, card.client, card.territory, last.close, *who.evolutions]
        rows += [who.specialization, who.war_detail, who.vice, *(step.phase for step in log)]
        rows += [last.card.posture] * last.posture_fired
        met |= {(type(row), row) for row in rows}
    tables = (Posture, Complication, Client, Territory, Specialization, WarDetail, Vice)
    assert met == {(table, row) for table in (*tables, Evolution, Close, Phase) for row in table}


def wrong_ladder_cell(kit):
    doors = kit["pages"][1]
    first, *others = doors.rows[Verb.WALK]
    first = replace(first, needs=first.needs | {first.mark: first.needs[first.mark] + 1})
    kit["pages"][1] = replace(doors, rows=doors.rows | {Verb.WALK: (first, *others)})


def wrong_sit_down_cell(kit):
    first, *others = kit["sit_down"].leverage_rows
    cells = (*first.cells[:-3], first.cells[0], *first.cells[-2:])
    kit["sit_down"] = replace(kit["sit_down"], leverage_rows=(replace(first, cells=cells), *others))


def wrong_direction(kit):
    kit["passages"][secrets.exhibit(3)] = (MarkHeat(1),)


@pytest.mark.parametrize("misprint", [wrong_ladder_cell, wrong_sit_down_cell, wrong_direction])
def test_one_wrong_cell_is_caught(misprint):
    with pytest.raises(AssertionError, match="paper"):
        for seed in range(GAMES):
            compare(seed, misprint)


@pytest.mark.parametrize("module", ["player", "closing", "pencil", "script"])
def test_the_paper_player_imports_only_labels_from_the_rules(module):
    tree = ast.parse(Path(__file__).with_name(f"{module}.py").read_text())
    imported = [
        getattr(import_module(node.module), name.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and {"rules", "engine"} & {*node.module.split(".")}
        for name in node.names
    ]
    assert imported
    assert all(issubclass(each, Enum) for each in imported)
