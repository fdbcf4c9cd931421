"""The paper player at the Sit-Down page, and in the alley afterward."""

from casepress.games.la_dick import directions as d
from casepress.games.la_dick.directions import Deed, Fact, Rolls
from casepress.games.la_dick.engine.log import Phase
from casepress.games.la_dick.engine.prompts import Ask
from casepress.games.la_dick.rules.sit_down import Beat, Close, Pressure
from casepress.games.la_dick.rules.troubles import Wound


class Closing:
    def _sit_down(self):
        page, shifts, forced = self.sit_down, self.sit_down.shifts, Deed.FORCE in self.flags
        held = max(self.leverage, page.fewest_tokens)
        row = page.leverage_rows[self.script.choose(Ask.PRESENT, range(held + 1))]
        off = (
            shifts.retry * self.retry
            + shifts.wound * self.holds(Fact.WOUNDED)
            + (shifts.bad_year or 0) * self.holds(Fact.NO_LEAN_YET)
        )
        crossed = forced
        if forced:
            self._cross()

        def points(beat):
            nonlocal crossed
            if crossed or not self.script.choose(Ask.CROSS, (None, beat)):
                return off
            crossed = True
            self._cross()
            return off + shifts.code

        total = points(Beat.LEVERAGE) + self.script.roll()
        letter = row.cells[page.totals.index(total)]
        self.watch(Phase.LEVERAGE)

        row = next(row for row in page.pressure_rows if row.letter == letter)
        passed, die = self.check(
            (row.needs_forced if forced else row.needs) - points(Beat.PRESSURE)
        )
        fall = {1: Pressure.ONE, 6: Pressure.SIX}.get(
            die, Pressure.PASS if passed else Pressure.MISS
        )
        self.follow([d.MarkHeat(dict(page.falls)[fall])])
        close = row.cells[list(dict(page.falls)).index(fall)]
        self.watch(Phase.PRESSURE)

        if not isinstance(close, Close):
            number = close - points(Beat.RESOLUTION) - shifts.forced * forced
            row = page.resolution_rows[max(1, min(len(page.resolution_rows), number)) - 1]
            cells = row.proof if self.stage >= self.guide.proof_stage else row.motive
            close = cells[self.script.roll() - 1]
            close = Close.BLOWN if crossed and close is Close.BLOWN_BAD else close
            self.watch(Phase.RESOLUTION)
        self.retry = True
        self.read(dict(page.closes)[close])

    def _cross(self):
        self.crossed = True
        self.read(self.sit_down.temptation)

    def ambush(self, fight):
        if Deed.AMBUSHED not in self.flags:
            return
        self.flags.remove(Deed.AMBUSHED)
        ready = self.check(fight.spot - self.points({Rolls.EVERY}))[0]
        needs = dict(fight.fight)[self.script.choose(Ask.WEAPON, dict(fight.fight))]
        needs -= self.points({Rolls.EVERY}) + fight.ground_points * ready
        passed, die = self.check(needs)
        if not passed:
            if self.wound is Wound.MORTAL:
                self.wound = Wound.LETHAL
                return
            if self.wound is None:
                self.notes.append(d.If(Fact.WOUNDED, (fight.wounded,)))
            self._take_wound(Wound.MORTAL if needs - die >= fight.mortal_miss else Wound.LIGHT)
        self.arrested |= not self.check(fight.flee - self.points({Rolls.EVERY}))[0]

    def _take_wound(self, wound):
        self.wound = wound
        for note in self.panel.painkiller:
            if Deed.NUMB not in self.flags and self.script.agrees(Ask.MORPHINE):
                self.follow(note.then)
