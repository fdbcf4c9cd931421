"""The steps between cases, in order: wound, Heat, reputation, log, event, evolution."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..rules.dice import die_needed, passes
from ..rules.doors import Attribute
from ..rules.investigator import Evolution, Reputation, Specialization, Vice
from ..rules.sit_down import Close
from ..rules.tables import CaseType, Client, Territory
from ..rules.troubles import Wound
from . import tables
from .entries import Breach, Closing, Entry, Office
from .office import choose
from .standing import Chapter, Due, Effect, Roll, Standing, without
from .tables import Die, Event

Dice = Callable[[Die], int]


def enter(standing: Standing, entry: Entry) -> Standing:
    """One entry of the log, with the dice that it records."""
    if closing := entry.closing:

        def recorded(die: Die) -> int:
            if die not in closing.dice:
                raise Breach("dice", f"this close needs a d{die.sides} for {die}; add it")
            return closing.dice[die]

        standing = close_case(standing, closing, recorded)
    if entry.office == Office():
        return standing
    require_alive(standing)
    return choose(standing, entry.office)


def require_alive(standing: Standing) -> None:
    if standing.dead:
        name, number = standing.investigator.name, len(standing.chapters)
        raise Breach("investigator", f"{name} died in case {number}. Start a new career")


def require_unclosed(standing: Standing, identity: str, reopened: bool) -> None:
    earlier = standing.last_of(identity)
    if earlier is None:
        if reopened:
            raise Breach("reopened", "this case is not in the log")
        return
    close = earlier.closing.close
    already = f"{earlier.closing.name} is already case {earlier.number}, {close.label}"
    if close is not Close.OPEN_FILE:
        raise Breach("case", f"{already}. Only an Open File can be taken up again")
    if not reopened:
        raise Breach("reopened", f"{already}. Give this if you have played it again")


def neighbors(case_type: CaseType) -> tuple[CaseType, CaseType]:
    types = list(CaseType)
    at = types.index(case_type)
    return types[(at + 1) % len(types)], types[at - 1]


def qualifies(closings: Sequence[Closing], tier: Reputation) -> bool:
    needs, closes = tables.ADVANCEMENT[tier], Counter(closing.close for closing in closings)
    return (
        len(closings) >= needs.cases
        and sum(closes[close] for close in tables.WINS) >= needs.wins
        and closes[Close.TIGHT] >= needs.tight
        and closes[Close.BLOWN_BAD] <= needs.most_blown_bad
    )


def close_case(standing: Standing, closing: Closing, dice: Dice) -> Standing:
    require_alive(standing)
    require_unclosed(standing, closing.identity, closing.reopened)
    _check(standing, closing)
    who = standing.investigator
    _, waiting = standing.split_dues(closing.began_in or closing.territory, closing.reopened)
    made = closing.contacts if who.specialization is Specialization.HANDLER else ()
    kept = without(standing.contacts, (*closing.answered, *made))
    chapter = Chapter(len(standing.chapters) + 1, closing, who.reputation)
    logged = replace(
        standing,
        chapters=(*standing.chapters, chapter),
        dues=tuple(waiting),
        contacts=tuple(without((*kept, *made), closing.lost)),
        crossings=standing.crossings + closing.crossed.marks,
    )
    if closing.wound is Wound.LETHAL:
        return replace(logged, dues=(), held=(), dead=True)
    steps = _Steps(logged, dice)
    steps.recover(wounded=standing.owes(Effect.WOUND) or closing.wound is Wound.MORTAL)
    steps.cool()
    steps.judge()
    steps.meet_event()
    steps.evolve()
    return steps.standing


def _check(standing: Standing, closing: Closing) -> None:
    if standing.owes(Effect.WOUND) and closing.wound in (Wound.LIGHT, Wound.MORTAL):
        raise Breach(
            "wound",
            "a new wound on top of the Mortal one is lethal. Leave it out if none was taken",
        )
    if closing.morphine and standing.investigator.vice is not Vice.MORPHINE:
        raise Breach("morphine", "that is not this investigator’s vice")
    if strangers := without(closing.answered, standing.contacts):
        raise Breach("answered", f"{strangers[0]} is not a contact with an answer left")
    cases = range(1, len(standing.chapters) + 2)
    if closing.connect and not (
        len(closing.connect) == len(set(closing.connect) & set(cases)) == tables.CONNECTED_CASES
    ):
        raise Breach("connect", f"give two different case numbers, up to {cases[-1]}")
    earlier = standing.last_of(closing.identity)
    if earlier and standing.owes(Effect.TYPE_MOVED):
        either = neighbors(earlier.closing.type)
        if closing.type not in either:
            raise Breach("type", f"the subject has moved, so it is now {' or '.join(either)}")


class _Steps:
    """Works through one close. The case is already the last chapter of `standing`."""

    def __init__(self, standing: Standing, dice: Dice) -> None:
        self.standing, self.dice = standing, dice
        self.closings = standing.closings
        self.closing = self.closings[-1]
        self.here = (self.closing.territory,)
        self.settled = False  # reputation moves at most once a close

    @property
    def chapter(self) -> Chapter:
        return self.standing.chapters[-1]

    @property
    def reputation(self) -> Reputation:
        return self.standing.investigator.reputation

    def recover(self, wounded: bool) -> None:
        if wounded:
            nerve = self.standing.investigator.attributes[Attribute.NERVE]
            if not self._roll(Die.WOUND, die_needed(nerve, tables.RECOVERY)):
                self._owe(Due("Mortal wound", Effect.WOUND))
        if self.closing.morphine:
            self._owe(Due(Vice.MORPHINE.label, Effect.COMEDOWN))

    def cool(self) -> None:
        close = self.closing.close
        if heat := tables.HEAT_AFTER[close]:
            self._owe(Due(close.label, Effect.HEAT, heat))
        if self.closing.betrayed:
            self._owe(Due("Betrayal", Effect.LEAST_HEAT, tables.BETRAYAL_HEAT, self.here))
        if close is Close.TIGHT and self.standing.investigator.vice is Vice.DRINK:
            self._owe(Due("Off the drink", Effect.LEADS, tables.DRINK_LEADS))

    def judge(self) -> None:
        close, streak = self.closing.close, self.closings[-tables.BLOWN_STREAK :]
        if sum(each.close.is_blown for each in streak) == tables.BLOWN_STREAK:
            self._become(Reputation.WALK_IN)
        elif close is Close.BLOWN_BAD and self.reputation is Reputation.BY_NAME:
            self._become(Reputation.REFERRED)
        elif close is Close.TIGHT and self.closing.client is Client.YOURSELF:
            self._become(tables.moved(self.reputation, 1))
        self._review(Die.REPUTATION, self.closings[:-1])
        if close is Close.TIGHT:
            self._review(Die.BONUS, self.closings)
        if self.closing.arrested:
            self._owe(Due("Arrest", Effect.ARREST))

    def meet_event(self) -> None:
        events = self.standing.held
        if self.standing.crossings >= tables.BAD_YEAR_CROSSINGS:
            self.standing = replace(self.standing, crossings=0)
            self._record(replace(self.chapter, bad_year=True))
            self._owe(Due("Bad Year", Effect.BAD_YEAR))
        else:
            rolled = list(Event)[self.dice(Die.EVENT) - 1]
            self._record(replace(self.chapter, rolled=rolled))
            events = tuple(dict.fromkeys((*events, rolled)))
        can_happen = {
            Event.SUBJECT_MOVES: bool(self.standing.open_files),
            Event.CONNECTION: len(self.closings) >= tables.CONNECTED_CASES,
        }
        ready = tuple(event for event in events if can_happen.get(event, True))
        self.standing = replace(self.standing, held=tuple(e for e in events if e not in ready))
        self._record(replace(self.chapter, events=ready))
        for event in ready:
            self._happen(event)

    def evolve(self) -> None:
        who = self.standing.investigator
        new = tuple(each for each in self._earned() if each not in who.evolutions)
        self._record(replace(self.chapter, learned=new))
        self.standing = replace(
            self.standing, investigator=replace(who, evolutions=who.evolutions.union(new))
        )
        if Evolution.CITY_MEMORY in new:
            self.standing = replace(self.standing, remembered_in=self.closing.territory)

    def _happen(self, event: Event) -> None:
        match event:
            case Event.VOLUNTEER | Event.QUIET_SPELL:
                self._owe(Due(event.label, Effect.LEADS, tables.EVENT_LEADS))
            case Event.DISPUTE:
                self._owe(Due(event.label, Effect.TICKS, tables.DISPUTE_TICKS, self.here))
            case Event.REVIEW:
                self._review(Die.REVIEW, self.closings)
            case Event.CLIENT_MOVES_ON:
                self._owe(Due(event.label, Effect.NEW_CLIENT))
            case Event.SUBJECT_MOVES:
                self._owe(Due(event.label, Effect.TYPE_MOVED))
            case Event.CONNECTION:
                self._owe(Due(event.label, Effect.REVEALS, tables.CONNECTION_REVEALS))
                self._owe(Due(event.label, Effect.FACTS, tables.CONNECTION_FACTS, self._linked()))
            case Event.WORD_OF_MOUTH:
                if tiers := tables.WORD_OF_MOUTH[self.closing.close]:
                    effect = Effect.HARDER if tiers > 0 else Effect.EASIER
                    self._owe(Due(event.label, effect, abs(tiers), self.here))

    def _linked(self) -> tuple[Territory, ...]:
        chosen = [self.closings[number - 1] for number in self.closing.connect]
        linked = chosen or self.closings[-tables.CONNECTED_CASES :]
        return tuple(dict.fromkeys(closing.territory for closing in linked))

    def _earned(self) -> Iterator[Evolution]:
        cases, last = self.closings, self.closing
        against_power = sum(
            each.close in tables.WINS and each.protection >= tables.RECORD_PROTECTION
            for each in cases
        )
        promoted = (self.chapter.reputation, self.reputation) == tables.TIERS[:2]
        earned = {
            Evolution.NO_WITNESSES: sum(each.tails for each in cases[-tables.TAIL_CASES :])
            >= tables.CLEAN_TAILS,
            Evolution.THE_RECORD: against_power >= tables.RECORD_WINS,
            Evolution.PATTERN_RECOGNITION: self.standing.types[last.type] >= tables.PATTERN_CASES,
            Evolution.HEAT_RESISTANT: promoted
            and all(each.close is not Close.BLOWN_BAD for each in cases),
            Evolution.LEVERAGE: last.close is Close.TIGHT and last.hits == 0,
            Evolution.CITY_MEMORY: sum(each.territory is last.territory for each in cases)
            >= tables.MEMORY_CASES,
        }
        return (evolution for evolution, is_earned in earned.items() if is_earned)

    def _review(self, die: Die, record: Sequence[Closing]) -> None:
        """An advancement check, if `record` qualifies and this close has not spoiled it."""
        tier = tables.moved(self.reputation, 1)
        if self.settled or tier is self.reputation:
            return
        eligible = qualifies(record, tier) and qualifies(self.closings, tier)
        if eligible and self._roll(die, tables.ADVANCEMENT[tier].needs):
            self._become(tier)

    def _become(self, reputation: Reputation) -> None:
        self.settled = True
        who = replace(self.standing.investigator, reputation=reputation)
        self.standing = replace(self.standing, investigator=who)

    def _roll(self, die: Die, needed: int) -> bool:
        face = self.dice(die)
        roll = Roll(die, face, needed, passes(face, needed))
        self._record(replace(self.chapter, rolls=(*self.chapter.rolls, roll)))
        return roll.passed

    def _owe(self, due: Due) -> None:
        self.standing = replace(self.standing, dues=(*self.standing.dues, due))

    def _record(self, chapter: Chapter) -> None:
        self.standing = replace(self.standing, chapters=(*self.standing.chapters[:-1], chapter))
