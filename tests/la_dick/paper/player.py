"""A player who has never seen the rules.

Every number, table, direction and rule sentence comes from a face or a passage, and counts only
once it has been read. The code here is what those sentences mean.
"""

from casepress.games.la_dick import directions as d
from casepress.games.la_dick.directions import Deed, Fact, Law, Moment, Rolls, Token
from casepress.games.la_dick.engine.log import Phase
from casepress.games.la_dick.engine.prompts import Ask
from casepress.games.la_dick.engine.prompts import Deed as Move
from casepress.games.la_dick.rules.doors import Verb
from casepress.games.la_dick.rules.interview import Work
from casepress.games.la_dick.rules.results import Result
from casepress.games.la_dick.rules.troubles import Wound

from .closing import Closing
from .pencil import Pencil

NIGHT = 3  # as the notes say: “a third try”
BEFORE = {Verb.WALK: Moment.BEFORE_WALK, Verb.LEAN: Moment.BEFORE_LEAN}


class Solved(Exception):
    """A direction has led to the solution, the one passage that has no directions."""


class PaperPlayer(Closing, Pencil):
    """`watch` is called with the phase wherever play pauses."""

    def __init__(self, sheet, panel, second, later, sit_down, passages, nature, script, watch):
        super().__init__(sheet, panel, script)
        self.panel, self.second, self.later = panel, second, later
        self.sit_down, self.passages, self.nature, self.watch = sit_down, passages, nature, watch
        self.boxes = list(panel.once)
        self.unspent = {box.knack for box in (*self.boxes, *second.once, *later.once)}
        self.unspent -= panel.spent
        self.costs = []  # the look-ups and page changes of each action
        self.may_concede = self.may_sit_down = self.report_holds = False
        self.heat_ticks, self.spare_ticks = set(), set()
        self.posture_read = self.crossed = self.arrested = self.retry = False
        self.time_up = self.close = None
        self.action = self.actions_in_case = 0
        self.done, self.no_interview = set(), set()

    def play(self):
        try:
            self._open()
            while True:
                self._session()
        except Solved:
            self.watch(Phase.CLOSE)

    def read(self, ref):
        self.paragraphs.add(ref)
        self.looks, self.turns = self.looks + 1, self.turns + 1
        self.close = {row.ref: row.close for row in self.sit_down.closings}.get(ref, self.close)
        if ref in self.passages:
            self.follow(self.passages[ref])
            return
        for note in self._when(Moment.CLOSE):
            if self.script.agrees(Ask.BETRAY):
                self.follow(note.then)
        raise Solved

    def turn_up(self, card):
        """A stage card, for the rules that it brings."""
        self.paragraphs.add(card)
        third, fourth, _ = (story.id for story in self.later.stories.values())
        if card.secret == self.second.story.id:
            self.laws |= self.second.laws
            self.boxes += self.second.once
        elif card.secret == third:
            self.laws |= self.later.laws
            self.boxes += self.later.once
            self.notes += self.later.notes
            self.may_concede = True
        self.may_sit_down |= card.secret == fourth

    def truth_of(self, line):
        return self._questioned(line).truth

    def _questioned(self, line):
        return next(person for person in self.later.people if person.tag == line.tag)

    def deed(self, deed):
        line = self.here
        match deed:
            case Deed.SIT_DOWN:
                self._sit_down()
            case Deed.AS_PASS | Deed.SUCCEED:
                self.follow(self.sheet.results[Result.SUCCESS])
            case Deed.VISIT:
                passing = self.sheet.results[Result.SUCCESS]
                self.follow(step for step in passing if step in (d.Do(Deed.TALLY), d.Collect()))
            case Deed.TALLY:
                line.tally += 1
                self.passed.append(line)
                self.done.add(line.tag)
                if (target := self.target_here()) and target not in self.ticked:
                    self.law(Law.FOUND_AGAIN)
                    self.ticked.add(target)
            case Deed.CONTACT:
                line.contact = True
            case Deed.NO_INTERVIEW:
                self.law(Law.CLAM_UP)
                self.no_interview.add(line.tag)
            case _:
                self.flags.add(deed)

    def _when(self, moment):
        return [note for note in self.in_force(d.When) if note.moment is moment]

    def _once(self, moment):
        """The directions of the boxes that the player ticks now."""
        steps = []
        for box in self.boxes:
            is_blank = box.moment is moment and box.knack in self.unspent
            if is_blank and self.script.choose(box.knack, (None, box.knack)):
                self.unspent.remove(box.knack)
                steps += box.then
        return steps

    def _pause(self, phase):
        self._catch_up()
        self._take_stock(phase)

    def _take_stock(self, phase):
        self.watch(phase)
        if self.time_up:
            self.read(self.time_up)

    def _catch_up(self):
        self.law(Law.CATCH_UP)
        while not self.time_up and self._topmost():
            pass
        if Law.HEAT_STOPS in self.overran:
            self.heat = self.law(Law.HEAT_STOPS)
        if Law.TICKS_LOST in self.overran:
            self.law(Law.TICKS_LOST)
        self.overran.clear()

    def _topmost(self):
        sheet = self.sheet
        if self.file_seen < self.file:
            self.file_seen += 1
            if card := sheet.file[self.file_seen - 1]:
                self.turn_up(card)
                self.read(card)
        elif silent := [c for c in sheet.columns if self._needs_spare(c.target)]:
            # Two at once are taken in the order in which the paragraph lists them.
            column = min(silent, key=lambda c: list(self.spares).index(c.verb))
            self.spare_ticks.add(column.target)
            self.read(self.spares[column.verb])
        elif Deed.FIRE_POSTURE in self.flags and not self.posture_read:
            self.posture_read = True
            self.read(self.alarm)
        elif hot := [box for box in self.boxes_reached() if box.row not in self.heat_ticks]:
            self.heat_ticks.add(hot[0].row)
            self.follow(hot[0].first)
        elif self.clock[self.fires] == (run := sheet.clock[self.fires]).length:
            self.fires += 1
            if run is sheet.clock[-1]:
                self.paragraphs.add(run.fire)
                self.time_up = run.fire
            else:
                self.read(run.fire)
        else:
            return False
        return True

    def _needs_spare(self, target):
        due = target in self.ticked - self.spare_ticks
        return due and self.lines[self.written[target][0]].silent

    def _open(self):
        self.follow(self.sheet.opening)
        if self.panel.investigator.carried.wounded:
            self._take_wound(Wound.MORTAL)
        is_new = Deed.TAKE_UP not in self.flags
        guessed = []
        for box in self.panel.once:
            if is_new and box.moment is Moment.COLD_READ:
                self.unspent.remove(box.knack)
                if self.script.declare(Ask.NATURE) is self.nature:
                    guessed = box.then[0].then
        if self.sheet.starts_on_gray:
            self._catch_up()
        self._take_stock(Phase.SETUP)
        if is_new and len(self.ticked) < len(self.written):
            self.follow(guessed)
            if Deed.NO_COLD_READ not in self.flags and self.script.agrees(Ask.COLD_READ):
                self.follow(self.sheet.cold_read.results[self._throw(self.sheet.cold_read.needs)])
            self._pause(Phase.COLD_READ)

    def _session(self):
        steps = self.sheet
        self.session += 1
        self.action, self.done, self.no_interview = 0, set(), set()
        lies_low = self.holds(steps.lay_low.condition) and self.script.agrees(Ask.LAY_LOW)
        if lies_low:
            self.follow(steps.lay_low.then)
            self.law(Law.REST)
        else:
            for box in self.boxes_reached():
                self.follow(box.upkeep)
        self._catch_up()
        for note in [] if self.time_up else self._when(Moment.SESSION):
            self.follow(note.then)
        self._pause(Phase.SESSION_START)
        if not lies_low:
            if Law.TAIL in self.laws:
                self._tails()
            self._moves()
        tick, checkpoint = steps.session_ends
        self.follow(tick)
        self._pause(Phase.TICK)
        if self.holds(checkpoint[0].condition):
            self.follow(checkpoint)
            self._pause(Phase.CHECKPOINT)

    def _result(self, needs):
        passed, die = self.check(needs)
        naturals = {
            self.law(Law.ALWAYS_FAILS): Result.NATURAL_1,
            self.law(Law.ALWAYS_PASSES): Result.NATURAL_6,
        }
        return naturals.get(die, Result.SUCCESS if passed else Result.FAILURE)

    def _throw(self, needs):
        return self._result(needs - self.points({Rolls.EVERY}))

    def _suffer(self, steps, rolls, more=(), surcharge=0):
        """Follows the row that a roll has led to."""
        sore = [note.heat for note in self.in_force(d.Sore, more) if note.rolls in rolls]
        sore += [self.law(Law.SORE)] if self.here.row.sore else []
        self.extra_heat = max(sore, default=0) + surcharge
        self.follow(steps)
        self.extra_heat = 0

    def _row(self, results, result):
        if result is Result.NATURAL_6 and d.NoLeadOnSix() in self.notes:
            return [s for s in results[result] if getattr(s, "token", None) is not Token.LEAD]
        return results[result]

    def _quarries(self):
        people = (x for x in self.lines.values() if x.verb is Verb.LEAN and x.is_open)
        return [line.tag for line in people if line.row.paragraphs or line.row.shut]

    def _tails(self):
        if door := self.script.choose(Ask.TAIL, (None, *self._quarries())):
            self._tail(door)
            if d.Do(Deed.TAIL_AGAIN) in self._once(Moment.AFTER_TAIL):
                self._tail(self.script.choose(Ask.TAIL, self._quarries()))
        elif skipped := [step for note in self.in_force(d.TailFails) for step in note.skipped]:
            self.follow(skipped)
            self._pause(Phase.TAIL)

    def _tail(self, door):
        self.here, tail = self.lines[door], self.second.tail
        if any(self.in_force(d.TailFails)):
            self.follow(tail[Result.FAILURE])
        else:
            result = self._throw(self.law(Law.TAIL_ROLL))
            saved = self._once(Moment.FAILED_TAIL) if result is Result.FAILURE else []
            steps = [*self._row(tail, result), *saved]
            if d.Do(Deed.NO_SUSPICION) in steps:
                steps = [step for step in steps if not isinstance(step, d.Suspect)]
            self._suffer(steps, {Rolls.EVERY})
        self._pause(Phase.TAIL)

    def _legal_moves(self, confronted):
        yield Move.END_SESSION, ""
        if self.action < self.law(Law.ACTIONS):
            for tag, line in self.lines.items():
                if line.is_open and tag not in self.done:
                    self.law(Law.TRY_AGAIN)
                    yield Move.WORK, tag
                    talks = line.verb is Verb.LEAN and Law.INTERVIEW in self.laws
                    if talks and tag not in self.no_interview and not line.doubt:
                        yield Move.INTERVIEW, tag
                    if line.contact and not line.answered and Law.CONTACT in self.laws:
                        yield Move.FREE_ANSWER, tag
            for name in set(self.panel.investigator.carried.contacts) - self.leaned:
                yield Move.OLD_CONTACT, name
        if Law.CONFRONT in self.laws and not confronted:
            yield from ((Move.CATCH, ""), (Move.MISS, ""))
        if self.may_concede:
            yield Move.CONCEDE, ""
        if self.may_sit_down:
            yield Move.SIT_DOWN, ""

    def _moves(self):
        confronted = False
        while True:
            move, door = self.script.choose(Ask.MOVE, self._legal_moves(confronted))
            if move is Move.END_SESSION:
                return
            if move is Move.CONCEDE:
                self.read(self.later.concede)
            elif move is Move.SIT_DOWN:
                self.read(self.later.sit_down.ref)
                self._pause(Phase.BLOWN)
                return
            elif move in (Move.CATCH, Move.MISS):
                confronted = True
                _, caught = self.second.confronting.totals[0]
                self.follow([d.Read(caught)] if move is Move.CATCH else self.second.miss)
                self._pause(Phase.CONFRONTATION)
            else:
                self.looks, self.turns = 1, 0  # The first look is at the door.
                phase = self._act(move, door)
                self._catch_up()
                self.costs.append((self.looks, self.turns))
                self._take_stock(phase)

    def _act(self, move, door):
        self.action += 1
        self.actions_in_case += 1
        if move is Move.OLD_CONTACT:
            self.follow(self.panel.contact_answer)
            self._leaned_on(door)
            return Phase.ACTION
        line = self.here = self.lines[door]
        phase, self.traits = Phase.ACTION, {"tolls"} if line.row.tolls else set()
        self.turns += (not line.row.paragraphs) + (move is Move.INTERVIEW)  # for another page
        if line.tag.startswith("X") and Law.OWN_DOOR not in self.laws:
            self.read(self.sheet.own_door)
            self.law(Law.OWN_DOOR)
        if move is Move.FREE_ANSWER:
            line.answered = True
            self.deed(Deed.SUCCEED)
        elif line.doubt:
            ref, line.doubt = line.doubt, None
            self.read(ref)
        else:
            self._declare(line)
            phase = self._interview(line) if move is Move.INTERVIEW else self._work(line)
        if door in self.done:
            self.follow(line.row.after)
            if line.verb is Verb.LEAN:
                self._leaned_on(door)
        return phase

    def _leaned_on(self, source):
        self.leaned.add(source)
        self.follow(self._once(Moment.AFTER_LEAN))

    def _declare(self, line):
        boxes = [box.moment for box in self.boxes if box.knack in self.unspent]
        phones = line.verb is Verb.PULL and Moment.BEFORE_TOLLS in boxes
        if line.tag.startswith("X") and (line.row.before or phones):
            self.traits = self.script.declare(Ask.TRAITS)

    def _any_roll(self):
        """The words that describe every roll of the action in hand."""
        night, first = self.action == NIGHT, self.actions_in_case == 1
        return {Rolls.EVERY, *[Rolls.NIGHT] * night, *[Rolls.FIRST_ACTION] * first}

    def _spend_leads(self):
        spent = self.script.choose(Ask.LEADS, range(self.leads + 1))
        self.leads -= spent
        self.looks += bool(spent)
        return spent * self.law(Law.LEADS)

    def _ladder(self, line, *also):
        verb = line.verb
        rolls = {*self._any_roll(), *also, Rolls.THIS, Rolls[verb]}
        is_person = "person" in self.ticked and line.tag in self.written["person"]
        rolls |= {Rolls.PERSON} if is_person else set()
        rolls |= {Rolls.FIRST_AT_NIGHT} if Rolls.NIGHT in rolls else set()
        rolls |= {Rolls.FIRST_PULL} if verb is Verb.PULL and line not in self.rolled else set()
        next_one = {Verb.LEAN: Rolls.NEXT_LEAN, Verb.PULL: Rolls.NEXT_PULL}.get(verb)
        moment = BEFORE.get(verb, Moment.BEFORE_TOLLS if "tolls" in self.traits else None)
        more = [*line.row.before, *self._once(moment)]

        self.law(Law.ROLL)
        finger = line.ring
        if line.bar and self.leaned <= {line.tag}:
            self.law(Law.BAR)
            finger = max(finger, line.bar)
        for note in self.in_force(d.StartAt, more):
            if note.rolls in rolls:
                finger = max(finger, line.row.shaded_below) if note.at_best else note.tier
        if self.boxes_reached():
            self.law(Law.HEAT_HOLDS)
        shifts = [n for n in self.in_force(d.Shift, more) if n.rolls in {*rolls, next_one}]
        points = [n.count for n in self.in_force(d.Points, more) if n.rolls in rolls]
        self.looks += finger not in (line.ring, line.row.big)
        self.looks += len(shifts) + len(points) + bool(line.suspicion)
        finger += sum(note.by for note in shifts)
        finger += line.suspicion and line.suspicion * self.law(Law.SUSPICION)
        left, right = min(line.row.needs), max(line.row.needs)
        number = line.row.needs[max(left, min(right, finger))]
        bonus = sum(points) + max(0, left - finger)
        # With no penalty a dot changes nothing, since a 1 fails; the engine still counts it.
        has_use = number.dots and min(points, default=0) < 0
        bonus += number.dots * (self.law(Law.DOTS) if has_use else 1)
        result = self._result(number.face - bonus - self._spend_leads())

        line.suspicion = 0
        self.rolled.append(line)
        self.notes = [n for n in self.notes if not (n in shifts and n.rolls is next_one)]
        for step in more:
            if result.passed and getattr(step, "condition", None) is Fact.PASSES:
                self.follow(step.then)
        return result

    def _suffer_here(self, steps, surcharge=0):
        self._suffer(steps, {*self._any_roll(), Rolls.THIS}, self.here.row.before, surcharge)

    def _work(self, line):
        if line.verb is Verb.WALK and line not in self.rolled:
            self.follow(self._once(Moment.BEFORE_FIRST_WALK))
        result = self._ladder(line)
        surcharge = sum(note.heat for note in self.in_force(d.Surcharge))
        steps = self._row(self.sheet.results, result)
        if result is Result.NATURAL_6:
            self.looks += any(getattr(s, "condition", None) == d.Using(line.verb) for s in steps)
            steps = [*self.sheet.results[Result.SUCCESS], *steps]
        self.botched = result is Result.NATURAL_1
        if self.botched and not line.row.paragraphs:
            self.looks += 1
            steps = self.panel.botches[line.verb]
        self._suffer_here(steps, surcharge * (line.verb == "PULL"))
        self.botched = False
        return Phase.ACTION

    def _interview(self, line):
        talk = self.later.interview
        self.law(Law.ICE)
        self.law(Law.INTERVIEW_LEADS)
        result = self._ladder(line, Rolls.ESTABLISH)
        self._suffer_here(talk.establish[result])
        if not result.passed:
            return Phase.ESTABLISH
        self.watch(Phase.ESTABLISH)

        self.law(Law.PRESS)
        needs = self._questioned(line).needs - self.points(self._any_roll()) - self._spend_leads()
        passed, die = self.check(needs)
        missed = Work.STOPPED if die == 1 else Work.FAILED
        column = (Work.ABOVE if die > needs else Work.EXACT) if passed else missed
        self._suffer_here(talk.work[column])
        if d.Do(Deed.NO_INTERVIEW) in talk.work[column]:
            return Phase.WORK
        self.watch(Phase.WORK)

        self.law(Law.ASK)
        bonus = self.law(Law.BEAT_IT if column is Work.ABOVE else Law.MATCH_IT) if passed else 0
        points = bonus + self.points(self._any_roll()) + self._spend_leads()
        die = self.script.roll()
        self.looks += 1
        if d.Do(Deed.ROLL_AGAIN) in self._once(Moment.BEAT_3):
            die = self.script.roll()
        reach = talk.reach
        steps = next(
            steps
            for answer, steps in talk.answers.items()
            if answer not in reach or die + points >= reach[answer]
        )
        if die == 1:
            steps = [step for step in steps if not isinstance(step, d.MarkHeat)]
            steps += [d.MarkHeat(self.law(Law.ASK_ON_A_1)), d.Do(Deed.NO_INTERVIEW)]
        self._suffer_here(steps)
        if line.tag in self.done:
            self.follow(talk.after_truth)
            self.follow(self._once(Moment.TRUTH))
        return Phase.BREAK
