"""LA Dick's cases against the rules of a fair mystery."""

import random
from collections import Counter
from itertools import combinations, product

import pytest

from casepress.chance import Chance
from casepress.code import Grade
from casepress.kit.forced import forcing
from casepress.mystery.inquiry.audit import audit
from casepress.mystery.inquiry.case import Sort, hiding_sentence
from casepress.mystery.inquiry.deal import deal_inquiry
from casepress.mystery.inquiry.explanation import explain, hints
from casepress.mystery.inquiry.kind import Use
from casepress.mystery.inquiry.puzzle import exported
from casepress.mystery.inquiry.shapes import SUSPECTS
from casepress.mystery.inquiry.solver import papers_at, report_route
from tests.la_dick.inquiries import LIBRARY, inquiries, premises_of, unmade_patterns
from tests.mystery.proved import (
    caught_lies,
    check,
    following_pointers,
    forms,
    lie_places,
    proved_by_luck,
    second_admissions,
)
from tests.sweep import size

pytestmark = pytest.mark.xdist_group("inquiries")


def sample(grade):
    return inquiries(grade, size(240 if grade is Grade.REFERRED else 48, 1000))


@pytest.mark.parametrize("grade", Grade)
def test_python_sat_agrees_with_every_proof(grade):
    for inquiry in sample(grade):
        assert not list(audit(inquiry))
        check(exported(inquiry), grade)


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_a_plots_own_words_make_every_shape(plot):
    assert unmade_patterns(plot) == []


def test_where_you_look_matters():
    at_random, by_pointers = proved_by_luck(sample(Grade.REFERRED))
    assert at_random <= 0.20
    assert by_pointers >= 0.55


def test_cases_take_many_forms_and_lies_fall_anywhere():
    cases = sample(Grade.REFERRED)[:500]
    assert len(forms(cases)) >= 60
    assert max(forms(cases).values()) <= 0.05 * len(cases)
    assert max(lie_places(cases).values()) <= 0.45 * lie_places(cases).total()


@pytest.mark.parametrize("grade", Grade)
def test_every_door_gives_a_paper_or_a_pointer_and_every_verb_a_head(grade):
    for case in sample(grade):
        assert all(visit.letters or visit.points_to for visit in case.visits.values())
        assert {door.group for door in case.head_doors} == {"WALK", "LEAN", "PULL"}
        given = {letter for visit in case.visits.values() for letter in visit.letters}
        assert given == {paper.letter for paper in case.papers}


@pytest.mark.parametrize("grade", Grade)
def test_a_head_and_its_tail_are_never_on_neighbouring_leaves(grade):
    for case in sample(grade):
        for thread in (*case.threads, case.false_thread):
            assert abs(case.paper(thread.head).leaf - case.paper(thread.tail).leaf) == 2


@pytest.mark.parametrize("grade", Grade)
def test_only_the_right_report_adds_up_to_a_listed_total(grade):
    for report in (case.report for case in sample(grade)):
        numbers = [[number for _, number in blank.choices] for blank in report.blanks]
        listed = [picked for picked in product(*numbers) if sum(picked) in report.totals]
        assert listed == [tuple(blank.choices[blank.answer][1] for blank in report.blanks)]


@pytest.mark.parametrize("grade", Grade)
def test_only_a_lie_with_the_papers_that_break_it_adds_up_to_a_listed_total(grade):
    for case in sample(grade):
        totals = {catch.total: (catch.suspect, catch.sentence) for catch in case.catches}
        hands = [hand for count in (1, 2) for hand in combinations(case.papers, count)]
        said = {(n, at): s for n, some in enumerate(case.statements) for at, s in enumerate(some)}
        caught = {
            (where, totals[total], frozenset(paper.letter for paper in hand))
            for where, sentence in said.items()
            for hand in hands
            if (total := sentence.number + sum(paper.number for paper in hand)) in totals
        }
        assert caught == {(at, at, frozenset(s.broken_by)) for at, s in said.items() if s.is_false}
        assert len(totals) == 2 * SUSPECTS[grade] + (grade is Grade.WALK_IN)


@pytest.mark.parametrize("grade", Grade)
def test_it_takes_a_finding_to_catch_the_culprit_and_one_innocent(grade):
    for case in sample(grade):
        caught = {
            n
            for n, statement in enumerate(case.statements)
            if any(each.is_false and each.thread for each in statement)
        }
        assert caught > {case.culprit}
    assert any(case.accused == case.culprit for case in sample(grade))


def test_no_kind_is_in_many_more_cases_than_the_rest():
    cases = sample(Grade.REFERRED)
    true = Counter(thread.part.kind.name for case in cases for thread in case.threads)
    false = Counter(case.false_thread.part.kind.name for case in cases)
    assert max(true.values()) <= 0.42 * len(cases)
    assert max((true + false).values()) <= 0.48 * len(cases)
    assert min((true + false).values()) >= 0.06 * len(cases)


@pytest.mark.parametrize("grade", [Grade.REFERRED, Grade.BY_NAME])
def test_no_two_liars_own_up_in_the_same_words(grade):
    assert sum(map(second_admissions, sample(grade)))


@pytest.mark.parametrize("grade", Grade)
def test_a_caught_liar_seldom_has_nothing_new_for_a_player_who_follows_the_pointers(grade):
    dice, wasted = random.Random(1), []
    for case in sample(grade)[:48]:
        tour = following_pointers(exported(case), len(case.visits), dice)
        stages = [papers_at(case, tour[:count]) for count in range(2, len(tour) + 1)]
        for catch, lie in caught_lies(case):
            needed = set(lie.broken_by)
            if lie.thread and lie.thread.part.role.use is Use.KEYED:
                needed |= {case.threads[0].head, case.threads[0].tail}
            assert catch.reward in {thread.tail for thread in case.threads} - needed
            if held := next((each for each in stages if needed <= each), None):
                wasted.append({catch.reward, catch.spare} <= held)
    assert sum(wasted) <= 0.2 * len(wasted)


@pytest.mark.parametrize("grade", Grade)
def test_the_route_that_is_scored_against_breaks_the_culprits_lie(grade):
    for case in sample(grade):
        statement = case.statements[case.culprit]
        lie = statement[hiding_sentence(statement)]
        assert set(lie.broken_by) <= papers_at(case, report_route(case))


@pytest.mark.parametrize("grade", Grade)
def test_another_culprit_changes_no_tail_door_or_hint(grade):
    def seen(case):
        papers = [
            (each.letter, each.number, each.notes, each.sort is Sort.TAIL and each.blocks)
            for each in case.papers
        ]
        return case.loose_ends, case.visits, papers, list(hints(case)), case.accused

    for plot in list(LIBRARY.plots)[:: size(4, 1)]:
        premises = premises_of(plot, grade, Chance(plot))
        cases = [
            deal_inquiry(premises, forcing({"truth/culprit": n})(plot))
            for n in range(SUSPECTS[grade])
        ]
        assert [case.culprit for case in cases] == list(range(SUSPECTS[grade]))
        assert all(seen(case) == seen(cases[0]) for case in cases)


def test_the_proof_ends_in_the_culprits_name():
    for case in sample(Grade.REFERRED):
        assert case.premises.suspects[case.culprit].name in explain(case).proof[-1]
