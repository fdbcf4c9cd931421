"""The names of a kit's secrets, shared by the story in them and the rules that cite them."""

from ...kit.pieces import Ref
from .rules.doors import Target
from .rules.tables import Checkpoint, HeatRow

CORRECTION = Ref("correction")  # the Family's mistake, or their keepsake
POSTURE = Ref("posture/first")
CORRECTED_POSTURE = Ref("posture/corrected")
FIRST_FIRE = Ref("fire/first")
LAWYERS_FIRE = Ref("fire/lawyer")
SECOND_FIRE = Ref("fire/second")
PRIOR_FILE = Ref("prior-file")
FOREWARNING = Ref("forewarning")  # the complication, for a Black Book or a Sealed Brief
VICE = Ref("vice")  # the Wrong Romance, the tip or the grudge
SIT_DOWN = Ref("sit-down")
TEMPTATION = Ref("temptation")
ATTACK = Ref("attack")  # after a Blown Bad
SOLUTION = Ref("solution")
SCENE = Ref("solution/scene")
RIGHT_EPILOGUE = Ref("epilogue/right")
WRONG_EPILOGUE = Ref("epilogue/wrong")
REOPENING = Ref("reopening")

# Paragraphs that teach a rare rule at the moment when it is needed.
CONTACT = Ref("rule/contact")
HUNCH = Ref("rule/hunch")
LAY_LOW = Ref("rule/lay-low")
OWN_DOOR = Ref("rule/own-door")


def target(which: Target) -> Ref:
    return Ref(f"target/{which}")


def wrinkle(which: Target) -> Ref:
    """What a wrinkle has to say about this target."""
    return Ref(f"target/{which}/wrinkle")


def spare(which: Target) -> Ref:
    return Ref(f"spare/{which}")


def decoy(which: Target) -> Ref:
    return Ref(f"decoy/{which}")


def decoy_tried(which: Target) -> Ref:
    return Ref(f"decoy/{which}/tried")


def found(door: str) -> Ref:
    return Ref(f"door/{door}/found")


def failed(door: str) -> Ref:
    return Ref(f"door/{door}/failed")


def sent(door: str) -> Ref:
    """The door's papers, for a player who has not passed there."""
    return Ref(f"door/{door}/sent")


def full_truth(door: str) -> Ref:
    return Ref(f"door/{door}/truth")


def paper(letter: str) -> Ref:
    return Ref(f"paper/{letter}")


def catch(suspect: int, sentence: int) -> Ref:
    """The paragraph for a sentence's total, whether or not anything adds up to it."""
    return Ref(f"confront/{suspect + 1}-{sentence + 1}")


def hint(stuck: str, on: str) -> Ref:
    return Ref(f"hint/{stuck}/{on}")


def stage(number: int) -> Ref:
    return Ref(f"stage/{number}")


def checkpoint(which: Checkpoint) -> Ref:
    return Ref(f"checkpoint/{which}")


# Watched has no paragraph: it sets off the posture, whose own would follow at once.
HEAT_SCENES = tuple(row for row in HeatRow if row is not HeatRow.WATCHED)


def heat(row: HeatRow) -> Ref:
    return Ref(f"heat/{row}")


def close(which: str) -> Ref:
    return Ref(f"close/{which}")
