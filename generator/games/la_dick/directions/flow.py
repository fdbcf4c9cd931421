"""Directions that hold other directions: conditions, choices, dice and endings."""

from dataclasses import dataclass
from enum import StrEnum
from string import ascii_lowercase

from ....kit.pieces import Ref, Span
from ..rules.doors import Attribute, Target
from ..rules.knacks import Knack
from .conditions import WHILES, BeforeStage, Condition, Declared, Fact, FromStage, Revealed
from .notes import points
from .step import Conditional, Step, Steps, Words, in_turn


@dataclass(frozen=True)
class If(Step):
    condition: Condition
    then: Steps
    otherwise: Steps = ()

    def opens_with_if(self) -> bool:
        condition = self.condition
        return isinstance(condition, Fact | Revealed | Declared) and condition not in WHILES

    def clause(self) -> Words:
        words = (f"{self.condition.words()}, ", *in_turn(self.then))
        return (*words, "; otherwise ", *in_turn(self.otherwise)) if self.otherwise else words


@dataclass(frozen=True)
class IfNow(If):
    """Checked once, as it is read, where a player might think that it waits or lasts."""

    def opens_with_if(self) -> bool:
        return True

    def clause(self) -> Words:
        match self.condition:
            case FromStage(stage):
                test = f"if you have reached Stage {stage}"
            case BeforeStage(stage):
                test = f"if you have not reached Stage {stage}"
            case other:
                test = other.words()
        return (f"{test}, ", *in_turn(self.then), ". Otherwise skip that, now and later")


@dataclass(frozen=True)
class Option:
    name: str
    then: Steps = ()
    only: Condition | None = None


@dataclass(frozen=True)
class Choose(Step):
    options: tuple[Option, ...]

    def clause(self) -> Words:
        words: list[Span] = ["choose"]
        for letter, option in zip(ascii_lowercase, self.options, strict=False):
            words.append(f". ({letter}) {option.name[0].upper()}{option.name[1:]}")
            if option.only:
                words.append(f" ({option.only.words()})")
            if option.then:
                words += (": ", *in_turn(option.then))
        return tuple(words)


@dataclass(frozen=True)
class Pick(Step):
    """One paragraph out of several, by target."""

    refs: tuple[tuple[Target, Ref], ...]

    def clause(self) -> Words:
        words: list[Span] = ["play a hunch about one unrevealed target"]
        for place, (target, ref) in enumerate(self.refs):
            words += (f"{';' if place else ':'} for the {target.label}, ", ref)
        return tuple(words)


@dataclass(frozen=True)
class Outcome:
    least: int
    most: int
    then: Steps

    @property
    def faces(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


@dataclass(frozen=True)
class Roll(Step):
    """A table roll: the bare die, with no points on or off."""

    outcomes: tuple[Outcome, ...]

    def clause(self) -> Words:
        words: list[Span] = ["roll a die, with no bonus or penalty"]
        for outcome in self.outcomes:
            words += (f". On {outcome.faces}, ", *in_turn(outcome.then))
        return tuple(words)


@dataclass(frozen=True)
class Check(Step):
    """One die against one number. Points count only on an attribute roll."""

    needs: int
    then: Steps
    attribute: Attribute | None = None

    def clause(self) -> Words:
        bare = "" if self.attribute else " with no bonus or penalty"
        return (f"roll a die{bare}, and on {self.needs}+ ", *in_turn(self.then))


class Moment(StrEnum):
    COLD_READ = "at the roll to begin"
    SESSION = "as each session starts, after the Heat boxes"
    BEFORE_WALK = "before a WALK"
    BEFORE_FIRST_WALK = "before your first WALK at a door"
    BEFORE_LEAN = "before a LEAN"
    BEFORE_TOLLS = "before a PULL at telephone records (“Tolls”)"
    AFTER_LEAN = "after you pass a LEAN"
    AFTER_TAIL = "after a Tail"
    FAILED_TAIL = "on a Tail roll that fails, but for a 1"
    BEAT_3 = "on seeing an Interview’s third die"
    TRUTH = "when an Interview gets a truth"
    TOLD = "when you are told"
    WOUND = "when you have a wound"
    CLOSE = "when the case ends, if you choose to betray them"


@dataclass(frozen=True)
class When(Step):
    moment: Moment
    then: Steps

    def clause(self) -> Words:
        return (f"{self.moment}, ", *in_turn(self.then))


@dataclass(frozen=True)
class Once(Step):
    """A once-a-case box."""

    knack: Knack
    moment: Moment
    then: Steps

    def clause(self) -> Words:
        return (f"{self.moment}: ", *in_turn(self.then))


@dataclass(frozen=True)
class IfUnspent(Conditional):
    knack: Knack
    then: Steps
    otherwise: Steps

    def clause(self) -> Words:
        return (
            f"if your {self.knack.label} box is blank, tick it and ",
            *in_turn(self.then),
            "; otherwise ",
            *in_turn(self.otherwise),
        )


class Deed(StrEnum):
    """A direction with no number in it."""

    REPORT = "fill in the Report page and check it, if you have not"
    SIT_DOWN = "then turn to the Sit-Down page"
    FORCE = "cross your Code to force a Sit-Down"
    AS_PASS = "do all that a Pass does"
    VISIT = "circle its Log entry and read its Pass paragraph (on repeats, any door’s Send)"
    TALLY = "circle its Log entry: that door rests until next session"
    CONTACT = "write CONTACT on this door"
    SUCCEED = "take a plain Pass at this door"
    NO_INTERVIEW = "they clam up"
    TAIL_AGAIN = "Tail anybody again"
    ROLL_AGAIN = "roll again and keep the new die"
    NO_SUSPICION = "mark no Suspicion"
    NO_COLD_READ = "do not roll"
    NUMB = "you may ignore it for this case, at the cost of your next case’s first Hard Fact"
    SKIP_PULL = "see another detective’s file without a roll"
    CARRY = "take your Heat and Leads from your career sheet"
    TAKE_UP = "skip the roll to begin, and the paragraph that ends Session 1"
    COUNT_DOUBLE = "count any crossing of your Code in this case twice on your career sheet"
    LOSE_CLIENT = "your client is frightened off: cross them off your index card"
    AMBUSHED = "they come for you"
    CLEAN_SLATE = (
        "erase every mark on the play sheet but each found target and its first door’s star"
    )
    FIRE_POSTURE = "tick the Alarm, if blank"


@dataclass(frozen=True)
class Do(Step):
    deed: Deed

    def clause(self) -> Words:
        return (self.deed.value,)


@dataclass(frozen=True)
class Ambush(Conditional):
    """A hostile action, in raw dice. `fight` pairs each way to fight with the die it needs."""

    spot: int
    ground_points: int
    fight: tuple[tuple[Attribute, int], ...]
    mortal_miss: int
    wounded: Step
    flee: int

    def clause(self) -> Words:
        ways = " or ".join(f"{way} {needs}+" for way, needs in self.fight)
        return (
            f"if they come for you, roll three times. To see it coming, {self.spot}+: a pass is"
            f" {points(self.ground_points)} on the next roll. To fight, {ways}: a miss is a Light"
            f" wound (Mortal if by {self.mortal_miss} or more; death on top of a Mortal one), and ",
            *self.wounded.clause(),
            f" while you have any. To get clear, {self.flee}+: a miss is an arrest, which matters"
            " only on your career sheet",
        )


@dataclass(frozen=True)
class Unlock(Step):
    ref: Ref

    def clause(self) -> Words:
        return (
            "before or after any try, you may sit down with the subject and end the case: ",
            self.ref,
        )
