"""What a player can check by looking at the desk."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules.doors import Target, Trait, Verb


class Fact(StrEnum):
    """A condition with no number in it."""

    AT_TARGET = "if its star is now shaded"
    BOTCHED = "only if you came here from the Fail box"
    LOOSE_FACT = "if your last Hard Fact is in a white box"
    LEANED = "if you have rolled a LEAN"
    SUCCEEDED = "if you have passed at an open door"
    NO_LEAN_YET = "until a LEAN passes"
    GUESSED = "if you guessed the Nature before seeing the cover"
    WOUNDED = "while you are wounded"
    HAS_CLIENT = "if you still have a client"
    MAY_GO_ON = "if you live, and did not force the Sit-Down"
    PASSES = "if it passes"

    def words(self) -> str:
        return self.value


WHILES = (Fact.NO_LEAN_YET, Fact.WOUNDED)  # These last; the others are checked once.


@dataclass(frozen=True)
class Revealed:
    target: Target

    def words(self) -> str:
        return f"if the {self.target.label} is revealed"


@dataclass(frozen=True)
class At:
    """The door in hand is this target's."""

    target: Target

    def words(self) -> str:
        return f"at the {self.target.label}"


@dataclass(frozen=True)
class FromStage:
    stage: int

    def words(self) -> str:
        return f"from Stage {self.stage}"


@dataclass(frozen=True)
class BeforeStage:
    stage: int

    def words(self) -> str:
        return f"until Stage {self.stage}"


@dataclass(frozen=True)
class HeatBetween:
    least: int
    most: int

    def words(self) -> str:
        return f"at Heat {self.least} to {self.most}"


@dataclass(frozen=True)
class InSession:
    session: int

    def words(self) -> str:
        return f"after Session {self.session}"


TOPICS = {
    Trait.ALTERED: "a tidied-up scene",
    Trait.INSTITUTIONAL: "an institution’s files",
    Trait.VETERAN: "a war veteran",
    Trait.VIOLENT: "a scene of violence",
    Trait.FINANCIAL: "money or cargo",
    Trait.RACKETS: "the rackets",
    Trait.CALLOUS: "a callous official",
    Trait.POLICE: "police premises",
    Trait.FEDERAL: "the federal government",
    Trait.CAMPS: "the wartime camps",
    Trait.CONFINED: "a tight space",
    Trait.WATER: "open water",
    Trait.CHURCH: "a church",
}


@dataclass(frozen=True)
class Declared:
    """The player has given an invented source this trait."""

    trait: Trait

    def words(self) -> str:
        return f"if it involves {TOPICS[self.trait]}"


@dataclass(frozen=True)
class Using:
    verb: Verb

    def words(self) -> str:
        return f"on a {self.verb}"


Condition = (
    Fact | Revealed | At | FromStage | BeforeStage | HeatBetween | InSession | Declared | Using
)
