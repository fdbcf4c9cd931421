from casepress.chance import Chance
from tests.la_dick.dealing import PLOTS, dealt_by
from tests.la_dick.variety import sentences, shares
from tests.sweep import size


def test_cases_of_different_plots_share_under_a_tenth_of_their_sentences():
    for seed in range(size(sample=2, full=20)):
        assert {pair: share for pair, share in shares(seed).items() if share >= 0.1} == {}


def test_the_measure_sees_through_names_to_a_repeated_plot():
    one, other = (sentences(dealt_by(Chance(seed), plot=PLOTS[0]).case) for seed in "ab")
    assert len(one & other) / len(one) > 0.3
