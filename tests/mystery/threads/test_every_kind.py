"""What every kind of thread promises."""

from collections import Counter

import pytest

from casepress.loading.content import Content
from casepress.mystery.inquiry.fullest import boxes
from casepress.mystery.inquiry.kind import Claim, Use, clock
from casepress.mystery.inquiry.stock import kind_file
from casepress.mystery.threads import kinds
from tests.mystery.threads.spreads import spreads, text_of
from tests.preview import proved
from tests.printed import page_texts, squeezed
from tests.sweep import size

pytestmark = pytest.mark.parametrize("name", kinds())


def sample(name):
    has_false = kind_file(Content(), kinds()[name]).false_stock is not None
    for seed in range(size(6, 200)):
        yield from spreads(name, seed, false=has_false and seed % 3 == 2)


def test_the_same_chance_deals_the_same_papers_and_another_deals_others(name):
    assert list(spreads(name, 1)) == list(spreads(name, 1))
    for (_, one), (_, other) in zip(spreads(name, 1), spreads(name, 2), strict=True):
        assert one != other


def test_each_outcome_leaves_as_many_suspects_as_were_asked_for(name):
    for order, spread in sample(name):
        for head in spread.heads:
            assert len(head.outcomes) == (len(order.hours) if order.use is Use.KEYED else 1)
            for outcome in head.outcomes:
                assert len(set(outcome.suspects)) == len(outcome.suspects) == order.leaves


def test_a_tail_leaves_everyone_equally_often_and_offers_every_circle(name):
    for order, spread in sample(name):
        outcomes = [outcome for head in spread.heads for outcome in head.outcomes]
        everyone = set(range(len(order.suspects)))
        left = Counter(suspect for outcome in outcomes for suspect in outcome.suspects)
        assert set(left) == everyone
        assert len(set(left.values())) == 1
        if order.use is not Use.LINK:
            assert len({frozenset(outcome.suspects) for outcome in outcomes}) >= len(everyone)
        if order.use is Use.OWNED:
            assert {outcome.suspects[0] for outcome in outcomes} == everyone


def test_a_keyed_thread_tells_nothing_without_both_its_head_and_the_hour(name):
    keyed = [each for each in sample(name) if each[0].use is Use.KEYED]
    assert bool(keyed) == (Use.KEYED in kinds()[name].uses)
    for order, spread in keyed:
        for head in spread.heads:
            left = Counter(suspect for outcome in head.outcomes for suspect in outcome.suspects)
            assert left == dict.fromkeys(range(len(order.suspects)), order.leaves)
        for hour in range(len(order.hours)):
            left = {suspect for head in spread.heads for suspect in head.outcomes[hour].suspects}
            assert len(left) == len(order.suspects)


def test_every_option_is_some_heads_finding_and_a_choice_of_the_report(name):
    for order, spread in sample(name):
        findings = {outcome.finding for head in spread.heads for outcome in head.outcomes}
        assert findings == set(range(len(spread.options)))
        choices = spread.with_decoys or spread.options
        assert len(set(spread.options) & set(choices)) == len(spread.options) >= 3
        assert len(set(choices)) == len(choices) <= 6
        assert max(map(len, choices)) <= 36
        if Claim.HOUR in kinds()[name].uses[order.use]:
            assert spread.options == tuple(map(clock, order.hours))
        else:
            assert order.use is not Use.LINK


def test_heads_differ_in_words_as_well_as_in_pictures(name):
    for _, spread in sample(name):
        assert len({text_of(head.paper) for head in spread.heads}) == len(spread.heads)
        assert len({head.sign for head in spread.heads}) == len(spread.heads)


def test_no_paper_names_one_suspect_more_than_another(name):
    for order, spread in sample(name):
        for paper in (spread.tail, *(head.paper for head in spread.heads)):
            text = text_of(paper).upper()
            assert len({text.count(each["self.last"].upper()) for each in order.suspects}) == 1


def test_the_working_cites_both_papers_and_names_whom_it_leaves(name):
    for order, spread in sample(name):
        for outcome in (outcome for head in spread.heads for outcome in head.outcomes):
            assert order.slots["head"] in outcome.working
            assert order.slots["tail"] in outcome.working
            assert len(outcome.working.split()) <= 75
            if order.use is not Use.LINK:
                assert all(order.surname(each) in outcome.working for each in outcome.suspects)


def test_there_is_a_nudge_for_each_use(name):
    assert set(kind_file(Content(), kinds()[name]).nudges) == set(kinds()[name].uses)


def test_the_papers_print_inside_their_boxes_with_every_name_as_text(name):
    dealt = [each for seed in range(size(1, 8)) for each in spreads(name, seed)]
    dealt = dealt[-size(3, len(dealt)) :]
    pages = page_texts(proved([boxes(kinds()[name], *each) for each in dealt]))
    for page, (order, _) in zip(pages, dealt, strict=True):
        if order.use is not Use.LINK:
            assert all(squeezed(each["self.last"]) in squeezed(page) for each in order.suspects)
