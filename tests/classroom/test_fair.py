"""Every table's mystery is fair, and needs every pupil. python-sat reads only the exported key."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from casepress.chance import Chance
from casepress.code import Grade
from casepress.editions import lesson_printing
from casepress.games.classroom import game
from casepress.games.classroom.answers import answer
from casepress.games.classroom.case import deal_premise, deal_table
from casepress.games.classroom.hands import Hand
from casepress.games.classroom.kinds import KINDS
from casepress.games.classroom.library import read_library
from casepress.games.classroom.traps import trap
from casepress.kit.lesson import SEATS
from casepress.loading.content import Content
from casepress.mystery.inquiry.kind import Use, clock
from casepress.mystery.inquiry.shapes import SUSPECTS, Shape
from casepress.mystery.threads import kinds
from tests.authoring.folders import FIXTURE
from tests.classroom.lessons import records, tables_of
from tests.mystery.sat import possible, up_to
from tests.sweep import size

LIBRARY = read_library(Content())


def cases(count, grade, seats=5, plot=None, library=LIBRARY):
    """Not audited, and led by each kind in turn."""
    premise = deal_premise(library, plot, KINDS[0], Chance("premise"))
    led = [replace(premise, lead=lead) for lead in KINDS]
    return [
        deal_table(library, led[n // 2 % len(led)], n, grade, Chance(str(n)), seats)
        for n in range(1, count + 1)
    ]


def possible_without(record, unread):
    """Who could be guilty, of all seven, if these exhibits are never read."""
    return possible(record["puzzle"], lambda clue: clue["exhibit"] not in unread)


@pytest.mark.parametrize("pupils", range(3, 41))
def test_a_class_of_any_size_shares_a_premise_and_gets_fair_tables(pupils):
    grade = list(Grade)[pupils % 3]
    tables = records(pupils, seed=pupils, grade=grade)
    puzzles = [table["puzzle"] for table in tables]
    assert sum(len(table["seats"]) for table in tables) == pupils
    assert len({(t["plot"], t["brief"].rpartition("\n\n")[0]) for t in tables}) == 1
    assert len({puzzle["answer"] for puzzle in puzzles[:7]}) == min(len(tables), 7)
    assert len({str(puzzle["clues"]) for puzzle in puzzles}) == len(tables)
    for puzzle in puzzles:
        assert len(puzzle["variables"]["culprit"]) == 7
        liars = {each["who"] for each in puzzle["statements"] if each["false"]}
        assert possible(puzzle, up_to(1)) == liars and len(liars) == SUSPECTS[grade]
        assert [each["who"] for each in puzzle["statements"]] == puzzle["variables"]["culprit"]
        assert tables[0]["lead"] in puzzle["threads"]
        assert [clue["step"] for clue in puzzle["clues"]].count(puzzle["solved_at"]) == 1
        assert len(possible(puzzle, up_to(2))) >= 2
        assert possible(puzzle, up_to(3)) == {puzzle["answer"]}


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("seats", SEATS)
def test_no_table_can_do_without_any_one_pupil(grade, seats):
    for case in cases(size(sample=14, full=1000), grade, seats):
        table = game.record(LIBRARY, case)
        assert possible_without(table, ()) == {table["puzzle"]["answer"]}
        for seat in table["seats"]:
            assert len(possible_without(table, seat["exhibits"])) >= 2
        held = sorted(int(tag) for seat in table["seats"] for tag in seat["exhibits"])
        last = int(table["puzzle"]["clues"][-1]["exhibit"])
        assert held == list(range(1, last + (seats == 6)))
        assert (str(last) in table["seats"][-1]["exhibits"]) == (seats == 6)
        for hand in case.hands:
            assert 0 < len(hand.statements) <= 5 - max(2, sum(c.step == 1 for c in hand.clues))
        spoken = [name for seat in table["seats"] for name in seat["statements"]]
        assert sorted(spoken) == sorted(each["who"] for each in table["puzzle"]["statements"])


def test_the_audit_refuses_a_pupil_who_holds_only_a_liars_record():
    (case,) = cases(1, Grade.REFERRED)
    idle = Hand((case.paper_on(case.culprit),), ())
    assert not game.audit(case)
    assert len(game.audit(replace(case, hands=(*case.hands, idle)))) == 1


def test_a_table_keeps_its_mystery_when_a_pupil_joins_it():
    (four,), (five,), (six,) = records(4), records(5), records(6, tables=1)
    assert four["puzzle"] == five["puzzle"] == six["puzzle"] and four["code"] != five["code"]


@pytest.mark.parametrize(("grade", "seats"), [*((grade, 5) for grade in Grade), (Grade.WALK_IN, 6)])
def test_no_guess_from_the_look_of_the_pages_beats_chance(grade, seats):
    dealt = cases(size(sample=350, full=3000), grade, seats)
    guesses = [Counter() for _ in range(5)]
    for case in dealt:
        by_load = sorted(case.hands, key=lambda hand: len(hand.clues))
        held = [clue for hand in by_load for clue in hand.clues]
        tails = str([thread.spread.tail for thread in case.threads])
        people = case.premise.people
        orders = (
            int,
            lambda n, case=case: case.paper_on(n).tag,
            lambda n, case=case, held=held: held.index(case.paper_on(n)),
            lambda n, tails=tails, people=people: tails.count(people[n].person.last),
            lambda n, tails=tails, people=people: tails.find(people[n].person.last),
        )
        for guess, order in zip(guesses, orders, strict=True):
            guess[sorted(case.suspects, key=order).index(case.culprit)] += 1
    for guess in guesses:
        assert max(guess.values()) / len(dealt) < 1 / SUSPECTS[grade] + 0.09


def test_an_owner_is_framed_as_often_as_guilty():
    shapes = Counter(case.shape for case in cases(300, Grade.BY_NAME))
    assert 0.4 < shapes[Shape.FRAME_UP] / (shapes[Shape.FRAME_UP] + shapes[Shape.CROSSING]) < 0.6


@pytest.mark.parametrize("grade", Grade)
def test_a_timesheet_adds_up_to_the_morning_unless_its_person_lied_and_names_no_hour(grade):
    for case in cases(28, grade):
        puzzle = game.record(LIBRARY, case)["puzzle"]
        for made in puzzle["statements"]:
            (text,) = (
                c["text"] for c in puzzle["clues"] if c["step"] == 1 and made["who"] in c["text"]
            )
            lengths = re.findall(r"(\d+) (hour|minutes)", text)
            away = 300 - sum(int(n) * (60 if unit == "hour" else 1) for n, unit in lengths)
            assert 45 <= away <= 90 if made["false"] else away == 0
            assert re.findall(r"\d+:\d\d", text) == ["7:00", "12:00"]
            assert not re.search("never left|went out|except", text, re.IGNORECASE)


def test_a_liar_is_out_for_as_long_as_a_chart_shows_them_unseen():
    dealt = [case for grade in Grade for case in cases(56, grade)]
    sheets = [
        (c, t.spread.tail[0]) for c in dealt for t in c.threads if t.part.kind.name == "wrong-hour"
    ]
    charted = [
        (liar.away, sum(bar.back - bar.out for bar in bars))
        for case, sheet in sheets
        for liar, (_, bars) in zip(case.suspects.values(), sheet.absences, strict=False)
    ]
    assert charted and all(away >= unseen for away, unseen in charted)


@pytest.mark.parametrize("grade", Grade)
def test_no_timed_record_clears_a_suspect_at_any_hour_that_a_thread_offers(grade):
    library = read_library(Content.open(FIXTURE))
    for case in cases(28, grade, plot="school-museum", library=library):
        timed = [each for each in case.threads if each.part.kind.uses.get(Use.LINK)]
        for hour in (case.hour, *(hour for each in timed for hour in each.spread.options)):
            for liar in case.suspects.values():
                times = [clock(7 * 60), liar.slots["out"], hour, liar.slots["back"], clock(12 * 60)]
                assert times == sorted(set(times), key=lambda time: time.zfill(5))


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_every_plot_deals_every_kind_in_its_own_words(plot):
    dealt = [case for grade in Grade for case in cases(21, grade, plot=plot)]
    parts = [thread.part for case in dealt for thread in case.threads]
    assert {part.kind.name for part in parts if not part.is_stock} == set(KINDS)


@pytest.mark.parametrize("grade", Grade)
def test_every_thread_has_a_trap_that_gives_a_wrong_answer(grade):
    for case in cases(42, grade):
        told = answer(LIBRARY, case, "1", "CODE")
        for thread, said in zip(case.threads, told.wrong_answers, strict=True):
            fallen = trap(case, thread)
            assert fallen.finding != thread.finding and {*fallen.accused} <= {*case.suspects}
            assert "framed" in said if thread.part.role.planted else said.startswith(fallen.finding)


def test_a_table_that_forgets_the_mirror_picks_the_card_that_looks_like_the_mark():
    met = [
        (c, t) for c in cases(70, Grade.REFERRED) for t in c.threads if t.part.kind.name == "print"
    ]
    assert any(trap(*each).accused for each in met)
    for case, thread in met:
        (card,) = (
            c for c in thread.spread.tail[0].cards if c.in_words == thread.head.paper[0].in_words
        )
        (other,) = (each for each in case.threads if each is not thread)
        people, fallen = case.premise.people, trap(case, thread)
        left = case.people_at(other.outcome.suspects)
        assert fallen.finding.lower() == card.thing.lower()
        assert {*fallen.accused} == {n for n in left if people[n].person.last in card.holders}


@pytest.mark.parametrize("plot", LIBRARY.plots)
def test_the_reveal_tells_of_a_frame_if_there_was_one(plot):
    dealt = cases(28, Grade.BY_NAME, plot=plot)
    assert any(case.shape is Shape.FRAME_UP for case in dealt)
    for case in dealt:
        told = answer(LIBRARY, case, "1", "CODE")
        framed = case.premise.people[
            case.people_at(case.threads[0].outcome.suspects)[0]
        ].person.last
        assert (f"make {framed} look guilty" in told.story) == (case.shape is Shape.FRAME_UP)


def test_pupils_meet_six_kinds_or_more_and_three_are_pictures():
    assert len(KINDS) >= 6 and sum(kinds()[name].is_picture for name in KINDS) >= 3


def test_each_week_of_a_term_is_led_by_a_new_kind_whatever_its_plot():
    (code,) = tables_of(4)
    weeks = [replace(code, sequence=week, plot=week % 3) for week in range(len(KINDS))]
    dealt = [lesson_printing.deal(week) for week in weeks]
    assert sorted(case.premise.lead for case in dealt) == sorted(KINDS)
    assert all(case.premise.lead in {t.part.kind.name for t in case.threads} for case in dealt)


@pytest.mark.parametrize("grade", Grade)
def test_a_plot_of_format_1_keeps_its_turns_and_gets_stock_threads(grade):
    library = read_library(Content.open(FIXTURE))
    dealt = cases(14, grade, plot="school-museum", library=library)
    parts = [thread.part for case in dealt for thread in case.threads]
    assert {part.kind.name for part in parts} == set(KINDS)
    assert {part.kind.name for part in parts if not part.is_stock} == {"changed-key", "wrong-hour"}
    assert not any(map(game.audit, dealt))
