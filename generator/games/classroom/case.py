"""What a class shares, and what each table is dealt."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...chance import Chance
from ...code import Grade
from ...mystery.inquiry.kind import Claim, clock
from ...mystery.inquiry.shapes import SUSPECTS, Shape
from ...mystery.inquiry.truth import deal_hours
from ...text.people import Casting, NameBook, Person
from ...text.slots import Slots, fill, prefixed
from .hands import Hand, deal_hands
from .library import Library
from .mornings import MORNING, absence, close_hours, outing, stretches
from .plot import HERITAGES, PEOPLE, Plot, Suspect
from .rounds import Clue, lay_out
from .threads import Offer, Thread, choose_parts, deal_threads, offers

YEAR = 1948


@dataclass(frozen=True)
class Figure:
    person: Person
    words: Suspect

    def slots(self, prefix: str = "self") -> dict[str, str]:
        return prefixed(prefix, self.person.slots() | {"place": fill(self.words.place, {})})


@dataclass(frozen=True)
class Premise:
    """The same at every table."""

    plot_id: str
    plot: Plot
    people: tuple[Figure, ...]  # in printed order
    culprits: tuple[int, ...]  # for each table in turn
    slots: Slots
    offers: Mapping[str, Offer]
    lead: str  # the kind of thread that every table has


@dataclass(frozen=True)
class Statement:
    """All seven make one, so that making one gives nothing away."""

    sentences: tuple[tuple[int, str], ...]  # each with its number
    alibi: int  # the number of the one that is false if they slipped out


@dataclass(frozen=True)
class Liar:
    """A suspect: one who slipped out, and says otherwise."""

    lie: int  # the number of their false sentence
    away: int  # minutes
    slots: Slots  # their own, with {out} and {back}


@dataclass(frozen=True)
class Case:
    """People are known by their place among the seven, but a thread counts only the suspects."""

    premise: Premise
    table: int
    grade: Grade
    shape: Shape
    culprit: int
    hours: tuple[int, ...]  # when the deed could have been done
    true_hour: int  # which of them
    slots: Slots
    statements: tuple[Statement, ...]
    suspects: Mapping[int, Liar]
    timesheets: tuple[tuple[int, ...], ...]  # for each of the seven, the minutes of each task
    threads: tuple[Thread, ...]
    clues: tuple[Clue, ...]
    hands: tuple[Hand, ...]
    chance: Chance = field(compare=False, repr=False)  # which deals it again, in other words

    @property
    def hour(self) -> str:
        return clock(self.hours[self.true_hour])

    def people_at(self, places: tuple[int, ...]) -> list[int]:
        """From a thread's way of counting."""
        return [list(self.suspects)[place] for place in places]

    def name(self, person: int) -> str:
        return self.premise.people[person].person.name

    def ask(self, thread: Thread) -> str:
        return fill(thread.part.words.ask, self.slots)

    def paper_on(self, person: int) -> Clue:
        return next(clue for clue in self.clues if (clue.step, clue.about) == (1, person))


def deal_premise(library: Library, plot_id: str | None, lead: str, chance: Chance) -> Premise:
    plot_id = plot_id or chance.stream("plot").pick(list(library.plots))
    plot = library.plots[plot_id]
    casting = Casting(library.names, YEAR, plot.proper_names, chance.stream("names"))
    parts = chance.stream("order").shuffled(plot.suspects)
    # Those with the fewest names to choose from are named first.
    first = sorted(range(PEOPLE), key=lambda n: parts[n].looks.isdisjoint(HERITAGES))
    named = {n: casting.name(_suited(parts[n], library.names)) for n in first}
    setting = {"scene": fill(plot.scene, {}), "deed": fill(plot.deed, {})}
    return Premise(
        plot_id=plot_id,
        plot=plot,
        people=tuple(Figure(named[n], part) for n, part in enumerate(parts)),
        culprits=tuple(chance.stream("truth/culprits").shuffled(range(PEOPLE))),
        slots=setting | prefixed("victim", casting.name(plot.victim).slots()),
        offers=offers(plot.own_threads(dict(library.methods)), dict(library.methods)),
        lead=lead,
    )


def _suited(part: Suspect, book: NameBook) -> Suspect:
    suited = {HERITAGES.get(look) for look in part.looks} & (set(book.heritages) - {*part.never})
    return part.model_copy(update={"never": tuple({*book.heritages} - suited)}) if suited else part


def deal_table(
    library: Library, premise: Premise, table: int, grade: Grade, chance: Chance, seats: int = 4
) -> Case:
    """The number of seats changes who holds what, and nothing else."""
    people, count = premise.people, SUSPECTS[grade]
    culprit = premise.culprits[(table - 1) % PEOPLE]
    others = [n for n in range(PEOPLE) if n != culprit]
    suspects = sorted([culprit, *chance.stream("suspects").sample(others, count - 1)])
    pattern, parts = choose_parts(premise.offers, premise.lead, grade, chance.stream("form"))
    are_timed = any(figure.words.record for figure in people)
    hours, official = (close_hours if are_timed else deal_hours)(count, chance.stream("hours"))
    slots = {**premise.slots, "official": clock(official), "night.date": library.reasoning.date}
    cast = tuple(people[n].slots() for n in suspects)
    threads, hour = deal_threads(
        pattern, parts, grade, cast, hours, slots, suspects.index(culprit), chance
    )
    covered = hours if any(Claim.HOUR in part.claims for part in parts) else [hours[hour]]
    statements = tuple(_statement(figure, n, slots, chance) for n, figure in enumerate(people))
    charted = (part.role.leaves for part in parts if part.claims >= {Claim.HOUR, Claim.WHEREABOUTS})
    unseen = max(charted, default=0)

    def gone(place: int) -> tuple[int, int]:
        own = chance.stream(f"outing {place}")
        if people[suspects[place]].words.record:
            return outing(covered, own)
        away = absence(unseen, grade, own)
        return hours[hour] - away // 3, hours[hour] + away - away // 3

    liars = {
        person: _liar(people[person], statements[person], gone(place), slots)
        for place, person in enumerate(suspects)
    }
    timesheets = tuple(
        stretches(MORNING - (liars[n].away if n in liars else 0), grade, chance.stream(f"day {n}"))
        if figure.words.timesheet
        else ()
        for n, figure in enumerate(people)
    )
    clues = lay_out(suspects, threads, chance.stream("clues"))
    return Case(
        premise=premise,
        table=table,
        grade=grade,
        shape=pattern.shape,
        culprit=culprit,
        hours=hours,
        true_hour=hour,
        slots=slots,
        statements=statements,
        suspects=liars,
        timesheets=timesheets,
        threads=threads,
        clues=clues,
        hands=deal_hands(clues, seats, chance.stream("hands")),
        chance=chance,
    )


def _statement(figure: Figure, place: int, slots: Slots, chance: Chance) -> Statement:
    said, own = figure.words.statement, {**slots, **figure.slots()}
    texts = chance.stream(f"statement {place}").shuffled((said.opinion, said.alibi, said.aside))
    first = place * len(texts) + 1
    sentences = tuple((n, fill(text, own)) for n, text in enumerate(texts, first))
    return Statement(sentences, first + texts.index(said.alibi))


def _liar(figure: Figure, said: Statement, gone: tuple[int, int], slots: Slots) -> Liar:
    times = {"out": clock(gone[0]), "back": clock(gone[1])}
    return Liar(said.alibi, gone[1] - gone[0], {**slots, **figure.slots(), **times})
