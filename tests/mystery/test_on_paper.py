"""The logic is no use unless its words reach the page."""

import json
import re
from functools import cache

import pytest

from casepress.code import Grade
from casepress.editions import dealing
from casepress.editions.references import checked_links
from casepress.games.la_dick import secrets
from casepress.games.la_dick.rules.sit_down import Close
from casepress.kit.pieces import Holder
from casepress.mystery.inquiry.solver import report_route
from casepress.press.printing import Printing
from tests.la_dick.dealing import dealt, kit_of
from tests.printed import is_on, page_texts, painted_texts, squeezed
from tests.sweep import size

pytestmark = pytest.mark.xdist_group("on paper")
SEEDS = range(size(sample=2, full=30))


@cache
def printed(seed, large_print=False):
    one = dealt(seed, list(Grade)[-1 - seed % 3])
    pack = dealing.pack(one, holder=list(Holder)[seed % 2])
    files = dealing.press(one, pack, Printing(large_print=large_print))
    return one.case, files["case.pdf"], json.loads(files["key.json"])["cases"][0]


def page_with(words, pdf):
    (page,) = (text for text in page_texts(pdf) if squeezed(words) in squeezed(text))
    return " ".join(page.split())


def reached_from(links, start):
    seen, frontier = set(), list(start)
    while frontier:
        if (secret := frontier.pop()) not in seen:
            seen.add(secret)
            frontier += links[secret]
    return seen


@pytest.mark.parametrize("seed", SEEDS[: size(sample=1, full=6)])
def test_large_print_has_every_word_of_every_paper_and_keeps_pairs_apart(seed):
    case, pdf, key = printed(seed, large_print=True)
    pages = painted_texts(pdf)

    def span(letter):
        (last,) = (n for n, page in enumerate(pages) if f"ENDOFPAPER{letter}DONOT" in page)
        return range(max(n for n in range(last + 1) if "FORCONFRONTING" in pages[n]), last + 1)

    for clue in key["puzzle"]["clues"]:
        if "paper" in clue:
            words = "".join(pages[n] for n in span(clue["paper"]))
            assert is_on(words, clue["text"], pieces=14), clue["paper"]
            assert not is_on(words, "The butler did it in the pantry at noon, they say.")
    for thread in case.inquiry.threads:
        assert min(abs(a - b) for a in span(thread.head) for b in span(thread.tail)) >= 2


@pytest.mark.parametrize("seed", SEEDS)
def test_of_all_the_reports_that_the_printed_page_allows_only_the_true_one_is_listed(seed):
    _, pdf, key = printed(seed)
    form = page_with("Add them up", pdf)
    listed = set(map(int, re.search(r"(?:\b\d{3,4} ){20,}", form)[0].split()))
    totals = {0: ()}
    for blank in key["puzzle"]["report"]:
        for choice, number in blank["numbers"].items():
            assert squeezed(f"{number} {choice}") in squeezed(form)
        totals = {
            total + number: (*chosen, choice)
            for total, chosen in totals.items()
            for choice, number in blank["numbers"].items()
        }
    true = tuple(blank["answer"] for blank in key["puzzle"]["report"])
    assert [totals[total] for total in listed & set(totals)] == [true]
    assert len(listed) > 20


@pytest.mark.parametrize("seed", SEEDS)
def test_each_loose_end_has_a_hint_in_the_notebook_that_names_its_door(seed):
    case, pdf, key = printed(seed)
    numbers = re.findall(r"Hint: read (\d+)", page_with("Where you went", pdf))
    paragraphs = {secret["label"]: secret["text"] for secret in key["secrets"]}
    for number, end in zip(numbers, case.inquiry.loose_ends, strict=True):
        assert f"({end.door})" in paragraphs[number]
        assert any(squeezed(number + paragraphs[number]) in page for page in painted_texts(pdf))
    hints = sorted(int(s["label"]) for s in key["secrets"] if s["id"].startswith("hint/"))
    assert len(hints) == 3 * len(numbers)
    assert not {number + 1 for number in hints} & set(hints)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_shortest_route_scores_100_and_each_further_door_5_less(seed):
    case, pdf, _ = printed(seed)
    score, doors = page_with("Doors ticked in notebook", pdf), len(report_route(case.inquiry))
    assert f"{doors} or fewer {doors + 1} " in score
    assert "SCORE 100 95 90" in score


@pytest.mark.parametrize("seed", SEEDS)
def test_the_solution_sets_the_culprits_scene_for_a_player_who_never_called_there(seed):
    case, pdf, _ = printed(seed)
    told, culprit = case.solution, case.inquiry.premises.suspects[case.inquiry.culprit]
    (door,) = (each for each in case.inquiry.premises.doors if each.mention == culprit.name)
    assert told.meeting and told.meeting in case.story[secrets.found(door.tag)][0]
    opening = squeezed(f"{told.meeting} You say what you know. {told.scene[:20]}")
    assert any(opening in page for page in painted_texts(pdf))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_caught_liar_has_another_paper_for_a_player_who_holds_the_first(seed):
    case, pdf, _ = printed(seed)
    for catch in case.inquiry.catches:
        offer = f"Paper {catch.reward}. If you had it already, take Paper {catch.spare} instead."
        assert any(squeezed(offer) in page for page in painted_texts(pdf))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_player_is_told_what_the_report_asks_while_doors_can_still_be_tried(seed):
    _, pdf, _ = printed(seed)
    assert "final report" in page_with("Before you start", pdf)
    assert "questions now" in page_with("Your chance to close it", pdf)


@pytest.mark.parametrize("grade", Grade)
def test_each_door_gives_its_own_papers_and_every_close_leads_to_the_solution(grade):
    case = dealt(0, grade).case
    links = checked_links(kit_of(case))
    for door, visit in case.inquiry.visits.items():
        given = [each for each in links[secrets.found(door).secret] if each.startswith("paper/")]
        assert given == [secrets.paper(letter).secret for letter in visit.letters]
    for close in Close:
        assert secrets.SOLUTION.secret in reached_from(links, [secrets.close(close).secret])
