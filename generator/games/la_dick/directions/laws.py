"""The sentences that say how the game is played, as values that carry their own amounts."""

from dataclasses import dataclass
from enum import StrEnum

from .notes import points
from .step import Step, Words, counted


class Law(StrEnum):
    ACTIONS = "make up to {n} tries"
    LEADS = "you may spend Leads: {signed} each, this roll"
    ROLL = "roll a die: match or beat its first uncrossed box to pass"
    ALWAYS_PASSES = "always passes"
    ALWAYS_FAILS = "always fails"
    TRY_AGAIN = "you may try again"
    LAST_NUMBER = "its last box always stays"
    BAR = "any thick bar: start past it until you pass a LEAN elsewhere"
    DOTS = "each dot on its box cancels one −{n}"
    SORE = "Sore doors: {signed} to any Heat"
    CATCH_UP = "after each try or tick, obey newly reached gray boxes, top row first"
    OVERFLOW = "extras become Leads"
    FOUND_AGAIN = "later, when you pass at the new star, tick that box again"
    HEAT_HOLDS = (
        "from now on, obey each gray Heat box while your Heat is there or higher. To skip a box,"
        " roll against the next one to the right, if there is one. Skips add up, and cross nothing"
        " off: a Fail still takes the leftmost box. “Each session” means as it starts"
    )
    HEAT_STOPS = "Heat goes no higher than {n}: ignore any more, and play on"
    TICKS_LOST = (
        "the Clock runs on: its next tick goes in the box after this gray one. If you were in the"
        " middle of making several ticks, skip the rest of them"
    )

    TAIL = "once a session, before your first try, you may follow somebody. It is free"
    TAIL_ROLL = (
        "pick a LEAN door on the play sheet (or SL, if it is open) and roll {n} or more."
        " Leads cannot help"
    )
    SUSPICION = (
        "Suspicion makes a door’s next LEAN roll skip {boxes} for each mark: roll against a box"
        " further right, if there is one. Then erase the marks"
    )
    CONFRONT = (
        "once a session, before or after any try, you may confront any suspect for free, even"
        " one whose door is shut"
    )

    INTERVIEW = "in place of a plain LEAN, you may spend one try on these three rolls"
    INTERVIEW_LEADS = "Leads can help each roll. A 6 wins no Lead or contact"
    ICE = "roll as for a LEAN. If you pass, take nothing yet: go on"
    PRESS = "roll their number or more, ignoring skips and LEAN notes"
    BEAT_IT = "{signed} in step 3"
    MATCH_IT = "{signed}"
    ASK = "roll, and add any bonus"
    ASK_ON_A_1 = "mark {n} Heat in place of the row’s, and they clam up afterward"
    CLAM_UP = "once they clam up, the try ends: no more Interviews there this session"
    ONE_STAGE = "one try never takes you past a gray Hard Fact box"

    HAND = "count your Leverage, up to {n}, and write it here. Add it to all three rolls"
    LEAST_HAND = "count at least {n}"
    WOUNDED_HAND = "{signed} if you are wounded"
    UNLUCKY_HAND = "{signed} if no LEAN has passed"
    SECOND_HAND = "{signed} if you have blown this before"
    CODE = "you may cross it once, before a roll, for {signed} on that roll"
    FORCED_CODE = "if you forced this after time was up, you crossed it already, for no bonus"
    CORNERED = "it is Blown, with no last roll"
    REPORT = "{signed} if your report holds and you read no missed paper"
    PROOF = "{signed} if every Hard Fact box is full"
    FORCED = "{signed} if you forced this"
    TIGHT = "the best win. Before Stage {n}, use the Clean row instead"
    BAD = "if you crossed your Code, it is only Blown"

    CONTACT = "once at each CONTACT door, you may spend a try to Pass with no roll"
    OWN_DOOR = (
        "think of a place, person or record that is not listed. Spend a try on it as at any"
        " door, using XW, XL or XP on your investigator’s page. It is never a target, and has no"
        " paper of its own"
    )
    REST = (
        "this takes a whole session, so choose it as one starts. Skip what your Heat boxes ask each"
        " session, and do not try doors, Tail, confront or sit down. Tick the Clock as usual"
    )


@dataclass(frozen=True)
class Rule(Step):
    """It holds from when it is read to the end of the case."""

    law: Law
    amount: int = 0

    def clause(self) -> Words:
        boxes = counted(self.amount, "box", "boxes")
        return (self.law.format(n=self.amount, signed=points(self.amount), boxes=boxes),)


def by_law(*rules: Rule) -> dict[Law, Rule]:
    return {rule.law: rule for rule in rules}
