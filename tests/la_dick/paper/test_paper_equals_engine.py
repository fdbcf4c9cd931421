"""On the same choices and dice, the printed pages and the engine agree after every step."""

import ast
from dataclasses import replace
from enum import Enum
from importlib import import_module
from pathlib import Path

import pytest

from casepress.chance import Chance
from casepress.games.la_dick import secrets
from casepress.games.la_dick.directions import If, Law, MarkHeat, Rule
from casepress.games.la_dick.engine.log import Phase
from casepress.games.la_dick.engine.prompts import Ask, Deed
from casepress.games.la_dick.rules.amounts import STANDARD
from casepress.games.la_dick.rules.dice import Threshold
from casepress.games.la_dick.rules.investigator import Evolution, Specialization, Vice, WarDetail
from casepress.games.la_dick.rules.sit_down import Close
from casepress.games.la_dick.rules.tables import Client, Complication, Posture, Territory
from tests.la_dick.paper.deals import investigator_from, scenario_from
from tests.la_dick.paper.games import bare_kit, engine_game, replay
from tests.sweep import size

GAMES = size(sample=200, full=2000)
RARE_GAMES = (276, 283, 547)  # a forced Sit-Down, a tick with no box for it, a fifth Leverage
# Any legal move may come up, but not so often that few games reach a Sit-Down.
WEIGHTS = {Deed.END_SESSION: 3, Deed.CONCEDE: 1, Deed.SIT_DOWN: 30}


def dealt(seed):
    chance = Chance(f"paper {seed}")
    scenario = scenario_from(chance.stream("case"), leans=4 + seed % 2)
    return scenario, investigator_from(chance.stream("investigator")), chance.stream("play")


def compare(seed, misprint=lambda kit: None, rules=STANDARD):
    """Plays one game both ways, and returns the engine's log."""
    scenario, investigator, chance = dealt(seed)
    scenario = replace(scenario, opening=replace(scenario.opening, rules=rules))

    def at_random(play, prompt):
        if prompt.ask is Ask.MOVE:
            return chance.pick([m for m in prompt.options for _ in range(WEIGHTS.get(m.deed, 12))])
        # A crossed Code rules out Blown Bad, so it is mostly kept.
        return chance.pick([*prompt.options, *[None] * 6 * (prompt.ask is Ask.CROSS)])

    log, script = engine_game(scenario, investigator, at_random, chance.die)
    kit = bare_kit(scenario, investigator)
    misprint(kit)
    replay(kit, scenario.opening.card.nature, log, script)
    return log


def test_paper_equals_engine():
    met = set()
    for seed in {*RARE_GAMES, *range(GAMES)}:
        log = compare(seed)
        scenario, who, _ = dealt(seed)
        card, last = scenario.final, log[-1].desk
        rows = [card.complication, card.client, card.territory, last.close, *who.evolutions]
        rows += [who.specialization, who.war_detail, who.vice, *(step.phase for step in log)]
        rows += [last.card.posture] * last.posture_fired
        met |= {(type(row), row) for row in rows}
    tables = (Posture, Complication, Client, Territory, Specialization, WarDetail, Vice)
    assert met == {(table, row) for table in (*tables, Evolution, Close, Phase) for row in table}


def test_paper_equals_engine_under_house_rules():
    rules = replace(
        STANDARD,
        results=replace(STANDARD.results, lead_points=2, suspicion_tiers=2),
        modifiers=replace(STANDARD.modifiers, early_lean=Threshold.VERY_HARD, edge=3),
        pace=replace(STANDARD.pace, clock_fires_at=6, lay_low_cools=3),
        sit_down=replace(STANDARD.sit_down, report_points=2, proof_points=2, code_points=1),
    )
    assert all(compare(seed, rules=rules)[-1].desk.close for seed in range(GAMES // 5))


def wrong_number_on_a_strip(kit):
    column, *others = kit["sheet"].columns
    door, *rest = column.doors
    number = door.needs[door.mark]
    door = replace(door, needs=door.needs | {door.mark: replace(number, face=number.face + 1)})
    kit["sheet"] = replace(kit["sheet"], columns=(replace(column, doors=(door, *rest)), *others))


def wrong_sit_down_cell(kit):
    page = kit["sit_down"]
    kit["sit_down"] = replace(page, holding=replace(page.holding, short_heat=0))


def wrong_direction(kit):
    kit["passages"][secrets.stage(4)] = (MarkHeat(1),)


def assert_caught(misprint):
    with pytest.raises(AssertionError, match=r"paper|one side lacks"):
        for seed in (*RARE_GAMES, *range(GAMES)):
            compare(seed, misprint)


@pytest.mark.parametrize(
    "misprint", [wrong_number_on_a_strip, wrong_sit_down_cell, wrong_direction]
)
def test_one_wrong_cell_is_caught(misprint):
    assert_caught(misprint)


def reworded(law, slip):
    """A misprint that puts `slip(rule)` wherever the kit has the law."""

    def mended(steps):
        return [each for step in steps for each in slipped(step)]

    def slipped(step):
        if isinstance(step, If):
            return [replace(step, then=tuple(mended(step.then)))]
        return slip(step) if isinstance(step, Rule) and step.law is law else [step]

    def misprint(kit):
        for name in ("sheet", "second", "later", "sit_down"):
            laws = {rule.law: rule for rule in mended(kit[name].laws.values())}
            kit[name] = replace(kit[name], laws=laws)
        kit["sheet"] = replace(kit["sheet"], notes=mended(kit["sheet"].notes))
        kit["passages"] = {ref: mended(steps) for ref, steps in kit["passages"].items()}

    return misprint


@pytest.mark.parametrize("law", Law, ids=lambda law: law.name)
def test_a_missing_rule_sentence_is_caught(law):
    assert_caught(reworded(law, lambda rule: []))


@pytest.mark.parametrize("law", [law for law in Law if "{" in law], ids=lambda law: law.name)
def test_a_wrong_amount_in_a_rule_sentence_is_caught(law):
    assert_caught(reworded(law, lambda rule: [replace(rule, amount=rule.amount - 1)]))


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
