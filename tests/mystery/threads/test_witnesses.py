import re

from casepress.mystery.inquiry.kind import Use
from tests.mystery.threads.spreads import spreads, text_of

ROW = r"At (\S+)\. What passed: (\w+).*?Tower lamp: (\w+)\.(?: Who had no alibi[^:]*: (.*?)\.)?"


def test_one_account_fits_one_line_and_gives_the_same_hour_and_people():
    for order, spread in (each for seed in range(10) for each in spreads("witnesses", seed)):
        rows = re.findall(ROW, text_of(spread.tail))
        for head in spread.heads:
            accounts = re.findall("“(.*?)”", text_of(head.paper).lower())
            assert all(sum(row[1].lower() in each for row in rows) == 2 for each in accounts)
            ((time, who),) = [
                (time, who)
                for time, event, lamp, who in rows
                for each in accounts
                if event.lower() in each and f"was {lamp.lower()}" in each
            ]
            (outcome,) = head.outcomes
            assert time == spread.options[outcome.finding]
            if order.use is Use.NARROW:
                assert re.split(", | and ", who) == list(map(order.surname, outcome.suspects))
