"""The story of every sealed passage that is not itself a clue. None of it knows who is guilty."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ....kit.pieces import Ref
from ....text.slots import fill
from .. import secrets
from ..rules import pace
from ..rules.doors import Target
from ..rules.investigator import Vice
from ..rules.scenario import Fire, Scenario
from ..rules.sit_down import Close, protection_faced
from ..rules.tables import SURFACES_AT, Checkpoint, Client, Complication, HeatRow, Variable, Wrinkle
from ..schema.plot import Plot, Source
from .cast import rival_slots
from .doors import Doorway
from .notes import CardNotes
from .variants import VariantWriter

Story = tuple[str, ...]  # paragraphs
Passages = Iterator[tuple[Ref, Story]]


@dataclass(frozen=True)
class Storyteller:
    plot: Plot
    scenario: Scenario
    notes: CardNotes
    suspects: tuple[Source, ...]

    def passages(self) -> dict[Ref, Story]:
        guarded = self._guarded()
        early = (guarded._doors, guarded._targets, guarded._rules, guarded._pressure)
        parts = (*early, self._stages, self._endings)
        return {ref: story for part in parts for ref, story in part()}

    def _guarded(self) -> "Storyteller":
        """For all that may be read before a Family corrects the faction: it names none."""
        if self.scenario.opening.card.client is not Client.FAMILY:
            return self
        words = self.notes.library.words
        unnamed = {"faction": words.unnamed_faction, "faction.man": words.unnamed_man}
        writer = self.notes.writer.with_slots(unnamed)
        return replace(self, notes=replace(self.notes, writer=writer))

    def vices(self) -> dict[Vice, Story]:
        tables, writer = self.notes.library.pressure, self._guarded().notes.writer
        pools = {
            Vice.WRONG_ROMANCE: tables.romances,
            Vice.HORSES: tables.tips,
            Vice.GRUDGE: tables.grudges,
        }
        return {vice: (writer.one_of(vice, pool),) for vice, pool in pools.items()}

    def _doors(self) -> Passages:
        for door, doorway in self.notes.doorways.items():
            writer, words = self._writer_at(doorway), doorway.words
            meeting = (words.approach,) if isinstance(words, Source) else ()
            yield secrets.found(door), tuple(map(writer.write, (*meeting, words.found)))
            yield secrets.failed(door), (writer.write(words.failed),)
            if isinstance(words, Source):
                yield secrets.full_truth(door), (writer.write(words.truth),)

    def _rules(self) -> Passages:
        """A line of story for each paragraph that is there for a rule."""
        words, writer = self.notes.library.words, self.notes.writer
        for ref, pool in (
            (secrets.CONTACT, words.contact),
            (secrets.HUNCH, words.hunch),
            (secrets.OWN_DOOR, words.own_door),
        ):
            yield ref, (writer.one_of(ref.secret, pool),)
        watched = writer.one_of("heat/watched", self.notes.library.pressure.heat[HeatRow.WATCHED])
        yield secrets.LAY_LOW, (f"{watched} {writer.one_of('rule/lay-low', words.lay_low)}",)
        (errand,) = writer.several_of("sent", words.sent, 1)
        for door, doorway in self.notes.doorways.items():
            yield secrets.sent(door), (writer.with_slots({"door": doorway.mention}).write(errand),)

    def _writer_at(self, doorway: Doorway) -> VariantWriter:
        return self.notes.writer.with_slots(doorway.slots)

    def _targets(self) -> Passages:
        hidden, tables, writer = self.scenario.hidden, self.notes.library, self.notes.writer
        tips = zip(
            Target,
            writer.several_of("decoys", tables.surprises.decoys, len(Target)),
            writer.several_of("sound-tips", tables.surprises.sound_tips, len(Target)),
            writer.several_of("false-tips", tables.surprises.false_tips, len(Target)),
            strict=True,
        )
        wrinkles = {
            (Wrinkle.CONTESTED_IDENTITY, Target.PERSON): tables.crime.contested_person,
            (Wrinkle.MOVED_EVIDENCE, Target.PLACE): tables.crime.moved_place,
        }
        for target, tip, sound, false in tips:
            doorway, decoy = (
                self.notes.doorways[d[target]] for d in (hidden.targets, hidden.decoys)
            )
            here = self._writer_at(doorway)
            heading = "" if target is Target.PERSON else f"{doorway.name}. "
            told = heading + here.write(doorway.words.target)
            if (
                target is Target.PERSON
                and self.scenario.final.complication is Complication.WARNED_SOURCE
            ):
                warning = here.one_of("warned", tables.surprises.complications.warned_source)
                told += f" {here.write(tables.words.warned)} {warning}"
            yield secrets.target(target), (told,)
            spare = here.write(doorway.words.spare)
            if doorway.words in self.suspects:
                spare += f" {here.one_of('within-reach', tables.pressure.within_reach)}"
            yield secrets.spare(target), (spare,)
            yield secrets.decoy(target), (writer.with_slots({"door": decoy.mention}).write(tip),)
            yield secrets.decoy_tried(target), (writer.write(sound if decoy is doorway else false),)
            if pool := wrinkles.get((self.scenario.final.wrinkle, target)):
                yield secrets.wrinkle(target), (here.one_of("target-wrinkle", pool),)

    def _stages(self) -> Passages:
        tables, writer, card = self.notes.library, self.notes.writer, self.scenario.final
        guarded = self._guarded()
        early = guarded.notes.writer  # The later cards tell the player to wait for a correction.
        cards = {
            number: [(early if number == pace.TAIL_STAGE else writer).write(text)]
            for number, (_, text) in enumerate(self.plot.stages, pace.TAIL_STAGE)
        }
        angle = getattr(self.plot.clients, card.client).angle
        cards[pace.INTERVIEW_STAGE] += map(writer.write, (self.plot.stakes[card.faction], angle))
        reach = writer.one_of("reach", tables.crime.scales[card.scale].reach)
        cards[pace.SIT_DOWN_STAGE].append(f"{reach} {self.notes.wrinkle_explained(card)}")

        tell = early.one_of("tell", tables.crime.natures[card.nature].tell)
        quiet = {
            Checkpoint.SESSION_1: tables.surprises.quiet_session_1,
            Checkpoint.STAGE_2: tables.surprises.quiet_stage_2,
            Checkpoint.STAGE_3: tables.surprises.quiet_stage_3,
        }
        for at, pool in quiet.items():
            surfaces = SURFACES_AT[card.complication] is at and not self._comes_with_correction()
            teller = self if at is Checkpoint.STAGE_3 else guarded
            scene = teller._complication() if surfaces else early.one_of(at, pool)
            if at is Checkpoint.SESSION_1:
                yield secrets.checkpoint(at), (scene,)
            elif at is Checkpoint.STAGE_2:
                cards[pace.TAIL_STAGE] += (tell, scene)
            else:
                cards[pace.INTERVIEW_STAGE].append(scene)
        yield from ((secrets.stage(number), tuple(story)) for number, story in cards.items())
        if card.client is Client.FAMILY:
            yield secrets.CORRECTION, self._correction()
        yield secrets.PRIOR_FILE, (early.one_of("prior-file", tables.surprises.prior_file),)
        warning = tables.surprises.complications.forewarnings[card.complication]
        yield secrets.FOREWARNING, (early.write(warning),)

    def _comes_with_correction(self) -> bool:
        old, new = self.scenario.opening.card.complication, self.scenario.final.complication
        return old is not new and SURFACES_AT[new] in (Checkpoint.OPENING, Checkpoint.SESSION_1)

    def _complication(self) -> str:
        tables, writer, hidden = self.notes.library, self.notes.writer, self.scenario.hidden
        written, card = tables.surprises.complications, self.scenario.final
        pools = {
            Complication.WRONG_BRIEF: [written.wrong_brief],
            Complication.WORKED_BEFORE: [written.worked_before],
            Complication.QUIET_CLIENT: [written.quiet_client],
            Complication.SECOND_SUBJECT: [written.second_subject],
            Complication.TYPE_SHIFT: [
                written.type_shift,
                tables.crime.larger_crimes[hidden.shifted_type],
            ],
            Complication.FACTION_OFFER: [tables.opposition.factions[hidden.offering_faction].offer],
            Complication.CONNECTED: [written.connected[self.notes.connection]],
        }.get(card.complication, [])
        told = " ".join(writer.one_of(f"complication/{n}", pool) for n, pool in enumerate(pools))
        return told or self.notes.open_complication(card)

    def _correction(self) -> Story:
        notes, correction = self.notes, self.scenario.hidden.correction
        tables, writer = notes.library, notes.writer
        if correction is None:
            return (writer.one_of("keepsake", tables.surprises.keepsakes),)
        card = correction.card
        sealed = fill(tables.words.unexplained, {})
        larger = writer.one_of("larger-crime", tables.crime.larger_crimes[card.type])
        news = {
            1: f"{writer.write(tables.words.more_to_it)} {larger}",
            2: f"{notes.crime(card)} {notes.wrinkle(card)}",
            3: notes.trail(card),
            4: notes.subject(card),
            5: self._complication() if self._comes_with_correction() else sealed,
            7: notes.clock(card),
        }[correction.step]
        if card == self.scenario.opening.card:
            news = fill(tables.words.unchanged, {})
        return (writer.one_of("correction", tables.surprises.corrections), news)

    def _pressure(self) -> Passages:
        tables, writer = self.notes.library, self.notes.writer
        postures = tables.opposition.postures
        first, final = self.scenario.opening.card.posture, self.scenario.final.posture
        yield secrets.POSTURE, (writer.one_of("posture-fires", postures[first].fires),)
        yield (
            secrets.CORRECTED_POSTURE,
            (writer.one_of("new-posture-fires", postures[final].fires),),
        )
        for row in secrets.HEAT_SCENES:
            yield secrets.heat(row), (writer.one_of(f"heat/{row}", tables.pressure.heat[row]),)
        yield secrets.FIRST_FIRE, (self._fire(self.scenario.hidden.fire, again=False),)
        yield secrets.LAWYERS_FIRE, (self._fire(self.scenario.hidden.lawyers_fire, again=True),)
        yield secrets.SECOND_FIRE, (writer.one_of("second-fire", tables.pressure.second_fire),)

    def _fire(self, fire: Fire, again: bool) -> str:
        tables, rivals = self.notes.library.pressure, self.notes.rivals
        rival = rivals.latecomer if again else rivals.newcomer
        writer = self.notes.writer.with_slots(rival_slots(rival))
        scene = writer.rolled(tables.variables[fire.variable], fire.detail, again)
        if fire.variable is not Variable.SECOND_PARTY:
            return scene
        return (
            f"{scene} {writer.one_of('party', tables.allies if fire.ally else tables.obstructions)}"
        )

    def _endings(self) -> Passages:
        tables, writer = self.notes.library, self.notes.writer
        endings, opposition = tables.endings, tables.opposition
        room = writer.one_of("room", opposition.factions[self.scenario.final.faction].rooms)
        voices = opposition.protections[protection_faced(self.scenario).name.lower()].voices
        yield secrets.SIT_DOWN, (f"{room} {writer.one_of('voice', voices)}",)
        yield secrets.TEMPTATION, (writer.one_of("temptation", endings.temptations),)
        for close in Close:
            pool = getattr(endings, close.replace("-", "_"))
            yield secrets.close(close), (writer.one_of(close, pool),)
        yield secrets.ATTACK, (writer.one_of("attack", endings.attacks),)
        change = self.scenario.hidden.reopening.change
        yield secrets.REOPENING, (writer.write(endings.reopenings[change - 1]),)
