"""Dealing a whole case. Streams under "truth" choose what it hides; all others, how it looks."""

from collections.abc import Sequence
from dataclasses import replace

from ...chance import Chance
from ...text.slots import fill
from .case import Blank, Inquiry, LooseEnd, Report, Sentence, Thread, hiding_sentence
from .catches import Confronting
from .form import choose_form
from .kind import Claim, Order, Spread, clock
from .letters import letter_papers
from .lies import deal_lines, deal_slips
from .pointers import Pointers
from .premises import Premises
from .totals import paper_numbers, report_numbers
from .truth import deal_hours, deal_spread, deal_truths


def deal_inquiry(premises: Premises, chance: Chance) -> Inquiry:
    count = len(premises.suspects)
    form = choose_form(premises, chance.stream("form"))
    hours, official = deal_hours(count, chance.stream("hours"))
    premises = replace(premises, slots={**premises.slots, "official": clock(official)})
    letters = letter_papers(len(form.parts), count - 1, chance.stream("letters"))

    def cited(letter: str) -> str:
        return fill(premises.phrases.paper, {"letter": letter})

    orders = [
        Order(
            use=part.role.use,
            leaves=part.role.leaves,
            grade=premises.grade,
            suspects=tuple(suspect.slots for suspect in premises.suspects),
            hours=hours,
            slots={**premises.slots, "head": cited(head), "tail": cited(tail)},
        )
        for part, head, tail in zip(form.parts, letters.heads, letters.tails, strict=True)
    ]
    papers = chance.stream("papers")

    def spread(n: int, chance: Chance) -> Spread:
        return deal_spread(form.parts[n], orders[n], premises, chance)

    spreads, truths = deal_truths(form.pattern, form.parts[:-1], count, spread, papers)
    spreads += (spread(-1, papers.stream("false")),)
    culprit = chance.stream("truth/culprit").below(count)
    truth = chance.stream("truth/heads").pick(truths[culprit])
    heads = (*truth.heads, chance.stream("accused").below(len(spreads[-1].heads)))
    *threads, false_thread = every = [
        Thread(part, berth, spread, real, truth.hour, head, tail)
        for part, berth, spread, real, head, tail in zip(
            form.parts, form.berths, spreads, heads, letters.heads, letters.tails, strict=True
        )
    ]

    accused, minute = false_thread.outcome.suspects[0], hours[truth.hour]
    slips = deal_slips(premises, every, accused, letters.slips, minute, chance.stream("slips"))
    proofs = [*((each.head, each.tail) for each in every), *((each,) for each in letters.slips)]
    numbers = paper_numbers(sorted(letters.leaves), proofs, chance.stream("numbers"))
    pointers = Pointers(premises, every, slips, chance.stream("pointers"))
    printed = pointers.papers(numbers, letters.leaves)
    visits = pointers.visits()
    confronting = Confronting(premises, threads, {each.letter: each for each in printed}, visits)
    statements, catches = confronting.numbered(
        deal_lines(premises, threads, false_thread, slips, culprit, chance),
        chance.stream("confronting"),
    )
    asked = tuple(chance.stream("asked").shuffled([threads[n] for n in form.asked]))
    in_doubt = any(Claim.HOUR in thread.part.claims for thread in threads)
    return Inquiry(
        premises=premises,
        pattern=form.pattern,
        threads=tuple(threads),
        false_thread=false_thread,
        asked=asked,
        culprit=culprit,
        hour=clock(minute),
        official_hour=clock(official) if in_doubt else None,
        loose_ends=tuple(
            LooseEnd(thread.berth.head.hint, thread.berth.head.tag)
            for thread in chance.stream("loose-ends").shuffled(every)
        ),
        papers=printed,
        visits=visits,
        statements=statements,
        catches=catches,
        report=_report(
            premises, asked, culprit, statements[culprit], chance.stream("truth/report")
        ),
    )


def _report(
    premises: Premises,
    asked: Sequence[Thread],
    culprit: int,
    statement: Sequence[Sentence],
    chance: Chance,
) -> Report:
    phrases = premises.phrases
    questions = [
        (phrases.who, tuple(suspect.name for suspect in premises.suspects), culprit),
        (phrases.which_sentence, phrases.sentences, hiding_sentence(statement)),
        *(
            (thread.true_words.ask, thread.choices, thread.choices.index(thread.finding))
            for thread in asked
        ),
    ]
    numbers, totals = report_numbers(
        [len(options) for _, options, _ in questions], [answer for *_, answer in questions], chance
    )
    blanks = tuple(
        Blank(fill(ask, premises.slots), tuple(zip(options, row, strict=True)), answer)
        for (ask, options, answer), row in zip(questions, numbers, strict=True)
    )
    return Report(blanks, totals)
