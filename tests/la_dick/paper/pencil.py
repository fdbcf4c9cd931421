"""Pencil marks on the printed pages, and what the words of each direction do to them."""

from dataclasses import dataclass

from casepress.games.la_dick import directions as d
from casepress.games.la_dick.directions import Deed, Fact, Law, Token, Which
from casepress.games.la_dick.engine.prompts import Ask
from casepress.games.la_dick.rules.doors import Verb
from casepress.games.la_dick.rules.troubles import Wound

from .script import EITHER


@dataclass(eq=False)
class Line:
    """One printed door, and what has been written on it."""

    row: object
    ring: int
    bar: int | None
    shut: bool
    struck: bool = False
    silent: bool = False
    suspicion: int = 0
    tally: int = 0
    contact: bool = False
    answered: bool = False
    favor: bool = False
    keys: int = 0
    moved_papers: object = None
    doubt: object = None

    @property
    def tag(self):
        return self.row.tag

    @property
    def verb(self):
        return self.row.verb

    @property
    def is_open(self):
        return not (self.shut or self.struck)

    def move(self, to):
        self.ring = max(min(self.row.needs), min(max(self.row.needs), to))


class Pencil:
    """The player supplies `read`, `turn_up`, `truth_of`, `deed` and `ambush`, which turn pages."""

    def __init__(self, sheet, panel, script):
        self.sheet, self.script, self.laws = sheet, script, dict(sheet.laws)
        self.laws |= {note.law: note for note in sheet.notes if isinstance(note, d.Rule)}
        self.alarm, self.botched = sheet.alarm, False
        rows = [row for column in sheet.columns for row in column.doors]
        rows += [row for section in panel.side_doors.values() for row in section]
        self.lines = {
            row.tag: Line(row, row.mark, row.bar, row.shut, keys=row.keys) for row in rows
        }
        start = sheet.start
        self.file, self.heat = start.facts, start.heat
        self.leads, self.leverage = start.leads, start.leverage
        self.heat_boxes = dict(sheet.heat)
        self.clock = [run.marked for run in sheet.clock]
        self.fires = 0
        self.file_seen = 0
        self.ticked = set()
        self.written = {column.target: [] for column in sheet.columns}
        self.outdated = set()
        self.notes = [*(n for column in sheet.columns for n in column.notes), *sheet.notes]
        self.dated = []  # notes, each with the sessions in which it holds
        self.paragraphs = set()
        self.unspent = set()
        self.session = 0
        self.looks = self.turns = 0  # look-ups and page changes
        self.rolled, self.passed, self.leaned = [], [], set()  # from the log
        self.here = self.named = None
        self.traits = frozenset()
        self.extra_heat = 0
        self.wound = None
        self.spares = {}  # by verb, once a door has been silenced
        self.overran = set()  # the laws that must say what became of a mark with no box
        # The deeds that only leave a word or a tick.
        self.flags = {Deed.FIRE_POSTURE} if sheet.alarm_ticked else set()

    @property
    def stage(self):
        return 1 + sum(card is not None for card in self.sheet.file[: self.file])

    def law(self, law):
        """The amount in a rule sentence, which the player must have read by now."""
        assert law in self.laws, f"the paper has not said: {law.name}"
        return self.laws[law].amount

    def holds(self, condition):
        match condition:
            case d.Revealed(target):
                return target in self.ticked
            case d.At(target):
                return self.here.tag in self.written[target]
            case d.FromStage(stage):
                return self.stage >= stage
            case d.BeforeStage(stage):
                return self.stage < stage
            case d.HeatBetween(least, most):
                return least <= self.heat <= most
            case d.InSession(session):
                return self.session == session and Deed.TAKE_UP not in self.flags
            case d.Declared(trait):
                return trait in self.traits
            case d.Using(verb):
                return self.here.verb is verb
        return {
            Fact.AT_TARGET: lambda: self.target_here() is not None,
            Fact.BOTCHED: lambda: self.botched,
            Fact.LOOSE_FACT: lambda: self.file > 0 and not self.sheet.file[self.file - 1],
            Fact.LEANED: lambda: bool(self.pick(Which.LATEST_LEAN)),
            Fact.SUCCEEDED: lambda: bool(self.pick(Which.BEST)),
            Fact.NO_LEAN_YET: lambda: not self.leaned,
            Fact.WOUNDED: lambda: self.wound is not None and Deed.NUMB not in self.flags,
            Fact.HAS_CLIENT: lambda: Deed.LOSE_CLIENT not in self.flags,
            Fact.MAY_GO_ON: lambda: Deed.FORCE not in self.flags and self.wound is not Wound.LETHAL,
        }[condition]()

    def target_here(self):
        return next((t for t, tags in self.written.items() if self.here.tag in tags), None)

    def pick(self, door):
        lines = self.lines.values()
        match door:
            case Which.THIS:
                return [self.here]
            case Which.LATEST:
                return self.rolled[-1:]
            case Which.LATEST_LEAN:
                return [line for line in self.rolled if line.verb is Verb.LEAN][-1:]
            case Which.BEST:
                return sorted((x for x in self.passed if x.is_open), key=lambda x: x.tally)[-1:]
            case Which.PERSONS:
                return [self.lines[self.written["person"][0]]]
            case Which.ANY_PULL:
                tags = [x.tag for x in lines if x.verb is Verb.PULL and x.is_open]
                return [self.lines[self.script.choose(Ask.COOPERATION, tags)]]
            case Which.ANY_LEAN:
                tags = [x.tag for x in lines if x.verb is Verb.LEAN and x.row.paragraphs]
                ask = Ask.RUMOR if self.session else Ask.SOURCE_CREDIT
                return [self.lines[self.script.choose(ask, tags)]]
        return [self.lines[door]]

    def follow(self, steps):
        for step in steps:
            if not isinstance(step, d.Step):
                continue  # A remark, which moves nothing.
            on = {"flow": self._flow, "tracks": self._track, "marks": self._door}
            on.get(type(step).__module__.rpartition(".")[2], self._other)(step)

    def _other(self, step):
        match step:
            case d.Read(ref):
                self.read(ref)
            case d.Rule(law):
                self.laws[law] = step
            case d.Note(d.NextSession(note)):
                self.dated.append(([self.session + 1], note))
            case d.Note(d.TailFails(int(sessions)) as note):
                self.dated.append((range(self.session + 1, self.session + 1 + sessions), note))
            case d.Note(note, unless_there):
                if not (unless_there and note in self.notes):
                    self.notes.append(note)
            case d.Erase(note):
                if note in self.notes:
                    self.notes.remove(note)
            case _:
                raise AssertionError(f"cannot follow {step}")

    def _flow(self, step):
        match step:
            case d.If(condition, then, otherwise):
                self.follow(then if self.holds(condition) else otherwise)
            case d.Choose(options):
                allowed = [each for each in options if not each.only or self.holds(each.only)]
                self.follow(allowed[self.script.choose(EITHER, range(len(allowed)))].then)
            case d.Pick(refs):
                hidden = [target for target, _ in refs if target not in self.ticked]
                self.read(dict(refs)[self.script.choose(Ask.DECOY, hidden)])
            case d.Roll(outcomes):
                die = self.script.roll()
                self.follow(next(each.then for each in outcomes if each.least <= die <= each.most))
            case d.Check(needs, then, attribute):
                if self.check(needs - (self.points({d.Rolls.EVERY}) if attribute else 0))[0]:
                    self.follow(then)
            case d.IfUnspent(knack, then, otherwise):
                blank = knack in self.unspent
                self.unspent.discard(knack)
                self.follow(then if blank else otherwise)
            case d.Do(deed):
                self.deed(deed)
            case d.Ambush():
                self.ambush(step)
            case _:
                assert isinstance(step, d.Unlock), f"cannot follow {step}"

    def _track(self, step):
        match step:
            case d.Take(Token.LEAD, count):
                self.leads += count
            case d.Take(Token.LEVERAGE, count):
                if self.leverage + count > self.sheet.leverage_cap:
                    self.law(Law.OVERFLOW)
                    self.leads += self.leverage + count - self.sheet.leverage_cap
                self.leverage = min(self.sheet.leverage_cap, self.leverage + count)
            case d.Take(Token.FACT, count):
                self._fill(count)
            case d.Lose(Token.LEAD, count):
                self.leads = max(0, self.leads - count)
            case d.Lose(Token.FACT, 1):
                self.file -= 1
            case d.MarkHeat(count):
                self.heat += count + self.extra_heat
                if self.heat > self.sheet.most_heat:
                    self.heat = self.sheet.most_heat
                    self.overran.add(Law.HEAT_STOPS)
                self.extra_heat = 0
            case d.ChangeAlarm(ref):
                self.alarm = ref
            case d.DropHeat(count):
                self.heat -= count
            case d.MoveHeatRows(by):
                self.heat_boxes = {at + by: box for at, box in self.heat_boxes.items()}
            case d.TickClock(count):
                length = self.sheet.clock[self.fires].length
                if self.clock[self.fires] + count > length and not self.fires:
                    self.overran.add(Law.TICKS_LOST)
                self.clock[self.fires] = max(0, min(length, self.clock[self.fires] + count))
            case d.Restart(facts, ticks):
                self.file = self.file_seen = facts
                self.leverage, self.clock[0] = 0, ticks
                for card in filter(None, self.sheet.file[:facts]):
                    self.turn_up(card)
            case _:
                self._target(step)

    def _fill(self, count):
        for left in reversed(range(count)):
            if d.VoidFacts(1) in self.notes:
                self.notes.remove(d.VoidFacts(1))
            elif self.file < len(self.sheet.file):
                self.file += 1
                if self.sheet.file[self.file - 1] and left:
                    self.law(Law.ONE_STAGE)
                    return

    def _target(self, step):
        match step:
            case d.Reveal(target):
                self.reveal(target)
            case d.RevealAny(count, but):
                for _ in range(count):
                    if hidden := [t for t in self.written if t not in self.ticked and t is not but]:
                        self.reveal(self.script.choose(Ask.REVEAL, hidden))
            case d.Verdict(target, is_target):
                if is_target and target not in self.outdated:
                    self.reveal(target)
            case d.WriteDoor(target, door):
                self.written[target].append(door)
            case d.Hide(target):
                self.ticked.discard(target)
                self.written[target] = []
            case d.Moved(target, door):
                self.ticked.discard(target)
                self.written[target] = [door]
                self.outdated.add(target)
            case _:
                raise AssertionError(f"cannot follow {step}")

    def reveal(self, target):
        self.ticked.add(target)
        if not self.written[target]:
            self.read(next(c.envelope for c in self.sheet.columns if c.target is target))

    def _door(self, step):
        match step:
            case d.MoveMark(door, by):
                for line in self.pick(door):
                    if line.ring + by > max(line.row.needs):
                        self.law(Law.LAST_NUMBER)
                    line.move(line.ring + by)
            case d.SetMark(door, tier):
                self.named = self.pick(door)
                for line in self.named:
                    line.move(tier)
            case d.EaseMark(tier):
                self.here.move(min(tier, self.here.ring))
            case d.Bar(doors, tier):
                for door in doors:
                    self.lines[door].bar = tier
            case d.OpenDoor(door):
                self.lines[door].shut = False
            case d.Strike(door):
                self.named = self.pick(door)
                self.named[0].struck = True
            case d.Silence(spares):
                self.spares = dict(spares)
                for line in self.named:
                    line.silent = True
            case d.MovePapers(door, spare, ref):
                if not self.lines[door].tally:
                    self.lines[spare].moved_papers = ref
            case d.Collect():
                ref = self.here.row.paragraphs.get(d.Paragraph.FOUND, self.here.moved_papers)
                self.follow([d.Read(ref) if ref and ref not in self.paragraphs else d.Send()])
            case d.Send():
                self._send()
            case d.Suspect(door, count):
                self.pick(door)[0].suspicion += count
            case d.Doubt(door, ref):
                self.lines[door].doubt = ref
            case d.ReadParagraph(paragraph, door):
                line = self.pick(door)[0]
                ref = line.row.paragraphs.get(paragraph)
                ref = self.truth_of(line) if paragraph is d.Paragraph.TRUTH else ref
                if ref and (self.botched or ref not in self.paragraphs):
                    self.read(ref)
            case d.Cooperate(then):
                if not self.here.favor:
                    self.here.favor = True
                    self.follow([then])
            case d.Key(door):
                self.lines[door].keys += 1
            case d.SpendKey(then):
                if self.here.keys:
                    self.here.keys -= 1
                    self.follow([then])
            case _:
                raise AssertionError(f"cannot follow {step}")

    def _send(self):
        unread = {
            line.tag: line.row.paragraphs[d.Paragraph.SENT]
            for line in self.lines.values()
            if line.row.paragraphs
            and self.paragraphs.isdisjoint(
                line.row.paragraphs[each] for each in (d.Paragraph.FOUND, d.Paragraph.SENT)
            )
        }
        if door := self.script.choose(Ask.SEND, (None, *unread)):
            self.read(unread[door])

    def boxes_reached(self):
        return [box for at, box in sorted(self.heat_boxes.items()) if at <= self.heat]

    def in_force(self, kind, more=()):
        """The notes of one kind that hold now, with those in the Heat boxes."""
        waiting = [
            *self.notes,
            *(note for sessions, note in self.dated if self.session in sessions),
            *(note for box in self.boxes_reached() for note in box.holds),
            *more,
        ]
        for note in waiting:
            if isinstance(note, d.If):
                if note.condition is not Fact.PASSES and self.holds(note.condition):
                    waiting += note.then
            elif isinstance(note, kind):
                yield note

    def points(self, rolls, more=()):
        return sum(note.count for note in self.in_force(d.Points, more) if note.rolls in rolls)

    def check(self, needs):
        die = self.script.roll(needs)
        self.looks += 1
        if die == self.law(Law.ALWAYS_PASSES):
            return True, die
        return die != self.law(Law.ALWAYS_FAILS) and die >= needs, die
